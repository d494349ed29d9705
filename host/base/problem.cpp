#include "base/problem.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <iterator>
#include <new>
#include <system_error>

namespace larder::host {

Problem Problem::from(const larder_problem* theirs) {
    require(theirs != nullptr, "the problem is NULL");
    const larder_problem problem = adopt(theirs);
    return {std::string(view(problem.code)),
            std::string(view(problem.file)),
            std::string(view(problem.message)),
            problem.line,
            problem.column,
            problem.severity == LARDER_SEVERITY_WARNING ? LARDER_SEVERITY_WARNING : LARDER_SEVERITY_ERROR};
}

larder_problem Problem::abi() const {
    return {sizeof(larder_problem), severity, str(code), str(file), line, column, str(message)};
}

std::string Problem::text() const {
    std::string place = file;
    if (line != 0) {
        place += column != 0 ? fmt::format(":{}:{}", line, column) : fmt::format(":{}", line);
    }
    return printable(fmt::format("{}{}{}: {} [{}]", place, place.empty() ? "" : ": ",
                                 severity == LARDER_SEVERITY_WARNING ? "warning" : "error", message, code));
}

bool has_errors(std::span<const Problem> problems) {
    return std::ranges::any_of(
        problems, [](const Problem& problem) { return problem.severity == LARDER_SEVERITY_ERROR; });
}

void append(Problems& to, Problems more) {
    std::ranges::move(more, std::back_inserter(to));
}

void append_as_warnings(Problems& warnings, Problems problems, std::string_view consequence) {
    for (Problem& problem : problems) {
        problem.severity = LARDER_SEVERITY_WARNING;
        problem.message += consequence;
    }
    append(warnings, std::move(problems));
}

larder_status explain_exception(Problems& problems, std::string_view file) noexcept {
    const auto add = [&](const char* code, const char* message, larder_status status) {
        problems.push_back({code, std::string(file), message});
        return status;
    };
    try {
        try {
            throw;
        } catch (Failure& failure) {
            for (Problem& problem : failure.problems) {
                if (problem.file.empty()) {
                    problem.file = file;
                }
            }
            append(problems, std::move(failure.problems));
            return failure.status;
        } catch (const std::invalid_argument& error) {
            return add("invalid-argument", error.what(), LARDER_INVALID_ARGUMENT);
        } catch (const std::bad_alloc&) {
            return add("out-of-memory", "out of memory", LARDER_OUT_OF_MEMORY);
        } catch (const std::system_error& error) {
            return add("io", error.what(), LARDER_FAILED);
        } catch (const std::exception& error) {
            return add("internal", error.what(), LARDER_FAILED);
        } catch (...) {
            return add("internal", "a callback threw an exception", LARDER_FAILED);
        }
    } catch (...) {
        return LARDER_OUT_OF_MEMORY; // too little even to say so
    }
}

Reporter::Reporter(std::string_view file) : larder_reporter{sizeof(larder_reporter), keep}, file_(file) {}

void Reporter::keep(larder_reporter* reporter, const larder_problem* problem) {
    auto& self = *static_cast<Reporter*>(reporter);
    const larder_status status = attempt(self.problems, self.file_, [&] {
        Problem copy = Problem::from(problem);
        if (copy.file.empty()) {
            copy.file = self.file_;
        }
        // Past the limit only a first error still matters, since it fails the work.
        if (!enough(self.problems) || (copy.severity == LARDER_SEVERITY_ERROR &&
                                       self.problems.back().severity != LARDER_SEVERITY_ERROR)) {
            self.problems.push_back(std::move(copy));
        }
    });
    self.lost_ |= status == LARDER_OUT_OF_MEMORY;
}

void Reporter::conclude(larder_status status, std::string_view who) {
    if (lost_) {
        status = LARDER_OUT_OF_MEMORY;
    }
    if (!has_errors(problems)) {
        switch (status) {
        case LARDER_OK: return;
        case LARDER_CANCELLED: problems.push_back({"cancelled", std::string(file_), "cancelled"}); break;
        case LARDER_OUT_OF_MEMORY:
            problems.push_back({"out-of-memory", std::string(file_), "out of memory"});
            break;
        default:
            problems.push_back(
                {"plugin", std::string(file_), fmt::format("{} failed without saying why", who)});
        }
    }
    const bool passed_on = status == LARDER_CANCELLED || status == LARDER_OUT_OF_MEMORY;
    throw Failure(std::exchange(problems, {}), passed_on ? status : larder_status{LARDER_FAILED});
}

void forward(const Problems& problems, larder_reporter* reporter) {
    if (reporter == nullptr) {
        return;
    }
    for (const Problem& problem : problems) {
        const larder_problem theirs = problem.abi();
        reporter->report(reporter, &theirs);
    }
}

} // namespace larder::host
