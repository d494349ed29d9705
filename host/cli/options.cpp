#include "options.hpp"

#include "text.hpp"

#include <fmt/core.h>

#include <charconv>

namespace larder::cli::options {
namespace {

using Value = const std::string&;

void take_cap(Arguments& arguments, Value text) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string::npos) {
        throw UsageError(fmt::format("'{}' is not FORMAT=SIZE, such as larder.json=512M", text));
    }
    arguments.caps[text.substr(0, equals)] = parse_size(text.substr(equals + 1));
}

} // namespace

std::uint32_t parse_count(const std::string& text, std::uint32_t most) {
    std::uint32_t count = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data(), end, count).ptr != end || count == 0 || count > most) {
        throw UsageError(fmt::format("'{}' is not a number from 1 to {}", text, most));
    }
    return count;
}

std::uint64_t parse_size(const std::string& text) {
    std::uint64_t count = 0;
    const char* const end = text.data() + text.size();
    std::string unit = upper_case({std::from_chars(text.data(), end, count).ptr, end});
    std::erase(unit, ' ');

    unsigned shift = 0;
    for (const std::string prefix : {"", "K", "M", "G", "T"}) {
        if ((unit == prefix || unit == prefix + "B" || unit == prefix + "IB") && count > 0 &&
            count <= UINT64_MAX >> shift) {
            return count << shift;
        }
        shift += 10;
    }
    throw UsageError(fmt::format("'{}' is not a size such as 4096, 512K, 64M or 2G", text));
}

const Option mount = {"-m,--mount", "SOURCE", "A folder or archive to look in; repeat it, bottom first",
                      [](Arguments& arguments, Value path) { arguments.sources.push_back({path}); }};
const Option mods = {"--mods", "FILE", "A list of sources, one to a line, bottom first",
                     [](Arguments& arguments, Value path) { arguments.sources.push_back({path, true}); }};
const Option ignore_case = {"--ignore-case", "", "Find files whatever the case of their names",
                            [](Arguments& arguments, Value) { arguments.ignore_case = true; }};
const Option follow_links = {"--follow-links", "", "Follow symbolic links that lead out of a source",
                             [](Arguments& arguments, Value) { arguments.follow_links = true; }};
const Option kind = {"--kind", "KIND", "The kind of asset, such as larder.image",
                     [](Arguments& arguments, Value id) { arguments.kind = id; }};
const Option label = {"--label", "NAME", "A labelled part of the file, in place of its main asset",
                      [](Arguments& arguments, Value name) { arguments.label = name; }};
const Option settings = {"--settings", "JSON", "Import settings, in place of those in .meta files",
                         [](Arguments& arguments, Value json) { arguments.settings = json; }};

const std::vector<Option> common = {
    {"--plugin", "FILE|DIR", "Load a plugin, or a folder of them; may be repeated",
     [](Arguments& arguments, Value path) { arguments.plugins.push_back(path); }},
    {"--isolate", "", "Run the formats and those plugins in confined worker processes",
     [](Arguments& arguments, Value) { arguments.isolate = true; }},
    {"--max-time", "MS", "The milliseconds that an isolated call may take (default: 30000)",
     [](Arguments& arguments, Value count) {
         arguments.limits.max_isolated_milliseconds = parse_count(count, UINT32_MAX);
     }},
    {"--json", "", "Print one JSON document, with the problems in it",
     [](Arguments& arguments, Value) { arguments.json = true; }},
    {"-j,--threads", "N", "Threads to use (default: one per core)",
     [](Arguments& arguments, Value count) { arguments.threads = parse_count(count, 1024); }},
    {"--cap", "FORMAT=SIZE", "The largest file that a format takes; may be repeated", take_cap},
    {"--max-file-size", "SIZE", "The largest file to decode (default: 1G)",
     [](Arguments& arguments, Value size) { arguments.limits.max_file_size = parse_size(size); }},
    {"--max-memory", "SIZE", "The most that one decode may allocate (default: 1G)",
     [](Arguments& arguments, Value size) { arguments.limits.max_decode_memory = parse_size(size); }},
    {"--max-nesting", "N", "How deep JSON and the like may nest (default: 256)",
     [](Arguments& arguments, Value count) { arguments.limits.max_nesting = parse_count(count, 2048); }},
    {"--max-entries", "N", "The most files in one archive (default: 4194304)",
     [](Arguments& arguments, Value count) {
         arguments.limits.max_archive_entries = parse_count(count, UINT32_MAX);
     }},
    {"--max-depth", "N", "How deep side files may nest (default: 32)",
     [](Arguments& arguments, Value count) { arguments.limits.max_depth = parse_count(count, 256); }},
    {"--max-image-side", "N", "The longest side of an image, in pixels (default: 65536)",
     [](Arguments& arguments, Value count) { arguments.limits.max_image_side = parse_count(count, 0xFFFFFF); }},
};

} // namespace larder::cli::options
