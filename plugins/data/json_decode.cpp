// Boost.JSON checks the syntax and tells of each token. This adds lines, exact numbers and readable errors.
#include "json_notes.hpp"

#include <boost/json/basic_parser_impl.hpp>

#include <array>
#include <bit>
#include <charconv>
#include <cmath>

namespace larder::data {
namespace {

namespace json = boost::json;
using json::error_code;
using json::string_view;

constexpr auto is_between_tokens = [] {
    std::array<bool, 256> table{};
    for (const unsigned char c : std::string_view(" \t\r\n,:")) {
        table[c] = true;
    }
    return table;
}();

// Follows the parser through the text that it has accepted, to count its lines, since events come without a
// position.
class Position {
public:
    explicit Position(string_view text) : at_(text.begin()) {}

    /// Passes the next token, which has this many bytes, and returns its line.
    std::uint32_t pass(std::size_t size) {
        // In locals, since a character could alias the members and each step would have to store them.
        const char* at = at_;
        std::uint32_t line = line_;
        for (; is_between_tokens[static_cast<unsigned char>(*at)]; ++at) {
            line += *at == '\n' ? 1 : 0;
        }
        at_ = at + size;
        return line_ = line;
    }

    /// The same for a string that ends with `last`. One with escapes comes from the parser's own buffer.
    std::uint32_t pass_string(string_view last) {
        pass(1);
        if (last.data() == at_) {
            at_ += last.size();
        }
        while (*at_ != '"') {
            at_ += *at_ == '\\' ? 2 : 1;
        }
        ++at_;
        return line_;
    }

    void pass_comment(string_view comment) {
        pass(comment.size());
        line_ += static_cast<std::uint32_t>(std::ranges::count(comment, '\n'));
    }

private:
    const char* at_;
    std::uint32_t line_ = 1;
};

// The parser divides a number's digits by a power of ten, and so can be out in the last place. Not with up to
// 15 digits and no exponent: a double then holds both exactly.
bool is_brief(string_view number) {
    return number.size() <= 16 && std::ranges::none_of(number, [](char c) { return c > '9'; });
}

double nearest_double(string_view text, double rough, std::uint32_t line) {
    double number = 0;
    if (std::from_chars(text.begin(), text.end(), number).ec == std::errc()) {
        return number;
    }
    if (std::abs(rough) < 1) {
        return std::copysign(0.0, rough);
    }
    throw sdk::Error("parse", "a number is too large for a double", {line});
}

// Takes the parser's events.
class Builder {
public:
    static constexpr std::size_t max_array_size = UINT32_MAX;
    static constexpr std::size_t max_object_size = UINT32_MAX;
    static constexpr std::size_t max_string_size = SIZE_MAX;
    static constexpr std::size_t max_key_size = SIZE_MAX;

    explicit Builder(const sdk::DecodeCx& cx) : cx_(cx), notes_(cx), position_(cx.text()) {}

    larder_json finish() {
        const std::span<Node> nodes = std::move(notes_).keep();
        return {{nodes.data(), drop_repeated_keys(cx_, nodes, most_members_).size()}};
    }

    static bool on_document_begin(error_code&) { return true; }
    static bool on_document_end(error_code&) { return true; }
    static bool on_number_part(string_view, error_code&) { return true; }
    static bool on_comment_part(string_view, error_code&) { return true; }
    bool on_comment(string_view comment, error_code&) {
        position_.pass_comment(comment);
        return true;
    }

    bool on_array_begin(error_code&) { return open(LARDER_JSON_ARRAY); }
    bool on_object_begin(error_code&) { return open(LARDER_JSON_OBJECT); }
    bool on_array_end(std::size_t count, error_code&) { return close(count); }
    bool on_object_end(std::size_t count, error_code&) {
        most_members_ = std::max(most_members_, count);
        return close(count);
    }

    bool on_string_part(string_view part, std::size_t, error_code&) {
        notes_.add_part_of_text(part);
        return true;
    }
    bool on_key_part(string_view part, std::size_t size, error_code& error) {
        return on_string_part(part, size, error);
    }
    bool on_string(string_view last, std::size_t size, error_code&) {
        return add(LARDER_JSON_STRING, position_.pass_string(last),
                   std::bit_cast<std::uint64_t>(notes_.finish_text(last, size)));
    }
    bool on_key(string_view last, std::size_t size, error_code&) {
        key_line_ = position_.pass_string(last);
        key_ = notes_.finish_text(last, size);
        return true;
    }

