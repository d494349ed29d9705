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

// A folder, an archive, or a folder in an archive.
struct Place {
    fs::path path;
    std::string subfolder;
};

// "mod.zip/MyMod" is a folder in an archive, since a file stands where a folder would.
Place place_of(const fs::path& typed) {
    std::error_code absent;
    fs::path existing = typed;
    while (existing.has_relative_path() && !fs::exists(existing, absent)) {
        existing = existing.parent_path();
    }
    if (!fs::is_regular_file(existing, absent)) {
        return {typed};
    }
    std::string inside = utf8(typed).substr(utf8(existing).size());
    std::ranges::replace(inside, '\\', '/');
    inside.erase(inside.find_last_not_of('/') + 1).erase(0, inside.find_first_not_of('/'));
    return {existing, inside};
}

std::vector<Place> places_named(const Host& host, const Arguments& arguments, Output& output) {
    std::vector<Place> places;
    for (const auto& [path, is_list] : arguments.sources) {
        if (!is_list) {
            places.push_back(place_of(os_path(path)));
            continue;
        }
        std::istringstream lines(read_list(host, path, output));
        for (std::string line; std::getline(lines, line);) {
            std::ranges::replace(line, '\\', '/');
            if (const std::string_view entry = trimmed(line); !entry.empty() && !entry.starts_with('#')) {
                places.push_back(place_of(os_path(path).parent_path() / os_path(entry)));
            }
        }
    }
    if (places.empty()) {
        output.error("missing-file", arguments.sources.front().path, "the list names no source");
        throw Stop();
    }
    return places;
}

// "c", "b/c" and "a/b/c" for "/a/b/c". A folder in an archive keeps the archive's name.
std::vector<std::string> endings(const Place& place) {
    const fs::path& path = place.path;
    fs::path rest = (path / "").lexically_normal().parent_path();
    if (rest.empty() || rest.filename() == "..") {
        rest = (fs::absolute(path / ".").lexically_normal() / "").parent_path().filename();
    }
    std::vector<std::string> found = {utf8(rest.filename()) + (place.subfolder.empty() ? "" : "/") +
                                      place.subfolder};
    while ((rest = rest.parent_path()).has_filename()) {
        found.push_back(utf8(rest.filename()) + '/' + found.back());
    }
    return found;
}

// A layer is named after as little of its path as tells it from the others.
std::vector<std::string> layer_names(const std::vector<Place>& places) {
    std::map<std::string, std::set<std::string>> owners;
    for (const Place& place : places) {
        const std::vector<std::string> choices = endings(place);
        for (const std::string& ending : choices) {
            owners[ending].insert(choices.back());
        }
    }
    std::vector<std::string> names;
    for (const Place& place : places) {
        const std::vector<std::string> choices = endings(place);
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
    Stack stack{.content = output.need(Content::create(host, {.ignore_case = arguments.ignore_case}))};
    const std::vector<Place> places = places_named(host, arguments, output);
    const std::vector<std::string> names = layer_names(places);
    for (std::size_t i = 0; i < places.size(); ++i) {
        stack.paths.push_back(places[i].path);
        const auto source = Source::open(host, places[i].path,
                                         {.name = names[i], .follow_outside_links = arguments.follow_links});
        output.report(source.problems());
        Layer id = 0;
        if (source) {
            const auto layer = stack.content.mount(*source, {.subfolder = places[i].subfolder});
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
