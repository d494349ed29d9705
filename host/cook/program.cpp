#include "cook/program.hpp"

#include "shared/file_request.hpp"
#include "shared/system_path.hpp"

#include <fmt/core.h>
#include <uv.h>

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <stdexcept>
#include <utility>

namespace larder::cook {
namespace {

void close(auto& handle) {
    uv_close(reinterpret_cast<uv_handle_t*>(&handle), nullptr);
}

std::string ending(std::int64_t status, int signal) {
    if (signal != 0) {
        return fmt::format("was ended by signal {}", signal);
    }
    if (status > 0xFFFF) { // a crash on Windows, which is known by its hexadecimal digits
        return fmt::format("ended with status 0x{:X}", status);
    }
    return status != 0 ? fmt::format("ended with status {}", status) : "";
}

std::string not_started(int error) {
    return fmt::format("could not be started: {}", uv_strerror(error));
}

std::vector<std::string> own_environment_with(Environment added) {
    uv_env_item_t* items = nullptr;
    int count = 0;
    if (uv_os_environ(&items, &count) != 0) {
        throw std::bad_alloc();
    }
    const auto free = [count](uv_env_item_t* all) { uv_os_free_environ(all, count); };
    const std::unique_ptr<uv_env_item_t, decltype(free)> freed(items, free);
    for (const uv_env_item_t& item : std::span(items, static_cast<std::size_t>(count))) {
        added.try_emplace(item.name, item.value);
    }
    std::vector<std::string> lines;
    for (const auto& [name, value] : added) {
        lines.push_back(fmt::format("{}={}", name, value));
    }
    return lines;
}

// Ended by a null pointer.
std::vector<char*> pointers_to(std::vector<std::string>& texts) {
    std::vector<char*> pointers(texts.size() + 1);
    std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
    return pointers;
}

// Reads a program's output by lines, and kills the program if it stops showing progress.
class Listener {
public:
    Listener(std::uint32_t patience, const std::function<bool(std::string_view)>& hear)
        : patience_(patience), hear_(hear) {}

    uv_stdio_container_t open(uv_loop_t& loop) {
        uv_pipe_init(&loop, &pipe_, 0);
        uv_timer_init(&loop, &timer_);
        pipe_.data = timer_.data = this;
        return {static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_WRITABLE_PIPE), {.stream = stream()}};
    }

    void start(uv_process_t& process) {
        process_ = &process;
        const auto lend = [](uv_handle_t* pipe, std::size_t /*suggested*/, uv_buf_t* out) {
            auto& buffer = static_cast<Listener*>(pipe->data)->buffer_;
            *out = uv_buf_init(buffer.data(), static_cast<unsigned>(buffer.size()));
        };
        uv_read_start(stream(), lend, [](uv_stream_t* pipe, ssize_t count, const uv_buf_t* /*buffer*/) {
            static_cast<Listener*>(pipe->data)->take(count);
        });
        // The timer lasts as long as the process or its output does, but keeps nothing waiting by itself.
        uv_unref(reinterpret_cast<uv_handle_t*>(&timer_));
        wait_again();
    }

    void stop() {
        close(pipe_);
        close(timer_);
    }

    std::string fault() const {
        return gave_up_ ? fmt::format("hung for {} s, and was killed", patience_) : "";
    }

private:
    static constexpr std::size_t longest_line = 1U << 16U;

    uv_stream_t* stream() { return reinterpret_cast<uv_stream_t*>(&pipe_); }

    void wait_again() {
        const auto give_up = [](uv_timer_t* timer) {
            auto& self = *static_cast<Listener*>(timer->data);
            uv_read_stop(self.stream());
            if (uv_is_active(reinterpret_cast<uv_handle_t*>(self.process_)) != 0) {
                self.gave_up_ = true;
                uv_process_kill(self.process_, SIGKILL);
            }
        };
        uv_timer_start(&timer_, give_up, std::uint64_t{patience_} * 1000, 0);
    }

    void take(ssize_t count) {
        if (count < 0) {
            uv_read_stop(stream());
            return;
        }
        for (const char byte : std::string_view(buffer_.data(), static_cast<std::size_t>(count))) {
            if (byte != '\n') {
                line_.append(line_.size() < longest_line ? 1 : 0, byte);
            } else if (hear_(std::exchange(line_, {}))) {
                wait_again();
            }
        }
    }

    std::uint32_t patience_;
    const std::function<bool(std::string_view)>& hear_;
    uv_process_t* process_ = nullptr;
    uv_pipe_t pipe_{};
    uv_timer_t timer_{};
    std::array<char, 4096> buffer_{};
    std::string line_;
    bool gave_up_ = false;
};

// The output goes to the listener if there is one.
std::string spawn_and_wait(std::vector<std::string>& arguments, Environment added, uv_file output,
                           Listener* listener = nullptr) {
    uv_loop_t loop{};
    if (const int error = uv_loop_init(&loop); error != 0) {
        return not_started(error);
    }
    std::vector<char*> pointers = pointers_to(arguments);
    std::vector<std::string> environment = own_environment_with(std::move(added));
    std::vector<char*> variables = pointers_to(environment);
    std::array<uv_stdio_container_t, 3> streams = {
        {{UV_INHERIT_FD, {.fd = 0}}, {UV_INHERIT_FD, {.fd = output}}, {UV_INHERIT_FD, {.fd = 2}}}};
    if (listener != nullptr) {
        streams[1] = listener->open(loop);
    }
    const auto note_exit = [](uv_process_t* process, std::int64_t status, int signal) {
        *static_cast<std::string*>(process->data) = ending(status, signal);
    };
    const uv_process_options_t options{.exit_cb = note_exit,
                                       .file = pointers.front(),
                                       .args = pointers.data(),
                                       .env = variables.data(),
                                       .stdio_count = streams.size(),
                                       .stdio = streams.data()};
    std::string fault;
    uv_process_t process{.data = &fault};
    if (const int error = uv_spawn(&loop, &process, &options); error != 0) {
        fault = not_started(error);
    } else if (listener != nullptr) {
        listener->start(process);
    }
    uv_run(&loop, UV_RUN_DEFAULT);

    close(process);
    if (listener != nullptr) {
        listener->stop();
    }
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return fault;
}

} // namespace

std::string run_program(std::vector<std::string> arguments, const std::string& stdout_os_path,
                        Environment added) {
    if (stdout_os_path.empty()) {
        return spawn_and_wait(arguments, std::move(added), 1);
    }
    const os::FileRequest opening(uv_fs_open, os::UvPath(stdout_os_path).c_str(),
                                  UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_TRUNC, 0666);
    const auto file = static_cast<uv_file>(opening.result);
    if (file < 0) {
        return fmt::format("cannot write to {}: {}", stdout_os_path, uv_strerror(file));
    }
    std::string fault = spawn_and_wait(arguments, std::move(added), file);
    const os::FileRequest closing(uv_fs_close, file);
    return fault;
}

std::string follow_program(std::vector<std::string> arguments, std::uint32_t patience,
                           const std::function<bool(std::string_view)>& hear) {
    Listener listener(patience, hear);
    const std::string fault = spawn_and_wait(arguments, {}, 1, &listener);
    return listener.fault().empty() ? fault : listener.fault();
}

std::string own_program() {
    std::string path(1U << 16U, '\0');
    std::size_t size = path.size();
    if (const int error = uv_exepath(path.data(), &size); error != 0) {
        throw std::runtime_error(fmt::format("cannot find this program's file: {}", uv_strerror(error)));
    }
    return path.substr(0, size);
}

} // namespace larder::cook
