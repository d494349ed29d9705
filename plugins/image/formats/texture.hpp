// What DDS and KTX2 share: the ways of storing a pixel that they name by number.
#pragma once

#include "image.hpp"

namespace larder::image {

/// Pixels that no larder_pixel_format matches, and that are therefore rearranged as RGBA8.
struct Packing {
    std::uint32_t size = 0;               ///< of a pixel, in bytes; zero if pixels are kept as they are
    std::array<std::uint32_t, 4> masks{}; ///< of red, green, blue and alpha in a little-endian word

    bool operator==(const Packing&) const = default;
};

struct Encoding {
    larder_pixel_format format = LARDER_PIXEL_RGBA8;
    larder_colour_space colour_space = LARDER_COLOUR_SRGB;
    Packing packing;
};

/// Each refuses a number that is not supported.
Encoding dxgi_encoding(std::uint32_t number);
Encoding vulkan_encoding(std::uint32_t number);

/// The DXGI format for these pixels, in this colour space if there is one.
std::uint32_t dxgi_number(larder_pixel_format format, larder_colour_space colour_space);

void refuse_volume(bool is_volume);

/// A file's header.
struct Texture {
    Image image; ///< without pixels
    Packing packing;

    /// `cubes` says that each of `count` is six layers.
    Texture(const Encoding& encoding, std::uint32_t width, std::uint32_t height, std::uint32_t levels,
            std::uint32_t count, bool cubes);

    /// What one layer of a level takes in the file.
    std::uint64_t stored_size(std::uint32_t level) const;
    /// Copies whole pixels from the file's form to the image's.
    void unpack(Bytes stored, std::uint8_t* out) const;
    Info info() const;
};

} // namespace larder::image
