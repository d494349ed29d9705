// Reading and writing what crosses the ABI, whose other side may have been built against any version.
#pragma once

#include <larder/base.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

namespace larder::host {

using Bytes = std::span<const std::uint8_t>;

/// Throws the `std::invalid_argument` that becomes LARDER_INVALID_ARGUMENT.
inline void require(bool condition, const char* complaint) {
    if (!condition) {
        throw std::invalid_argument(complaint);
    }
}

/// An argument that must not be NULL.
template <class T>
T& given(T* argument) {
    require(argument != nullptr, "an argument is NULL");
    return *argument;
}

inline std::string_view view(larder_str text) {
    require(text.data != nullptr || text.size == 0, "a string has a length but no data");
    return std::string_view(text.data, static_cast<std::size_t>(text.size));
}

template <class Span>
auto view(const Span& span) -> std::span<std::remove_pointer_t<decltype(span.data)>> {
    require(span.data != nullptr || span.count == 0, "a span has a count but no data");
    return std::span(span.data, static_cast<std::size_t>(span.count));
}

constexpr larder_str str(std::string_view text) {
    return {.data = text.data(), .size = text.size()};
}
constexpr larder_bytes abi_bytes(Bytes bytes) {
    return {bytes.data(), bytes.size()};
}

inline std::vector<std::string> copy_strings(larder_strs texts) {
    std::vector<std::string> copies;
    for (const larder_str text : view(texts)) {
        copies.emplace_back(view(text));
    }
    return copies;
}

/// Throws as `require` does, with the name of a struct before the complaint.
[[noreturn]] void refuse_struct(const std::type_info& type, std::string_view complaint);

/// A caller's struct at our size: fields that it lacks are zero, and those that we lack are dropped.
/// NULL gives all defaults.
template <class T>
T adopt(const T* theirs) {
    if (theirs != nullptr && theirs->struct_size == sizeof(T)) [[likely]] {
        return *theirs;
    }
    T ours{};
    if (theirs != nullptr) {
        if (theirs->struct_size < sizeof ours.struct_size) {
            refuse_struct(typeid(T), "has no struct_size; set it to the struct's sizeof");
        }
        std::memcpy(&ours, theirs, std::min<std::size_t>(theirs->struct_size, sizeof ours));
    }
    ours.struct_size = sizeof ours;
    return ours;
}

/// The same for what a program asks for, of which nothing may be dropped: it could be a limit or a sandbox.
template <class T>
T adopt_options(const T* theirs, [[maybe_unused]] std::uint32_t known_flags = 0) {
    const T ours = adopt(theirs);
    const Bytes all(reinterpret_cast<const std::uint8_t*>(theirs), theirs != nullptr ? theirs->struct_size : 0);
    bool unknown = all.size() > sizeof ours && std::ranges::max(all.subspan(sizeof ours)) != 0;
    if constexpr (requires { ours.flags; }) {
        unknown |= (ours.flags & ~known_flags) != 0;
    }
    if (unknown) {
        refuse_struct(typeid(T), "sets a field or a flag that this version of Larder does not have");
    }
    return ours;
}

/// One of a caller's array of structs, which are as far apart as the first says.
template <class T>
T adopt_at(const T* theirs, std::uint64_t index) {
    require(theirs != nullptr, "an array has a count but no data");
    return adopt(
        reinterpret_cast<const T*>(reinterpret_cast<const char*>(theirs) + (index * theirs->struct_size)));
}

/// Fills in as much of a caller's struct as it has.
template <class T>
void deliver(T ours, T* theirs) {
    require(theirs != nullptr && theirs->struct_size >= sizeof ours.struct_size,
            "the struct to fill in is NULL, or its struct_size is not set");
    ours.struct_size = theirs->struct_size;
    std::memcpy(theirs, &ours, std::min<std::size_t>(ours.struct_size, sizeof ours));
}

} // namespace larder::host
