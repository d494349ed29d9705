#include "content/decompressor.hpp"

#include <bzlib.h>
#include <libdeflate.h>
#include <zlib.h>

#include <new>

namespace larder::host {
namespace {

// zlib and libbz2 name their fields alike.
template <class Library, class Step>
int advance(Library& library, Bytes& in, std::span<std::uint8_t>& out, const Step& step) {
    library.next_in = reinterpret_cast<decltype(library.next_in)>(const_cast<std::uint8_t*>(in.data()));
    library.avail_in = static_cast<unsigned>(in.size());
    library.next_out = reinterpret_cast<decltype(library.next_out)>(out.data());
    library.avail_out = static_cast<unsigned>(out.size());
    const int result = step();
    in = in.last(library.avail_in);
    out = out.last(library.avail_out);
    return result;
}

class Deflate final : public Decompressor {
public:
    Deflate() {
        if (inflateInit2(&zlib_, -MAX_WBITS) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    ~Deflate() override { inflateEnd(&zlib_); }

    State run(Bytes& in, std::span<std::uint8_t>& out) override {
        switch (advance(zlib_, in, out, [&] { return inflate(&zlib_, Z_NO_FLUSH); })) {
        case Z_OK:
        case Z_BUF_ERROR: return State::going;
        case Z_STREAM_END: return State::ended;
        case Z_MEM_ERROR: throw std::bad_alloc();
        default: return State::damaged;
        }
    }

private:
    z_stream zlib_{};
};

class Bzip2 final : public Decompressor {
public:
    Bzip2() {
        if (BZ2_bzDecompressInit(&bzip2_, 0, 0) != BZ_OK) {
            throw std::bad_alloc();
        }
    }
    ~Bzip2() override { BZ2_bzDecompressEnd(&bzip2_); }

    State run(Bytes& in, std::span<std::uint8_t>& out) override {
        switch (advance(bzip2_, in, out, [&] { return BZ2_bzDecompress(&bzip2_); })) {
        case BZ_OK: return State::going;
        case BZ_STREAM_END: return State::ended;
        case BZ_MEM_ERROR: throw std::bad_alloc();
        default: return State::damaged;
        }
    }

private:
    bz_stream bzip2_{};
};

} // namespace

std::unique_ptr<Decompressor> deflate_decompressor() {
    return std::make_unique<Deflate>();
}

std::unique_ptr<Decompressor> bzip2_decompressor() {
    return std::make_unique<Bzip2>();
}

bool inflate_at_once(Bytes in, std::span<std::uint8_t> out) {
    using Owned = std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)>;
#ifdef __MINGW32__ // which frees a thread's variables before it runs their destructors
    Owned decompressor(nullptr, libdeflate_free_decompressor);
#else
    // Kept, since making one is a good part of the work on a small entry.
    thread_local Owned decompressor(nullptr, libdeflate_free_decompressor);
#endif
    if (!decompressor) {
        decompressor.reset(libdeflate_alloc_decompressor());
    }
    if (!decompressor) {
        throw std::bad_alloc();
    }
    return libdeflate_deflate_decompress(decompressor.get(), in.data(), in.size(), out.data(), out.size(),
                                         nullptr) == LIBDEFLATE_SUCCESS;
}

} // namespace larder::host
