#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <thread>
#include <vector>

namespace larder::cook {

/// A few threads that do the heavy work of many which mostly wait for a server. If those took turns instead,
/// each would warm a heap and decoders' buffers of its own.
class Crew {
public:
    /// With none, each caller does its own work.
    explicit Crew(unsigned size);

    /// Returns, or throws, once `work` has.
    void run(const std::function<void()>& work);

private:
    void serve(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any added_;
    std::deque<std::packaged_task<void()>> waiting_;
    std::vector<std::jthread> threads_;
};

} // namespace larder::cook
