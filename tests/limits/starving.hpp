// Runs a piece of work again and again, with each of the library's allocations failing in turn.
#pragma once

#include "harness/heap.hpp"
#include "support/notes.hpp"

namespace larder::test {

/// One run. Only what goes through it is short of memory.
class Famine {
public:
    /// After `plenty` allocations, `refusals` fail.
    Famine(std::uint64_t plenty, std::uint64_t refusals) : from_(plenty), until_(plenty + refusals) {}

    void during(const auto& work) {
        const std::uint64_t start = heap().asked - asked_;
        heap().refuse_from = start + from_;
        heap().refuse_until = start + until_;
        work();
        heap().refuse_until = 0;
        asked_ = heap().asked - start;
    }

    /// Calls a function of the C API, which must succeed or else blame memory.
    bool call(auto function, auto... arguments) {
        Problems problems;
        larder_status status = LARDER_OK;
        larder_problems** const out = problems.out();
        during([&] { status = function(arguments..., out); });
        if (status != LARDER_OK) {
            EXPECT_TRUE(struck()) << problems.text();
            EXPECT_TRUE(status == LARDER_OUT_OF_MEMORY || status == LARDER_FAILED) << status;
            // If nothing more can be allocated, the status is all that there is.
            EXPECT_TRUE(reports(problems, "out-of-memory") ||
                        (until_ - from_ > 1 && status == LARDER_OUT_OF_MEMORY))
                << status << ": " << problems.text();
        }
        return status == LARDER_OK;
    }

    bool struck() const { return asked_ > from_; }

private:
    std::uint64_t from_;
    std::uint64_t until_;
    std::uint64_t asked_ = 0;
};

/// Fails one allocation, and then all from that one on, for each that `work` makes.
inline void starve(const std::function<void(Famine&)>& work) {
    Famine none(UINT32_MAX, 0);
    work(none); // what is made once per process is no leak
    std::uint64_t plenty = 0;
    for (bool struck = true; struck && !testing::Test::HasFailure(); ++plenty) {
        for (const std::uint64_t refusals : {1U, UINT32_MAX}) {
            const std::int64_t live = heap().live;
            Famine famine(plenty, refusals);
            work(famine);
            struck = famine.struck();
            const std::int64_t leaked = heap().live - live;
            EXPECT_TRUE(!testing::Test::HasFailure() && leaked == 0)
                << refusals << " refused after " << plenty << " allocations; " << leaked << " blocks are left";
        }
    }
    EXPECT_GT(plenty, 3U) << "the library's allocations are being refused";
}

/// What a call of the C API has made.
template <class T, void (*Free)(T*)>
struct Made {
    Made() = default;
    Made(const Made&) = delete;
    ~Made() { Free(raw); }

    T* raw = nullptr;
};

} // namespace larder::test
