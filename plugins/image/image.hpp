// An image's shape and memory, for every format and setting.
#pragma once

#include <larder/kinds/image.h>
#include <larder/sdk/context.hpp>

#include <string>

namespace larder::image {

using sdk::Bytes;
using sdk::DecodeCx;
using sdk::EncodeCx;
using Image = larder_image;
using Info = larder_image_info;
using Settings = larder_image_settings;
using Memory = std::span<std::uint8_t>;
using Rgba = std::array<std::uint8_t, 4>;

[[noreturn]] void malformed(const std::string& cause);
[[noreturn]] void unsupported(const std::string& cause);

constexpr bool is_compressed(larder_pixel_format format) {
    return format >= LARDER_PIXEL_BC1;
}

std::string name_of(larder_pixel_format format);
std::string sides_text(std::uint32_t width, std::uint32_t height);

/// The levels of a chain that goes all the way down to one pixel.
std::uint32_t full_levels(std::uint32_t width, std::uint32_t height);

/// What is impossible about its sides, levels and layers; empty if nothing is.
std::string shape_fault(const Image& image);

std::uint64_t layer_size(const Image& image, std::uint32_t level);

/// The bytes that `pixels` must hold, or UINT64_MAX if they are past counting. The shape must be possible.
std::uint64_t size_of(const Image& image);

/// One level and one layer, without pixels as yet.
Image flat_image(std::uint32_t width, std::uint32_t height, larder_pixel_format format = LARDER_PIXEL_RGBA8);

/// Refuses an impossible shape, and an image that would not fit the decode's limit along with `working` bytes.
void check_room(const DecodeCx& cx, const Image& image, std::uint64_t working = 0);

/// Gives the image pixels that the caller must fill, after `check_room`.
Memory allocate_pixels(const DecodeCx& cx, Image& image);

/// One layer of one level.
struct Surface {
    std::uint32_t width;
    std::uint32_t height;
    Memory bytes;
};

/// Only the decode that is making the image may write to the result.
Surface surface(const Image& image, std::uint32_t level, std::uint32_t layer);

template <class Visit>
void for_each_surface(const Image& image, Visit visit) {
    for (std::uint32_t level = 0; level < image.levels; ++level) {
        for (std::uint32_t layer = 0; layer < image.layers; ++layer) {
            visit(level, layer);
        }
    }
}

/// Whether every one of these RGBA8 pixels has this alpha.
bool alpha_is_all(Bytes pixels, std::uint8_t alpha);

/// The product of two 8-bit fractions, rounded to the nearest.
constexpr std::uint8_t multiply(std::uint8_t a, std::uint8_t b) {
    const auto product = static_cast<std::uint16_t>(a * b + 128);
    return static_cast<std::uint8_t>(static_cast<std::uint16_t>(product + (product >> 8U)) >> 8U);
}

} // namespace larder::image
