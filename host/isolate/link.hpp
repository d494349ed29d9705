#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace larder::host::isolate {

using Clock = std::chrono::steady_clock;

/// A worker is of no further use. The text follows the plugin's name: "crashed (Segmentation fault)".
struct Fault : std::runtime_error {
    Fault(const char* problem_code, const std::string& what) : std::runtime_error(what), code(problem_code) {}

    const char* code;
};

/// The deadline of a link has passed.
struct Overdue : std::exception {};

/// A stream of bytes each way between a host and one worker, for one thread at a time.
/// Reading and writing throw Fault, Overdue or wire::Malformed, after which the link is to be dropped.
class Link {
public:
    virtual ~Link() = default;

    /// The other side may not see the bytes until they are flushed.
    virtual void write(std::string_view bytes) = 0;
    virtual void flush() = 0;
    /// Fills `out` with a copy that the other side cannot change.
    virtual void read(std::span<std::uint8_t> out) = 0;

    /// Withdraws what a worker may do only while its plugin loads.
    virtual void end_loading() {}
    /// Whether a worker that was left idle has ended since.
    virtual bool has_ended() { return false; }

    Clock::time_point deadline = Clock::time_point::max();
};

} // namespace larder::host::isolate
