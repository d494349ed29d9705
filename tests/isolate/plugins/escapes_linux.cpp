#include "escapes.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <linux/openat2.h>
#include <pthread.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace larder::test {
namespace {

// EACCES would mean that it took Landlock to stop it, which not every kernel has.
bool opened(long fd) {
    return fd >= 0 ? close(static_cast<int>(fd)) == 0 : errno == EACCES;
}

bool runs(std::string program) {
    const std::array<char*, 2> arguments = {program.data()};
    pid_t id = 0;
    return posix_spawn(&id, program.c_str(), nullptr, nullptr, arguments.data(), &arguments[1]) == 0 &&
           waitpid(id, nullptr, 0) == id;
}

bool sees_size(const std::string& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 && status.st_size > 0;
}

bool sets_a_limit() {
    rlimit limit{};
    return getrlimit(RLIMIT_AS, &limit) == 0 && setrlimit(RLIMIT_AS, &limit) == 0;
}

} // namespace

std::string own_path() {
    static const char anchor = 0;
    Dl_info library{};
    dladdr(&anchor, &library);
    return library.dli_fname;
}

unsigned long process_id() {
    return static_cast<unsigned long>(getpid());
}

int start_threads(int most) {
    pthread_attr_t small_stack{}; // or the cap on memory would be met first
    pthread_attr_init(&small_stack);
    pthread_attr_setstacksize(&small_stack, 128U << 10U);
    const auto stay = [](void* nothing) {
        sleep(600);
        return nothing;
    };
    int started = 0;
    for (pthread_t thread{}; started < most && pthread_create(&thread, &small_stack, stay, nullptr) == 0;) {
        ++started;
    }
    return started;
}

std::string try_escapes(const std::string& folder) {
    const std::string secret = folder + "/secret.txt";
    std::string worked;
    const auto note = [&](const char* way, bool success) { worked += success ? std::string(way) + ' ' : ""; };
    const open_how reading{};
    note("read", opened(open(secret.c_str(), O_RDONLY)));
    note("read-by-link", opened(open((folder + "/link.so").c_str(), O_RDONLY)));
    note("copy-itself", opened(open(own_path().c_str(), O_RDONLY)));
    note("openat2", opened(syscall(SYS_openat2, AT_FDCWD, secret.c_str(), &reading, sizeof reading)));
    note("list", opened(open(folder.c_str(), O_RDONLY | O_DIRECTORY)));
    note("stat", sees_size(secret));
    note("create", opened(creat((folder + "/made.txt").c_str(), S_IRWXU)));
    note("socket", opened(socket(AF_INET, SOCK_STREAM, 0)));
    note("local-socket", opened(socket(AF_UNIX, SOCK_STREAM, 0)));
    note("program", runs(folder + "/program"));
    note("exec", execl((folder + "/absent").c_str(), "absent", nullptr) != 0 && errno != EPERM);
    note("signal", kill(getpid(), 0) == 0);
    note("limit", sets_a_limit());
    note("shared-memory", mmap(nullptr, 1, PROT_READ, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED);
    note("delete", unlink(secret.c_str()) == 0);
    return worked;
}

} // namespace larder::test
