// Keeps a stranger's text from driving a terminal.
#pragma once

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <string>
#include <string_view>

namespace larder::os {

/// With `spell(bytes, code)` in place of each stray byte, and of each control character that is not `allowed`.
std::string escaped(std::string_view text, std::string_view allowed, const auto& spell) {
    constexpr utf8proc_int32_t replacement_character = 0xFFFD;
    std::string shown;
    shown.reserve(text.size());
    for (;;) {
        const auto other = std::ranges::find_if(text, [](char c) { return c < ' ' || c > '~'; });
        shown.append(text.begin(), other);
        text = {other, text.end()};
        if (text.empty()) {
            return shown;
        }
        utf8proc_int32_t code = 0;
        const auto length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
        const std::string_view bytes = text.substr(0, length > 0 ? static_cast<std::size_t>(length) : 1);
        if (length > 0 && (utf8proc_category(code) != UTF8PROC_CATEGORY_CC ||
                           allowed.find(bytes) != std::string_view::npos)) {
            shown += bytes;
        } else {
            shown += spell(bytes, length > 0 ? code : replacement_character);
        }
        text.remove_prefix(bytes.size());
    }
}

/// With each of those bytes spelled as `\xNN`.
inline std::string printable(std::string_view text, std::string_view allowed = {}) {
    return escaped(text, allowed, [](std::string_view bytes, auto /*code*/) {
        std::string spelled;
        for (const char byte : bytes) {
            spelled += fmt::format("\\x{:02X}", static_cast<unsigned char>(byte));
        }
        return spelled;
    });
}

} // namespace larder::os
