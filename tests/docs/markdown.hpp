// As much of Markdown as the manual's tests need.
#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

namespace larder::test {

using Lines = std::vector<std::string>;

Lines lines_of(const std::string& text);

struct Page {
    struct Block {
        std::string language;
        std::size_t line = 0;
        Lines lines;
    };

    explicit Page(const std::string& text);

    std::vector<Block> blocks;
    std::vector<std::string> links;
    std::set<std::string> anchors;
};

/// Whether the lines of `excerpt` follow one another in `file`, ignoring indentation.
bool is_excerpt(const Lines& excerpt, const Lines& file);

/// Whether `printed` is what is `shown`, in which a line of `...` stands for any lines.
bool matches(std::span<const std::string> shown, std::span<const std::string> printed);

} // namespace larder::test
