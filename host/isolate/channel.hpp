// A link through shared memory: a ring of bytes each way. While both sides are awake no system call is needed,
// and a large asset is copied in by one as it is copied out by the other.
#pragma once

#include "isolate/link.hpp"

#include <array>
#include <atomic>

namespace larder::host::isolate {

/// Either side can write anything here at any time, so each keeps its own position to itself.
struct Ring {
    static constexpr std::uint32_t capacity = 512U << 10U;
    static constexpr std::size_t cache_line = 64;

    alignas(cache_line) std::atomic<std::uint32_t> written;
    alignas(cache_line) std::atomic<std::uint32_t> taken;
    alignas(cache_line) std::atomic<std::uint32_t> reader_asleep;
    std::atomic<std::uint32_t> writer_asleep;
    alignas(cache_line) std::array<char, capacity> bytes;
};

/// It starts as zeroes.
struct SharedMemory {
    Ring to_worker;
    Ring to_host;
};

class Channel : public Link {
public:
    void write(std::string_view bytes) final;
    void flush() final;
    void read(std::span<std::uint8_t> out) final;

protected:
    void attach(Ring& in, Ring& out);
    bool peer_is_asleep() const { return out_->reader_asleep != 0; }

    /// Ends the other side's sleep, or else its next one. Never blocks.
    virtual void wake_peer() = 0;
    /// Until it is woken or the deadline passes, or for less. Throws if the other side has gone.
    virtual void sleep() = 0;

private:
    /// Until `position` is no longer `seen`.
    void wait(const std::atomic<std::uint32_t>& position, std::uint32_t seen,
              std::atomic<std::uint32_t>& asleep);
    bool linger(const std::atomic<std::uint32_t>& position, std::uint32_t seen);
    void publish(std::atomic<std::uint32_t>& position, std::uint32_t value, std::atomic<std::uint32_t>& asleep);

    Ring* in_ = nullptr;
    Ring* out_ = nullptr;
    std::uint32_t written_ = 0;
    std::uint32_t flushed_ = 0;
    std::uint32_t taken_ = 0;
    std::uint32_t returned_ = 0; ///< how much of what was taken the writer knows of
    Clock::time_point crowded_until_;
};

} // namespace larder::host::isolate
