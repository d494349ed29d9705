#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace larder::cook {

/// Zero means one per core.
inline unsigned thread_count(unsigned wanted) {
    return wanted != 0 ? wanted : std::max(std::thread::hardware_concurrency(), 1U);
}

/// Calls `work(index)` for each index below `count`, `batch` at a time on each thread.
template <class Work>
void in_parallel(std::size_t count, unsigned threads, std::size_t batch, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto take = [&] {
        for (std::size_t first = 0; (first = next.fetch_add(batch)) < count;) {
            for (std::size_t index = first; index < std::min(first + batch, count); ++index) {
                work(index);
            }
        }
    };
    const std::size_t wanted = thread_count(threads);
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(wanted, (count + batch - 1) / batch)) {
        helpers.push_back(std::async(std::launch::async, take));
    }
    take();
    std::ranges::for_each(helpers, &std::future<void>::get);
}

} // namespace larder::cook
