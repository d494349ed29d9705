#pragma once

#include "image.hpp"

#include <optional>

namespace larder::image {

/// Deflate packs 258 bytes into two bits at best.
inline constexpr std::uint64_t best_deflate_ratio = 1032;

/// Inflates a zlib stream and gives its size, or nothing if it does not fit.
std::optional<std::size_t> inflate(Bytes compressed, Memory out);

} // namespace larder::image
