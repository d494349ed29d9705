#include "kind/halve.hpp"

#include <cmath>

namespace larder::image {
namespace {

// Between stored samples and amounts of light, counted finely enough to keep the darkest samples apart.
struct Transfer {
    static constexpr std::uint32_t white = 255 * 64;

    explicit Transfer(larder_colour_space colour_space) {
        const auto light_of = [&](double sample) {
            const double level = sample / 255;
            const double curved = level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
            return white * (colour_space == LARDER_COLOUR_SRGB ? curved : level);
        };
        for (std::size_t sample = 0; sample < light.size(); ++sample) {
            const auto value = static_cast<double>(sample);
            light[sample] = static_cast<std::uint32_t>(std::lround(light_of(value)));
            const long least = sample > 0 ? std::lround(light_of(value - 0.5)) : 0;
            const long past = std::min<long>(std::lround(light_of(value + 0.5)), white + 1);
            std::fill(stored.begin() + least, stored.begin() + past, sample);
        }
    }

    std::array<std::uint32_t, 256> light{};
    std::array<std::uint8_t, white + 1> stored{};
};

} // namespace

void halve(const Surface& from, const Surface& to, larder_colour_space colour_space, bool weigh_by_alpha) {
    static const Transfer srgb(LARDER_COLOUR_SRGB);
    static const Transfer linear(LARDER_COLOUR_LINEAR);
    const Transfer& transfer = colour_space == LARDER_COLOUR_SRGB ? srgb : linear;

    const std::size_t stride = std::size_t{from.width} * 4;
    std::uint8_t* out = to.bytes.data();
    for (std::size_t y = 0; y < from.height; y += 2) {
        const std::uint8_t* top = &from.bytes[y * stride];
        for (const std::uint8_t* end = top + stride; top != end; top += 8, out += 4) {
            const std::array four = {top, top + 4, top + stride, top + stride + 4};
            const auto sum = [&](auto of) -> std::uint32_t {
                return of(four[0]) + of(four[1]) + of(four[2]) + of(four[3]);
            };
            const std::uint32_t alpha = sum([](auto pixel) { return pixel[3]; });
            const bool evenly = !weigh_by_alpha || alpha == 0 || alpha == 4 * 0xFF;
            const auto mean = [&](std::size_t channel) {
                const auto light = [&](auto pixel) { return transfer.light[pixel[channel]]; };
                const auto covered = [&](auto pixel) { return light(pixel) * pixel[3]; };
                return transfer.stored[evenly ? (sum(light) + 2) / 4 : (sum(covered) + alpha / 2) / alpha];
            };
            store(out, rgba(mean(0), mean(1), mean(2), (alpha + 2) / 4));
        }
    }
}

} // namespace larder::image
