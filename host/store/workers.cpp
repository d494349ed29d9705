#include "store/workers.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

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

struct Workers::Pool {
    /// Waits for one; none once it is stopping.
    Job next_job() {
        std::unique_lock lock(mutex);
        ++idle;
        wanted.wait(lock, [&] { return stopping || !jobs.empty(); });
        --idle;
        if (stopping) {
            return nullptr;
        }
        Job job = std::move(jobs.front());
        jobs.pop_front();
        return job;
    }

    std::mutex mutex;
    std::condition_variable wanted;
    std::deque<Job> jobs;
    std::size_t idle = 0;
    bool stopping = false;
    std::vector<std::thread> threads; // started when first needed
};

Workers::Workers(const larder_store_options& options)
    : options_(options), capacity_(capacity_for(options)), pool_(std::make_shared<Pool>()) {}

void Workers::submit(Job job) {
    if (options_.submit != nullptr) {
        options_.submit(options_.self, run_and_delete, new Job(std::move(job)));
        return;
    }
    const std::scoped_lock lock(pool_->mutex);
    if (pool_->stopping) {
        return;
    }
    if (pool_->idle <= pool_->jobs.size() && pool_->threads.size() < capacity_) {
        pool_->threads.emplace_back([pool = pool_] {
            while (const Job next = pool->next_job()) {
                next();
            }
        });
    }
    pool_->jobs.push_back(std::move(job));
    pool_->wanted.notify_one();
}

void Workers::stop() {
    {
        const std::scoped_lock lock(pool_->mutex);
        pool_->stopping = true;
        pool_->jobs.clear();
    }
    pool_->wanted.notify_all();
    for (std::thread& thread : std::exchange(pool_->threads, {})) {
        thread.get_id() == std::this_thread::get_id() ? thread.detach() : thread.join();
    }
}

} // namespace larder::host
