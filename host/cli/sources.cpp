#include "sources.hpp"

#include "text.hpp"

#include <larder/decode.hpp>
#include <larder/kinds.hpp>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <sstream>

namespace larder::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_list = 4 << 20;

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    text = text.substr(0, text.find_last_not_of(" \t") + 1);
    const bool quoted = text.size() > 1 && text.front() == '"' && text.back() == '"';
    return quoted ? text.substr(1, text.size() - 2) : text;
}

std::vector<fs::path> source_paths(const Host& host, const Arguments& arguments, Output& output) {
    std::vector<fs::path> paths;
    for (const auto& [path, is_list] : arguments.sources) {
        if (!is_list) {
            paths.push_back(os_path(path));
            continue;
        }
        std::istringstream lines(read_list(host, path, output));
        for (std::string line; std::getline(lines, line);) {
            std::ranges::replace(line, '\\', '/');
            if (const std::string_view entry = trimmed(line); !entry.empty() && !entry.starts_with('#')) {
                paths.push_back(os_path(path).parent_path() / os_path(entry));
            }
        }
    }
    if (paths.empty()) {
        output.error("missing-file", arguments.sources.front().path, "the list names no source");
        throw Stop();
    }
    return paths;
}

fs::path last_part(const fs::path& path) {
    return path.has_filename() ? path.filename() : path.parent_path().filename();
}

} // namespace

std::string read_list(const Host& host, const std::string& path, Output& output) {
    std::vector<std::uint8_t> bytes(largest_list + 1);
    std::ifstream file(os_path(path), std::ios::binary);
    file.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
    if (file) {
        output.error("too-big", path, "a list may be at most " + size_text(largest_list));
    } else if (!file.eof()) {
        output.error("io", path, "cannot read this list: " + std::generic_category().message(errno));
    } else {
        bytes.resize(static_cast<std::size_t>(file.gcount()));
        return std::string(view(output.need(decode_bytes<Text>(host, path, bytes))->text));
    }
    throw Stop();
}

Content mount_sources(const Host& host, const Arguments& arguments, Output& output) {
    const std::vector<fs::path> paths = source_paths(host, arguments, output);
    std::map<fs::path, int> uses;
    for (const fs::path& path : paths) {
        ++uses[last_part(path)];
    }

    Content content = output.need(Content::create(host, {.ignore_case = arguments.ignore_case}));
    for (const fs::path& path : paths) {
        // A layer is named after the last part of its path, unless that would not tell it from another.
        const std::string name = uses[last_part(path)] > 1 ? utf8((path / "").parent_path()) : "";
        const auto source =
            Source::open(host, path, {.name = name, .follow_outside_links = arguments.follow_links});
        output.report(source.problems());
        if (source) {
            output.report(content.mount(*source).problems());
        }
    }
    return content;
}

} // namespace larder::cli
