#pragma once

#include "isolate/message.hpp"

#include <map>
#include <mutex>

namespace larder::host::isolate::worker {

/// The host learns of it by the exit status, and starts another worker.
[[noreturn]] void exit_out_of_memory();

/// A status of the plugin's, as the host is to hear it. A worker that has run short of memory may have leaked
/// it, so it goes no further.
larder_status sendable(larder_status status);

/// A plugin's layout, proved sound, with the bytes that show it to the host.
struct KnownLayout {
    explicit KnownLayout(const larder_type* type);

    Layout layout;
    std::string description;
};

/// A worker's side of the conversation. The plugin's own threads may log and read streams, so they take turns.
class Session {
public:
    explicit Session(Link& link) : link_(link) {}

    /// Throws `bad-layout`.
    const KnownLayout& know(const larder_type* type);

    Received next_order() { return {link_, UINT64_MAX}; }
    void tell(const Message& message);

    /// Gives the answer's status, and lets `read(answer, status)` take the rest of it.
    template <class Read>
    larder_status ask(const Message& question, const Read& read) noexcept {
        try {
            const std::scoped_lock lock(turn_);
            question.send(link_);
            Received answer(link_, UINT64_MAX);
            const larder_status status = answer.status();
            read(answer, status);
            return status;
        } catch (...) {
            exit_out_of_memory(); // with part of an answer unread
        }
    }

    /// Runs the plugin's code. At all other times the turn is the main thread's, since the host is not
    /// listening.
    template <class Work>
    auto during_call(const Work& work) {
        const auto take_back = [](std::recursive_mutex* turn) { turn->lock(); };
        turn_.unlock();
        const std::unique_ptr<std::recursive_mutex, decltype(take_back)> lent(&turn_);
        return work();
    }

    larder_limits limits{};

private:
    Link& link_;
    std::recursive_mutex turn_;
    std::unique_lock<std::recursive_mutex> main_turn_{turn_};
    std::map<const larder_type*, KnownLayout> layouts_;
};

/// Passes problems to the host as they are reported.
class Relay : public larder_reporter {
public:
    explicit Relay(Session& session) : larder_reporter{sizeof(larder_reporter), pass_on}, session_(session) {}

    /// Runs `work`, which gives a status, and reports whatever it throws.
    template <class Work>
    larder_status guard(const Work& work) noexcept {
        Problems problems;
        larder_status status = LARDER_OK;
        const larder_status thrown = attempt(problems, {}, [&] { status = work(); });
        if (thrown == LARDER_OUT_OF_MEMORY) {
            exit_out_of_memory();
        }
        forward(problems, this);
        status = thrown != LARDER_OK ? thrown : status;
        failed |= status != LARDER_OK;
        return status;
    }

    /// Whether the host has an error for this call.
    bool failed = false;

private:
    static void LARDER_CALL pass_on(larder_reporter* reporter, const larder_problem* problem);

    Session& session_;
};

} // namespace larder::host::isolate::worker
