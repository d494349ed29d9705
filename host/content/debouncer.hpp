#pragma once

#include "content/source.hpp"

#include <chrono>
#include <map>

namespace larder::host {

/// Decides when the events that a save causes are over, so that it counts as one change.
class Debouncer {
public:
    using Clock = std::chrono::steady_clock;

    /// `name` is a file or a folder within the origin, or "" for all of it.
    void note(const Origin* origin, std::string name);
    void forget(const Origin* origin);
    bool empty() const { return pending_.empty(); }

    /// Removes and returns whatever is ready to be looked at.
    Rescans take_settled();

private:
    struct Burst {
        Clock::time_point first;
        Clock::time_point last;
        bool looks_unfinished = false;
    };

    std::map<std::pair<const Origin*, std::string>, Burst> pending_;
};

} // namespace larder::host
