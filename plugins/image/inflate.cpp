#include "inflate.hpp"

#include <libdeflate.h>

#include <atomic>
#include <memory>

namespace larder::image {
namespace {

using Decompressor = std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)>;

// Tiny pictures tend to use deflate's fixed codes, whose tables take longer to build than to use. A
// decompressor remembers them, so one is kept for whichever thread meets such a stream next.
class Spare {
public:
    constexpr Spare() = default;
    Spare(const Spare&) = delete;
    Spare& operator=(const Spare&) = delete;
    ~Spare() { libdeflate_free_decompressor(held_.exchange(nullptr)); } // a thread may still be decoding

    /// Either may be null.
    Decompressor exchange(Decompressor given) { return {held_.exchange(given.release()), given.get_deleter()}; }

private:
    std::atomic<libdeflate_decompressor*> held_ = nullptr;
};

bool starts_with_fixed_codes(Bytes zlib) {
    return zlib.size() > 2 && (zlib[2] >> 1U & 3U) == 1;
}

} // namespace

std::optional<std::size_t> inflate(Bytes compressed, Memory out) {
    static Spare spare;
    const bool fixed = starts_with_fixed_codes(compressed);
    Decompressor decompressor(nullptr, libdeflate_free_decompressor);
    if (fixed) {
        decompressor = spare.exchange(std::move(decompressor));
    }
    if (!decompressor) {
        decompressor.reset(libdeflate_alloc_decompressor());
    }
    if (!decompressor) {
        throw std::bad_alloc();
    }
    std::size_t size = 0;
    switch (libdeflate_zlib_decompress(decompressor.get(), compressed.data(), compressed.size(), out.data(),
                                       out.size(), &size)) {
    case LIBDEFLATE_SUCCESS: break;
    case LIBDEFLATE_INSUFFICIENT_SPACE: return std::nullopt;
    default: malformed("the compressed pixels are damaged");
    }
    if (fixed) {
        spare.exchange(std::move(decompressor));
    }
    return size;
}

} // namespace larder::image
