// Values of any layout as bytes without pointers. A root struct is kept by itself; all that it leads to lies in
// a heap, in the order of the walk. Pointers are zero, since that order says where everything is: no two spans
// can overlap, so a value costs its users no more than its size.
#pragma once

#include "kinds/layout.hpp"

namespace larder::host {

struct FlatHeap {
    /// A long span of plain values that has been left where it lies. It belongs before `bytes[at]`.
    struct Loan {
        std::size_t at;
        std::string_view bytes;
    };

    std::uint64_t size() const { return bytes.size() + lent; }

    bool lends = false;
    std::string bytes;
    std::uint64_t alignment = 1;
    std::vector<Loan> loans;
    std::uint64_t lent = 0;
};

/// Appends what the value leads to, and gives its root without trailing zeroes. Padding is zero.
/// Throws `too-big` if the heap, without its loans, would pass `max_size`.
std::string flatten(const Type& type, const void* value, FlatHeap& heap, std::uint64_t max_size);

/// Hands a heap out to the values that were flattened into it, in the same order.
class HeapCursor {
public:
    /// `heap` is aligned to `alignment`.
    HeapCursor(std::span<std::uint8_t> heap, std::uint64_t alignment) : heap_(heap), alignment_(alignment) {}

    /// Sets every pointer of a value whose root is in place. Throws wire::Malformed.
    void attach(const Type& type, void* value);
    bool at_end() const { return used_ == heap_.size(); }

private:
    class Attacher;

    std::span<std::uint8_t> heap_;
    std::uint64_t alignment_;
    std::uint64_t used_ = 0;
};

} // namespace larder::host
