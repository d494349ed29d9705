#include "obj/scanner.hpp"

#include <larder/sdk/lines.hpp>

#include <fmt/core.h>
#include <utf8proc.h>

namespace larder::model::obj {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::uint32_t lines_between_checks = 1U << 16U;

bool ends_line(char c) {
    return c == '\n' || c == '\r' || c == '\0';
}

bool is_utf8(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; }) ||
           utf8proc_decompose(sdk::as_bytes(text).data(), std::ssize(text), nullptr, 0, {}) >= 0;
}

} // namespace

Scanner::Scanner(const sdk::DecodeCx& cx, std::string_view text, std::string_view file)
    : cx_(cx),
      file_(file),
      at_(text.data() + (text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0)),
      end_(text.data() + text.size()) {
    if (text.find('\0') != std::string_view::npos) {
        throw sdk::Error("not-text", "it has zero bytes; if it is text in UTF-16, save it as UTF-8", place());
    }
}

std::string_view Scanner::next_statement() {
    if (line_ == 0) {
        line_ = 1;
        if (more()) {
            return as_text(word());
        }
    }
    do {
        while (more()) {
            ++at_;
        }
        while (!ends_line(*at_)) {
            ++at_;
        }
        if (at_ == end_) {
            return {};
        }
        pass_line_end();
    } while (!more());
    return as_text(word());
}

void Scanner::pass_line_end() {
    at_ += at_[0] == '\r' && at_[1] == '\n' ? 2 : 1;
    if (++line_ % lines_between_checks == 0) {
        cx_.stop_if_cancelled();
    }
}

bool Scanner::more_after_rare_blanks() {
    while (!ends_line(*at_) && *at_ != '#') {
        if (continues_line(at_)) {
            ++at_;
            pass_line_end();
        } else if (static_cast<unsigned char>(*at_) <= ' ') {
            ++at_;
        } else {
            return true;
        }
    }
    return false;
}

std::string_view Scanner::word() {
    more();
    const char* const start = at_;
    while (static_cast<unsigned char>(*at_) > ' ' && !continues_line(at_)) {
        ++at_;
    }
    return {start, at_};
}

std::string_view Scanner::name() {
    more();
    const char* const start = at_;
    while (!ends_line(*at_)) {
        ++at_;
    }
    const std::string_view found = sdk::trim({start, at_});
    if (found.size() > longest_name) {
        throw sdk::Error("too-big", fmt::format("a name is longer than {} bytes", longest_name), place());
    }
    return as_text(found);
}

// With a plus sign, or too small for a float.
std::optional<float> Scanner::try_rare_number() {
    double value = 0;
    const auto [stop, error] = std::from_chars(at_ + (*at_ == '+' ? 1 : 0), end_, value);
    if (error == std::errc() && std::abs(value) <= std::numeric_limits<float>::max() && ends_word(stop)) {
        at_ = stop;
        return static_cast<float>(value);
    }
    return std::nullopt;
}

float Scanner::refuse(std::string_view expected) {
    const std::string_view found = more() ? as_text(word().substr(0, 80)) : "";
    throw sdk::Error(
        "parse",
        found.empty() ? fmt::format("expected {} before the end of the line", expected)
                      : fmt::format("expected {}, found '{}'{}", expected, found,
                                    found.find(',') != std::string_view::npos ? "; decimals take a point" : ""),
        place());
}

std::string_view Scanner::as_text(std::string_view part) {
    if (is_utf8(part)) {
        return part;
    }
    if (!std::exchange(warned_of_encoding_, true)) {
        cx_.warn("not-text", "a name is not UTF-8, and is taken as Latin-1; save the file as UTF-8", place());
    }
    const auto converted = cx_.scratch<std::uint8_t>(part.size() * 2);
    std::size_t size = 0;
    for (const std::uint8_t byte : sdk::as_bytes(part)) {
        size += static_cast<std::size_t>(utf8proc_encode_char(byte, &converted[size]));
    }
    return sdk::as_text(converted.first(size));
}

} // namespace larder::model::obj
