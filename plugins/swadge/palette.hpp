// The display's palette: six levels each of red, green and blue, then one entry that is transparent.
#pragma once

#include <cstdint>

namespace larder::swadge::palette {

inline constexpr int levels = 6;
inline constexpr int step = 51;
inline constexpr std::uint8_t transparent = levels * levels * levels;

constexpr std::uint8_t nearest_level(std::uint8_t value) {
    return static_cast<std::uint8_t>((value + (step / 2)) / step);
}

constexpr std::uint8_t index_of(int red, int green, int blue, std::uint8_t alpha) {
    return alpha < 128 ? transparent : static_cast<std::uint8_t>((((red * levels) + green) * levels) + blue);
}

} // namespace larder::swadge::palette
