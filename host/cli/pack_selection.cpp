#include "pack.hpp"
#include "sources.hpp"
#include "temporary.hpp"
#include "text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

namespace larder::cli {
namespace {

namespace fs = std::filesystem;
using Files = std::vector<larder_listed_file>;

std::string_view path_of(const larder_listed_file& file) {
    return view(file.path);
}

// A file that is left out is a warning to a game, but would make a pack incomplete.
Content mount(const Workspace& workspace, const fs::path& folder, bool needs_every_file) {
    Output& output = workspace.output;
    const auto source =
        Source::open(workspace.host, folder, {.follow_outside_links = workspace.arguments.follow_links});
    Problems problems;
    for (Problem problem : source.problems()) {
        const bool has_no_content = view(problem.code) == "bad-link" || view(problem.code) == "not-a-file";
        problem.severity =
            needs_every_file && !has_no_content ? larder_severity{LARDER_SEVERITY_ERROR} : problem.severity;
        problems.add(problem);
    }
    output.report(problems);
    if (output.count(LARDER_SEVERITY_ERROR) > 0) {
        throw Stop();
    }
    Content content = output.need(Content::create(workspace.host));
    output.need(content.mount(*source));
    return content;
}

// The target may be in the folder under its own name, which the content may spell otherwise, or through a link.
void drop_own_output(Files& files, const Content& content, const fs::path& folder, const fs::path& target) {
    std::error_code missing;
    const std::uintmax_t size = fs::file_size(target, missing);
    const auto itself = content.list(utf8(fs::proximate(target, folder, missing)));
    const std::string_view name =
        itself && itself->size() == 1 && fs::is_regular_file(target, missing) ? view((*itself)[0].path) : "";
    std::erase_if(files, [&](const larder_listed_file& file) {
        const std::string_view path = path_of(file);
        return path == name || TemporaryName::is_leftover(path.substr(path.rfind('/') + 1)) ||
               (file.size == size && fs::equivalent(folder / os_path(path), target, missing));
    });
}

// Why a line of a list names none of the files that can be packed.
std::string fault_of(std::string_view line, const Content& content) {
    const auto found = content.list(line);
    if (found && found->size() > 0 && !content.exists(line)) {
        return "is a folder; list its files";
    }
    if (content.exists(line)) {
        const std::string_view normal = view((*found)[0].path);
        return normal == line ? "is the pack itself" : fmt::format("is not normalised; write '{}'", normal);
    }
    if (line.find_first_not_of(" \t") != 0 || line.find_last_not_of(" \t") != line.size() - 1) {
        return "is not in the folder; the blanks around it count as part of the name";
    }
    return fmt::format("is not in the folder: {}", view(content.open(line).problems()[0].message));
}

Files listed_in(const std::string& list, const Files& all, const Content& content, const Workspace& workspace) {
    Files chosen;
    std::vector<bool> taken(all.size());
    Problems problems;
    std::istringstream lines(read_list(workspace.host, list, workspace.output));
    std::uint32_t number = 0;
    for (std::string line; ++number, std::getline(lines, line);) {
        if (line.starts_with('#') || line.find_first_not_of(" \t") == std::string::npos) {
            continue;
        }
        const auto file = std::ranges::lower_bound(all, std::string_view(line), {}, path_of);
        const bool found = file != all.end() && path_of(*file) == line;
        if (const auto index = static_cast<std::size_t>(file - all.begin()); found && !taken[index]) {
            taken[index] = true;
            chosen.push_back(*file);
        } else {
            const std::string message =
                fmt::format("'{}' {}", line, found ? "is listed twice" : fault_of(line, content));
            problems.add(
                {sizeof(Problem), LARDER_SEVERITY_ERROR, str("bad-list"), str(list), number, 0, str(message)});
        }
    }
    workspace.output.report(problems);
    return problems.empty() ? chosen : throw Stop();
}

} // namespace

Selection select_files(const Workspace& workspace, const fs::path& folder, const fs::path& target) {
    const std::optional<std::string>& list = workspace.arguments.list;
    Content content = mount(workspace, folder, !list);
    Listing listing = workspace.output.need(content.list());
    Files files;
    for (const FileInfo& file : listing) {
        files.push_back({sizeof(larder_listed_file), file.path, file.size});
    }
    drop_own_output(files, content, folder, target);
    if (list) {
        files = listed_in(*list, files, content, workspace);
    }
    if (files.empty()) {
        workspace.output.error("missing-file", list.value_or(utf8(folder)), "there is no file in it to pack");
        throw Stop();
    }
    return {std::move(content), std::move(files), std::move(listing)};
}

} // namespace larder::cli
