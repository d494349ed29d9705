#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace larder::host {

/// A record of loading, in the Trace Event format. For any thread; it costs nothing until it is started.
class Trace {
    using Clock = std::chrono::steady_clock;

public:
    /// Records its own lifetime as one step of work on a file. The strings must outlive it.
    class Span {
    public:
        Span(Trace& trace, std::string_view step, std::string_view kind, std::string_view file)
            : trace_(trace),
              step_(step),
              kind_(kind),
              file_(file),
              start_(trace.on_ ? std::optional(Clock::now()) : std::nullopt) {}
        Span(const Span&) = delete;
        Span& operator=(const Span&) = delete;
        ~Span();

        void succeed(std::uint64_t asset_bytes) { bytes_ = asset_bytes; }

    private:
        Trace& trace_;
        std::string_view step_;
        std::string_view kind_;
        std::string_view file_;
        std::optional<Clock::time_point> start_;
        std::optional<std::uint64_t> bytes_;
    };

    void start();
    std::string stop();

private:
    std::atomic<bool> on_ = false;
    std::mutex mutex_;
    Clock::time_point started_;
    std::map<std::thread::id, std::size_t> threads_;
    std::string events_;
};

} // namespace larder::host
