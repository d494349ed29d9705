#pragma once

#include "content/stream.hpp"

namespace larder::host {

/// Where a zip lies within a file that may have other bytes before and after it.
struct ZipExtent {
    std::uint64_t start;     ///< from which the zip's own offsets count
    std::uint64_t directory; ///< from `start`
    std::uint64_t directory_size;
    std::uint64_t entries; ///< as the zip declares
};

/// Throws `bad-archive` if there is none.
ZipExtent find_zip(Stream& file);

inline constexpr std::string_view zip_header_signature = "PK\3\4";
inline constexpr std::size_t zip_header_size = 30; ///< of the fixed part of the header before each entry's data

template <std::size_t Size>
constexpr std::uint64_t little_endian(Bytes bytes, std::size_t at) {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < Size; ++i) {
        value |= std::uint64_t{bytes[at + i]} << (8 * i);
    }
    return value;
}

} // namespace larder::host
