#pragma once

#include <larder/store.h>

#include <functional>
#include <memory>

namespace larder::host {

/// Where background jobs run: on the engine's job system, on threads of our own, or nowhere.
class Workers {
public:
    using Job = std::function<void()>;

    explicit Workers(const larder_store_options& options);

    /// How many jobs should be under way at most. Zero if there is nowhere to run them.
    std::size_t capacity() const { return capacity_; }

    void submit(Job job);
    /// Ends our own threads. Jobs that have not started are dropped. A job may call it, and then destroy us.
    void stop();

private:
    struct Pool;

    larder_store_options options_;
    std::size_t capacity_;
    std::shared_ptr<Pool> pool_; // shared with its threads
};

} // namespace larder::host
