// The words of `Snapshot::hint`.
#pragma once

#include "content/snapshot.hpp"

namespace larder::host {

std::string case_hint(std::string_view real_path);

/// Names the file among `neighbours` that is nearly the path or id, if there is one.
std::string spelling_hint(std::string_view path, std::span<const File* const> neighbours);

/// The path that one of those names; empty for no hint.
std::string_view hinted_path(std::string_view hint);

} // namespace larder::host
