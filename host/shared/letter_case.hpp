// Names without regard to letter case, in every locale alike.
#pragma once

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>

namespace larder {

constexpr bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

constexpr char ascii_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

inline std::string ascii_lower(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](char c) { return ascii_lower(c); });
    return lower;
}

constexpr bool equal_ignoring_ascii_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return ascii_lower(x) == ascii_lower(y); });
}

/// `extension` has no leading dot. Something must come before it: ".png" alone has none.
constexpr bool has_extension(std::string_view path, std::string_view extension) {
    if (path.size() < extension.size() + 2) {
        return false;
    }
    const std::size_t dot = path.size() - extension.size() - 1;
    return path[dot] == '.' && path[dot - 1] != '/' &&
           equal_ignoring_ascii_case(path.substr(dot + 1), extension);
}

/// The same for all names that differ only in case, in any script, or in Unicode's normal form.
inline std::string folded_case(std::string_view name) {
    utf8proc_uint8_t* folded = nullptr;
    const utf8proc_ssize_t size =
        is_ascii(name)
            ? -1
            : utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &folded,
                           static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE));
    const std::unique_ptr<void, decltype(&std::free)> owner(folded, std::free);
    return size < 0 ? ascii_lower(name) : std::string(folded, folded + size);
}

} // namespace larder
