// An image's shape and memory, for every format and setting.
#pragma once

#include <larder/kinds/image.h>
#include <larder/sdk/context.hpp>

#include <bit>
#include <cstring>
#include <string>

namespace larder::image {

using sdk::Bytes;
using sdk::DecodeCx;
using sdk::EncodeCx;
using Image = larder_image;
using Info = larder_image_info;
using Settings = larder_image_settings;
using Memory = std::span<std::uint8_t>;

static_assert(std::endian::native == std::endian::little, "pixels and textures' samples are handled as words");

/// An RGBA8 pixel as the word that lies in memory.
constexpr std::uint32_t rgba(std::uint32_t red, std::uint32_t green, std::uint32_t blue, std::uint32_t alpha) {
    return red | green << 8U | blue << 16U | alpha << 24U;
}

/// Neither needs any alignment.
template <class T>
T load(const std::uint8_t* from) {
    T value;
    std::memcpy(&value, from, sizeof value);
    return value;
}
template <class T>
void store(std::uint8_t* to, const T& value) {
    std::memcpy(to, &value, sizeof value);
}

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

/// Refuses a side past the host's limit.
void check_sides(const larder_limits& limits, const Image& image);

/// The same, an impossible shape, and an image that would not fit the decode's limit along with `working`
/// bytes.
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

/// Multiplies a pixel's colours by its alpha, rounding to the nearest. The result has no alpha.
constexpr std::uint32_t times_alpha(std::uint32_t pixel) {
    constexpr std::uint32_t alternate = 0x00FF00FF; // two channels at once
    const auto scale = [alpha = pixel >> 24U](std::uint32_t channels) {
        const std::uint32_t product = channels * alpha + 0x00800080;
        return (product + (product >> 8U & alternate)) >> 8U & alternate;
    };
    return scale(pixel & alternate) | scale(pixel >> 8U & 0xFFU) << 8U;
}

} // namespace larder::image
