#include "options.hpp"
#include "text.hpp"
#include "workspace.hpp"

#include <fmt/format.h>

#include <unordered_map>

namespace larder::cli {
namespace {

std::vector<std::string_view> hidden_layers(const FileInfo& file) {
    std::vector<std::string_view> names;
    for (const FileInfo* below = file.hides; below != nullptr; below = below->hides) {
        names.push_back(view(below->layer_name));
    }
    return names;
}

// The replacements that each path has a part in.
class Roles {
public:
    explicit Roles(const std::vector<Replacement>& replacements) {
        for (const Replacement& replacement : replacements) {
            roles_[replacement.winner.path].wins.push_back(&replacement);
            roles_[replacement.loser.path].loses = &replacement;
        }
    }

    struct Role {
        std::vector<const Replacement*> wins;
        const Replacement* loses = nullptr;
    };

    const Role& of(const FileInfo& file) const {
        const auto found = roles_.find(view(file.path));
        return found != roles_.end() ? found->second : none_;
    }

private:
    std::unordered_map<std::string_view, Role> roles_;
    Role none_;
};

std::vector<JsonText> to_json(const Listing& listing, const Roles& roles) {
    std::vector<JsonText> files;
    files.reserve(listing.size());
    for (const FileInfo& file : listing) {
        const auto hides = hidden_layers(file);
        JsonText::Members members = {{"path", file.path},
                                     {"size", file.size},
                                     {"layer", file.layer_name},
                                     {"hides", std::vector<JsonText>(hides.begin(), hides.end())}};
        if (const Replacement* lost = roles.of(file).loses) {
            members.emplace_back("replaced_by", lost->winner.path);
        }
        files.push_back(JsonText::object(members));
    }
    return files;
}

std::string remarks(const FileInfo& file, const Roles::Role& role) {
    std::vector<std::string> parts;
    if (file.hides != nullptr) {
        parts.push_back(fmt::format("hides {}", fmt::join(hidden_layers(file), ", ")));
    }
    const auto name = [](std::string_view path) { return path.substr(path.rfind('/') + 1); };
    for (const Replacement* won : role.wins) {
        parts.push_back(
            fmt::format("replaces {} where '{}' is asked for", name(won->loser.path), name(won->id)));
    }
    if (role.loses != nullptr) {
        parts.push_back(fmt::format("replaced by {}, except where '{}' is asked for",
                                    name(role.loses->winner.path), name(role.loses->loser.path)));
    }
    return fmt::format("{}", fmt::join(parts, "; "));
}

std::string to_table(const Listing& listing, const Roles& roles) {
    std::vector<std::vector<std::string>> rows;
    rows.reserve(listing.size());
    for (const FileInfo& file : listing) {
        rows.push_back({std::string(view(file.path)), std::to_string(file.size),
                        std::string(view(file.layer_name)), remarks(file, roles.of(file))});
    }
    return table("<><<", std::move(rows));
}

void run_ls(Workspace& workspace) {
    Output& output = workspace.output;
    const Stack stack = workspace.mount_what_works();
    const Listing listing = output.need(stack.content.list());
    const Roles roles(stack.replacements);
    output.json() ? output.set("files", to_json(listing, roles)) : output.print(to_table(listing, roles));
}

} // namespace

Command ls_command() {
    return {.name = "ls",
            .takes_sources = true,
            .summary = "List the files, with the layer that supplies each and the layers that it hides",
            .examples = "  larder ls game.zip mods/winter\n"
                        "  larder ls game.zip --mods mods/enabled.txt --json\n",
            .options = {options::mods, options::ignore_case, options::follow_links},
            .run = run_ls};
}

} // namespace larder::cli
