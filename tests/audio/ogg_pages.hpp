// For tests and fuzzers that change an Ogg file and want it read on.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace larder::test {

/// Puts right each whole page, up to the first that is not one.
inline std::string with_right_ogg_checksums(std::string_view bytes) {
    constexpr std::size_t checksum = 22;
    constexpr std::size_t segments = 27;
    std::string file(bytes);
    const auto byte = [&](std::size_t at) -> std::uint32_t {
        return at < file.size() ? static_cast<std::uint8_t>(file[at]) : 0;
    };
    for (std::size_t start = 0, end = 0; file.compare(start, 4, "OggS") == 0; start = end) {
        end = start + segments;
        for (std::size_t i = 0; i < byte(start + segments - 1); ++i) {
            end += 1 + byte(start + segments + i);
        }
        if (end > file.size()) {
            break;
        }
        file.replace(start + checksum, 4, 4, '\0');
        std::uint32_t sum = 0;
        for (std::size_t at = start; at < end; ++at) {
            sum ^= byte(at) << 24U;
            for (int bit = 0; bit < 8; ++bit) {
                sum = sum << 1U ^ (sum >> 31U) * 0x04C11DB7U;
            }
        }
        for (std::size_t i = 0; i < 4; ++i) {
            file[start + checksum + i] = static_cast<char>(sum >> (8 * i));
        }
    }
    return file;
}

} // namespace larder::test
