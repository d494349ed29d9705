#pragma once

#include "isolate/call.hpp"

namespace larder::host::isolate {

/// Starts a worker that has not yet been told anything. Throws a Failure if it cannot.
using Launch = std::function<std::unique_ptr<Link>()>;

/// One thing that the first worker asked while it started, and what it was told.
struct Exchange {
    std::string question;
    Message answer;
};

/// The workers of one plugin. Once it has started, it is for any thread.
/// A call never waits for a worker: if none is idle it starts one, so calls within calls cannot deadlock.
class Pool {
public:
    /// Loads the plugin in a first worker. Throws a Failure.
    Pool(Launch launch, Terms terms, std::string os_path);

    /// As the first worker gave it, but for its functions. It points into this.
    const larder_plugin& descriptor() const { return descriptor_; }
    const Terms& terms() const { return terms_; }

    /// Runs the plugin's start in the first worker. `work` gives what each later worker must repeat.
    void start(const larder_plugin_host* log, const std::function<std::vector<Exchange>(Link&)>& work);
    /// Ends the workers, after the plugin's shutdown in each.
    void shut_down() noexcept;

    /// Runs `work` with a worker. If it throws, the worker is ended, and a Failure names the plugin and says
    /// what it was `doing`.
    template <class Work>
    auto use(std::string_view doing, const Work& work) {
        try {
            std::unique_ptr<Link> worker = take();
            const auto result = work(*worker);
            put_back(std::move(worker));
            return result;
        } catch (...) {
            blame(doing);
        }
    }

private:
    Received open(Link& worker) const;
    std::unique_ptr<Link> take();
    void put_back(std::unique_ptr<Link> worker);
    [[noreturn]] void blame(std::string_view doing) const;

    Launch launch_;
    Terms terms_;
    std::string os_path_;
    std::optional<Received> greeting_;
    std::vector<larder_str> needs_;
    larder_plugin descriptor_{};
    std::vector<Exchange> start_;

    std::mutex mutex_;
    std::vector<std::unique_ptr<Link>> idle_;
};

/// The most that a worker may have: a decode's memory, its file, and room for code and the plugin's own heap.
std::uint64_t memory_cap(const larder_limits& limits);

} // namespace larder::host::isolate
