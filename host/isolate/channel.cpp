#include "isolate/channel.hpp"

#include "shared/wire.hpp"

#include <algorithm>
#include <cstring>
#include <thread>

namespace larder::host::isolate {
namespace {

using namespace std::chrono_literals;

// Positions are published this often, so that both sides can copy at once.
constexpr std::uint32_t step = 32U << 10U;

constexpr auto longest_linger = 200us;
constexpr auto crowded_yield = 1ms;
constexpr auto crowded_spell = 20ms;

static_assert(std::has_single_bit(Ring::capacity) && Ring::capacity % step == 0);
static_assert(std::atomic<std::uint32_t>::is_always_lock_free);

// The next piece stops at a multiple of the step, and so never wraps round the ring.
std::uint32_t piece(std::uint32_t position, std::uint32_t available, std::size_t wanted) {
    return static_cast<std::uint32_t>(std::min<std::size_t>({available, step - (position % step), wanted}));
}

std::uint32_t filled(std::uint32_t written, std::uint32_t taken) {
    wire::expect(written - taken <= Ring::capacity, "its place in the shared memory is impossible");
    return written - taken;
}

} // namespace

void Channel::attach(Ring& in, Ring& out) {
    in_ = &in;
    out_ = &out;
}

void Channel::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::uint32_t taken = out_->taken;
        const std::uint32_t size = piece(written_, Ring::capacity - filled(written_, taken), bytes.size());
        if (size == 0) {
            flush();
            wait(out_->taken, taken, out_->writer_asleep);
        }
        std::memcpy(&out_->bytes[written_ % Ring::capacity], bytes.data(), size);
        bytes.remove_prefix(size);
        written_ += size;
        if (written_ - flushed_ >= step) {
            flush();
        }
    }
}

void Channel::flush() {
    publish(out_->written, flushed_ = written_, out_->reader_asleep);
}

void Channel::read(std::span<std::uint8_t> out) {
    while (!out.empty()) {
        const std::uint32_t size = piece(taken_, filled(in_->written, taken_), out.size());
        if (size == 0) {
            wait(in_->written, taken_, in_->reader_asleep);
        }
        std::memcpy(out.data(), &in_->bytes[taken_ % Ring::capacity], size);
        out = out.subspan(size);
        taken_ += size;
        if (taken_ - returned_ >= step) {
            publish(in_->taken, returned_ = taken_, in_->writer_asleep);
        }
    }
}

void Channel::publish(std::atomic<std::uint32_t>& position, std::uint32_t value,
                      std::atomic<std::uint32_t>& asleep) {
    position = value;
    if (asleep != 0 && asleep.exchange(0) != 0) {
        wake_peer();
    }
}

// Waking a sleeper costs more than decoding a small file, so a side first stays awake for a moment. It yields,
// in case the other needs this core. If that loses it the core for long, sleeping is the quicker for a while.
bool Channel::linger(const std::atomic<std::uint32_t>& position, std::uint32_t seen) {
    Clock::time_point now = Clock::now();
    const Clock::time_point end = std::min(now + longest_linger, deadline);
    while (now < end && now >= crowded_until_) {
        std::this_thread::yield();
        if (const Clock::time_point before = std::exchange(now, Clock::now()); now - before > crowded_yield) {
            crowded_until_ = now + crowded_spell;
        }
        if (position != seen) {
            return true;
        }
    }
    return false;
}

void Channel::wait(const std::atomic<std::uint32_t>& position, std::uint32_t seen,
                   std::atomic<std::uint32_t>& asleep) {
    if (linger(position, seen)) {
        return;
    }
    for (asleep = 1; position == seen; asleep = 1) {
        if (Clock::now() >= deadline) {
            throw Overdue();
        }
        sleep();
    }
    asleep = 0;
}

} // namespace larder::host::isolate
