// Telling one use of JSON from another in a sniff, which sees only the start of a document.
// Nothing here allocates: a sniff that ran out of memory could only say no.
//
//     bool sniff(Bytes prefix) { return json_has(prefix, {"waves", "*", "enemy"}); }
#pragma once

#include <larder/sdk/lines.hpp>

#include <array>
#include <initializer_list>
#include <utility>

namespace larder::sdk {

/// The keys that lead to a value, as typed between their quotes. An element of an array has an empty one.
using JsonPath = std::span<const std::string_view>;

/// The longest path that is skimmed.
inline constexpr std::size_t deepest_skim = 16;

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

inline bool has_quoted(std::string_view text, std::string_view word) {
    std::size_t at = text.find(word, 1);
    while (at != std::string_view::npos &&
           (text[at - 1] != '"' || !text.substr(at + word.size()).starts_with('"'))) {
        at = text.find(word, at + 1);
    }
    return at != std::string_view::npos;
}

} // namespace detail

/// Calls `visit(JsonPath, std::string_view)` for each value of an object or array, as far as the text goes and
/// down to `deepest_skim`. The value is as typed, or just its opening bracket. Nothing is checked: leave errors
/// to the decoder.
template <class Visit>
void skim_json(Bytes document, const Visit& visit) {
    std::array<std::string_view, deepest_skim + 1> path; // all deeper keys share the last place
    std::size_t depth = 0;
    const auto offer = [&](std::string_view value) {
        if (depth <= deepest_skim && !value.empty()) {
            visit(JsonPath(path.data(), depth), value);
        }
    };
    std::string_view held; // a key or a value, as what follows will tell
    for (std::string_view text = start_of_text(document); !text.empty();) {
        const char first = text.front();
        const std::string_view token = text.substr(0, first == ' ' ? 1 : detail::json_token_size(text));
        text.remove_prefix(token.size());
        if (static_cast<unsigned char>(first) <= ' ' || first == '/') {
            continue;
        }
        if (first == '{' || first == '[') {
            offer(token);
            path[std::min(depth++, deepest_skim)] = {};
        } else if (depth == 0) {
            return;
        } else if (first == ':') {
            path[std::min(depth - 1, deepest_skim)] = held.size() >= 2 ? held.substr(1, held.size() - 2) : held;
            held = {};
        } else if (first == ',' || first == '}' || first == ']') {
            offer(std::exchange(held, {}));
            depth -= first == ',' ? 0 : 1;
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
    if (detail::has_quoted(as_text(prefix), *std::rbegin(pattern))) { // most documents need no skimming
        skim_json(prefix, [&](JsonPath path, std::string_view) { found = found || matches(path, pattern); });
    }
    return found;
}

} // namespace larder::sdk
