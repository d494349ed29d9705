#include "store/workers.hpp"

#include <algorithm>
#include <memory>

namespace larder::host {
namespace {

std::size_t capacity_for(const larder_store_options& options) {
    if ((options.flags & LARDER_STORE_NO_THREADS) != 0) {
        return 0;
    }
    return options.threads != 0 ? options.threads : std::max(std::thread::hardware_concurrency(), 2U) - 1;
}

void LARDER_CALL run_and_delete(void* job) {
    (*std::unique_ptr<Workers::Job>(static_cast<Workers::Job*>(job)))();
}

} // namespace

Workers::Workers(const larder_store_options& options) : options_(options), capacity_(capacity_for(options)) {}

void Workers::submit(Job job) {
    if (options_.submit != nullptr) {
        options_.submit(options_.self, run_and_delete, new Job(std::move(job)));
        return;
    }
    const std::scoped_lock lock(mutex_);
    if (stopping_) {
        return;
    }
    if (idle_ <= jobs_.size() && threads_.size() < capacity_) {
        threads_.emplace_back([this] { serve(); });
    }
    jobs_.push_back(std::move(job));
    wanted_.notify_one();
}

void Workers::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        ++idle_;
        wanted_.wait(lock, [&] { return stopping_ || !jobs_.empty(); });
        --idle_;
        if (stopping_) {
            return;
        }
        const Job job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job();
        lock.lock();
    }
}

void Workers::stop() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
        jobs_.clear();
    }
    wanted_.notify_all();
    threads_.clear();
}

} // namespace larder::host
