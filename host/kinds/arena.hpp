#pragma once

#include "base/abi.hpp"

#include <larder/host.h>

#include <utility>
#include <vector>

namespace larder::host {

/// Of anything in an asset.
inline constexpr std::uint64_t max_alignment = 4096;

/// The C++ heap, as an allocator.
const larder_allocator& default_allocator();

/// What one decode may still allocate.
class Budget {
public:
    explicit Budget(std::uint64_t limit) : limit_(limit) {}

    /// Throws `too-big` if that would pass the limit.
    void charge(std::uint64_t count, std::uint64_t size);
    void refund(std::uint64_t bytes) { used_ -= bytes; }

private:
    std::uint64_t limit_;
    std::uint64_t used_ = 0;
};

/// One allocation in a chain. Its memory follows this header.
struct Block {
    Block* next;
    std::uint64_t size : 48; ///< with the header
    std::uint64_t alignment : 16;

    Bytes memory() const {
        return Bytes(reinterpret_cast<const std::uint8_t*>(this), size).subspan(sizeof(Block));
    }
};

std::uint64_t total_size(const Block* chain);
void free_blocks(Block* chain, const larder_allocator& allocator);

/// Memory that is freed all at once. It grows in small steps, since an asset keeps whatever is left over.
class Arena {
public:
    /// Both must outlive this.
    Arena(const larder_allocator& allocator, Budget& budget) : allocator_(allocator), budget_(budget) {}
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;
    ~Arena();

    /// Not zeroed, and never NULL.
    void* allocate(std::uint64_t count, std::uint64_t size, std::uint64_t alignment);
    void* allocate_zeroed(std::uint64_t count, std::uint64_t size, std::uint64_t alignment);

    template <class T>
    std::span<T> allocate(std::size_t count) {
        return {static_cast<T*>(allocate(count, sizeof(T), alignof(T))), count};
    }

    /// A copy, with a zero byte after it.
    larder_str keep(std::string_view text);

    /// Frees each block that none of `pointers` points into.
    void keep_only(std::vector<const void*> pointers);

    std::uint64_t allocations() const { return allocations_; }
    const Block* blocks() const { return blocks_; }
    /// Gives up the memory, which stays charged to the budget.
    Block* release() { return std::exchange(blocks_, nullptr); }

private:
    void* add_block(std::uint64_t size, std::uint64_t alignment);

    const larder_allocator& allocator_;
    Budget& budget_;
    Block* blocks_ = nullptr;
    void* spare_ = nullptr;
    std::size_t spare_size_ = 0;
    std::uint64_t small_bytes_ = 0;
    std::uint64_t allocations_ = 0;
};

} // namespace larder::host
