// Telling one use of JSON from another in a sniff, which sees only the start of a document.
//
//     bool sniff(Bytes prefix) { return json_has(prefix, {"waves", "*", "enemy"}); }
#pragma once

#include <larder/sdk/lines.hpp>

#include <initializer_list>
#include <utility>
#include <vector>

namespace larder::sdk {

/// The keys that lead to a value, as typed between their quotes. An element of an array has an empty one.
using JsonPath = std::span<const std::string_view>;

/// What a sniff sees of a text file, from its first character that is not blank.
inline std::string_view start_of_text(Bytes prefix) {
    const std::string_view text = as_text(prefix);
    return trim(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
}

namespace detail {

// The length of the string, comment, word or other character that `text` starts with.
inline std::size_t json_token_size(std::string_view text) {
    std::size_t end = 1;
    if (text.front() == '"') {
        while (end < text.size() && text[end] != '"') {
            end += text[end] == '\\' ? 2 : 1;
        }
        ++end;
    } else if (text.starts_with("//")) {
        end = text.find_first_of("\r\n");
    } else if (text.starts_with("/*")) {
        end = std::min(text.find("*/", 2), text.size()) + 2;
    } else {
        const auto in_word = [](char c) {
            return c == '-' || c == '+' || c == '.' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') ||
                   c == 'E';
        };
        end = std::max<std::size_t>(1, std::ranges::find_if_not(text, in_word) - text.begin());
    }
    return std::min(end, text.size());
}

} // namespace detail

/// Calls `visit(JsonPath, std::string_view)` for each value of an object or array, as far as the text goes.
/// The value is as typed, or just its opening bracket. Nothing is checked: leave errors to the decoder.
template <class Visit>
void skim_json(Bytes document, const Visit& visit) {
    std::vector<std::string_view> path;
    std::string_view held; // a key or a value, as what follows will tell
    for (std::string_view text = start_of_text(document); !text.empty();) {
        const char first = text.front();
        const std::string_view token = text.substr(0, first == ' ' ? 1 : detail::json_token_size(text));
        text.remove_prefix(token.size());
        if (static_cast<unsigned char>(first) <= ' ' || first == '/') {
            continue;
        }
        if (first == '{' || first == '[') {
            visit(JsonPath(path), token);
            path.emplace_back();
        } else if (path.empty()) {
            return;
        } else if (first == ':') {
            path.back() = held.size() >= 2 ? held.substr(1, held.size() - 2) : held;
            held = {};
        } else if (first == ',' || first == '}' || first == ']') {
            if (!held.empty()) {
                visit(JsonPath(path), std::exchange(held, {}));
            }
            path.resize(path.size() - (first == ',' ? 0 : 1));
        } else {
            held = token;
        }
    }
}

/// In `pattern`, "*" stands for any key or element.
inline bool matches(JsonPath path, std::initializer_list<std::string_view> pattern) {
    return std::ranges::equal(path, pattern,
                              [](auto key, auto wanted) { return wanted == "*" || key == wanted; });
}

/// Whether there is a value at such a path, which must end with a key.
inline bool json_has(Bytes prefix, std::initializer_list<std::string_view> pattern) {
    bool found = false;
    if (as_text(prefix).find('"' + std::string(*std::rbegin(pattern)) + '"') != std::string_view::npos) {
        skim_json(prefix, [&](JsonPath path, std::string_view) { found = found || matches(path, pattern); });
    }
    return found;
}

} // namespace larder::sdk
