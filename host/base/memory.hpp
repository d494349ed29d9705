// Running out of memory is no fault of a file, and may leave no problem behind to tell of it.
#pragma once

#include "base/problem.hpp"

#include <new>

namespace larder::host {

/// Runs `work`, and tells whether it had the memory to end.
template <class Work>
bool fits_in_memory(const Work& work) {
    try {
        work();
        return true;
    } catch (const std::bad_alloc&) {
        return false;
    }
}

/// As `attempt`, for one part of some work that goes on without it, unless memory has run out.
template <class Work>
larder_status attempt_part(Problems& problems, std::string_view file, const Work& work) {
    const larder_status status = attempt(problems, file, work);
    return status != LARDER_OUT_OF_MEMORY ? status : throw std::bad_alloc();
}

} // namespace larder::host
