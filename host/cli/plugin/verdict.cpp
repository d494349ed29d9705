#include "plugin/verdict.hpp"

#include "text.hpp"

#include <fmt/core.h>

#include <array>

namespace larder::cli {
namespace {

using Grade = Verdict::Grade;

// A mark, since the plugin may print too.
std::string heading(std::string_view word) {
    return fmt::format("[{}] ", word);
}

void say(std::string_view word, std::string_view text) {
    std::fputs((heading(word) + printable(text) + '\n').c_str(), stdout);
    std::fflush(stdout);
}

} // namespace

std::string_view name_of(Grade grade) {
    constexpr std::array names = {"passed", "failed", "skipped"};
    return names.at(static_cast<std::size_t>(grade));
}

std::string first_error(const Problems& problems) {
    for (std::size_t i = 0; i < problems.size(); ++i) {
        if (problems[i].severity == LARDER_SEVERITY_ERROR) {
            return std::string(problems.line(i));
        }
    }
    return "it failed without saying why";
}

void announce::preparing(std::string_view what) {
    say("preparing", what);
}

void announce::trying(std::string_view what) {
    say("trying", what);
}

void announce::verdict(Grade grade, std::string_view detail) {
    say(name_of(grade), detail);
}

bool Follower::hear(std::string_view line) {
    const auto says = [&](std::string_view word) {
        const std::string mark = heading(word);
        const std::size_t at = line.find(mark);
        line.remove_prefix(at != std::string_view::npos ? at + mark.size() : 0);
        return at != std::string_view::npos;
    };
    if (const bool preparing = says("preparing"); preparing || says("trying")) {
        step_ = line;
        is_preparing_ = preparing;
        return true;
    }
    for (const Grade grade : {Grade::passed, Grade::failed, Grade::skipped}) {
        if (says(name_of(grade))) {
            announced_ = Verdict{grade, std::string(line)};
            return true;
        }
    }
    return false;
}

Verdict Follower::conclude(const std::string& fault) const {
    const auto failure = [&](const std::string& cause) {
        return Verdict{Grade::failed, step_.empty() ? cause : step_ + ": " + cause, is_preparing_};
    };
    if (!announced_) {
        return failure("the process " + (fault.empty() ? "ended early" : fault));
    }
    if (announced_->grade == Grade::failed) {
        return failure(announced_->detail);
    }
    return fault.empty() ? *announced_ : Verdict{Grade::failed, "on its way out, the process " + fault};
}

} // namespace larder::cli
