#include "text.hpp"
#include "workspace.hpp"

namespace larder::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string text(larder_str string) {
    return std::string(view(string));
}

std::string text(larder_strs strings) {
    std::string words;
    for (const larder_str word : view(strings)) {
        words.append(words.empty() ? "" : " ").append(view(word));
    }
    return words;
}

std::string replacing(larder_strs replaced) {
    return replaced.count > 0 ? "replaces " + text(replaced) : "";
}

void list_formats(const Catalog& catalog, Output& output) {
    Rows rows = {{"kind", "format", "extensions", "writes", "cap", "plugin"}};
    std::vector<JsonText> listed;
    for (const larder_format_info& format : catalog.formats()) {
        rows.push_back({text(format.kind), text(format.id), text(format.extensions),
                        format.encodes != 0 ? "yes" : "no", size_text(format.max_file_size),
                        text(format.plugin), replacing(format.replaces)});
        listed.push_back(JsonText::object({{"id", format.id},
                                           {"kind", format.kind},
                                           {"plugin", format.plugin},
                                           {"revision", format.revision},
                                           {"extensions", format.extensions},
                                           {"sniffs", JsonText::boolean(format.sniffs != 0)},
                                           {"encodes", JsonText::boolean(format.encodes != 0)},
                                           {"max_file_size", format.max_file_size},
                                           {"replaces", format.replaces}}));
    }
    output.print(table("<<<<><<", std::move(rows)));
    output.set("formats", listed);
}

void list_kinds(const Catalog& catalog, Output& output) {
    std::vector<JsonText> listed;
    for (const larder_kind_info& kind : catalog.kinds()) {
        listed.push_back(JsonText::object({{"id", kind.layout->name}, {"plugin", kind.plugin}}));
    }
    output.set("kinds", listed);
}

void list_services(const Catalog& catalog, Output& output) {
    Rows rows = {{"also registered", "name", "plugin"}};
    std::vector<JsonText> listed;
    for (const larder_service_info& service : catalog.services()) {
        rows.push_back(
            {text(service.contract), text(service.name), text(service.plugin), replacing(service.replaces)});
        listed.push_back(JsonText::object({{"contract", service.contract},
                                           {"name", service.name},
                                           {"plugin", service.plugin},
                                           {"replaces", service.replaces}}));
    }
    output.print('\n' + table("<<<<", std::move(rows)));
    output.set("services", listed);
}

void list_plugins(const Catalog& catalog, Output& output) {
    Rows rows = {{"plugin", "version", "file"}};
    std::vector<JsonText> listed;
    for (const larder_plugin_info& plugin : catalog.plugins()) {
        const bool isolated = (plugin.flags & LARDER_LOAD_ISOLATED) != 0;
        rows.push_back({text(plugin.id), text(plugin.version),
                        plugin.os_path.size > 0 ? text(plugin.os_path) : "(built in)",
                        isolated ? "isolated" : ""});
        listed.push_back(JsonText::object({{"id", plugin.id},
                                           {"version", plugin.version},
                                           {"file", plugin.os_path},
                                           {"isolated", JsonText::boolean(isolated)}}));
    }
    output.print('\n' + table("<<<<", std::move(rows)));
    output.set("plugins", listed);
}

void run_formats(Workspace& workspace) {
    const Catalog catalog = workspace.output.need(workspace.host.catalog());
    for (const auto list : {list_formats, list_kinds, list_services, list_plugins}) {
        list(catalog, workspace.output);
    }
}

} // namespace

Command formats_command() {
    return {.name = "formats",
            .summary = "List what is registered, by which plugin, and what it replaces",
            .examples = "  larder formats\n"
                        "  larder formats --plugin plugins/dialogue.so --json\n",
            .run = run_formats};
}

} // namespace larder::cli
