#include "isolate/worker/seccomp.hpp"

#include "isolate/linux/descriptors.hpp"
#include "isolate/worker/sanitizers.hpp"

#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <ucontext.h>

#include <csignal>
#include <memory>

namespace larder::host::isolate::worker {
namespace {

constexpr std::array harmless = {
    // On the descriptors that it has.
    SCMP_SYS(read), SCMP_SYS(readv), SCMP_SYS(pread64), SCMP_SYS(write), SCMP_SYS(writev), SCMP_SYS(lseek),
    SCMP_SYS(fstat), SCMP_SYS(recvmsg),
    // Its own memory, threads and signals.
    SCMP_SYS(brk), SCMP_SYS(mremap), SCMP_SYS(mprotect), SCMP_SYS(munmap), SCMP_SYS(futex),
    SCMP_SYS(set_robust_list), SCMP_SYS(rseq), SCMP_SYS(sched_yield), SCMP_SYS(rt_sigaction),
    SCMP_SYS(rt_sigprocmask), SCMP_SYS(rt_sigreturn), SCMP_SYS(sigaltstack), SCMP_SYS(restart_syscall),
    SCMP_SYS(exit), SCMP_SYS(exit_group),
    // Time, chance, and facts that the C library does not expect to be refused.
    SCMP_SYS(clock_gettime), SCMP_SYS(clock_getres), SCMP_SYS(gettimeofday), SCMP_SYS(clock_nanosleep),
    SCMP_SYS(nanosleep), SCMP_SYS(getrandom), SCMP_SYS(getpid), SCMP_SYS(gettid), SCMP_SYS(getuid),
    SCMP_SYS(geteuid), SCMP_SYS(getgid), SCMP_SYS(getegid), SCMP_SYS(sched_getaffinity), SCMP_SYS(sysinfo)};

// The dynamic loader's two calls that take a path are trapped, and answered here. None of this is trusted: the
// plugin can replace it, and would gain nothing, since it is the host that decides what to lend.
class TrappedCall {
public:
    explicit TrappedCall(void* context) : machine_(static_cast<ucontext_t*>(context)->uc_mcontext) {}

    template <class T>
    T argument(std::size_t index) const {
#ifdef __x86_64__
        const auto value = machine_.gregs[std::array{REG_RDI, REG_RSI, REG_RDX}[index]];
#else
        const auto value = machine_.regs[index];
#endif
        return T(value); // NOLINT(performance-no-int-to-ptr): registers hold pointers
    }

    void give(long result) {
#ifdef __x86_64__
        machine_.gregs[REG_RAX] = result;
#else
        machine_.regs[0] = result;
#endif
    }

private:
    mcontext_t& machine_;
};

bool still_lending = true;

long borrow_library(const char* path) {
    still_lending = still_lending && write(lender_fd, path, std::strlen(path) + 1) > 0;
    const int fd = still_lending ? FdMessage().receive(lender_fd) : -1;
    return fd >= 0 ? fd : -(still_lending ? ENOENT : EPERM);
}

long status_of(int fd, const char* path, struct stat* out) {
    if (path == nullptr || *path == '\0') {
        return syscall(SYS_fstat, fd, out) == 0 ? 0 : -errno;
    }
    if (!still_lending) {
        return -EPERM;
    }
    *out = {}; // the loader gives up on a folder in its search path that seems not to exist
    out->st_mode = S_IFDIR;
    return 0;
}

void answer_trap(int /*signal*/, siginfo_t* trap, void* context) {
    const int saved = errno;
    TrappedCall call(context);
    const auto* path = call.argument<const char*>(1);
    call.give(trap->si_syscall == SYS_openat
                  ? borrow_library(path)
                  : status_of(call.argument<int>(0), path, call.argument<struct stat*>(2)));
    errno = saved;
}

class Filter {
public:
    Filter() : context_(seccomp_init(SCMP_ACT_ERRNO(EPERM)), seccomp_release) {
        insist(context_ ? seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_TSYNC, 1) : -ENOMEM);
        insist(seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS));
    }

    void add(std::uint32_t action, int call, std::initializer_list<scmp_arg_cmp> conditions = {}) {
        insist(seccomp_rule_add_array(context_.get(), action, call, static_cast<unsigned>(conditions.size()),
                                      conditions.begin()));
    }
    void allow_if(int call, scmp_arg_cmp condition) { add(SCMP_ACT_ALLOW, call, {condition}); }
    void load() { insist(seccomp_load(context_.get())); }

private:
    static void insist(int result) {
        if (result < 0) {
            throw std::system_error(-result, std::generic_category(), "seccomp");
        }
    }

    std::unique_ptr<void, decltype(&seccomp_release)> context_;
};

} // namespace

void filter_system_calls() {
    struct sigaction handling{};
    handling.sa_sigaction = answer_trap;
    handling.sa_flags = SA_SIGINFO | SA_NODEFER;
    checked(sigaction(SIGSYS, &handling, nullptr), "sigaction");
    std::signal(SIGPIPE, SIG_IGN);

    Filter filter;
    for (const int call : harmless) {
        filter.add(SCMP_ACT_ALLOW, call);
    }
    filter.add(SCMP_ACT_TRAP, SCMP_SYS(openat));
    filter.add(SCMP_ACT_TRAP, SCMP_SYS(newfstatat));

    // Threads, but no processes. A filter cannot read the flags of clone3, so the C library must fall back.
    filter.allow_if(SCMP_SYS(clone), {0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, CLONE_THREAD});
    filter.add(SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(clone3));
    filter.allow_if(SCMP_SYS(tgkill), {0, SCMP_CMP_EQ, static_cast<scmp_datum_t>(getpid())});
    // Shared pages outlast their mapping, and so would escape the cap on address space.
    filter.allow_if(SCMP_SYS(mmap), {3, SCMP_CMP_MASKED_EQ, MAP_SHARED, 0});
    filter.allow_if(SCMP_SYS(madvise), {2, SCMP_CMP_LE, MADV_DODUMP});
    filter.add(SCMP_ACT_ALLOW, SCMP_SYS(prlimit64), {{0, SCMP_CMP_EQ, 0}, {2, SCMP_CMP_EQ, 0}});

    // Any but the lifeline. By bits, since the kernel ignores the upper half of the argument.
    static_assert(lifeline_fd == 0);
    for (scmp_datum_t bit = 1; bit < most_descriptors; bit *= 2) {
        filter.allow_if(SCMP_SYS(close), {0, SCMP_CMP_MASKED_EQ, bit, bit});
    }
    if constexpr (sanitized) { // UBSan finds out whether memory is readable by writing it to a pipe
        filter.add(SCMP_ACT_ALLOW, SCMP_SYS(pipe));
        filter.add(SCMP_ACT_ALLOW, SCMP_SYS(pipe2));
    }
    filter.load();
}

} // namespace larder::host::isolate::worker
