#include "json.hpp"

#include "text.hpp"

#include <larder/values.hpp>

#include <algorithm>

namespace larder::cli {
namespace {

constexpr std::size_t short_enough = 80;

// The length of the string that `json` starts with, or else 1.
std::size_t token_length(std::string_view json) {
    std::size_t last = 0;
    if (json.front() == '"') {
        for (last = 1; json[last] != '"'; last += json[last] == '\\' ? 2 : 1) {
        }
    }
    return last + 1;
}

int depth_change(char token) {
    return token == '{' || token == '[' ? 1 : (token == '}' || token == ']' ? -1 : 0);
}

bool closes_soon(std::string_view json) {
    int depth = 0;
    for (std::size_t at = 0; at < short_enough; at += token_length(json.substr(at))) {
        depth += depth_change(json[at]);
        if (depth == 0) {
            return true;
        }
    }
    return false;
}

} // namespace

JsonText::JsonText(std::string_view string) {
    std::string quoted = "\"";
    for (auto from = string.begin(), to = from; from != string.end(); from = to) {
        const auto needs_slash = [](char c) { return c == '"' || c == '\\'; };
        to = std::find_if(from + 1, string.end(), needs_slash);
        quoted.append(needs_slash(*from) ? "\\" : "").append(from, to);
    }
    text_ = printable_json(quoted.append("\""));
}

JsonText::JsonText(larder_str string) : JsonText(view(string)) {}

JsonText::JsonText(larder_strs strings)
    : JsonText(std::vector<JsonText>(view(strings).begin(), view(strings).end())) {}

JsonText::JsonText(const std::vector<JsonText>& elements) : text_("[") {
    for (const JsonText& element : elements) {
        text_.append(text_.size() > 1 ? "," : "").append(element.text_);
    }
    text_ += ']';
}

JsonText JsonText::object(const Members& members) {
    JsonText made;
    made.text_ += '{';
    for (const auto& [key, value] : members) {
        made.text_.append(made.text_.size() > 1 ? "," : "")
            .append(JsonText(key).text_)
            .append(":")
            .append(value.text_);
    }
    made.text_ += '}';
    return made;
}

JsonText JsonText::verbatim(std::string_view json) {
    JsonText made;
    made.text_ = printable_json(json, "\n\r\t");
    return made;
}

std::string JsonText::indented() const {
    std::string shown;
    std::vector<bool> one_line; // for each array and object that is open
    const auto line_break = [&] { return '\n' + std::string(2 * one_line.size(), ' '); };
    for (std::string_view rest = text_; !rest.empty();) {
        const std::string_view token = rest.substr(0, token_length(rest));
        if (depth_change(token.front()) > 0) {
            one_line.push_back(closes_soon(rest));
            shown.append(token).append(one_line.back() ? "" : line_break());
        } else if (depth_change(token.front()) < 0) {
            const bool was_one_line = one_line.back();
            one_line.pop_back();
            shown.append(was_one_line ? "" : line_break()).append(token);
        } else if (token == "," || token == ":") {
            shown.append(token).append(token == ":" || one_line.back() ? " " : line_break());
        } else if (static_cast<unsigned char>(token.front()) > ' ') {
            shown += token;
        }
        rest.remove_prefix(token.size());
    }
    return shown;
}

} // namespace larder::cli
