#include "kind/half.hpp"
#include "kind/kind.hpp"

namespace larder::image {
namespace {

template <class Pixel>
void change_pixels(const Image& image, auto change) {
    std::uint8_t* const first = surface(image, 0, 0).bytes.data();
    const std::uint64_t size = image.pixels.count;
    for (std::size_t at = 0; at < size; at += sizeof(Pixel)) {
        store<Pixel>(first + at, change(load<Pixel>(first + at)));
    }
}

template <class Sample>
void scale_colours(const Image& image, auto scale) {
    using Pixel = std::array<Sample, 4>;
    change_pixels<Pixel>(image, [&](const Pixel& pixel) -> Pixel {
        const auto [red, green, blue, alpha] = pixel;
        return {scale(red, alpha), scale(green, alpha), scale(blue, alpha), alpha};
    });
}

} // namespace

void premultiply(Image& image) {
    switch (image.format) {
    case LARDER_PIXEL_RGBA8:
        change_pixels<std::uint32_t>(
            image, [](auto pixel) { return times_alpha(pixel) | (pixel & rgba(0, 0, 0, 0xFF)); });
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
