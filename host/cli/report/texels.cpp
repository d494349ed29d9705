#include "report/texels.hpp"

#include <algorithm>
#include <cmath>

namespace larder::cli::report {
namespace {

std::uint8_t blend(unsigned from, unsigned to, unsigned step, unsigned steps) {
    return static_cast<std::uint8_t>((from * (steps - step) + to * step + steps / 2) / steps);
}

// The colour half of a block. Only in BC1 does the order of its two ends choose a mode with transparency.
Rgba block_colour(const std::uint8_t* block, unsigned place, bool bc1) {
    const unsigned first = load<std::uint16_t>(block);
    const unsigned second = load<std::uint16_t>(block + 2);
    const unsigned choice = load<std::uint32_t>(block + 4) >> (2 * place) & 3U;
    const unsigned steps = bc1 && first <= second ? 2 : 3;
    if (choice > steps) {
        return {};
    }
    const unsigned step = choice == 1 ? steps : std::max(choice, 1U) - 1;
    const auto channel = [&](unsigned shift, unsigned most) {
        return blend((first >> shift & most) * 255 / most, (second >> shift & most) * 255 / most, step, steps);
    };
    return {channel(11, 31), channel(5, 63), channel(0, 31), 255};
}

// One channel, as BC3 keeps alpha and BC4 and BC5 keep each of theirs.
std::uint8_t block_channel(const std::uint8_t* block, unsigned place) {
    const auto choice = static_cast<unsigned>(load<std::uint64_t>(block) >> (16 + 3 * place) & 7U);
    const unsigned steps = block[0] > block[1] ? 7 : 5;
    if (choice > steps) {
        return choice == 6 ? 0 : 255;
    }
    return choice < 2 ? block[choice] : blend(block[0], block[1], choice - 1, steps);
}

Rgba grey(std::uint8_t value) {
    return {value, value, value, 255};
}

Rgba block_texel(const larder_image& image, std::uint32_t x, std::uint32_t y) {
    const std::uint8_t* block = image.pixels.data + y / 4 * larder_image_bytes(image.format, image.width, 4) +
                                x / 4 * larder_image_bytes(image.format, 4, 4);
    const unsigned place = y % 4 * 4 + x % 4;
    switch (image.format) {
    case LARDER_PIXEL_BC1: return block_colour(block, place, true);
    case LARDER_PIXEL_BC4: return grey(block_channel(block, place));
    case LARDER_PIXEL_BC5: return {block_channel(block, place), block_channel(block + 8, place), 0, 255};
    default: break;
    }
    Rgba colour = block_colour(block + 8, place, false);
    colour[3] = image.format == LARDER_PIXEL_BC3
                    ? block_channel(block, place)
                    : static_cast<std::uint8_t>((load<std::uint64_t>(block) >> (4 * place) & 15U) * 17);
    return colour;
}

Rgba wide_texel(const larder_image& image, std::size_t index) {
    const bool is_light = image.format != LARDER_PIXEL_RGBA16 && image.colour_space == LARDER_COLOUR_LINEAR;
    Rgba colour{};
    for (std::size_t channel = 0; channel < 4; ++channel) {
        const std::size_t sample = index * 4 + channel;
        float value = 0;
        if (image.format == LARDER_PIXEL_RGBA32F) {
            value = load<float>(image.pixels.data + sample * 4);
        } else {
            const auto bits = load<std::uint16_t>(image.pixels.data + sample * 2);
            value = image.format == LARDER_PIXEL_RGBA16F ? from_half(bits) : static_cast<float>(bits) / 65535;
        }
        value = value > 0 ? std::min(value, 1.0F) : 0; // also if it is not a number
        value = is_light && channel < 3 ? std::pow(value, 1 / 2.2F) : value;
        colour[channel] = static_cast<std::uint8_t>(std::lround(value * 255));
    }
    return colour;
}

Rgba stored_texel(const larder_image& image, std::uint32_t x, std::uint32_t y) {
    const std::size_t index = std::size_t{y} * image.width + x;
    const std::uint8_t* pixels = image.pixels.data;
    switch (image.format) {
    case LARDER_PIXEL_RGBA8: return load<Rgba>(pixels + index * 4);
    case LARDER_PIXEL_R8: return grey(pixels[index]);
    case LARDER_PIXEL_RG8: return {pixels[index * 2], pixels[index * 2 + 1], 0, 255};
    default: return image.format >= LARDER_PIXEL_BC1 ? block_texel(image, x, y) : wide_texel(image, index);
    }
}

} // namespace

bool has_texels(larder_pixel_format format) {
    return format <= LARDER_PIXEL_RG8 || (format >= LARDER_PIXEL_BC1 && format <= LARDER_PIXEL_BC5);
}

Rgba texel(const larder_image& image, std::uint32_t x, std::uint32_t y) {
    Rgba colour = stored_texel(image, x, image.bottom_up != 0 ? image.height - 1 - y : y);
    for (std::size_t channel = 0; image.premultiplied != 0 && colour[3] != 0 && channel < 3; ++channel) {
        colour[channel] = static_cast<std::uint8_t>(std::min(colour[channel] * 255 / colour[3], 255));
    }
    return colour;
}

float from_half(std::uint16_t half) {
    const int exponent = half >> 10 & 31;
    const int fraction = (half & 1023) + (exponent > 0 ? 1024 : 0);
    return std::ldexp(static_cast<float>(half >> 15 != 0 ? -fraction : fraction), std::max(exponent, 1) - 25);
}

} // namespace larder::cli::report
