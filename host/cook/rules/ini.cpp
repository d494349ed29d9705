#include "cook/rules/ini.hpp"

#include "shared/letter_case.hpp"

#include <larder/host.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace larder::cook::rules {
namespace {

constexpr std::string_view blanks = " \t";
constexpr std::string_view key_characters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.";

std::string with_plain_line_ends(std::string_view saved) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string text(saved.substr(saved.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    std::erase(text, '\r');
    return text + '\n';
}

// Reads a text whose every line is ended.
class Parser {
public:
    explicit Parser(std::string_view text) : rest_(text) {}

    std::vector<Section> run() && {
        for (take_while(blanks); !rest_.empty(); take_while(blanks)) {
            switch (rest_.front()) {
            case '\n': next(); break;
            case ';':
            case '#': take_until("\n"); break;
            case '[': read_heading(); break;
            default: read_pair();
            }
        }
        return std::move(sections_);
    }

private:
    char next() {
        const char c = rest_.front();
        rest_.remove_prefix(1);
        line_ += c == '\n' ? 1 : 0;
        return c;
    }

    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }
    std::string_view take_while(std::string_view set) { return take(rest_.find_first_not_of(set)); }
    std::string_view take_until(std::string_view set) { return take(rest_.find_first_of(set)); }

    void read_heading() {
        next();
        const std::string_view name = take_until("]\n");
        if (!rest_.starts_with(']')) {
            throw IniError{line_, "the section's name has no closing ]"};
        }
        next();
        if (sections_.empty() || sections_.back().name != name) {
            sections_.push_back({std::string(name), line_});
        }
    }

    void read_pair() {
        Pair pair{.key = std::string(take_while(key_characters)), .line = line_};
        take_while(blanks);
        if (pair.key.empty() || !(rest_.starts_with('=') || rest_.starts_with(':'))) {
            throw IniError{line_, "expected `key = value`, with a key made of letters, digits, _ - and ."};
        }
        next();
        pair.value = read_value();
        if (pair.value.empty()) {
            throw IniError{pair.line, fmt::format("'{}' has no value", pair.key)};
        }
        if (sections_.empty()) {
            sections_.push_back({.line = pair.line});
        }
        sections_.back().pairs.push_back(std::move(pair));
    }

    std::string read_value() {
        take_while(blanks);
        std::string value;
        std::size_t significant = 0;
        while (!rest_.starts_with('\n') && !rest_.starts_with(';') && !rest_.starts_with('#')) {
            const char c = next();
            if (c == '\\' && rest_.size() == 1) { // it would escape the last line's end
                break;
            }
            value.push_back(c == '\\' ? next() : c);
            significant = blanks.find(c) == std::string_view::npos ? value.size() : significant;
        }
        value.resize(significant);
        return value;
    }

    std::string_view rest_;
    std::uint32_t line_ = 1;
    std::vector<Section> sections_;
};

} // namespace

void Findings::error(std::uint32_t line, std::string_view code, std::string_view message) {
    problems.add({sizeof(Problem), LARDER_SEVERITY_ERROR, str(code), str(file), line, 0, str(message)});
    failed = true;
}

void Findings::warn(std::uint32_t line, std::string_view code, std::string_view message) {
    problems.add({sizeof(Problem), LARDER_SEVERITY_WARNING, str(code), str(file), line, 0, str(message)});
}

std::vector<Section> parse_ini(std::string_view text) {
    if (text.size() > largest_ini) {
        throw IniError{0, "the file is over the limit of 4 MiB"};
    }
    if (text.find('\0') != std::string_view::npos) {
        throw IniError{0, "the file is UTF-16, or is not text; save it as UTF-8"};
    }
    return Parser(with_plain_line_ends(text)).run();
}

std::optional<bool> parse_bool(std::string_view value) {
    const auto is_one_of = [word = ascii_lower(value)](std::initializer_list<std::string_view> words) {
        return std::ranges::count(words, word) > 0;
    };
    if (is_one_of({"yes", "true", "1", "y", "t", "on"})) {
        return true;
    }
    return is_one_of({"no", "false", "0", "n", "f", "off"}) ? std::optional(false) : std::nullopt;
}

std::string suggestion(std::string_view typed, const std::vector<std::string_view>& known) {
    const std::string_view nearest = nearest_name(typed, known);
    return nearest.empty() ? fmt::format("; the choices are: {}", fmt::join(known, ", "))
                           : fmt::format("; did you mean '{}'?", nearest);
}

} // namespace larder::cook::rules
