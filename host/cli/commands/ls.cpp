#include "options.hpp"
#include "text.hpp"
#include "workspace.hpp"

#include <fmt/format.h>

namespace larder::cli {
namespace {

std::vector<std::string_view> hidden_layers(const FileInfo& file) {
    std::vector<std::string_view> names;
    for (const FileInfo* below = file.hides; below != nullptr; below = below->hides) {
        names.push_back(view(below->layer_name));
    }
    return names;
}

std::vector<JsonText> to_json(const Listing& listing) {
    std::vector<JsonText> files;
    files.reserve(listing.size());
    for (const FileInfo& file : listing) {
        const auto hides = hidden_layers(file);
        files.push_back(JsonText::object({{"path", file.path},
                                          {"size", file.size},
                                          {"layer", file.layer_name},
                                          {"hides", std::vector<JsonText>(hides.begin(), hides.end())}}));
    }
    return files;
}

std::string to_table(const Listing& listing) {
    std::vector<std::vector<std::string>> rows;
    rows.reserve(listing.size());
    for (const FileInfo& file : listing) {
        const auto hides = hidden_layers(file);
        rows.push_back({std::string(view(file.path)), std::to_string(file.size),
                        std::string(view(file.layer_name)),
                        hides.empty() ? "" : fmt::format("hides {}", fmt::join(hides, ", "))});
    }
    return table("<><<", std::move(rows));
}

void run(Workspace& workspace) {
    Output& output = workspace.output;
    const Listing listing = output.need(workspace.mount_what_works().content.list());
    output.json() ? output.set("files", to_json(listing)) : output.print(to_table(listing));
}

} // namespace

Command ls_command() {
    return {.name = "ls",
            .takes_sources = true,
            .summary = "List the files, with the layer that supplies each and the layers that it hides",
            .examples = "  larder ls game.zip mods/winter\n"
                        "  larder ls game.zip --mods mods/enabled.txt --json\n",
            .options = {options::mods, options::ignore_case, options::follow_links},
            .run = run};
}

} // namespace larder::cli
