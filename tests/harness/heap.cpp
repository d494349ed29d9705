#include "harness/heap.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <new>

namespace larder::test {

Heap& heap() {
    thread_local Heap counts;
    return counts;
}

} // namespace larder::test

namespace {

using std::align_val_t;
using std::nothrow_t;
using std::size_t;

#ifdef _WIN32
void* aligned_memory(size_t size, size_t alignment) noexcept {
    return _aligned_malloc(size, alignment);
}
void free_aligned(void* memory) noexcept {
    _aligned_free(memory);
}
#else
void* aligned_memory(size_t size, size_t alignment) noexcept {
    void* memory = nullptr;
    return posix_memalign(&memory, alignment, size) == 0 ? memory : nullptr;
}
void free_aligned(void* memory) noexcept {
    std::free(memory);
}
#endif

void* try_to_take(size_t size, align_val_t alignment = {}) noexcept {
    larder::test::Heap& heap = larder::test::heap();
    const std::uint64_t turn = heap.asked++;
    const bool refused = turn >= heap.refuse_from && turn < heap.refuse_until;
    void* memory =
        refused ? nullptr
                : aligned_memory(size, std::max(static_cast<size_t>(alignment), alignof(std::max_align_t)));
    heap.live += memory != nullptr ? 1 : 0;
    return memory;
}

void* take(size_t size, align_val_t alignment = {}) {
    void* memory = try_to_take(size, alignment);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void give_back(void* memory) noexcept {
    larder::test::heap().live -= memory != nullptr ? 1 : 0;
    free_aligned(memory);
}

} // namespace

// Under a sanitizer the other forms do not call these, so each form that is used needs its own.
// clang-format off
void* operator new(size_t size) { return take(size); }
void* operator new(size_t size, align_val_t alignment) { return take(size, alignment); }
void* operator new(size_t size, const nothrow_t&) noexcept { return try_to_take(size); }
void* operator new(size_t size, align_val_t alignment, const nothrow_t&) noexcept { return try_to_take(size, alignment); }
void* operator new[](size_t size) { return take(size); }
void operator delete(void* memory) noexcept { give_back(memory); }
void operator delete(void* memory, size_t) noexcept { give_back(memory); }
void operator delete(void* memory, align_val_t) noexcept { give_back(memory); }
void operator delete(void* memory, size_t, align_val_t) noexcept { give_back(memory); }
void operator delete[](void* memory) noexcept { give_back(memory); }
void operator delete[](void* memory, size_t) noexcept { give_back(memory); }
// clang-format on
