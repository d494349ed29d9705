// Reading a binary file's fields without running off its end.
#pragma once

#include "image.hpp"

#include <vector>

namespace larder::image {

[[noreturn]] inline void cut_short() {
    malformed("the file is cut short");
}

class Reader {
public:
    explicit Reader(Bytes bytes) : rest_(bytes) {}

    std::size_t left() const { return rest_.size(); }

    Bytes take(std::uint64_t count) {
        if (count > rest_.size()) {
            cut_short();
        }
        const Bytes taken = rest_.first(static_cast<std::size_t>(count));
        rest_ = rest_.subspan(taken.size());
        return taken;
    }

    Reader& skip(std::uint64_t count) {
        take(count);
        return *this;
    }

    std::string_view text(std::uint64_t count) { return sdk::as_text(take(count)); }

    std::uint8_t u8() { return take(1)[0]; }
    std::uint32_t be16() { return fold(take(2)); }
    std::uint32_t be32() { return fold(take(4)); }
    std::uint32_t le16() { return fold(std::views::reverse(take(2))); }
    std::uint32_t le32() { return fold(std::views::reverse(take(4))); }
    std::uint64_t le64() {
        const std::uint64_t low = le32();
        return low | std::uint64_t{le32()} << 32U;
    }

private:
    static std::uint32_t fold(const auto& highest_first) {
        std::uint32_t value = 0;
        for (const std::uint8_t byte : highest_first) {
            value = value << 8U | byte;
        }
        return value;
    }

    Bytes rest_;
};

/// The file being decoded, for reading its header without the rest.
class Peeker {
public:
    explicit Peeker(const DecodeCx& cx) : cx_(cx), stream_(cx.open()) {}

    /// Up to `count` bytes from `offset` on, valid until the next call.
    Bytes at(std::uint64_t offset, std::size_t count) {
        buffer_.resize(count);
        return stream_.read(offset, buffer_, cx_);
    }

private:
    const DecodeCx& cx_;
    sdk::Stream stream_;
    std::vector<std::uint8_t> buffer_;
};

inline bool starts_with(Bytes bytes, std::string_view signature) {
    return sdk::as_text(bytes).starts_with(signature);
}

} // namespace larder::image
