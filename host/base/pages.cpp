#include "base/pages.hpp"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace larder::host {

void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t size) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t huge_page = std::size_t{2} << 20U;
    if (std::align(huge_page, huge_page, memory, size) != nullptr) { // only whole ones, so that none is wasted
        madvise(memory, size - (size % huge_page), MADV_HUGEPAGE);
    }
#endif
}

} // namespace larder::host
