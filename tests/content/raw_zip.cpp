#include "content/raw_zip.hpp"

#include <zlib.h>

#include <algorithm>
#include <stdexcept>

namespace larder::test {
namespace {

constexpr std::uint64_t most32 = 0xFFFFFFFF;
constexpr std::uint64_t most16 = 0xFFFF;

std::string field(std::uint64_t value, unsigned size) {
    std::string bytes(size, '\0');
    for (unsigned i = 0; i < size; ++i) {
        bytes[i] = static_cast<char>(value >> (8 * i));
    }
    return bytes;
}

std::string end_records(std::uint64_t count, std::uint64_t offset, std::uint64_t size) {
    std::string end;
    if (count >= most16 || offset >= most32) {
        end = "PK\6\6" + field(44, 8) + field(45, 2) + field(45, 2) + field(0, 8) + field(count, 8) +
              field(count, 8) + field(size, 8) + field(offset, 8) + "PK\6\7" + field(0, 4) +
              field(offset + size, 8) + field(1, 4);
    }
    const std::string counted = field(std::min(count, most16), 2);
    return end + "PK\5\6" + field(0, 4) + counted + counted + field(size, 4) +
           field(std::min(offset, most32), 4) + field(0, 2);
}

} // namespace

RawEntry stored(std::string name, const std::string& content) {
    const auto crc = crc32_z(0, reinterpret_cast<const Bytef*>(content.data()), content.size());
    return {std::move(name), content, content.size(), static_cast<std::uint32_t>(crc)};
}

RawEntry deflated(std::string name, const std::string& content) {
    RawEntry entry = stored(std::move(name), content);
    uLongf size = compressBound(static_cast<uLong>(content.size()));
    std::string wrapped(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(wrapped.data()), &size,
                  reinterpret_cast<const Bytef*>(content.data()), static_cast<uLong>(content.size()),
                  1) != Z_OK) {
        throw std::runtime_error("cannot deflate");
    }
    entry.data = wrapped.substr(2, size - 6); // without zlib's header and checksum
    entry.method = Z_DEFLATED;
    return entry;
}

std::string raw_zip(const std::vector<RawEntry>& entries, std::uint64_t start) {
    std::string body;
    std::string directory;
    for (const RawEntry& entry : entries) {
        const std::uint64_t offset = entry.claimed_offset.value_or(start + body.size());
        const std::uint64_t packed = entry.claimed_packed_size.value_or(entry.data.size());
        std::string extra;
        for (const std::uint64_t value : {entry.size, packed, offset}) {
            extra += value >= most32 ? field(value, 8) : "";
        }
        if (!extra.empty()) {
            extra.insert(0, field(1, 2) + field(extra.size(), 2));
        }
        const std::string shared = field(20, 2) + field(entry.flags, 2) + field(entry.method, 2) +
                                   field(0x210000, 4) + field(entry.crc, 4) +
                                   field(std::min(packed, most32), 4) + field(std::min(entry.size, most32), 4) +
                                   field(entry.name.size(), 2);
        body += "PK\3\4" + shared + field(0, 2) + entry.name + entry.data;
        directory += "PK\1\2" + field(20, 2) + shared + field(extra.size(), 2) + field(0, 2) + field(0, 8) +
                     field(std::min(offset, most32), 4) + entry.name;
        directory += extra;
    }
    return body + directory + end_records(entries.size(), start + body.size(), directory.size());
}

} // namespace larder::test
