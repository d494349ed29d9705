#include "options.hpp"
#include "report/page.hpp"
#include "survey.hpp"
#include "temporary.hpp"
#include "text.hpp"
#include "within.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

namespace larder::cli {
namespace {

namespace fs = std::filesystem;

// An earlier report may be replaced wherever it lies.
void require_not_an_input(const Arguments& arguments, std::vector<fs::path> inputs) {
    std::error_code absent;
    const fs::path target = fs::canonical(os_path(arguments.page), absent);
    if (absent || !fs::is_regular_file(target) || report::is_page(target)) {
        return;
    }
    for (const SourceArgument& source : arguments.sources) { // for the lists among them
        inputs.push_back(os_path(source.path));
    }
    std::ranges::transform(arguments.plugins, std::back_inserter(inputs), os_path);
    const fs::path link = fs::weakly_canonical(fs::absolute(os_path(arguments.page)).parent_path());
    if (std::ranges::any_of(inputs, [&](const fs::path& input) {
            return is_within(target, input) || is_within(link, input);
        })) {
        throw UsageError(fmt::format("'{}' is one of the inputs; give -o another name", arguments.page));
    }
}

void run_report(Workspace& workspace) {
    Output& output = workspace.output;
    const std::string& target = workspace.arguments.page;
    if (!has_extension(target, "html") && !has_extension(target, "htm")) {
        throw UsageError("name the page to write, as in -o report.html");
    }
    Stack stack = workspace.mount_what_works();
    require_not_an_input(workspace.arguments, stack.paths);

    const report::Findings findings = report::gather(workspace, std::move(stack));
    output.save(target, [&](const fs::path& temporary) {
        std::ofstream file(temporary, std::ios::binary);
        report::write_page(findings, file);
        file.close();
        require_good(file);
    });

    const std::size_t files = findings.listing.size();
    const std::uint64_t size = fs::file_size(os_path(target));
    output.print(fmt::format("{}: {}, {}, {}\n", printable(target), counted(files, "file"),
                             counted(findings.overrides.size(), "override"), verdict(output)));
    output.set("file", target);
    output.set("size", size);
    output.set("files", files);
    output.set("overrides", findings.overrides.size());
}

} // namespace

Command report_command() {
    const Option page{"-o,--output", "FILE.html", "The page to write",
                      [](Arguments& arguments, const std::string& path) { arguments.page = path; }};
    return {.name = "report",
            .takes_sources = true,
            .summary = "Write one page that shows the assets, what the mods override and what is broken",
            .examples = "  larder report game.zip mods/winter mods/hd.zip -o report.html\n"
                        "  larder report game.zip --mods mods/enabled.txt -o report.html\n",
            .options = {page, options::mods, options::ignore_case, options::follow_links},
            .run = run_report};
}

} // namespace larder::cli
