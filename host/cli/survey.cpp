#include "survey.hpp"

#include "terminal.hpp"
#include "text.hpp"

namespace larder::cli {
namespace {

void add(Tally& tally, const Outcome<>& outcome) {
    if (outcome.status == LARDER_OK) {
        ++tally.decoded;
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

} // namespace

bool is_settings_file(std::string_view path) {
    return upper_case(path).ends_with(".META");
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
    for (const auto& [index, of_file] : problems) {
        workspace.output.report(of_file);
    }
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
