// The ABI's strings and spans, as C++ sees them.
#pragma once

#include <larder/base.h>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace larder::sdk {

using Bytes = std::span<const std::uint8_t>;

/// Any struct declared with LARDER_SPAN.
template <class S>
concept AbiSpan = requires(S span) {
    *span.data;
    { span.count } -> std::convertible_to<std::uint64_t>;
};

/// A span as a field of an asset.
template <class T>
struct Span {
    const T* data = nullptr;
    std::uint64_t count = 0;

    const T* begin() const { return data; }
    const T* end() const { return data + count; }
    const T& operator[](std::size_t index) const { return data[index]; }

    template <AbiSpan S>
        requires std::same_as<decltype(S::data), const T*>
    operator S() const {
        return {data, count};
    }
};

constexpr larder_str str(std::string_view text) {
    return {text.data(), text.size()};
}
constexpr std::string_view view(larder_str text) {
    return {text.data, static_cast<std::size_t>(text.size)};
}

template <AbiSpan S>
constexpr auto view(const S& span) {
    return std::span(span.data, static_cast<std::size_t>(span.count));
}

inline std::string_view as_text(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}
inline Bytes as_bytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

} // namespace larder::sdk
