#pragma once

#include "content/snapshot.hpp"

namespace larder::host {

/// The file among `neighbours` that is nearly the path or id.
Near nearest_among(std::string_view path, std::span<const File* const> neighbours);

} // namespace larder::host
