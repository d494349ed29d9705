// libuv cannot start a worker: it would take over the program's SIGCHLD, and pass on its descriptors.
#include "isolate/process.hpp"

#include "isolate/channel.hpp"
#include "isolate/linux/lender.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>

namespace larder::host::isolate {
namespace {

void insist_on_success(int error) {
    if (error != 0) {
        throw std::system_error(error, std::generic_category());
    }
}

class Spawner {
public:
    Spawner() {
        posix_spawn_file_actions_init(&actions_);
        posix_spawnattr_init(&attributes_);
    }
    Spawner(const Spawner&) = delete;
    Spawner& operator=(const Spawner&) = delete;
    ~Spawner() {
        posix_spawn_file_actions_destroy(&actions_);
        posix_spawnattr_destroy(&attributes_);
    }

    void hand_over(const Fd& file, Inherited as) {
        // Moved out of the way first, or handing over one might overwrite another.
        const Fd& moved =
            handed_.emplace_back(checked(fcntl(file.get(), F_DUPFD_CLOEXEC, first_unused_fd), "dup"));
        insist_on_success(posix_spawn_file_actions_adddup2(&actions_, moved.get(), as));
    }

    /// Hands over one end of a new pair of sockets, and gives the other.
    Fd connect(int type, Inherited as) {
        std::array<int, 2> ends{};
        checked(socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
        Fd ours(ends[0]);
        hand_over(Fd(ends[1]), as);
        return ours;
    }

    pid_t spawn(std::string program) {
        insist_on_success(posix_spawn_file_actions_addopen(&actions_, STDOUT_FILENO, "/dev/null", O_WRONLY, 0));
        insist_on_success(posix_spawn_file_actions_adddup2(&actions_, STDOUT_FILENO, STDERR_FILENO));
        insist_on_success(posix_spawn_file_actions_addclosefrom_np(&actions_, first_unused_fd));

        sigset_t signals;
        sigemptyset(&signals);
        posix_spawnattr_setsigmask(&attributes_, &signals);
        sigfillset(&signals);
        posix_spawnattr_setsigdefault(&attributes_, &signals);
        // In a group of its own, so that Ctrl-C is for the host to handle.
        posix_spawnattr_setflags(&attributes_,
                                 POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);

        const char* const libraries = secure_getenv("LD_LIBRARY_PATH");
        std::string variable = libraries != nullptr ? fmt::format("LD_LIBRARY_PATH={}", libraries) : "";
        const std::array<char*, 2> environment = {variable.empty() ? nullptr : variable.data()};
        const std::array<char*, 2> arguments = {program.data()};
        pid_t id = 0;
        insist_on_success(
            posix_spawn(&id, program.c_str(), &actions_, &attributes_, arguments.data(), environment.data()));
        return id;
    }

private:
    posix_spawn_file_actions_t actions_{};
    posix_spawnattr_t attributes_{};
    std::vector<Fd> handed_;
};

struct Unmap {
    void operator()(SharedMemory* memory) const { munmap(memory, sizeof *memory); }
};

class Process final : public Channel {
public:
    Process(const std::string& program, std::shared_ptr<const Lender> lender, std::uint64_t memory_cap)
        : lender_(std::move(lender)), memory_cap_(memory_cap) {
        Spawner spawner;
        const Fd memory = memory_file("larder-channel", {}, sizeof(SharedMemory));
        memory_.reset(static_cast<SharedMemory*>(checked(
            mmap(nullptr, sizeof(SharedMemory), PROT_READ | PROT_WRITE, MAP_SHARED, memory.get(), 0), "mmap")));
        attach(memory_->to_host, memory_->to_worker);
        spawner.hand_over(memory, memory_fd);

        std::array<int, 2> ends{};
        checked(pipe2(ends.data(), O_CLOEXEC), "pipe");
        lifeline_ = Fd(ends[1]);
        spawner.hand_over(Fd(ends[0]), lifeline_fd);
        bell_ = spawner.connect(SOCK_STREAM, bell_fd);
        requests_ = spawner.connect(SOCK_SEQPACKET, lender_fd);

        // Known by a descriptor from here on: if the program reaps children itself, the id may be used again.
        const pid_t id = spawner.spawn(program);
        process_ = Fd(syscall(SYS_pidfd_open, id, 0));
        if (const int error = errno; !process_) {
            bell_ = Fd(); // at which it leaves
            waitpid(id, nullptr, 0);
            insist_on_success(error);
        }
    }

    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() override { end(); }

    void end_loading() override { requests_ = Fd(); }

    bool has_ended() override {
        pollfd ended{process_.get(), POLLIN};
        return peer_is_asleep() && poll(&ended, 1, 0) > 0;
    }

private:
    void wake_peer() override { send(bell_.get(), "", 1, MSG_NOSIGNAL | MSG_DONTWAIT); }

    void sleep() override {
        std::array<pollfd, 2> watched = {{{bell_.get(), POLLIN}, {requests_.get(), POLLIN}}};
        if (poll(watched.data(), requests_ ? 2 : 1, milliseconds_until(deadline)) <= 0) {
            return;
        }
        if (watched[1].revents != 0 && !lender_->serve(requests_.get(), has_plugin_)) {
            end_loading();
        }
        if (std::array<char, 64> rings{}; watched[0].revents != 0) {
            const ssize_t count = recv(bell_.get(), rings.data(), rings.size(), MSG_DONTWAIT);
            if (count == 0 || (count < 0 && errno != EAGAIN)) {
                throw explain(end());
            }
        }
    }

    // All zeroes if the program has reaped it, or ignores its children.
    siginfo_t end() const {
        syscall(SYS_pidfd_send_signal, process_.get(), SIGKILL, nullptr, 0);
        siginfo_t ending{};
        while (waitid(P_PIDFD, static_cast<id_t>(process_.get()), &ending, WEXITED) != 0 && errno == EINTR) {
        }
        return ending;
    }

    Fault explain(const siginfo_t& ending) const {
        if (ending.si_code == CLD_EXITED) {
            return exited(ending.si_status, memory_cap_);
        }
        const char* const signal = ending.si_code != 0 ? sigdescr_np(ending.si_status) : nullptr;
        return {"crashed", signal != nullptr ? fmt::format("crashed ({})", signal) : "crashed"};
    }

    std::shared_ptr<const Lender> lender_;
    std::uint64_t memory_cap_;
    std::unique_ptr<SharedMemory, Unmap> memory_;
    Fd lifeline_;
    Fd bell_;
    Fd requests_;
    Fd process_;
    bool has_plugin_ = false;
};

} // namespace

const char* const worker_name = "larder-worker";

Launch launcher(const std::filesystem::path& program, const std::filesystem::path& plugin,
                std::uint64_t memory_cap) {
    return [=, lender = std::make_shared<const Lender>(plugin)]() -> std::unique_ptr<Link> {
        try {
            return std::make_unique<Process>(program, lender, memory_cap);
        } catch (const std::system_error& error) {
            throw cannot_launch(program, error);
        }
    };
}

} // namespace larder::host::isolate
