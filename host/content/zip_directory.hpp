#pragma once

#include "content/source.hpp"

namespace larder::host {

inline constexpr std::uint16_t zip_stored = 0;
inline constexpr std::uint16_t zip_deflate = 8;
inline constexpr std::uint16_t zip_bzip2 = 12;

/// What the directory claims of an entry. Nothing but `room` has been checked.
struct ZipMember {
    std::uint64_t header = 0; ///< the offset in the file of the header before its data
    std::uint64_t room = 0;   ///< the bytes from there that no other entry has; they lie within the file
    std::uint64_t packed_size = 0;
    std::uint32_t crc = 0;
    std::uint16_t method = 0;
    bool encrypted = false;

    bool readable() const {
        return !encrypted && (method == zip_stored || method == zip_deflate || method == zip_bzip2);
    }
};

/// Adds each entry to `entries`, with its index in the result.
std::vector<ZipMember> read_zip_directory(Stream& file, const larder_limits& limits, EntryList& entries);

} // namespace larder::host
