// Zips put together by hand, to say what no library would write.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace larder::test {

struct RawEntry {
    std::string name;
    std::string data; ///< as it lies in the archive
    std::uint64_t size = 0;
    std::uint32_t crc = 0;
    std::uint16_t method = 0;
    std::uint16_t flags = 0;
    std::optional<std::uint64_t> claimed_offset;
    std::optional<std::uint64_t> claimed_packed_size;
};

RawEntry stored(std::string name, const std::string& content);
RawEntry deflated(std::string name, const std::string& content);

/// `start` is where in its file it will lie. It is Zip64 where it has to be.
std::string raw_zip(const std::vector<RawEntry>& entries, std::uint64_t start = 0);

} // namespace larder::test
