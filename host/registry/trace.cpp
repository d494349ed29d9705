#include "registry/trace.hpp"

#include "base/text.hpp"
#include "kinds/json_tree.hpp"

#include <fmt/core.h>

namespace larder::host {

Trace::Span::~Span() {
    if (!start_) {
        return;
    }
    const auto microseconds = [](Clock::duration time) {
        return std::chrono::duration<double, std::micro>(time).count();
    };
    const Clock::duration length = Clock::now() - *start_;
    Problems lost_event;
    attempt(lost_event, {}, [&] {
        const std::scoped_lock lock(trace_.mutex_);
        if (trace_.on_ && *start_ >= trace_.started_) {
            const std::size_t thread =
                trace_.threads_.try_emplace(std::this_thread::get_id(), trace_.threads_.size() + 1)
                    .first->second;
            trace_.events_ += fmt::format(
                R"(,{}{{"ph":"X","pid":1,"tid":{},"ts":{:.3f},"dur":{:.3f},"cat":"{}","name":{},"args":{{"kind":{},"ok":{},"bytes":{}}}}})",
                '\n', thread, microseconds(*start_ - trace_.started_), microseconds(length), step_,
                json_quoted(printable(file_)), json_quoted(kind_), bytes_.has_value(), bytes_.value_or(0));
        }
    });
}

void Trace::start() {
    const std::scoped_lock lock(mutex_);
    started_ = Clock::now();
    threads_.clear();
    events_.clear();
    on_ = true;
}

std::string Trace::stop() {
    const std::scoped_lock lock(mutex_);
    on_ = false;
    return R"({"traceEvents":[{"ph":"M","pid":1,"name":"process_name","args":{"name":"Larder"}})" +
           std::exchange(events_, {}) + "]}\n";
}

} // namespace larder::host
