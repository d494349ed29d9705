// The words of `Snapshot::hint`.
#pragma once

#include "content/snapshot.hpp"

namespace larder::host {

std::string case_hint(std::string_view real_path);

/// Names the file among `neighbours` that is nearly the path or id, if there is one.
std::string spelling_hint(std::string_view path, std::span<const File* const> neighbours);

} // namespace larder::host
