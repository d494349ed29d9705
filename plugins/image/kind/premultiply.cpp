#include "kind/half.hpp"
#include "kind/kind.hpp"

#include <cstring>

namespace larder::image {
namespace {

// Pixels are copied in and out because a third party's format need not have aligned them.
template <class Sample>
void scale_colours(const Image& image, auto scale) {
    std::array<Sample, 4> pixel{};
    std::uint8_t* const first = surface(image, 0, 0).bytes.data();
    const std::uint64_t size = image.pixels.count;
    for (std::size_t at = 0; at < size; at += sizeof pixel) {
        std::memcpy(pixel.data(), first + at, sizeof pixel);
        pixel = {scale(pixel[0], pixel[3]), scale(pixel[1], pixel[3]), scale(pixel[2], pixel[3]), pixel[3]};
        std::memcpy(first + at, pixel.data(), sizeof pixel);
    }
}

} // namespace

void premultiply(Image& image) {
    switch (image.format) {
    case LARDER_PIXEL_RGBA8:
        scale_colours<std::uint8_t>(image, [](auto colour, auto alpha) { return multiply(colour, alpha); });
        break;
    case LARDER_PIXEL_RGBA16:
        scale_colours<std::uint16_t>(image, [](std::uint32_t colour, std::uint32_t alpha) {
            return static_cast<std::uint16_t>((colour * alpha + 0x7FFF) / 0xFFFF);
        });
        break;
    case LARDER_PIXEL_RGBA16F:
        scale_colours<std::uint16_t>(
            image, [](auto colour, auto alpha) { return to_half(from_half(colour) * from_half(alpha)); });
        break;
    case LARDER_PIXEL_RGBA32F:
        scale_colours<float>(image, [](float colour, float alpha) { return colour * alpha; });
        break;
    case LARDER_PIXEL_BC2:
    case LARDER_PIXEL_BC3:
    case LARDER_PIXEL_BC7:
        unsupported(name_of(image.format) +
                    " blocks cannot be premultiplied; export the texture premultiplied");
    default: break; // no alpha or, in BC1, transparent pixels that are black already
    }
    image.premultiplied = true;
}

} // namespace larder::image
