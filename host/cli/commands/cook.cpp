#include "cook/default_plan.hpp"
#include "cook/engine.hpp"
#include "cook/team/part.hpp"
#include "cook/team/remote.hpp"
#include "options.hpp"
#include "terminal.hpp"
#include "text.hpp"
#include "workspace.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace larder::cli {
namespace {

using Value = const std::string&;

void take_codec(Arguments& arguments, Value name) {
    const std::vector<std::string> names = {"lz4", "zstd", "none"}; // in the order of larder_codec
    const auto found = std::ranges::find(names, name);
    arguments.cook.codec = found != names.end() ? static_cast<larder_codec>(found - names.begin())
                                                : throw UsageError(unknown("codec", name, names));
}

template <std::string CookArguments::* Path>
void take_path(Arguments& arguments, Value path) {
    arguments.cook.*Path = !path.empty() ? path : throw UsageError("the path is empty");
}

void take_part(Arguments& arguments, Value text) {
    constexpr std::uint32_t most_parts = 1'000'000;
    const std::size_t slash = text.find('/');
    if (slash == std::string::npos) {
        throw UsageError(fmt::format("'{}' is not K/N, such as 3/32", text));
    }
    arguments.cook.parts = options::parse_count(text.substr(slash + 1), most_parts);
    arguments.cook.part = options::parse_count(text.substr(0, slash), arguments.cook.parts);
}

void check_team_usage(const CookArguments& typed) {
    if (typed.remote_cache.empty() &&
        (typed.remote_read_only || typed.remote_timeout || !typed.remote_ca.empty())) {
        throw UsageError("--remote-read-only, --remote-ca and --remote-timeout need --remote-cache");
    }
    if (typed.work.empty() != (typed.part == 0)) {
        throw UsageError("--work and --part go together");
    }
    if (!typed.work.empty() && (typed.remote_cache.empty() || typed.remote_read_only)) {
        throw UsageError(
            "a part's results go to the shared cache: give --remote-cache, without --remote-read-only");
    }
    if (std::ranges::count(std::array{typed.watch, !typed.list.empty(), !typed.work.empty()}, true) > 1) {
        throw UsageError("give only one of --watch, --list and --work");
    }
}

void check_usage(const Arguments& arguments) {
    const CookArguments& typed = arguments.cook;
    if (typed.input.empty() || typed.output.empty()) {
        throw UsageError(fmt::format("{} is missing; usage: larder cook -i DIR -o DIR [OPTION]...",
                                     typed.input.empty() ? "-i" : "-o"));
    }
    if (!typed.config.empty() && (typed.codec || !typed.keep_source.empty() || !typed.copy.empty())) {
        throw UsageError("--codec, --keep-source and --copy are for a cook without -c");
    }
    if (typed.watch && arguments.json) {
        throw UsageError("--watch never ends, so it cannot print one JSON document");
    }
    check_team_usage(typed);
}

/// The files outside the input folder that a plan rests on.
using OutsideFiles = std::set<std::filesystem::path>;

Result<cook::Plan> plan_by_rules(const Workspace& workspace, const cook::Tree& tree, OutsideFiles& outside) {
    const CookArguments& typed = workspace.arguments.cook;
    auto plan = cook::plan_from_rules(workspace.host, os_path(typed.config), tree, os_path(typed.output));
    if (plan && typed.watch) {
        std::set<const cook::Recipe*> seen;
        for (const cook::Step& step : *plan) {
            if (seen.insert(step.recipe.get()).second) {
                outside.insert(step.recipe->outside_files.begin(), step.recipe->outside_files.end());
            }
        }
    }
    return plan;
}

cook::Planner planner_for(const Workspace& workspace, OutsideFiles& outside) {
    return [&workspace, &outside](const cook::Tree& tree) {
        const CookArguments& typed = workspace.arguments.cook;
        if (!typed.config.empty()) {
            return plan_by_rules(workspace, tree, outside);
        }
        return cook::default_plan(workspace.host,
                                  {typed.codec.value_or(LARDER_CODEC_LZ4), typed.keep_source, typed.copy,
                                   workspace.arguments.ignore_case},
                                  tree);
    };
}

cook::Summary cook_showing_progress(Workspace& workspace, const cook::Options& options, OutsideFiles& outside) {
    ProgressBar bar;
    const CookArguments& typed = workspace.arguments.cook;
    const auto observe = [&](const cook::Event& event) {
        constexpr std::array verbs = {"cooked",  "copied", "cached", "downloaded",
                                      "removed", "failed", "listed"};
        if (typed.verbose) {
            workspace.output.print(fmt::format("{} {}: {}\n", verbs.at(static_cast<std::size_t>(event.action)),
                                               printable(event.output), printable(event.reason)));
        } else if (typed.list.empty()) {
            bar.show(event.done, event.total);
        }
    };
    const cook::Planner planner = planner_for(workspace, outside);
    return typed.work.empty() ? cook::run(workspace.host, options, planner, observe)
                              : cook::team::cook_part(workspace.host, options, planner,
                                                      {os_path(typed.work), typed.part, typed.parts}, observe);
}

std::string unless_zero(std::size_t count, std::string_view what) {
    return count > 0 ? fmt::format(", {} {}", count, what) : "";
}

void report_list(const cook::Summary& summary, Workspace& workspace) {
    workspace.output.report(summary.problems);
    workspace.stop_if_failed();
    workspace.output.set("listed", summary.listed);
    workspace.output.set("unlisted", summary.unlisted);
    workspace.output.set("unchanged", summary.unchanged);
    workspace.output.print(fmt::format("{} listed{}\n", counted(summary.listed, "file"),
                                       unless_zero(summary.unlisted, "more to cook here")));
}

void report(const cook::Summary& summary, Output& output) {
    output.report(summary.problems);
    output.set("updated", summary.updated);
    output.set("cached", summary.fetched);
    output.set("downloaded", summary.downloaded);
    output.set("removed", summary.removed);
    output.set("failed", summary.failed);
    output.set("unchanged", summary.unchanged);
    if (summary.updated + summary.removed + summary.failed > 0) {
        output.print(fmt::format("{} updated{}{}{}{}\n", counted(summary.updated, "file"),
                                 unless_zero(summary.fetched, "from the cache"),
                                 unless_zero(summary.downloaded, "from the shared cache"),
                                 unless_zero(summary.removed, "removed"),
                                 unless_zero(summary.failed, "failed")));
    }
}

void run_cook(Workspace& workspace) {
    const Arguments& arguments = workspace.arguments;
    const CookArguments& typed = arguments.cook;
    check_usage(arguments);
    workspace.stop_if_failed(); // without a plugin, its files would be copied instead

    cook::Options options{
        .input = os_path(typed.input),
        .output = os_path(typed.output),
        .stamp = os_path(typed.stamp),
        .restore_stamp = typed.config.empty(), // the tool that rules stand in for promises not to
        .cache = os_path(typed.cache),
        .threads = arguments.threads,
        .follow_outside_links = arguments.follow_links || !typed.config.empty(),
        .ignore_case = arguments.ignore_case,
        .limits = arguments.limits,
        .remote = {typed.remote_cache, cook::team::take_token(), typed.remote_ca, typed.remote_read_only},
        .plugin_stamps = cook::team::plugin_stamps(workspace.host),
        .list = os_path(typed.list)};
    if (typed.remote_timeout) {
        options.remote.timeout = std::chrono::seconds(*typed.remote_timeout);
    }
    options.cache_size = typed.cache_size.value_or(options.cache_size);
    OutsideFiles outside{os_path(typed.config)};
    const auto cook_once = [&] {
        report(cook_showing_progress(workspace, options, outside), workspace.output);
    };
    if (typed.watch) {
        cook::watch(options, outside, cook_once);
    } else if (!typed.list.empty()) {
        report_list(cook_showing_progress(workspace, options, outside), workspace);
    } else {
        cook_once();
    }
}

} // namespace

