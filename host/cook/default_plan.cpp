#include "cook/default_plan.hpp"

#include "cook/disk.hpp"
#include "cook/fault.hpp"
#include "shared/letter_case.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace larder::cook {
namespace {

// Whether a glob matches `path`, or a folder that leads to it.
bool matches(std::string_view glob, std::string_view path) {
    for (; !glob.empty() && glob.front() != '*'; glob.remove_prefix(1), path.remove_prefix(1)) {
        if (path.empty() || (glob.front() == '?' ? path.front() == '/'
                                                 : ascii_lower(glob.front()) != ascii_lower(path.front()))) {
            return false;
        }
    }
    if (glob.empty()) {
        return path.empty() || path.front() == '/';
    }
    const bool deep = glob.starts_with("**");
    if (glob.starts_with("**/") && matches(glob.substr(3), path)) {
        return true;
    }
    glob.remove_prefix(std::min(glob.find_first_not_of('*'), glob.size()));
    for (; !matches(glob, path); path.remove_prefix(1)) {
        if (path.empty() || (!deep && path.front() == '/')) {
            return false;
        }
    }
    return true;
}

class Globs {
public:
    explicit Globs(const std::vector<std::string>& typed) {
        for (const std::string& each : typed) {
            std::string glob = each;
            std::ranges::replace(glob, '\\', '/');
            glob.erase(glob.find_last_not_of('/') + 1);
            const std::size_t root = glob.starts_with("./") ? 2 : (glob.starts_with('/') ? 1 : 0);
            globs_.push_back({each, glob.find('/') == std::string::npos ? "**/" + glob : glob.substr(root)});
        }
    }

    bool match(std::string_view path) {
        bool any = false;
        for (Glob& glob : globs_) {
            const bool matched = matches(glob.pattern, path);
            glob.used |= matched;
            any |= matched;
        }
        return any;
    }

    void warn_of_unused(std::string_view root, Problems& warnings) const {
        for (const Glob& glob : globs_) {
            if (!glob.used) {
                warnings.add(problem(LARDER_SEVERITY_WARNING, "no-match", root,
                                     fmt::format("no file matches '{}'", glob.typed)));
            }
        }
    }

private:
    struct Glob {
        std::string typed;
        std::string pattern;
        bool used = false;
    };

    std::vector<Glob> globs_;
};

std::shared_ptr<const Recipe> cooking(const std::string& host_key, CookOptions options) {
    const auto produce = [options](const Step& step, Work& work) {
        if (!work.content().exists(step.input)) { // no game could ask for such a name
            work.copy_input();
            return;
        }
        const Result<Cooked> cooked = cook_file(work.content(), step.input, options);
        if (work.accept(cooked)) {
            work.depend_on(cooked->inputs);
            const std::optional<Blob>& file = cooked->file;
            file ? work.write(file->bytes()) : work.copy_input();
        }
    };
    return std::make_shared<Recipe>(Recipe{
        .key = fmt::format("cook {} {} {}\n{}", LARDER_VERSION, options.codec, options.keep_source, host_key),
        .produce = produce});
}

} // namespace

Result<Plan> default_plan(const Host& host, const DefaultRules& rules, const Tree& tree) {
    const std::string host_key = fmt::format("{}{}", decoding_key(host), rules.ignore_case);
    const auto cook = cooking(host_key, {.codec = rules.codec});
    const auto cook_and_keep = cooking(host_key, {.codec = rules.codec, .keep_source = true});
    const auto copy = std::make_shared<const Recipe>(
        Recipe{"copy", false, [](const Step& /*step*/, Work& work) { work.copy_input(); }});

    const std::string root = os::utf8(tree.root);
    Globs kept(rules.keep_source);
    Globs copied(rules.copy);
    Problems warnings;
    Plan plan;
    plan.reserve(tree.files.size());
    for (const TreeFile& file : tree.files) {
        if (larder_path_is_hidden(str(file.path)) != 0) {
            continue;
        }
        if (file.stamp == Stamp{}) {
            warnings.add(problem(LARDER_SEVERITY_WARNING, "not-a-file", os::join_path(root, file.path),
                                 "left out: it is a link that leads nowhere, a pipe, a socket or a device"));
            continue;
        }
        const auto& unless_copied = kept.match(file.path) ? cook_and_keep : cook;
        plan.push_back({file.path, file.path, copied.match(file.path) ? copy : unless_copied});
    }
    kept.warn_of_unused(root, warnings);
    copied.warn_of_unused(root, warnings);
    return {{LARDER_OK, std::move(warnings)}, std::move(plan)};
}

} // namespace larder::cook
