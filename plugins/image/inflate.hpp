#pragma once

#include "image.hpp"

#include <libdeflate.h>

#include <memory>
#include <optional>

namespace larder::image {

/// Deflate packs 258 bytes into two bits at best.
inline constexpr std::uint64_t best_deflate_ratio = 1032;

/// Inflates a zlib stream and gives its size, or nothing if it does not fit.
inline std::optional<std::size_t> inflate(Bytes compressed, Memory out) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!decompressor) {
        throw std::bad_alloc();
    }
    std::size_t size = 0;
    switch (libdeflate_zlib_decompress(decompressor.get(), compressed.data(), compressed.size(), out.data(),
                                       out.size(), &size)) {
    case LIBDEFLATE_SUCCESS: return size;
    case LIBDEFLATE_INSUFFICIENT_SPACE: return std::nullopt;
    default: malformed("the compressed pixels are damaged");
    }
}

} // namespace larder::image
