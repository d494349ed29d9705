// The edge of the library: no exception gets past `guarded`.
#pragma once

#include "base/buffer.hpp"
#include "base/problem.hpp"

#include <larder/results.h>

#include <deque>

struct larder_problems {
    struct Entry {
        explicit Entry(larder::host::Problem found)
            : problem(std::move(found)), abi(problem.abi()), line(problem.text()) {}
        Entry(const Entry&) = delete;

        larder::host::Problem problem;
        larder_problem abi;
        std::string line;
    };

    std::deque<Entry> entries; // which do not move as the list grows
};

struct larder_blob {
    larder::host::Buffer buffer;
};

namespace larder::host {

/// Appends to a caller's list, which may be NULL. False if memory ran out.
bool hand_over(Problems found, larder_problems** problems) noexcept;

/// Runs `work(Problems&)`, and gives the caller what it appended and what it threw.
template <class Work>
larder_status guarded(larder_problems** problems, const Work& work) noexcept {
    Problems found;
    larder_status status = attempt(found, {}, [&] { work(found); });
    if (!found.empty()) {
        status = status == LARDER_OK && has_errors(found) ? larder_status{LARDER_FAILED} : status;
        hand_over(std::move(found), problems);
    }
    return status;
}

/// The same for a function that makes something: `*out` is what `work` returns, or zero.
template <class Out, class Work>
larder_status guarded(Out* out, larder_problems** problems, const Work& work) noexcept {
    return guarded(problems, [&](Problems& found) {
        require(out != nullptr, "the pointer for the result is NULL");
        *out = {};
        *out = work(found);
    });
}

} // namespace larder::host
