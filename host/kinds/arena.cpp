#include "kinds/arena.hpp"

#include "base/pages.hpp"
#include "base/problem.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <bit>
#include <memory>
#include <new>

namespace larder::host {
namespace {

constexpr std::uint64_t least_alignment = 16;
constexpr std::uint64_t largest_small = 1024; // anything larger gets a block of exactly its size
constexpr std::uint64_t largest_chunk = 65536;

static_assert(sizeof(Block) <= least_alignment);

void* LARDER_CALL heap_allocate(void* /*self*/, std::uint64_t size, std::uint64_t alignment) {
    void* memory =
        ::operator new(static_cast<std::size_t>(size), static_cast<std::align_val_t>(alignment), std::nothrow);
    prefer_huge_pages(memory, memory != nullptr ? static_cast<std::size_t>(size) : 0);
    return memory;
}

void LARDER_CALL heap_free(void* /*self*/, void* memory, std::uint64_t /*size*/, std::uint64_t alignment) {
    ::operator delete(memory, static_cast<std::align_val_t>(alignment));
}

} // namespace

const larder_allocator& default_allocator() {
    static constexpr larder_allocator heap{sizeof(larder_allocator), nullptr, heap_allocate, heap_free};
    return heap;
}

void Budget::charge(std::uint64_t count, std::uint64_t size) {
    if (size != 0 && count > (limit_ - used_) / size) {
        throw Failure(
            "too-big", {},
            fmt::format("decoding needs {:.0f} bytes of memory, over the limit of {}; raise the host's "
                        "max_decode_memory (--max-memory)",
                        static_cast<double>(used_) + (static_cast<double>(count) * static_cast<double>(size)),
                        size_text(limit_)));
    }
    used_ += count * size;
}

std::uint64_t total_size(const Block* chain) {
    std::uint64_t total = 0;
    for (; chain != nullptr; chain = chain->next) {
        total += chain->size;
    }
    return total;
}

void free_blocks(Block* chain, const larder_allocator& allocator) {
    while (chain != nullptr) {
        Block* const block = std::exchange(chain, chain->next);
        allocator.free(allocator.self, block, block->size, block->alignment);
    }
}

Arena::~Arena() {
    budget_.refund(total_size(blocks_));
    free_blocks(blocks_, allocator_);
}

void* Arena::allocate(std::uint64_t count, std::uint64_t size, std::uint64_t alignment) {
    require(std::has_single_bit(alignment) && alignment <= max_alignment,
            "an alignment is not a power of two up to 4096");
    budget_.charge(count, size); // also proves that the product does not overflow
    const auto bytes = std::max<std::uint64_t>(count * size, 1);
    budget_.refund(count * size);
    ++allocations_;
    if (bytes > largest_small) {
        return add_block(bytes, alignment);
    }

    if (std::align(static_cast<std::size_t>(alignment), static_cast<std::size_t>(bytes), spare_, spare_size_) ==
        nullptr) {
        const std::uint64_t chunk = std::clamp(small_bytes_ / 8, bytes, largest_chunk);
        spare_ = add_block(chunk, alignment);
        spare_size_ = static_cast<std::size_t>(chunk);
    }
    small_bytes_ += bytes;
    spare_size_ -= static_cast<std::size_t>(bytes);
    return std::exchange(spare_, static_cast<std::byte*>(spare_) + bytes);
}

void* Arena::allocate_zeroed(std::uint64_t count, std::uint64_t size, std::uint64_t alignment) {
    void* memory = allocate(count, size, alignment);
    return std::memset(memory, 0, static_cast<std::size_t>(count * size));
}

larder_str Arena::keep(std::string_view text) {
    const std::span<char> copy = allocate<char>(text.size() + 1);
    *std::copy_n(text.data(), text.size(), copy.data()) = '\0';
    return {copy.data(), text.size()};
}

void Arena::keep_only(std::vector<const void*> pointers) {
    constexpr std::less<const void*> before;
    std::ranges::sort(pointers, before);
    spare_size_ = 0;
    for (Block** link = &blocks_; *link != nullptr;) {
        Block* const block = *link;
        const Bytes memory = block->memory();
        const auto next = std::ranges::lower_bound(pointers, memory.data(), before);
        if (next != pointers.end() && before(*next, memory.data() + memory.size())) {
            link = &block->next;
        } else {
            *link = std::exchange(block->next, nullptr);
            budget_.refund(block->size);
            free_blocks(block, allocator_);
        }
    }
}

void* Arena::add_block(std::uint64_t size, std::uint64_t alignment) {
    alignment = std::max(alignment, least_alignment);
    const std::uint64_t total = alignment + size; // the header takes one step of alignment
    if (size > PTRDIFF_MAX || total >> 48U != 0) {
        throw std::bad_alloc();
    }
    budget_.charge(1, total);
    void* memory = allocator_.allocate(allocator_.self, total, alignment);
    if (memory == nullptr) {
        budget_.refund(total);
        throw std::bad_alloc();
    }
    blocks_ = ::new (memory) Block{blocks_, total, alignment};
    return static_cast<std::byte*>(memory) + alignment;
}

} // namespace larder::host
