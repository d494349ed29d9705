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

void* try_to_take(size_t size, align_val_t alignment = {}) noexcept {
    larder::test::Heap& heap = larder::test::heap();
    const std::uint64_t turn = heap.asked++;
    void* memory = nullptr;
    if ((turn < heap.refuse_from || turn >= heap.refuse_until) &&
        posix_memalign(&memory, std::max(static_cast<size_t>(alignment), alignof(std::max_align_t)), size) ==
            0) {
        ++heap.live;
    }
    return memory;
}

void* take(size_t size, align_val_t alignment = {}) {
    void* memory = try_to_take(size, alignment);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void give_back(void* memory) noexcept {
    larder::test::heap().live -= memory != nullptr ? 1 : 0;
    std::free(memory);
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
