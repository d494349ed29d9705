#include "cook/rules/program.hpp"

#include <fmt/core.h>
#include <uv.h>

#include <algorithm>
#include <array>

namespace larder::cook::rules {
namespace {

void note_exit(uv_process_t* process, std::int64_t status, int signal) {
    *static_cast<std::string*>(process->data) = signal != 0   ? fmt::format("was ended by signal {}", signal)
                                                : status != 0 ? fmt::format("ended with status {}", status)
                                                              : "";
    uv_close(reinterpret_cast<uv_handle_t*>(process), nullptr);
}

std::string not_started(int error) {
    return fmt::format("could not be started: {}", uv_strerror(error));
}

std::string spawn_and_wait(std::vector<std::string>& arguments, uv_file output) {
    std::vector<char*> pointers(arguments.size() + 1);
    std::ranges::transform(arguments, pointers.begin(), [](std::string& argument) { return argument.data(); });
    std::array<uv_stdio_container_t, 3> streams = {
        {{UV_INHERIT_FD, {.fd = 0}}, {UV_INHERIT_FD, {.fd = output}}, {UV_INHERIT_FD, {.fd = 2}}}};
    const uv_process_options_t options{.exit_cb = note_exit,
                                       .file = pointers.front(),
                                       .args = pointers.data(),
                                       .stdio_count = streams.size(),
                                       .stdio = streams.data()};
    uv_loop_t loop{};
    if (const int error = uv_loop_init(&loop); error != 0) {
        return not_started(error);
    }
    std::string fault;
    uv_process_t process{.data = &fault};
    if (const int error = uv_spawn(&loop, &process, &options); error != 0) {
        fault = not_started(error);
        uv_close(reinterpret_cast<uv_handle_t*>(&process), nullptr);
    }
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return fault;
}

} // namespace

std::string run_program(std::vector<std::string> arguments, const std::string& stdout_os_path) {
    if (stdout_os_path.empty()) {
        return spawn_and_wait(arguments, 1);
    }
    uv_fs_t request{};
    const uv_file file = uv_fs_open(nullptr, &request, stdout_os_path.c_str(),
                                    UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_TRUNC, 0666, nullptr);
    uv_fs_req_cleanup(&request);
    if (file < 0) {
        return fmt::format("cannot write to {}: {}", stdout_os_path, uv_strerror(file));
    }
    std::string fault = spawn_and_wait(arguments, file);
    uv_fs_close(nullptr, &request, file, nullptr);
    return fault;
}

} // namespace larder::cook::rules
