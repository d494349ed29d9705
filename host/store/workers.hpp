#pragma once

#include <larder/store.h>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace larder::host {

/// Where background jobs run: on the engine's job system, on threads of our own, or nowhere.
class Workers {
public:
    using Job = std::function<void()>;

    explicit Workers(const larder_store_options& options);

    /// How many jobs should be under way at most. Zero if there is nowhere to run them.
    std::size_t capacity() const { return capacity_; }

    void submit(Job job);
    /// Ends our own threads. Jobs that have not started are dropped.
    void stop();

private:
    void serve();

    larder_store_options options_;
    std::size_t capacity_;

    std::mutex mutex_;
    std::condition_variable wanted_;
    std::deque<Job> jobs_;
    std::size_t idle_ = 0;
    bool stopping_ = false;
    std::vector<std::jthread> threads_; // started when first needed
};

} // namespace larder::host
