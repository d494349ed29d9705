#include "survey.hpp"

#include "terminal.hpp"
#include "text.hpp"

#include <fmt/core.h>

#include <set>
#include <unordered_map>

namespace larder::cli {
namespace {

void add(Tally& tally, const Outcome<>& outcome) {
    if (outcome.status == LARDER_OK) {
        ++tally.decoded;
        tally.measured += outcome.asset ? 1 : 0;
        tally.bytes += outcome.asset ? outcome.asset.info().bytes : 0;
    } else {
        ++tally.failed;
    }
}

void add(Survey& found, const Outcome<>& outcome) {
    if (outcome.status == LARDER_OK && outcome.kind.empty()) {
        ++(is_settings_file(outcome.path) ? found.settings : found.skipped);
        return;
    }
    add(found.total, outcome);
    if (!outcome.kind.empty()) {
        add(found.kinds[outcome.kind], outcome);
    }
}

// A mistake, and the files that it keeps from loading if it is in a settings file.
struct Mistake {
    const Problem* problem;
    std::string_view first_victim;
    std::set<std::string_view> victims;
};

// Every file that needs a broken one fails with the same problem, which is one mistake to its author.
std::vector<Mistake> distinct(const std::map<std::size_t, Problems>& by_file) {
    std::vector<Mistake> mistakes;
    std::unordered_map<std::string_view, std::size_t> positions; // by the problem's text
    for (const auto& [index, problems] : by_file) {
        std::optional<std::size_t> cause;
        for (std::size_t i = 0; i < problems.size(); ++i) {
            const Problem& problem = problems[i];
            if (cause && view(problem.code) == "side-file") {
                Mistake& mistake = mistakes[*cause];
                mistake.first_victim = mistake.victims.empty() ? view(problem.file) : mistake.first_victim;
                mistake.victims.insert(view(problem.file));
                continue;
            }
            const auto [position, is_new] = positions.try_emplace(problems.line(i), mistakes.size());
            if (is_new) {
                mistakes.push_back({&problem});
            }
            if (!cause && problem.severity == LARDER_SEVERITY_ERROR && is_settings_file(view(problem.file))) {
                cause = position->second;
            }
        }
    }
    return mistakes;
}

Problems described(const std::vector<Mistake>& mistakes) {
    Problems problems;
    for (const auto& [found, first_victim, victims] : mistakes) {
        Problem problem = *found;
        std::string message(view(problem.message));
        if (!victims.empty()) {
            message +=
                fmt::format(" ({}{} cannot be loaded because of this)", first_victim,
                            victims.size() > 1 ? " and " + counted(victims.size() - 1, "other file") : "");
        }
        problem.message = str(message);
        problems.add(problem);
    }
    return problems;
}

} // namespace

bool is_settings_file(std::string_view path) {
    return has_extension(path, "meta");
}

Survey survey(const Workspace& workspace, const Content& content,
              const std::function<void(const Outcome<>&)>& inspect) {
    Survey found;
    std::map<std::size_t, Problems> problems; // by the file's index
    std::size_t done = 0;
    const auto check_all = [&] {
        ProgressBar progress;
        const auto visit = [&](Outcome<> outcome) {
            add(found, outcome);
            if (inspect) {
                inspect(outcome);
            }
            if (!outcome.problems.empty()) {
                problems.emplace(outcome.index, std::move(outcome.problems));
            }
            progress.show(++done, outcome.total);
        };
        return check(content, visit,
                     {.threads = workspace.arguments.threads, .decode = workspace.decode_options()});
    };

    Result<> checked = check_all();
    workspace.output.report(described(distinct(problems)));
    if (done == 0) { // it could not even start
        workspace.output.need(std::move(checked));
    } else {
        workspace.output.report(checked.problems());
    }
    return found;
}

std::string verdict(const Output& output) {
    const std::size_t errors = output.count(LARDER_SEVERITY_ERROR);
    const std::size_t warnings = output.count(LARDER_SEVERITY_WARNING);
    const std::string words =
        errors + warnings == 0 ? "no problems" : counted(errors, "error") + ", " + counted(warnings, "warning");
    const Colour colour = errors > 0 ? Colour::red : (warnings > 0 ? Colour::yellow : Colour::green);
    return painted(stdout, colour, words);
}

} // namespace larder::cli
