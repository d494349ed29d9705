// The little of libuv's loop that watching needs.
#pragma once

#include <uv.h>

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <thread>

namespace larder::host {

/// Its handles must be destroyed before it, and while its thread runs may be used only from there.
class EventLoop {
public:
    /// Gets the name of the file that a watch has seen change. It must not throw.
    using Callback = std::function<void(std::string_view name)>;

    struct Closer {
        void operator()(uv_handle_t* handle) const;
    };
    using Handle = std::unique_ptr<uv_handle_t, Closer>;

    /// Everything here throws `cannot-watch` if the system refuses.
    EventLoop();
    EventLoop(const EventLoop&) = delete;
    ~EventLoop();

    void start();
    void stop();

    Handle every(std::chrono::milliseconds period, Callback callback);

    /// Runs its callback after any thread has passed it to `ring`.
    Handle bell(Callback callback);
    static void ring(const Handle& bell);

    /// Only Windows can watch a whole tree.
    enum class Reach : bool { folder, tree };

    /// Watches a file, or what is in a folder; an event of the thing itself comes with its own name, or none.
    /// Null if it is missing or may not be read.
    Handle watch(const std::string& os_path, Reach reach, Callback callback);

private:
    uv_loop_t loop_{};
    Handle stopper_;
    std::thread thread_;
};

} // namespace larder::host
