#include "kind/kind.hpp"

#define STB_DXT_IMPLEMENTATION
#define STB_DXT_STATIC
#include <stb_dxt.h>

namespace larder::image {
namespace {

using Block = std::array<std::uint8_t, 64>;

// The first `Kept` channels of 4 x 4 pixels. Beyond the surface's edges, the last row and column repeat.
template <std::size_t Kept>
Block gather(const Surface& from, std::size_t channels, std::size_t left, std::size_t top) {
    Block block{};
    for (std::size_t i = 0; i < 16; ++i) {
        const std::size_t x = std::min<std::size_t>(left + i % 4, from.width - 1);
        const std::size_t y = std::min<std::size_t>(top + i / 4, from.height - 1);
        std::memcpy(&block[i * Kept], &from.bytes[(y * from.width + x) * channels], Kept);
    }
    return block;
}

void compress_surface(const DecodeCx& cx, const Surface& from, std::size_t channels, larder_pixel_format format,
                      std::uint8_t* out) {
    for (std::size_t y = 0; y < from.height; y += 4) {
        cx.stop_if_cancelled();
        for (std::size_t x = 0; x < from.width; x += 4, out += larder_image_bytes(format, 4, 4)) {
            if (format == LARDER_PIXEL_BC4) {
                stb_compress_bc4_block(out, gather<1>(from, channels, x, y).data());
            } else if (format == LARDER_PIXEL_BC5) {
                stb_compress_bc5_block(out, gather<2>(from, channels, x, y).data());
            } else {
                stb_compress_dxt_block(out, gather<4>(from, channels, x, y).data(), format == LARDER_PIXEL_BC3,
                                       STB_DXT_HIGHQUAL);
            }
        }
    }
}

} // namespace

void compress(const DecodeCx& cx, Image& image, larder_pixel_format format) {
    const auto channels = static_cast<std::size_t>(larder_image_bytes(image.format, 1, 1));
    const std::size_t needed = format == LARDER_PIXEL_BC4 ? 1 : format == LARDER_PIXEL_BC5 ? 2 : 4;
    if (channels < needed || channels > 4) {
        unsupported(name_of(image.format) + " pixels cannot be compressed as " + name_of(format));
    }
    if (format == LARDER_PIXEL_BC1 && !alpha_is_all(sdk::view(image.pixels), 0xFF)) {
        unsupported("compressing as bc1 would lose this image's transparency; use bc3");
    }
    const Image source = image;
    image.format = format;
    allocate_pixels(cx, image);
    for_each_surface(image, [&](std::uint32_t level, std::uint32_t layer) {
        compress_surface(cx, surface(source, level, layer), channels, format,
                         surface(image, level, layer).bytes.data());
    });
}

} // namespace larder::image
