#include "report/findings.hpp"

#include <algorithm>
#include <unordered_map>

namespace larder::cli::report {
namespace {

// The lines of the file that was last asked for; a file's problems come together.
class Quoter {
public:
    explicit Quoter(const Content& content) : content_(content) {}

    /// What stands before the problem's column and what follows; nothing if the line cannot be had.
    std::vector<JsonText> quote(const FileInfo& file, const Problem& problem) {
        constexpr std::size_t reach = 80;
        if (std::exchange(file_, &file) != &file) {
            split(file);
        }
        if (problem.line > lines_.size()) {
            return {};
        }
        const std::string_view line = lines_[problem.line - 1];
        const std::string_view before = first_bytes(line, std::max(problem.column, 1U) - 1);
        const std::size_t skipped = first_bytes(before, std::max(before.size(), reach) - reach).size();
        return {before.substr(skipped), first_bytes(line.substr(before.size()), 2 * reach)};
    }

private:
    void split(const FileInfo& file) {
        lines_.clear();
        text_ = decode<Text>(content_, view(file.path)).value_or({});
        for (std::string_view rest = text_ ? view(text_->text) : ""; !rest.empty();) {
            lines_.push_back(rest.substr(0, rest.find('\n')));
            rest.remove_prefix(std::min(lines_.back().size() + 1, rest.size()));
        }
    }

    const Content& content_;
    const FileInfo* file_ = nullptr;
    Asset<Text> text_;
    std::vector<std::string_view> lines_;
};

bool is_in_a_layer(std::string_view file, const std::vector<NamedLayer>& layers) {
    return std::ranges::any_of(layers, [&](const NamedLayer& layer) {
        return file == layer.name || (!layer.name.empty() && file.starts_with(layer.name + '/'));
    });
}

// A problem with a plugin, or with a source that would not open, names places on this machine or its network.
Problem without_paths(Problem problem) {
    const std::string_view place = view(problem.file).substr(0, view(problem.file).find('?'));
    const std::string_view file = place.substr(0, place.find_last_not_of("/\\") + 1);
    problem.file = str(file.substr(file.find_last_of("/\\@") + 1));
    if (view(problem.message).find_first_of("/\\") != std::string_view::npos) {
        problem.message = str("it could not be used as it is; the command that made this page printed why");
    }
    return problem;
}

} // namespace

std::vector<JsonText> describe_problems(const Problems& problems, const Content& content,
                                        const Findings& findings) {
    std::unordered_map<std::string, std::size_t> by_name;
    for (std::size_t i = 0; !problems.empty() && i < findings.listing.size(); ++i) {
        const FileInfo& file = findings.listing[i];
        by_name[std::string(view(file.layer_name)).append("/").append(view(file.path))] = i;
        by_name.emplace(view(file.path), i);
    }

    std::vector<JsonText> described;
    Quoter quoter(content);
    for (const Problem& found : problems) {
        const auto version = by_name.find(std::string(view(found.file)));
        const bool ours = version != by_name.end() || is_in_a_layer(view(found.file), findings.layers);
        const Problem problem = ours ? found : without_paths(found);
        JsonText::Members members = {
            {"warning", JsonText::boolean(problem.severity == LARDER_SEVERITY_WARNING)},
            {"code", problem.code},
            {"file", problem.file},
            {"line", problem.line},
            {"column", problem.column},
            {"message", problem.message}};
        if (version != by_name.end()) {
            members.emplace_back("version", version->second);
            if (problem.line > 0) {
                members.emplace_back("quote", quoter.quote(findings.listing[version->second], problem));
            }
        }
        described.push_back(JsonText::object(members));
    }
    return described;
}

} // namespace larder::cli::report
