// Reading line-based text formats.
#pragma once

#include <larder/sdk/problems.hpp>

#include <algorithm>
#include <charconv>

namespace larder::sdk {

inline constexpr std::string_view blanks = " \t\v\f\r\n";

constexpr std::string_view trim(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Only ASCII letters have a case here, whatever the locale.
constexpr char lower_case(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

inline std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](char c) { return lower_case(c); });
    return lower;
}

constexpr bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return lower_case(x) == lower_case(y); });
}

/// Whether all of `text` is a number, in `base` if one is given, that `value` can hold.
template <class Number>
bool parse_all(std::string_view text, Number& value, auto... base) {
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
    return error == std::errc() && stop == text.data() + text.size();
}

/// One line, consumed from the left.
class Line {
public:
    Line(std::string_view text, std::uint32_t number)
        : start_(text.data()), rest_(trim(text)), number_(number) {}

    /// What has not been consumed, without blanks around it.
    std::string_view rest() const { return rest_; }
    Place place() const { return {number_, static_cast<std::uint32_t>(rest_.data() - start_ + 1)}; }

    /// The next run of characters that are not blank; empty at the end.
    std::string_view word() {
        const std::string_view taken = rest_.substr(0, rest_.find_first_of(blanks));
        rest_ = trim(rest_.substr(taken.size()));
        return taken;
    }

    /// The next word as a number, whatever the locale. Throws a `parse` error if it is none.
    template <class Number>
    Number number() {
        const Place where = place();
        const std::string_view text = word();
        const char* const end = text.data() + text.size();
        Number value{};
        const bool plus = text.starts_with('+') && !text.starts_with("+-");
        const auto [stop, error] = std::from_chars(text.data() + (plus ? 1 : 0), end, value);
        if (error != std::errc() || stop != end) {
            throw Error(
                "parse",
                (error == std::errc::result_out_of_range ? "out of range: '" : "expected a number, found '") +
                    std::string(text) + "'",
                where);
        }
        return value;
    }

private:
    const char* start_;
    std::string_view rest_;
    std::uint32_t number_;
};

/// Calls `visit(Line&)` for each line that is not blank.
template <class Visit>
void for_each_line(std::string_view text, const Visit& visit) {
    for (std::uint32_t number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        if (Line line(text.substr(0, end), number); !line.rest().empty()) {
            visit(line);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
}

} // namespace larder::sdk
