#pragma once

#include <atomic>
#include <mutex>
#include <thread>

namespace larder::host {

/// A mutex that the briefest of holders can take with one atomic exchange, where a mutex needs two. Those who
/// find it taken sleep on the mutex, so only a brief holder is ever spun on.
class Lock {
public:
    void lock() {
        mutex_.lock();
        while (taken_.exchange(true, std::memory_order_acquire)) {
            std::this_thread::yield();
        }
    }

    void unlock() {
        taken_.store(false, std::memory_order_release);
        mutex_.unlock();
    }

    /// Holds it for a look-up.
    class Brief {
    public:
        explicit Brief(Lock& lock)
            : lock_(lock), queued_(lock.taken_.exchange(true, std::memory_order_acquire)) {
            if (queued_) {
                lock_.lock();
            }
        }
        Brief(const Brief&) = delete;
        Brief& operator=(const Brief&) = delete;
        ~Brief() { queued_ ? lock_.unlock() : lock_.taken_.store(false, std::memory_order_release); }

    private:
        Lock& lock_;
        bool queued_;
    };

private:
    std::mutex mutex_;
    std::atomic<bool> taken_ = false;
};

} // namespace larder::host
