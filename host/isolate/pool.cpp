#include "isolate/pool.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <thread>

namespace larder::host::isolate {
namespace {

constexpr std::uint64_t most_needs = 256;
constexpr auto time_to_shut_down = std::chrono::seconds(1);

void insist_on_same(bool same) {
    if (!same) {
        throw Fault("bad-plugin", "started differently in a new worker, and must be reloaded,");
    }
}

// The host has heard it all before, the warnings too.
class Restart final : public Call {
public:
    Restart(Link& link, const Terms& terms, std::span<const Exchange> script)
        : Call(link, terms, nullptr), script_(script) {
        insist_on_same(run(Message(Order::start)) == LARDER_OK && script_.empty());
    }

private:
    void answer(Say say, Received& in) override {
        if (say >= Say::add_kind && say <= Say::add_cross_check) {
            insist_on_same(!script_.empty() && in.whole() == script_.front().question);
            reply(script_.front().answer);
            script_ = script_.subspan(1);
        }
    }

    std::span<const Exchange> script_;
};

} // namespace

std::uint64_t memory_cap(const larder_limits& limits) {
    constexpr std::uint64_t room = 256U << 20U;
    constexpr std::uint64_t boundless = std::uint64_t{1} << 46U;
    return std::min(limits.max_decode_memory, boundless) + std::min(limits.max_file_size, boundless) + room;
}

Pool::Pool(Launch launch, Terms terms, std::string os_path)
    : launch_(std::move(launch)), terms_(std::move(terms)), os_path_(std::move(os_path)) {
    try {
        Received& in = greeting_.emplace(open(*idle_.emplace_back(launch_())));
        descriptor_ = {sizeof descriptor_, in.number<std::uint32_t>(), in.text(), in.text()};
        needs_ = in.texts(most_needs);
        descriptor_.needs = {needs_.data(), needs_.size()};
    } catch (...) {
        blame("loading");
    }
}

Received Pool::open(Link& worker) const {
    Reporter reporter({});
    Call call(worker, terms_, &reporter);
    const std::string limits = wire::Writer().fixed(terms_.limits).written;
    reporter.conclude(
        call.run(Message(Order::open, protocol_version, limits, memory_cap(terms_.limits), os_path_)),
        "the plugin's worker");
    worker.end_loading();
    return std::move(call.result());
}

void Pool::start(const larder_plugin_host* log, const std::function<std::vector<Exchange>(Link&)>& work) {
    terms_.log = log;
    try {
        start_ = work(*idle_.front());
    } catch (...) {
        idle_.clear();
        blame("starting");
    }
}

void Pool::shut_down() noexcept {
    Problems unheard;
    attempt(unheard, {}, [&] {
        for (const auto& worker : idle_) {
            Call call(*worker, terms_, nullptr);
            call.limit_time(time_to_shut_down);
            call.run(Message(Order::shutdown));
        }
    });
    idle_.clear();
    terms_.log = nullptr;
}

std::unique_ptr<Link> Pool::take() {
    for (const std::scoped_lock lock(mutex_); !idle_.empty();) {
        std::unique_ptr<Link> worker = std::move(idle_.back());
        idle_.pop_back();
        if (!worker->has_ended()) {
            return worker;
        }
    }
    std::unique_ptr<Link> worker = launch_();
    insist_on_same(open(*worker).whole() == greeting_->whole());
    const Restart restart(*worker, terms_, start_);
    return worker;
}

void Pool::put_back(std::unique_ptr<Link> worker) {
    static const std::size_t most_idle = std::max(8U, 2 * std::thread::hardware_concurrency());
    const std::scoped_lock lock(mutex_);
    if (idle_.size() < most_idle) {
        idle_.push_back(std::move(worker));
    }
}

void Pool::blame(std::string_view doing) const {
    const auto failure = [&](const char* code, std::string_view what, std::string_view more) {
        const std::string_view id = view(descriptor_.id);
        const std::string who = id.empty() ? "the plugin" : fmt::format("plugin '{}'", printable(id));
        return Failure(code, {}, fmt::format("{} {} while {}{}", who, what, doing, more));
    };
    try {
        throw;
    } catch (const Fault& fault) {
        throw failure(fault.code, fault.what(), {});
    } catch (const Overdue&) {
        throw failure("timed-out", fmt::format("took over {} ms", terms_.limits.max_isolated_milliseconds),
                      "; if it is only slow, raise the host's max_isolated_milliseconds (--max-time)");
    } catch (const wire::Malformed& malformed) {
        throw failure("bad-reply", "sent the host nonsense", fmt::format(": {}", malformed.what()));
    }
}

} // namespace larder::host::isolate
