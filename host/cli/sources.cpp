#include "sources.hpp"

#include "text.hpp"

#include <larder/decode.hpp>
#include <larder/kinds.hpp>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <set>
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

// "c", "b/c" and "a/b/c" for "/a/b/c".
std::vector<std::string> endings(const fs::path& path) {
    fs::path rest = (path / "").lexically_normal().parent_path();
    if (rest.empty() || rest.filename() == "..") {
        rest = (fs::absolute(path / ".").lexically_normal() / "").parent_path().filename();
    }
    std::vector<std::string> found = {utf8(rest.filename())};
    while ((rest = rest.parent_path()).has_filename()) {
        found.push_back(utf8(rest.filename()) + '/' + found.back());
    }
    return found;
}

// A layer is named after as little of its path as tells it from the others.
std::vector<std::string> layer_names(const std::vector<fs::path>& paths) {
    std::map<std::string, std::set<std::string>> owners;
    for (const fs::path& path : paths) {
        const std::vector<std::string> choices = endings(path);
        for (const std::string& ending : choices) {
            owners[ending].insert(choices.back());
        }
    }
    std::vector<std::string> names;
    for (const fs::path& path : paths) {
        const std::vector<std::string> choices = endings(path);
        names.push_back(*std::find_if(choices.begin(), choices.end() - 1,
                                      [&](const std::string& ending) { return owners[ending].size() == 1; }));
    }
    return names;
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

Stack mount_sources(const Host& host, const Arguments& arguments, Output& output) {
    Stack stack{.content = output.need(Content::create(host, {.ignore_case = arguments.ignore_case})),
                .paths = source_paths(host, arguments, output)};
    const std::vector<std::string> names = layer_names(stack.paths);
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto source = Source::open(host, stack.paths[i],
                                         {.name = names[i], .follow_outside_links = arguments.follow_links});
        output.report(source.problems());
        Layer id = 0;
        if (source) {
            const auto layer = stack.content.mount(*source);
            output.report(layer.problems());
            id = layer ? *layer : 0;
        }
        if (id != 0 || i == 0) { // or the first mod would pass for the game
            stack.layers.push_back({id, names[i]});
        }
    }
    return stack;
}

} // namespace larder::cli
