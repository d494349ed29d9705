#include "report/indexed_png.hpp"

#include <libdeflate.h>

#include <memory>
#include <new>
#include <unordered_map>
#include <utility>

namespace larder::cli::report {
namespace {

std::string big_endian(std::size_t number) {
    const auto byte = [&](unsigned shift) { return static_cast<char>(number >> shift); };
    return {byte(24), byte(16), byte(8), byte(0)};
}

std::string chunk(std::string_view type, std::string_view data) {
    const std::string body = std::string(type).append(data);
    return big_endian(data.size()) + body + big_endian(libdeflate_crc32(0, body.data(), body.size()));
}

std::string deflated(std::string_view bytes) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(1), libdeflate_free_compressor);
    if (!compressor) {
        throw std::bad_alloc();
    }
    std::string out(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
    out.resize(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), out.data(), out.size()));
    return out;
}

} // namespace

std::optional<std::string> as_indexed_png(const Picture& picture) {
    constexpr std::size_t most_colours = 256;
    std::unordered_map<std::uint32_t, char> indices;
    std::string colours;
    std::string alphas;
    std::string rows((picture.width + std::size_t{1}) * picture.height, '\0'); // each after a zero: no filter

    const Rgba* pixel = picture.pixels.data();
    auto last = indices.end();
    for (char* out = rows.data(); out != rows.data() + rows.size();) {
        ++out;
        for (const Rgba* end = pixel + picture.width; pixel != end; ++pixel) {
            const std::uint32_t colour = (*pixel)[3] != 0 ? load<std::uint32_t>(pixel->data()) : 0;
            if (last == indices.end() || last->first != colour) {
                last = indices.try_emplace(colour, static_cast<char>(indices.size())).first;
                if (indices.size() > most_colours) {
                    return std::nullopt;
                }
                if (indices.size() > alphas.size()) {
                    colours.append(pixel->begin(), pixel->begin() + 3);
                    alphas += static_cast<char>((*pixel)[3]);
                }
            }
            *out++ = last->second;
        }
    }

    const std::string eight_bit_indices = {8, 3, 0, 0, 0};
    return "\x89PNG\r\n\x1A\n" +
           chunk("IHDR", big_endian(picture.width) + big_endian(picture.height) + eight_bit_indices) +
           chunk("PLTE", colours) + chunk("tRNS", alphas) + chunk("IDAT", deflated(rows)) + chunk("IEND", {});
}

} // namespace larder::cli::report
