// Numbers and strings as bytes, for the files that the library and the cook write. A number is unsigned LEB128;
// a string is its length and then its bytes.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace larder::wire {

static_assert(std::endian::native == std::endian::little,
              "fixed-width values are stored as they lie in memory");

inline std::string_view chars(std::span<const std::uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}
inline std::span<const std::uint8_t> bytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

struct Malformed : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline void expect(bool condition, const char* complaint) {
    if (!condition) {
        throw Malformed(complaint);
    }
}

struct Writer {
    std::string written;

    Writer& number(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7U) {
            written += static_cast<char>(value | 0x80U);
        }
        written += static_cast<char>(value);
        return *this;
    }

    Writer& string(std::string_view text) {
        number(text.size()).written += text;
        return *this;
    }

    template <class T>
        requires std::has_unique_object_representations_v<T>
    Writer& fixed(const T& value) {
        written.append(reinterpret_cast<const char*>(&value), sizeof value);
        return *this;
    }
};

/// Throws Malformed where the bytes run out. What it hands out are views of them.
struct Reader {
    std::string_view rest;

    std::string_view take(std::uint64_t size) {
        expect(size <= rest.size(), "it ends too early");
        const std::string_view taken = rest.substr(0, static_cast<std::size_t>(size));
        rest.remove_prefix(taken.size());
        return taken;
    }

    std::uint64_t number(std::uint64_t most = UINT64_MAX) {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const auto byte = fixed<std::uint8_t>();
            value |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80) {
                expect(value <= most, "a number is out of range");
                return value;
            }
        }
        throw Malformed("a number is too long");
    }

    /// Of things that follow, each of which takes a byte or more.
    std::size_t count() { return static_cast<std::size_t>(number(rest.size())); }
    std::string_view string() { return take(number()); }

    template <class T>
    T fixed() {
        T value{};
        take(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
        return value;
    }
};

} // namespace larder::wire
