#pragma once

#include "isolate/layouts.hpp"
#include "isolate/message.hpp"

#include <larder/plugin.h>

#include <optional>

namespace larder::host::isolate {

/// What all the calls of one plugin share.
struct Terms {
    larder_limits limits;
    std::shared_ptr<LayoutShelf> layouts = std::make_shared<LayoutShelf>();
    const larder_plugin_host* log = nullptr; ///< from its start to its shutdown
};

/// The host's side of one order. It takes problems and the log; a derived class answers whatever else is due.
/// After any exception the worker is of no further use.
class Call {
public:
    /// `reporter` may be NULL.
    Call(Link& link, const Terms& terms, larder_reporter* reporter);
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    virtual ~Call() = default;

    /// Gives the worker's status.
    larder_status run(const Message& order);
    /// What came with that.
    Received& result() { return *result_; }

    void limit_time(Clock::duration most) { time_left_ = std::min(time_left_, most); }

protected:
    virtual void answer(Say say, Received& in);

    Received serve_until(Say end);
    void reply(const Message& message);
    void receive_values(Received& in, std::span<const Value> values, const Received::Allocate& allocate);
    const Layout& layout(Received& in) const { return terms_.layouts->find(view(in.text())); }
    larder_reporter* reporter() const { return reporter_; }

    /// Counts memory that the worker makes the host spend, and that no decode's budget covers.
    void charge(std::uint64_t bytes);
    void limit_charges(std::uint64_t most) { allowance_ = most; }

    /// Charged for a question of which the host keeps a record.
    static constexpr std::uint64_t toll = 1024;

private:
    /// Only the time spent on the link is the worker's.
    template <class Work>
    void timed(const Work& work);

    Link& link_;
    const Terms& terms_;
    larder_reporter* reporter_;
    Clock::duration time_left_;
    std::uint64_t allowance_;
    std::optional<Received> result_;
};

} // namespace larder::host::isolate
