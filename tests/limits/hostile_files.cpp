#include "limits/hostile_files.hpp"

#include <zlib.h>

#include <array>

namespace larder::test {
namespace {

std::string big_endian(std::uint64_t value) {
    return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
            static_cast<char>(value)};
}

std::string chunk(const std::string& type, const std::string& data) {
    return big_endian(data.size()) + type + data + big_endian(stored({}, type + data).crc);
}

} // namespace

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

RawEntry blanks(std::string name, std::uint64_t mebibytes) {
    std::string plain(1U << 20U, ' ');
    std::array<char, 4096> packed{};
    z_stream zlib{.next_in = reinterpret_cast<Bytef*>(plain.data()),
                  .avail_in = static_cast<uInt>(plain.size()),
                  .next_out = reinterpret_cast<Bytef*>(packed.data()),
                  .avail_out = packed.size()};
    deflateInit2(&zlib, Z_BEST_COMPRESSION, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL, Z_RLE);
    deflate(&zlib, Z_FULL_FLUSH); // after which the same bytes may follow again
    const std::string_view piece(packed.data(), zlib.total_out);
    deflateEnd(&zlib);

    const std::uint32_t piece_crc = stored({}, plain).crc;
    uLong crc = 0;
    for (std::uint64_t i = 0; i < mebibytes; ++i) {
        crc = crc32_combine(crc, piece_crc, static_cast<z_off_t>(plain.size()));
    }
    const std::string last_block("\3\0", 2);
    return {std::move(name), repeated(piece, mebibytes) + last_block, mebibytes << 20U,
            static_cast<std::uint32_t>(crc), Z_DEFLATED};
}

std::vector<RawEntry> colliding_entries(std::size_t count) {
    std::vector<RawEntry> entries(count);
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t bit = 1; bit < count; bit *= 2) {
            entries[i].name += (i & bit) != 0 ? "az" : "bY"; // alike, as the hash multiplies by 33 and adds
        }
    }
    return entries;
}

std::string png_claiming(std::uint32_t width, std::uint32_t height) {
    const std::string one_grey_pixel("\x78\x9C\x63\x60\0\0\0\2\0\1", 10);
    return "\x89PNG\r\n\x1A\n" +
           chunk("IHDR", big_endian(width) + big_endian(height) + std::string("\x08\0\0\0\0", 5)) +
           chunk("IDAT", one_grey_pixel) + chunk("IEND", "");
}

} // namespace larder::test
