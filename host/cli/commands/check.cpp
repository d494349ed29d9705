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

// Some formats, such as those of sounds, check a file without building its asset.
std::string memory_text(const Tally& tally) {
    if (tally.measured == 0) {
        return "not measured";
    }
    return (tally.measured < tally.decoded ? "over " : "") + size_text(tally.bytes);
}

void print_replacements(const std::vector<Replacement>& replacements, Output& output) {
    if (replacements.empty()) {
        return;
    }
    const auto& [id, winner, loser] = replacements.front();
    const std::size_t others = replacements.size() - 1;
    output.print(
        printable(fmt::format("note: {0}/{1} is loaded for '{2}', but whatever names '{3}' still gets {4}'s",
                              winner.layer, winner.path, id, loser.path, loser.layer)));
    output.print(others > 0 ? fmt::format("; `larder ls` shows {} more like it\n", others) : "\n");
}

void print_summary(const Survey& found, Output& output) {
    std::vector<std::vector<std::string>> rows = {{"kind", "decoded", "failed", "in memory"}};
    for (const auto& [kind, tally] : found.kinds) {
        rows.push_back({kind, std::to_string(tally.decoded), std::to_string(tally.failed), memory_text(tally)});
    }
    if (!found.kinds.empty()) {
        output.print(table("<>>>", std::move(rows)));
    }

    output.print(fmt::format("{} decoded, {} failed, {} skipped: {}\n", found.total.decoded, found.total.failed,
                             found.skipped, verdict(output)));
}

void run_check(Workspace& workspace) {
    const std::optional<std::string>& trace = workspace.arguments.trace;
    if (trace) {
        workspace.output.report(workspace.host.start_trace().problems());
    }
    const Stack stack = workspace.mount_what_works();
    const Survey found = survey(workspace, stack.content);
    set_json(found, workspace.output);
    print_replacements(stack.replacements, workspace.output);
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
            .run = run_check};
}

} // namespace larder::cli
