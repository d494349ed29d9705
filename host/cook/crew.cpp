#include "cook/crew.hpp"

namespace larder::cook {

Crew::Crew(unsigned size) {
    while (threads_.size() < size) {
        threads_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
    }
}

void Crew::run(const std::function<void()>& work) {
    if (threads_.empty()) {
        work();
        return;
    }
    std::unique_lock lock(mutex_);
    std::future<void> done = waiting_.emplace_back(std::cref(work)).get_future();
    lock.unlock();
    added_.notify_one();
    done.get();
}

void Crew::serve(const std::stop_token& stop) {
    for (std::unique_lock lock(mutex_); added_.wait(lock, stop, [&] { return !waiting_.empty(); });
         lock.lock()) {
        std::packaged_task<void()> task = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        task();
    }
}

} // namespace larder::cook