Command cook_command() {
    return {.name = "cook",
            .summary = "Bring a folder of cooked assets up to date with a folder of sources",
            .examples =
                "  larder cook -i game -o cooked\n"
                "  larder cook -i game -o cooked --keep-source '*.gltf' --watch\n"
                "  larder cook -i game -o cooked --remote-cache https://cache.example --remote-read-only\n"
                "  larder cook -c assets.conf -i assets -o assets_image -t .assets_ts\n"
                "    # func is bin, cfun, chart, font, gs, heatshrink, json, sudoku, text, wsg, convert,\n"
                "    # or a plugin's\n",
            .options = {{"-i,--input", "DIR", "The sources", take_path<&CookArguments::input>},
                        {"-o,--output", "DIR", "Where the results go", take_path<&CookArguments::output>},
                        {"-c,--config", "FILE", "Rules, in place of the cooked form",
                         take_path<&CookArguments::config>},
                        {"-t,--stamp", "FILE", "Gets the time of each run that had work to do",
                         take_path<&CookArguments::stamp>},
                        {"-v,--verbose", "", "Say why each file is cooked",
                         [](Arguments& arguments, Value) { arguments.cook.verbose = true; }},
                        {"--watch", "", "Keep cooking as the sources change",
                         [](Arguments& arguments, Value) { arguments.cook.watch = true; }},
                        {"--codec", "NAME", "lz4 (default), zstd or none", take_codec},
                        {"--keep-source", "GLOB", "Ship these files' sources too; may be repeated",
                         [](Arguments& arguments, Value glob) { arguments.cook.keep_source.push_back(glob); }},
                        {"--copy", "GLOB", "Ship these files as they are; may be repeated",
                         [](Arguments& arguments, Value glob) { arguments.cook.copy.push_back(glob); }},
                        {"--cache", "DIR", "A cache, which cooks may share (default: beside the output)",
                         take_path<&CookArguments::cache>},
                        {"--cache-size", "SIZE", "The most that the cache keeps (default: 4G)",
                         [](Arguments& arguments, Value size) {
                             arguments.cook.cache_size = options::parse_size(size);
                         }},
                        {"--remote-cache", "URL", "A team's cache; its token is taken from LARDER_CACHE_TOKEN",
                         take_path<&CookArguments::remote_cache>},
                        {"--remote-read-only", "", "Write nothing to it",
                         [](Arguments& arguments, Value) { arguments.cook.remote_read_only = true; }},
                        {"--remote-ca", "FILE", "The authorities to trust for it (default: the system's)",
                         take_path<&CookArguments::remote_ca>},
                        {"--remote-timeout", "SECONDS", "How long it may hold the cook up (default: 5)",
                         [](Arguments& arguments, Value seconds) {
                             arguments.cook.remote_timeout = options::parse_count(seconds, 3600);
                         }},
                        {"--list", "FILE", "Write the pending work there, and do none of it",
                         take_path<&CookArguments::list>},
                        {"--work", "FILE", "Cook from such a list, into the team's cache only",
                         take_path<&CookArguments::work>},
                        {"--part", "K/N", "Which of N equal parts of it", take_part},
                        options::ignore_case,
                        options::follow_links},
            .run = run_cook};
}

} // namespace larder::cli
