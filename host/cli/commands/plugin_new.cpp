#include "plugin_template.hpp"
#include "text.hpp"
#include "workspace.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace larder::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::size_t longest_id = 64;

// It becomes part of identifiers, of file names and of CMake's words, and needs quoting in none of them.
bool is_word(std::string_view text) {
    return text.find_first_of(letters) == 0 &&
           text.find_first_not_of(std::string(letters) + "0123456789_") == std::string_view::npos;
}

struct Names {
    std::string id;   ///< "acme.tiles"
    std::string word; ///< "tiles"
};

Names names_from(const std::string& id, const Catalog& catalog) {
    const std::size_t dot = id.find('.');
    Names names{id, id.substr(dot + 1)};
    if (!is_word(id.substr(0, dot)) || !is_word(names.word) || id.size() > longest_id) {
        throw UsageError(
            fmt::format("'{}' is not a name such as tiles or acme.tiles: each part is a lower-case "
                        "letter and then letters, digits or underscores, up to {} in all",
                        id, longest_id));
    }
    if (id.starts_with("larder") || names.word.starts_with("larder") || names.word == "meta") {
        throw UsageError(fmt::format("the name '{}' is kept for Larder's own use", id));
    }
    for (const larder_format_info& format : catalog.formats()) {
        if (std::ranges::count(view(format.extensions), names.word,
                               [](larder_str text) { return view(text); }) > 0) {
            throw UsageError(fmt::format("the new format would read .{} files, which {} already does; choose "
                                         "another name",
                                         names.word, view(format.id)));
        }
    }
    return names;
}

// The templates are a working plugin called acme.example.
std::string renamed(std::string_view text, const Names& names) {
    const std::array<std::pair<std::string_view, std::string>, 3> swaps = {
        {{"acme.example", names.id}, {"example", names.word}, {"EXAMPLE", upper_case(names.word)}}};
    std::string result;
    while (!text.empty()) {
        const auto swap = std::ranges::find_if(swaps, [&](auto& each) { return text.starts_with(each.first); });
        const bool found = swap != swaps.end();
        result += found ? swap->second : text.substr(0, 1);
        text.remove_prefix(found ? swap->first.size() : 1);
    }
    return result;
}

// The templates' names. Under its first folder, each lies where it will in the project.
std::vector<std::string> templates_for(const std::string& language) {
    const std::string header = language == "c" ? "h" : "hpp";
    return {language + "/CMakeLists.txt",
            language + "/example_kind." + header,
            language + "/plugin." + language,
            language + "/load_test." + language,
            "common/README.md",
            "common/samples/first.example"};
}

void run_plugin_new(Workspace& workspace) {
    Output& output = workspace.output;
    const Names names = names_from(workspace.arguments.operands[0], output.need(workspace.host.catalog()));
    const fs::path folder = names.word;
    if (std::error_code error; !fs::create_directory(folder, error)) {
        const bool exists = !error || error == std::errc::file_exists;
        output.error("io", names.word,
                     exists ? "this exists already; remove it, or choose another name"
                            : "cannot make this folder: " + error.message());
        throw Stop();
    }
    fs::create_directory(folder / "samples");

    std::vector<JsonText> files;
    for (const std::string& name : templates_for(workspace.arguments.language)) {
        const std::string path = names.word + renamed(name.substr(name.find('/')), names);
        output.save(path, as_bytes(renamed(plugin_template(name), names)));
        output.print(path + '\n');
        files.emplace_back(path);
    }
    output.print(
        fmt::format("\nTo build and test it:\n  cd {}\n  cmake -B build && cmake --build build && ctest "
                    "--test-dir build\n",
                    names.word));
    output.set("id", names.id);
    output.set("files", files);
}

void take_language(Arguments& arguments, const std::string& language) {
    if (language != "c" && language != "cpp") {
        throw UsageError(fmt::format("'{}' is neither c nor cpp", language));
    }
    arguments.language = language;
}

} // namespace

Command plugin_new_command() {
    return {.name = "plugin new",
            .operands = {"NAME"},
            .summary = "Start a format plugin, as a CMake project in a new folder",
            .examples = "  larder plugin new acme.tiles\n"
                        "  larder plugin new waves --lang c\n",
            .options = {{"--lang", "c|cpp", "The language to write it in (default: cpp)", take_language}},
            .run = run_plugin_new};
}

} // namespace larder::cli
