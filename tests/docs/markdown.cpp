#include "docs/markdown.hpp"

#include <larder/sdk/lines.hpp>

#include <cctype>
#include <sstream>

namespace larder::test {
namespace {

using sdk::trim;

std::string anchor_of(std::string_view heading) {
    std::string anchor;
    for (const char c : trim(heading.substr(heading.find_first_not_of('#')))) {
        if (std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '-' || c == '_' || c == ' ') {
            anchor += c == ' ' ? '-' : static_cast<char>(std::tolower(c));
        }
    }
    return anchor;
}

void add_links(std::string_view line, std::vector<std::string>& links) {
    bool in_code = false;
    for (; !line.empty(); line.remove_prefix(1)) {
        in_code ^= line.front() == '`';
        if (!in_code && line.starts_with("](")) {
            links.emplace_back(line.substr(2, line.find_first_of(") ") - 2));
        }
    }
}

} // namespace

Lines lines_of(const std::string& text) {
    Lines lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

Page::Page(const std::string& text) {
    constexpr std::string_view fence = "```";
    bool fenced = false;
    std::size_t number = 0;
    std::size_t indent = 0;
    for (const std::string& line : lines_of(text)) {
        ++number;
        if (trim(line).starts_with(fence)) {
            fenced = !fenced;
            if (fenced) {
                indent = line.find(fence);
                blocks.push_back({std::string(trim(line).substr(fence.size())), number});
            }
        } else if (fenced) {
            blocks.back().lines.push_back(line.substr(std::min(indent, line.size())));
        } else {
            add_links(line, links);
            if (line.starts_with('#')) {
                anchors.insert(anchor_of(line + ' '));
            }
        }
    }
}

bool is_excerpt(const Lines& excerpt, const Lines& file) {
    return !std::ranges::search(file, excerpt, {}, trim, trim).empty();
}

bool matches(std::span<const std::string> shown, std::span<const std::string> printed) {
    if (shown.empty()) {
        return printed.empty();
    }
    if (trim(shown.front()) == "...") {
        return matches(shown.subspan(1), printed) || (!printed.empty() && matches(shown, printed.subspan(1)));
    }
    return !printed.empty() && shown.front() == printed.front() &&
           matches(shown.subspan(1), printed.subspan(1));
}

} // namespace larder::test
