#include "cook/program.hpp"
#include "options.hpp"
#include "plugin/checks.hpp"
#include "plugin/verdict.hpp"
#include "terminal.hpp"
#include "text.hpp"
#include "within.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace larder::cli {
namespace {

using Grade = Verdict::Grade;

constexpr std::string_view failure_code = "failed-check";

struct Check {
    std::string_view name;
    std::string (*run)(const Workspace& workspace);
};

// Each relies on no more than those before it have tried.
constexpr std::array<Check, 10> all_checks = {{{"exports", checks::exports},
                                               {"descriptor", checks::descriptor},
                                               {"layouts", checks::layouts},
                                               {"samples", checks::samples},
                                               {"twice", checks::twice},
                                               {"repeatable", checks::repeatable},
                                               {"threads", checks::threads},
                                               {"cut", checks::cut},
                                               {"altered", checks::altered},
                                               {"round-trip", checks::round_trip}}};

const Check& find_check(const std::string& name) {
    std::vector<std::string> names;
    for (const Check& check : all_checks) {
        if (check.name == name) {
            return check;
        }
        names.emplace_back(check.name);
    }
    throw UsageError(unknown("check", name, names));
}

void run_here(const Check& check, Workspace& workspace) {
    try {
        announce::verdict(Grade::passed, check.run(workspace));
    } catch (const CheckSkipped& reason) {
        announce::verdict(Grade::skipped, reason.what());
    } catch (const std::exception& failure) {
        announce::verdict(Grade::failed, failure.what());
        workspace.output.error(failure_code, workspace.arguments.operands[0],
                               fmt::format("'{}' failed", check.name));
    }
}

// The same command line, for one check. `--json` keeps the child's own problems off standard error.
Verdict run_in_child(const Check& check, const Arguments& arguments) {
    std::vector<std::string> words = arguments.words;
    words.insert(std::ranges::find(words, "--"), {"--json", "--debug", std::string(check.name)});
    words.insert(words.begin(), cook::own_program());

    Follower follower;
    const std::string fault = cook::follow_program(std::move(words), arguments.check.timeout,
                                                   [&](std::string_view line) { return follower.hear(line); });
    return follower.conclude(fault);
}

void print(const Check& check, const Verdict& verdict, Output& output) {
    constexpr std::array colours = {Colour::green, Colour::red, Colour::yellow};
    const std::string grade = fmt::format("{:<7}", name_of(verdict.grade));
    output.print(fmt::format("{:<10}  {}  {}\n", check.name,
                             painted(stdout, colours.at(static_cast<std::size_t>(verdict.grade)), grade),
                             printable(verdict.detail)));
}

void run_all(Workspace& workspace) {
    const Arguments& arguments = workspace.arguments;
    Output& output = workspace.output;
    std::vector<JsonText> listed;
    std::map<Grade, std::vector<std::string_view>> names;
    std::string_view blocker;
    for (const Check& check : all_checks) {
        if (!arguments.check.only.empty() && std::ranges::count(arguments.check.only, check.name) == 0) {
            continue;
        }
        const Verdict verdict =
            blocker.empty() ? run_in_child(check, arguments)
                            : Verdict{Grade::skipped, fmt::format("it would fail as '{}' did", blocker)};
        blocker = verdict.is_blocking ? check.name : blocker;
        names[verdict.grade].push_back(check.name);
        print(check, verdict, output);
        listed.push_back(JsonText::object(
            {{"name", check.name}, {"result", name_of(verdict.grade)}, {"detail", verdict.detail}}));
    }

    for (const Grade grade : {Grade::passed, Grade::failed, Grade::skipped}) {
        output.set(name_of(grade), names[grade].size());
        output.print(
            fmt::format("{} {}{}", names[grade].size(), name_of(grade), grade == Grade::skipped ? "\n" : ", "));
    }
    output.set("checks", listed);
    for (const std::string_view name : names[Grade::failed]) {
        output.error(failure_code, arguments.operands[0],
                     fmt::format("'{0}' failed; to repeat it in one process, add --debug {0}", name));
    }
}

void run_plugin_check(Workspace& workspace) {
    const Arguments& arguments = workspace.arguments;
    if (arguments.check.save && !arguments.check.debug) {
        throw UsageError("--save needs --debug cut or --debug altered");
    }
    for (const std::string& input : arguments.operands) {
        if (const auto& save = arguments.check.save;
            save && is_within(weakly_canonical(absolute(os_path(*save))), os_path(input))) {
            throw UsageError(fmt::format("--save would put a damaged file in '{}'; name one elsewhere", input));
        }
    }
    if (std::error_code ignored; !std::filesystem::is_regular_file(os_path(arguments.operands[0]), ignored)) {
        workspace.output.error("missing-file", arguments.operands[0], "there is no such plugin file");
    } else if (arguments.operands.size() > 1 &&
               !std::filesystem::exists(os_path(arguments.operands[1]), ignored)) {
        workspace.output.error("missing-file", arguments.operands[1], "there is no such file or folder");
    }
    workspace.stop_if_failed();
    arguments.check.debug ? run_here(find_check(*arguments.check.debug), workspace) : run_all(workspace);
}

using Value = const std::string&;

} // namespace

Command plugin_check_command() {
    return {
        .name = "plugin check",
        .operands = {"FILE", "[SAMPLES]"},
        .summary = "Try a plugin on valid and damaged samples, each check in a process of its own",
        .examples = "  larder plugin check build/tiles.so samples\n"
                    "  larder plugin check build/tiles.so samples --only altered --rounds 100000\n"
                    "  gdb --args larder plugin check build/tiles.so samples --debug cut --save crash.tiles\n",
        .options = {{"--only", "CHECK", "Run only this check; may be repeated",
                     [](Arguments& arguments, Value name) {
                         arguments.check.only.emplace_back(find_check(name).name);
                     }},
                    {"--lossy", "FORMAT", "This format need not read back exactly; may be repeated",
                     [](Arguments& arguments, Value id) { arguments.check.lossy.push_back(id); }},
                    {"--rounds", "N", "Tries of each file in a check (default: 300, fewer if they are large)",
                     [](Arguments& arguments, Value count) {
                         arguments.check.rounds = options::parse_count(count, UINT32_MAX);
                     }},
                    {"--timeout", "SECONDS", "How long one step may take (default: 10)",
                     [](Arguments& arguments, Value count) {
                         arguments.check.timeout = options::parse_count(count, 86400);
                     }},
                    {"--debug", "CHECK",
                     "Run one check in this process, and print each step before it is taken",
                     [](Arguments& arguments, Value name) { arguments.check.debug = find_check(name).name; }},
                    {"--save", "FILE", "With --debug, write each damaged file here before it is tried",
                     [](Arguments& arguments, Value path) { arguments.check.save = path; }}},
        .run = run_plugin_check};
}

} // namespace larder::cli
