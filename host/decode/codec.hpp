#pragma once

#include "base/abi.hpp"

#include <larder/cook.h>

#include <optional>

namespace larder::host {

/// Nothing if the codec saves too little.
std::optional<std::string> compress(larder_codec codec, std::string_view plain);

/// False unless `stored` gives exactly as much as `plain` holds.
bool decompress(larder_codec codec, std::string_view stored, std::span<std::uint8_t> plain);

} // namespace larder::host
