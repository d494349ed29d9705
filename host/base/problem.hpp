// Inside the host, work that cannot go on throws a Failure; work that can appends to a list of problems.
#pragma once

#include "base/abi.hpp"

#include <exception>
#include <utility>

namespace larder::host {

struct Problem {
    std::string code;
    std::string file;
    std::string message;
    std::uint32_t line = 0;
    std::uint32_t column = 0;
    larder_severity severity = LARDER_SEVERITY_ERROR;

    static Problem from(const larder_problem* theirs);

    /// Points into this.
    larder_problem abi() const;
    /// `file:line:column: error: message [code]`, safe to print on a terminal.
    std::string text() const;

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

inline Problem warning(std::string code, std::string file, std::string message) {
    return {std::move(code), std::move(file), std::move(message), 0, 0, LARDER_SEVERITY_WARNING};
}

bool has_errors(std::span<const Problem> problems);
void append(Problems& to, Problems more);
/// For errors that the work can do without. `consequence` is added to each message.
void append_as_warnings(Problems& warnings, Problems problems, std::string_view consequence = {});

/// Whether one file has so many problems that more would help nobody, and only cost time and memory.
inline bool enough(const Problems& problems) {
    return problems.size() >= 1000;
}

class Failure : public std::exception {
public:
    explicit Failure(Problems found, larder_status why = LARDER_FAILED)
        : problems(std::move(found)), status(why) {}
    Failure(std::string code, std::string file, std::string message, larder_status why = LARDER_FAILED)
        : Failure(Problems{{std::move(code), std::move(file), std::move(message)}}, why) {}

    const char* what() const noexcept override {
        return problems.empty() ? "failed" : problems.front().message.c_str();
    }

    Problems problems;
    larder_status status;
};

/// For a catch block: appends what the exception says, naming `file` where it names none.
larder_status explain_exception(Problems& problems, std::string_view file = {}) noexcept;

/// Runs `work`, and turns whatever it throws into problems and a status.
template <class Work>
larder_status attempt(Problems& problems, std::string_view file, const Work& work) noexcept {
    try {
        work();
        return LARDER_OK;
    } catch (...) {
        return explain_exception(problems, file);
    }
}

/// Runs `work`. Whatever it throws is thrown on as a Failure, naming `file` where it names none.
/// A name that is dear to make can be given as a function.
template <class Name, class Work>
decltype(auto) naming(const Name& file, const Work& work) {
    try {
        return work();
    } catch (...) {
        Problems problems;
        larder_status status = LARDER_FAILED;
        if constexpr (std::is_invocable_v<Name>) {
            status = explain_exception(problems, file());
        } else {
            status = explain_exception(problems, file);
        }
        throw Failure(std::move(problems), status);
    }
}

/// Collects what a callback reports.
class Reporter : public larder_reporter {
public:
    /// `file` names problems that come without one, and must outlive this.
    explicit Reporter(std::string_view file);

    /// Throws everything collected if the callback failed or reported an error.
    /// `who` is blamed for a failure that came without a reason.
    void conclude(larder_status status, std::string_view who);

    Problems problems;

private:
    static void LARDER_CALL keep(larder_reporter* reporter, const larder_problem* problem);

    std::string_view file_;
    bool lost_ = false;
};

/// Hands problems to someone else's reporter, which may be NULL.
void forward(const Problems& problems, larder_reporter* reporter);

} // namespace larder::host
