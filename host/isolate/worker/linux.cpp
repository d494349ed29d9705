#include "isolate/channel.hpp"
#include "isolate/linux/descriptors.hpp"
#include "isolate/worker/sanitizers.hpp"
#include "isolate/worker/seccomp.hpp"
#include "isolate/worker/system.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>

#include <csignal>
#include <fstream>

#ifdef LARDER_SANITIZED
// A worker has no environment. Under a sanitizer it is to crash, and to run out of memory, as it does without.
// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizers choose these names
extern "C" [[gnu::visibility("default")]] const char* __asan_default_options() {
    return "allocator_may_return_null=1:handle_segv=0:symbolize=0:detect_leaks=0:quarantine_size_mb=16";
}
extern "C" [[gnu::visibility("default")]] const char* __tsan_default_options() {
    return "allocator_may_return_null=1:handle_segv=0:symbolize=0:halt_on_error=1:atexit_sleep_ms=0";
}
// NOLINTEND(bugprone-reserved-identifier)
#endif

namespace larder::host::isolate::worker {
namespace {

class HostChannel final : public Channel {
public:
    HostChannel() {
        const Fd file(memory_fd);
        auto& memory = *static_cast<SharedMemory*>(checked(
            mmap(nullptr, sizeof(SharedMemory), PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), 0), "mmap"));
        attach(memory.to_worker, memory.to_host);
    }

private:
    void wake_peer() override { std::ignore = ::write(bell_fd, "", 1); }

    void sleep() override {
        std::array<char, 64> rings{};
        if (const ssize_t count = ::read(bell_fd, rings.data(), rings.size());
            count == 0 || (count < 0 && errno != EINTR)) {
            std::_Exit(0);
        }
    }
};

// The kernel kills this process when the pipe's other end closes, even if the plugin hangs. A parent's death
// signal would not do: that comes when the thread that started the worker ends.
void end_with_host() {
    checked(fcntl(lifeline_fd, F_SETOWN, getpid()), "F_SETOWN");
    checked(fcntl(lifeline_fd, F_SETSIG, SIGKILL), "F_SETSIG");
    checked(fcntl(lifeline_fd, F_SETFL, O_ASYNC | O_NONBLOCK), "O_ASYNC");
}

void lower(decltype(RLIMIT_AS) resource, rlim_t most) {
    rlimit limit{};
    checked(getrlimit(resource, &limit), "getrlimit");
    limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_cur, most);
    checked(setrlimit(resource, &limit), "setrlimit");
}

// A sanitizer has reserved terabytes before this.
std::uint64_t reserved_by_sanitizer() {
    std::uint64_t pages = 0;
    if constexpr (sanitized) {
        std::ifstream("/proc/self/statm") >> pages;
    }
    return pages * static_cast<std::uint64_t>(getpagesize());
}

// The kernel holds all of the user's threads against this limit, not only the worker's.
rlim_t most_threads() {
    constexpr rlim_t more = 2048;
    rlimit limit{};
    checked(getrlimit(RLIMIT_NPROC, &limit), "getrlimit");
    struct sysinfo machine{};
    checked(sysinfo(&machine), "sysinfo");
    return std::min(limit.rlim_cur / 2, machine.procs + more);
}

void limit_resources(std::uint64_t memory_cap) {
    lower(RLIMIT_AS, memory_cap + reserved_by_sanitizer());
    lower(RLIMIT_NOFILE, most_descriptors);
    lower(RLIMIT_NPROC, most_threads());
    lower(RLIMIT_CORE, 0);
    checked(prctl(PR_SET_DUMPABLE, 0, 0, 0, 0), "PR_SET_DUMPABLE");

    // One heap, since each reserves 64 MiB of the cap. It keeps some of what a decode frees for the next,
    // which then need not fault its pages in.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
}

void drop_privileges() {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
    checked(syscall(SYS_capset, &header, none.data()), "capset");
    checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "PR_SET_NO_NEW_PRIVS");
}

// A second wall, where the kernel has it: a set of rules that allows nothing.
void deny_all_paths() {
    const landlock_ruleset_attr handled{(LANDLOCK_ACCESS_FS_MAKE_SYM << 1U) - 1};
    if (const Fd rules(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)); rules) {
        checked(syscall(SYS_landlock_restrict_self, rules.get(), 0), "landlock_restrict_self");
    }
}

} // namespace

std::unique_ptr<Link> connect_to_host(std::span<char*> /*arguments*/) {
    return std::make_unique<HostChannel>();
}

void confine(std::uint64_t memory_cap) {
    end_with_host();
    limit_resources(memory_cap);
    drop_privileges();
    deny_all_paths();
    filter_system_calls();
}

} // namespace larder::host::isolate::worker
