#include "support/process.hpp"

#include "support/files.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <system_error>

namespace larder::test {

Exit run(const std::vector<std::string>& words, const std::filesystem::path& folder) {
    const TempFolder captured;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, captured.file("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, captured.file("err", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) {
        arguments[i] = const_cast<char*>(words[i].c_str());
    }
    pid_t child = 0;
    const int error = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    int status = 0;
    if (error != 0 || waitpid(child, &status, 0) != child) {
        throw std::system_error(error != 0 ? error : errno, std::generic_category(), "cannot run " + words[0]);
    }
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(captured / "out"),
            read_file(captured / "err")};
}

Exit shell(const std::string& line, const std::filesystem::path& folder) {
    return run({"bash", "-o", "pipefail", "-c", "PATH=$0:$PATH\n" + line, LARDER_COMMAND_DIR}, folder);
}

} // namespace larder::test
