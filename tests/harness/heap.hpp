// The program's operator new, which the library and its plugins use too.
#pragma once

#include <cstdint>

namespace larder::test {

/// Of the calling thread.
struct Heap {
    std::int64_t live = 0;   ///< blocks allocated and not freed
    std::uint64_t asked = 0; ///< allocations so far
    /// The values of `asked` at which to refuse.
    std::uint64_t refuse_from = 0;
    std::uint64_t refuse_until = 0;
};

Heap& heap();

} // namespace larder::test
