// The numbers in the firmware's files.
#pragma once

#include <larder/sdk/problems.hpp>

#include <vector>

namespace larder::swadge {

using sdk::Bytes;
using Buffer = std::vector<std::uint8_t>;

/// Refuses a value that its field would wrap. `what` names it: "the width".
inline std::uint32_t fitting(std::string_view what, std::uint64_t value, std::uint32_t most,
                             sdk::Place place = {}) {
    if (value > most) {
        throw sdk::Error("too-big",
                         std::string(what) + " is " + std::to_string(value) +
                             ", and the format holds at most " + std::to_string(most),
                         place);
    }
    return static_cast<std::uint32_t>(value);
}

inline void put_big_endian(Buffer& out, std::uint32_t value, unsigned size) {
    while (size-- > 0) {
        out.push_back(static_cast<std::uint8_t>(value >> (8 * size)));
    }
}

inline std::uint32_t big_endian(Bytes field) {
    std::uint32_t value = 0;
    for (const std::uint8_t byte : field) {
        value = value << 8U | byte;
    }
    return value;
}

} // namespace larder::swadge
