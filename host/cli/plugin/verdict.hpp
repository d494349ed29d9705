// How a check ends, and how its process tells the one that started it.
#pragma once

#include <larder/result.hpp>

#include <stdexcept>

namespace larder::cli {

struct Verdict {
    enum class Grade : std::uint8_t { passed, failed, skipped };

    Grade grade = Grade::failed;
    std::string detail;       ///< what was tried, what went wrong, or why nothing could be tried
    bool is_blocking = false; ///< it failed in what every later check would have to do too
};

std::string_view name_of(Verdict::Grade grade);

/// A check returns what it has tried, or throws one of these.
struct CheckFailed : std::runtime_error {
    using std::runtime_error::runtime_error;
};
struct CheckSkipped : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The line of the first error.
std::string first_error(const Problems& problems);

template <class T>
T or_fail(Result<T>&& result) {
    return result ? std::move(result).value() : throw CheckFailed(first_error(result.problems()));
}

/// Each prints a line at once, so that the last names what a crash interrupted. They work from any thread.
namespace announce {

void preparing(std::string_view what);
void trying(std::string_view what);
void verdict(Verdict::Grade grade, std::string_view detail);

} // namespace announce

/// Follows those lines.
class Follower {
public:
    /// False for a line that the plugin has printed.
    bool hear(std::string_view line);
    /// `fault` is what went wrong with the process, if anything did.
    Verdict conclude(const std::string& fault) const;

private:
    std::string step_;
    bool is_preparing_ = false;
    std::optional<Verdict> announced_;
};

} // namespace larder::cli
