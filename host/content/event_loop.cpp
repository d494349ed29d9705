#include "content/event_loop.hpp"

#include "base/problem.hpp"
#include "shared/file_request.hpp"
#include "shared/system_path.hpp"

#include <fmt/core.h>

#include <array>

namespace larder::host {
namespace {

// libuv has its handles until their close callbacks, so each lives on the heap with its function.
struct Slot {
    uv_any_handle any;
    EventLoop::Callback callback;
};

void call(const auto* handle, const char* name = nullptr) {
    static_cast<Slot*>(handle->data)->callback(os::with_slashes(name != nullptr ? name : ""));
}

void check(int result) {
    if (result == UV_ENOSPC) {
        throw Failure("cannot-watch", {},
                      "changes cannot be seen, because the system has no file watches left; on Linux, raise "
                      "the sysctl fs.inotify.max_user_watches");
    }
    if (result < 0) {
        throw Failure("cannot-watch", {},
                      fmt::format("changes cannot be seen: {}{}", uv_strerror(result),
                                  result == UV_EMFILE ? "; on Linux, raise `ulimit -n` or the sysctl "
                                                        "fs.inotify.max_user_instances"
                                                      : ""));
    }
}

template <class Type>
Type* as(const EventLoop::Handle& handle) {
    return reinterpret_cast<Type*>(handle.get());
}

template <class Type, class... Arguments>
EventLoop::Handle make(uv_loop_t& loop, EventLoop::Callback callback,
                       int (*init)(uv_loop_t*, Type*, Arguments...),
                       std::type_identity_t<Arguments>... arguments) {
    auto slot = std::make_unique<Slot>(Slot{{}, std::move(callback)});
    check(init(&loop, reinterpret_cast<Type*>(&slot->any), arguments...));
    slot->any.handle.data = slot.get();
    return EventLoop::Handle(&slot.release()->any.handle);
}

} // namespace

void EventLoop::Closer::operator()(uv_handle_t* handle) const {
    uv_close(handle, [](uv_handle_t* closed) { delete static_cast<Slot*>(closed->data); });
}

EventLoop::EventLoop() {
    // libuv aborts if it runs out of descriptors while it makes a process's first loop. Two pipes show that
    // enough are left.
    std::array<uv_file, 4> spare{-1, -1, -1, -1};
    const int probed = std::min(uv_pipe(spare.data(), 0, 0), uv_pipe(&spare[2], 0, 0));
    for (const uv_file file : spare) {
        if (file >= 0) {
            const os::FileRequest closing(uv_fs_close, file);
        }
    }
    check(probed);
    check(uv_loop_init(&loop_));
}

EventLoop::~EventLoop() {
    stop();
    uv_run(&loop_, UV_RUN_DEFAULT); // to finish closing the handles
    uv_loop_close(&loop_);
}

void EventLoop::start() {
    stopper_ = bell([this](std::string_view) { uv_stop(&loop_); });
    thread_ = std::thread([this] { uv_run(&loop_, UV_RUN_DEFAULT); });
}

void EventLoop::stop() {
    if (thread_.joinable()) {
        ring(stopper_);
        thread_.join();
    }
    stopper_.reset();
}

EventLoop::Handle EventLoop::every(std::chrono::milliseconds period, Callback callback) {
    Handle timer = make(loop_, std::move(callback), uv_timer_init);
    const auto count = static_cast<std::uint64_t>(period.count());
    check(uv_timer_start(as<uv_timer_t>(timer), [](uv_timer_t* fired) { call(fired); }, count, count));
    return timer;
}

EventLoop::Handle EventLoop::bell(Callback callback) {
    return make(loop_, std::move(callback), uv_async_init, [](uv_async_t* rung) { call(rung); });
}

void EventLoop::ring(const Handle& bell) {
    uv_async_send(as<uv_async_t>(bell));
}

EventLoop::Handle EventLoop::watch(const std::string& os_path, Reach reach, Callback callback) {
    Handle watch = make(loop_, std::move(callback), uv_fs_event_init);
    const auto on_event = [](uv_fs_event_t* seen, const char* name, int /*events*/, int status) {
        if (status < 0) { // Windows would say for ever that the folder is gone
            uv_fs_event_stop(seen);
        }
        call(seen, name);
    };
    const int result = uv_fs_event_start(as<uv_fs_event_t>(watch), on_event, os::UvPath(os_path).c_str(),
                                         reach == Reach::tree ? UV_FS_EVENT_RECURSIVE : 0);
    if (result == UV_ENOENT || result == UV_ENOTDIR || result == UV_EACCES || result == UV_EPERM) {
        return nullptr;
    }
    check(result);
    return watch;
}

} // namespace larder::host
