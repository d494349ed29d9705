#pragma once

#include <algorithm>
#include <chrono>
#include <mutex>

namespace larder::cook::http {

/// Tells when a server has cost enough waiting, be it silent, dribbling or a little slow every time.
/// For any thread.
class Patience {
public:
    using Seconds = std::chrono::duration<double>;

    Patience(Seconds timeout, unsigned requests_at_once) : timeout_(timeout), at_once_(requests_at_once) {}

    /// How much longer a request has taken than any usable server needs. Below zero if it is in good time.
    static Seconds lateness(Seconds taken, std::size_t bytes_moved) {
        constexpr Seconds per_request(0.25);
        constexpr double bytes_a_second = 100'000;
        return taken - per_request - Seconds(static_cast<double>(bytes_moved) / bytes_a_second);
    }

    bool bears(Seconds late) const {
        const std::scoped_lock lock(mutex_);
        return lost_ + late < timeout_;
    }

    /// Of a request that has ended. One in good time makes up for late ones.
    void charge(Seconds late) {
        const std::scoped_lock lock(mutex_);
        lost_ = std::max(lost_ + (late / at_once_), Seconds(0));
    }

private:
    Seconds timeout_;
    unsigned at_once_;
    mutable std::mutex mutex_;
    Seconds lost_{0};
};

} // namespace larder::cook::http
