#pragma once

#include "cook/product.hpp"

#include <unordered_set>

namespace larder::cook {

inline Action action_of(const Product& product) {
    switch (product.origin) {
    case Origin::local_cache: return Action::fetched;
    case Origin::shared_cache: return Action::downloaded;
    default: return product.copy_of != nullptr ? Action::copied : Action::cooked;
    }
}

/// Adds up a run, and tells its observer.
class Tally {
public:
    explicit Tally(const Observer& observer) : observer_(observer) {}

    void expect(std::size_t total) { total_ = total; }

    /// For any thread.
    void count(Action action, std::string_view output, std::string_view reason) {
        const std::scoped_lock lock(mutex_);
        ++counter_of(action);
        summary.fetched += action == Action::fetched ? 1 : 0;
        summary.downloaded += action == Action::downloaded ? 1 : 0;
        if (observer_) {
            observer_({action, output, reason, ++done_, total_});
        }
    }

    /// Each once: many steps may meet one fault, in a file that they share.
    void report(const Problems& problems) {
        for (std::size_t i = 0; i < problems.size(); ++i) {
            if (reported_.emplace(problems.line(i)).second) {
                summary.problems.add(problems[i]);
            }
        }
    }

    Summary summary;

private:
    std::size_t& counter_of(Action action) {
        switch (action) {
        case Action::removed: return summary.removed;
        case Action::failed: return summary.failed;
        case Action::listed: return summary.listed;
        default: return summary.updated;
        }
    }

    const Observer& observer_;
    std::mutex mutex_;
    std::size_t done_ = 0;
    std::size_t total_ = 0;
    std::unordered_set<std::string> reported_;
};

} // namespace larder::cook
