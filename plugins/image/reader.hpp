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

    /// Up to `count` bytes from `offset` on, valid until the next call. No offset may be less than the one
    /// before: the stream then only moves forward, as suits an entry that is being inflated.
    Bytes at(std::uint64_t offset, std::size_t count) {
        if (offset + count > start_ + window_.size()) {
            constexpr std::size_t read_ahead = 1024;
            const auto passed = std::min<std::uint64_t>(offset - start_, window_.size());
            window_.erase(window_.begin(), window_.begin() + static_cast<std::ptrdiff_t>(passed));
            start_ = offset;
            const std::size_t kept = window_.size();
            window_.resize(count + read_ahead);
            window_.resize(kept + stream_.read(offset + kept, Memory(window_).subspan(kept), cx_).size());
        }
        const Bytes rest = Bytes(window_).subspan(static_cast<std::size_t>(offset - start_));
        return rest.first(std::min(count, rest.size()));
    }

private:
    const DecodeCx& cx_;
    sdk::Stream stream_;
    std::vector<std::uint8_t> window_;
    std::uint64_t start_ = 0;
};

inline bool starts_with(Bytes bytes, std::string_view signature) {
    return sdk::as_text(bytes).starts_with(signature);
}

} // namespace larder::image
