// 16-bit floats, which C++20 lacks.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

namespace larder::image {

// Shifted into a float's place, a half's bits stand for its value divided by this, subnormals included.
inline constexpr float half_bias = 0x1p112F;
inline constexpr std::uint32_t half_infinity = 0x7C00;

inline float from_half(std::uint16_t half) {
    const std::uint32_t magnitude = half & 0x7FFFU;
    const float value = magnitude >= half_infinity ? std::bit_cast<float>(0x7F800000U | magnitude << 13U)
                                                   : std::bit_cast<float>(magnitude << 13U) * half_bias;
    return magnitude != half ? -value : value;
}

inline std::uint16_t to_half(float value) {
    const auto bits = std::bit_cast<std::uint32_t>(std::abs(value) / half_bias);
    const std::uint32_t rounded = (bits + 0xFFFU + (bits >> 13U & 1U)) >> 13U;
    const std::uint32_t magnitude = std::isnan(value)         ? 0x7E00
                                    : rounded < half_infinity ? rounded
                                                              : half_infinity;
    return static_cast<std::uint16_t>(std::signbit(value) ? magnitude | 0x8000U : magnitude);
}

} // namespace larder::image