    bool on_int64(std::int64_t value, string_view text, error_code&) {
        return add(LARDER_JSON_INTEGER, position_.pass(text.size()), static_cast<std::uint64_t>(value));
    }
    bool on_uint64(std::uint64_t value, string_view text, error_code&) {
        return add(LARDER_JSON_UNSIGNED, position_.pass(text.size()), value);
    }
    bool on_double(double rough, string_view text, error_code&) {
        const std::uint32_t line = position_.pass(text.size());
        const double number = is_brief(text) ? rough : nearest_double(text, rough, line);
        return add(LARDER_JSON_NUMBER, line, std::bit_cast<std::uint64_t>(number));
    }
    bool on_bool(bool value, error_code&) {
        return add(LARDER_JSON_BOOL, position_.pass(value ? 4 : 5), value ? 1 : 0);
    }
    bool on_null(error_code&) { return add(LARDER_JSON_NULL, position_.pass(4), 0); }

private:
    bool add(std::uint8_t tag, std::uint32_t line, std::uint64_t bits) {
        notes_.add(tag, key_.offset > 0 ? key_line_ : line, key_, bits);
        key_ = {};
        return true;
    }
    bool open(std::uint8_t tag) {
        add(tag, position_.pass(1), 0);
        notes_.descend();
        return true;
    }
    bool close(std::size_t count) {
        position_.pass(1);
        notes_.ascend(count);
        return true;
    }

    const sdk::DecodeCx& cx_;
    Notes notes_;
    Position position_;
    std::size_t most_members_ = 0;
    Notes::Text key_{};
    std::uint32_t key_line_ = 0;
};

std::string explain(error_code error, std::string_view rest) {
    if (error == json::error::incomplete) {
        return "the file ends before its JSON does";
    }
    if (!error) {
        return "there is more after the end of the JSON";
    }
    if (error != json::error::syntax || rest.empty()) {
        return "not valid JSON: " + error.message();
    }
    if (rest.front() == '\n' || rest.front() == '\t') {
        return "not valid JSON: unexpected tab or line end; is a closing quote missing?";
    }
    const auto is_continuation = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; };
    return "not valid JSON: unexpected '" +
           std::string(rest.begin(), std::find_if_not(rest.begin() + 1, rest.end(), is_continuation)) + "'";
}

[[noreturn]] void refuse(std::string_view text, std::size_t offset, error_code error, std::size_t max_depth) {
    const std::string_view before = text.substr(0, offset);
    const sdk::Place place{static_cast<std::uint32_t>(std::ranges::count(before, '\n') + 1),
                           static_cast<std::uint32_t>(before.size() - before.rfind('\n'))};
    if (error == json::error::too_deep) {
        throw sdk::Error("too-big",
                         "nested deeper than the limit of " + std::to_string(max_depth) +
                             "; raise the host's max_nesting (--max-nesting)",
                         place);
    }
    throw sdk::Error("parse", explain(error, text.substr(before.size())), place);
}

// Boost.JSON 1.81 misses the end of a comment in "**/", and takes what follows for more of it.
void blank_stars_before_comment_ends(std::span<char> letters) {
    const std::string_view text(letters.data(), letters.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            for (++at; at < text.size() && text[at] != '"'; ++at) {
                at += text[at] == '\\' ? 1 : 0;
            }
        } else if (text.substr(at).starts_with("//")) {
            at = std::min(text.find('\n', at), text.size());
        } else if (text.substr(at).starts_with("/*")) {
            const std::size_t end = std::min(text.find("*/", at + 2), text.size());
            if (end > at + 2 && text[end - 1] == '*') {
                letters[end - 1] = ' ';
            }
            at = end + 1;
        }
    }
}

std::string_view text_to_parse(const sdk::DecodeCx& cx) {
    const std::string_view text = cx.text();
    if (text.find("**/") == std::string_view::npos) {
        return text;
    }
    const std::span<char> copy = cx.scratch<char>(text.size());
    std::ranges::copy(text, copy.begin());
    blank_stars_before_comment_ends(copy);
    return {copy.data(), copy.size()};
}

} // namespace

void decode_json(sdk::DecodeCx& cx, larder_json& document) {
    json::parse_options options;
    options.max_depth = cx.limits().max_nesting;
    options.allow_comments = true;
    options.allow_trailing_commas = true;
    options.allow_invalid_utf8 = true; // the host has checked it

    const std::string_view text = text_to_parse(cx);
    json::basic_parser<Builder> parser(options, cx);
    error_code error;
    const std::size_t used = parser.write_some(false, text.data(), text.size(), error);
    if (error || used != text.size()) {
        refuse(text, error == json::error::incomplete ? text.size() : used, error, options.max_depth);
    }
    document = parser.handler().finish();
}

} // namespace larder::data
