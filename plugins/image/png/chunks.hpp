// A PNG file's structure: what its chunks say, and where its compressed pixels are.
#pragma once

#include "image.hpp"

namespace larder::image::png {

enum class Colour : std::uint8_t { grey = 0, rgb = 2, palette = 3, grey_alpha = 4, rgba = 6 };

struct Header {
    std::uint32_t width;
    std::uint32_t height;
    unsigned depth; ///< bits in a sample
    Colour colour;
    bool interlaced;

    unsigned samples() const;
    std::size_t row_size(std::size_t pixels) const { return (pixels * samples() * depth + 7) / 8; }
};

struct File {
    Header header;
    Bytes palette;      ///< three bytes to a colour
    Bytes transparency; ///< an alpha for each colour of the palette, or the one colour that is transparent
    Bytes compressed;   ///< all IDAT chunks, joined
};

File read_chunks(const DecodeCx& cx);

} // namespace larder::image::png
