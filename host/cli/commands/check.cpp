#include "options.hpp"
#include "survey.hpp"
#include "text.hpp"

#include <fmt/core.h>

namespace larder::cli {
namespace {

void set_json(const Survey& found, Output& output) {
    std::vector<JsonText> kinds;
    kinds.reserve(found.kinds.size());
    for (const auto& [kind, tally] : found.kinds) {
        kinds.push_back(JsonText::object(
            {{"kind", kind}, {"decoded", tally.decoded}, {"failed", tally.failed}, {"bytes", tally.bytes}}));
    }
    output.set("decoded", found.total.decoded);
    output.set("failed", found.total.failed);
    output.set("skipped", found.skipped);
    output.set("settings", found.settings);
    output.set("kinds", kinds);
}

void print_summary(const Survey& found, Output& output) {
    std::vector<std::vector<std::string>> rows = {{"kind", "decoded", "failed", "in memory"}};
    for (const auto& [kind, tally] : found.kinds) {
        rows.push_back(
            {kind, std::to_string(tally.decoded), std::to_string(tally.failed), size_text(tally.bytes)});
    }
    if (!found.kinds.empty()) {
        output.print(table("<>>>", std::move(rows)));
    }

    output.print(fmt::format("{} decoded, {} failed, {} skipped: {}\n", found.total.decoded, found.total.failed,
                             found.skipped, verdict(output)));
}

void run(Workspace& workspace) {
    const std::optional<std::string>& trace = workspace.arguments.trace;
    if (trace) {
        workspace.output.report(workspace.host.start_trace().problems());
    }
    const Survey found = survey(workspace, workspace.mount_what_works().content);
    set_json(found, workspace.output);
    print_summary(found, workspace.output);
    if (trace) {
        workspace.output.save(*trace, workspace.output.need(workspace.host.stop_trace()).bytes());
    }
}

const Option trace_option = {"--trace", "FILE", "Write when each file was decoded, for ui.perfetto.dev",
                             [](Arguments& arguments, const std::string& path) { arguments.trace = path; }};

} // namespace

Command check_command() {
    return {.name = "check",
            .takes_sources = true,
            .summary = "Decode every file that a format claims, and check settings and references",
            .examples = "  larder check game.zip mods/winter mods/hd.zip\n"
                        "  larder check game.zip --mods mods/enabled.txt --json\n"
                        "  larder check assets --kind larder.image\n",
            .options = {options::mods, options::kind, options::settings, options::ignore_case,
                        options::follow_links, trace_option},
            .run = run};
}

} // namespace larder::cli
