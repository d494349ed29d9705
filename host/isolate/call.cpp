#include "isolate/call.hpp"

namespace larder::host::isolate {
namespace {

constexpr std::uint64_t least_allowance = 64U << 20U;
constexpr std::uint64_t milliseconds_in_a_year = 365ULL * 24 * 60 * 60 * 1000; // more would overflow the clock

// An answer may call a worker in turn while the question is still held, so that call gets only what is left.
class Lending {
public:
    static inline thread_local std::uint64_t left = UINT64_MAX;

    explicit Lending(std::uint64_t allowance) : before_(std::exchange(left, allowance)) {}
    Lending(const Lending&) = delete;
    Lending& operator=(const Lending&) = delete;
    ~Lending() { left = before_; }

private:
    std::uint64_t before_;
};

} // namespace

Call::Call(Link& link, const Terms& terms, larder_reporter* reporter)
    : link_(link),
      terms_(terms),
      reporter_(reporter),
      time_left_(
          std::chrono::milliseconds(std::min(terms.limits.max_isolated_milliseconds, milliseconds_in_a_year))),
      allowance_(std::min(std::max(terms.limits.max_decode_memory, least_allowance), Lending::left)) {}

template <class Work>
void Call::timed(const Work& work) {
    if (time_left_ <= Clock::duration::zero()) {
        throw Overdue();
    }
    link_.deadline = Clock::now() + time_left_;
    work();
    time_left_ = link_.deadline - Clock::now();
}

larder_status Call::run(const Message& order) {
    reply(order);
    return result_.emplace(serve_until(Say::done)).status();
}

Received Call::serve_until(Say end) {
    for (;;) {
        std::optional<Received> in;
        timed([&] { in.emplace(link_, allowance_); });
        charge(in->size());
        const auto say = in->number<Say>();
        if (say == end) {
            return std::move(*in);
        }
        const Lending lending(allowance_);
        answer(say, *in);
    }
}

void Call::answer(Say say, Received& in) {
    if (say == Say::report) {
        forward({in.problem()}, reporter_);
        return;
    }
    wire::expect(say == Say::log, "it speaks out of turn");
    const auto level = in.number<larder_log_level>();
    if (terms_.log != nullptr) {
        terms_.log->log(terms_.log, level, in.text());
    }
}

void Call::reply(const Message& message) {
    timed([&] { message.send(link_); });
}

void Call::receive_values(Received& in, std::span<const Value> values, const Received::Allocate& allocate) {
    timed([&] { in.values(values, allocate); });
}

void Call::charge(std::uint64_t bytes) {
    wire::expect(bytes <= allowance_, "it asks too much of the host");
    allowance_ -= bytes;
}

} // namespace larder::host::isolate
