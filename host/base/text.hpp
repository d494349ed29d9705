#pragma once

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "shared/letter_case.hpp"
#include "shared/system_path.hpp"

#include <filesystem>
#include <optional>

namespace larder::host {

/// The length of the longest prefix that is valid UTF-8.
std::size_t valid_utf8_length(std::string_view text);
inline bool is_utf8(std::string_view text) {
    return valid_utf8_length(text) == text.size();
}

/// Drops a byte order mark and makes every line end `\n`. Throws `not-text` unless it is UTF-8.
void normalise_text(Buffer& text);

/// Sets the line and column of a problem at a byte of `text`.
Problem located(Problem problem, std::string_view text, std::size_t offset);

/// With control characters and broken UTF-8 spelled as `\xNN`, so that a stranger's text cannot drive a
/// terminal.
std::string printable(std::string_view text);

/// The index of the name that `typed` was probably meant to be.
std::optional<std::size_t> nearest(std::string_view typed, std::span<const std::string_view> known);
/// The same as the ABI gives it: `known.count` if there is none.
std::uint64_t nearest_index(larder_str typed, larder_strs known);
/// "; did you mean 'x'?", or else "; known: a, b", or nothing if there are none or too many.
std::string suggestion(std::string_view typed, std::span<const std::string_view> known);

/// "a, b, c"
template <class Names>
std::string joined(const Names& names) {
    std::string text;
    for (const auto& name : names) {
        text.append(text.empty() ? "" : ", ").append(name);
    }
    return text;
}

/// "16 MiB", or "16777217 bytes" where rounding would hide a difference.
std::string size_text(std::uint64_t bytes);

using os::os_path;
using os::utf8;

} // namespace larder::host
