// Single pixels of an image in any format, as they should look.
#pragma once

#include <larder/kinds/image.h>

#include <array>
#include <cstdint>

namespace larder::cli::report {

/// Red, green, blue and straight alpha.
using Rgba = std::array<std::uint8_t, 4>;

/// All but BC6H and BC7.
bool has_texels(larder_pixel_format format);

/// Of the first level and layer, with `y` counted from the top. Floats past 1 are clipped.
Rgba texel(const larder_image& image, std::uint32_t x, std::uint32_t y);

/// The value at `bytes`, however it is aligned.
template <class T>
T load(const std::uint8_t* bytes) {
    T value;
    memcpy(&value, bytes, sizeof value);
    return value;
}

float from_half(std::uint16_t half);

} // namespace larder::cli::report
