// The words and numbers of OBJ and MTL: a statement to a line, which a backslash continues and # ends.
#pragma once

#include "model.hpp"

#include <charconv>
#include <cmath>
#include <optional>

namespace larder::model::obj {

/// Neither format has an encoding. Comments may be in any, and a name that is not UTF-8 is taken as Latin-1.
class Scanner {
public:
    /// `text` is followed by a zero byte. `file` is the name that it was read by; empty for the one being
    /// decoded.
    Scanner(const sdk::DecodeCx& cx, std::string_view text, std::string_view file = {});

    /// Passes what is left of this statement, and gives the next one's keyword; empty at the end of the file.
    std::string_view next_statement();

    /// Whether the statement has another word.
    bool more() {
        while (*at_ == ' ') {
            ++at_;
        }
        return at_digit() || (*at_ != '\n' && more_after_rare_blanks());
    }

    /// As it is in the file: see `as_text`.
    std::string_view word();
    /// Some of the file as UTF-8, valid during the decode.
    std::string_view as_text(std::string_view part);
    /// All that is left of the statement, without blanks around it. A name may hold spaces and #.
    std::string_view name();

    /// The next word as a finite number, or nothing, with the word left where it is.
    std::optional<float> try_number() {
        float value = 0;
        const auto [stop, error] = std::from_chars(at_, end_, value);
        if (error != std::errc() || !std::isfinite(value) || !ends_word(stop)) {
            return try_rare_number();
        }
        at_ = stop;
        return value;
    }

    float number() {
        const auto value = more() ? try_number() : std::nullopt;
        return value ? *value : refuse("a number");
    }

    /// The digits that come next, with their sign.
    std::int32_t integer() {
        std::int32_t value = 0;
        const auto [stop, error] = std::from_chars(at_ + (*at_ == '+' ? 1 : 0), end_, value);
        if (error != std::errc()) {
            refuse("an index");
        }
        at_ = stop;
        return value;
    }

    /// Passes this character if it comes next.
    bool take(char c) {
        const bool found = *at_ == c;
        at_ += found ? 1 : 0;
        return found;
    }

    bool at_digit() const { return *at_ >= '-' && *at_ <= '9'; } ///< or a sign, a point or a slash
    bool at_end_of_word() const { return ends_word(at_); }

    sdk::Place place() const { return {line_, 0, file_}; }
    /// Throws an error about the next word.
    [[noreturn]] float refuse(std::string_view expected);

private:
    static bool continues_line(const char* at) { return *at == '\\' && (at[1] == '\n' || at[1] == '\r'); }
    static bool ends_word(const char* at) {
        return static_cast<unsigned char>(*at) <= ' ' || *at == '#' || continues_line(at);
    }

    bool more_after_rare_blanks();
    std::optional<float> try_rare_number();
    void pass_line_end();

    const sdk::DecodeCx& cx_;
    std::string_view file_;
    const char* at_;
    const char* end_;
    std::uint32_t line_ = 0;
    bool warned_of_encoding_ = false;
};

} // namespace larder::model::obj
