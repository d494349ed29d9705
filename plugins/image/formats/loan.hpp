// stb and QOI allocate through a macro that takes no context. A loan points that macro at the host's memory.
#pragma once

#include "image.hpp"

namespace larder::image {

/// While one lives, the first allocation on its thread gets `result` and the rest are scratch. The libraries
/// allocate their result first, so it lands in place, and nothing leaks if an exception passes through them.
class Loan {
public:
    explicit Loan(Memory result, const DecodeCx* scratch = nullptr) : result_(result), scratch_(scratch) {
        current_ = this;
    }
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan() { current_ = nullptr; }

    static void* allocate(std::size_t size) {
        if (const Memory result = std::exchange(current_->result_, {}); !result.empty()) {
            return size <= result.size() ? result.data() : nullptr;
        }
        const DecodeCx* cx = current_->scratch_;
        return cx != nullptr ? cx->scratch<std::uint8_t>(size, alignof(std::max_align_t)).data() : nullptr;
    }

private:
    static inline thread_local Loan* current_ = nullptr;
    Memory result_;
    const DecodeCx* scratch_;
};

} // namespace larder::image
