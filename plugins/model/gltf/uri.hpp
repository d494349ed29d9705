#pragma once

#include "gltf/values.hpp"

namespace larder::model::gltf {

/// What a data URI holds, as scratch; nothing for any other URI.
std::optional<sdk::Bytes> embedded_data(const sdk::DecodeCx& cx, const Json& uri);

/// The name of the side file that a URI stands for. Throws if it has a scheme or a host.
std::string side_file(const Json& uri);

} // namespace larder::model::gltf
