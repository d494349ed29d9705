// The contexts that a plugin gets in a worker. Memory is the worker's own; all else is a question to the host.
#pragma once

#include "isolate/worker/session.hpp"

#include <larder/context.h>

namespace larder::host::isolate::worker {

/// What one order works with.
class Workspace {
public:
    explicit Workspace(Session& owner)
        : session(owner), relay(owner), budget_(owner.limits.max_decode_memory) {}

    /// A value that the host has sent.
    static void* receive(Received& in, const Layout& layout, Arena& arena);

    /// Asks the host. `read` takes the rest of an answer of LARDER_OK.
    template <class Read>
    larder_status ask(const Message& question, const Read& read) {
        return session.ask(question, [&](Received& answer, larder_status status) {
            if (status == LARDER_OK) {
                read(answer);
            }
        });
    }
    larder_status ask(const Message& question) {
        return ask(question, [](Received&) {});
    }
    larder_status ask_for_value(const Message& question, const Layout& layout, const void** out);
    larder_status settings(const larder_type* section, const void** out);

    Session& session;
    Relay relay;

private:
    Budget budget_;
    Budget unlimited_{UINT64_MAX};
    std::map<const larder_type*, const void*> sections_;

public:
    Arena kept{default_allocator(), budget_};
    Arena scratch{default_allocator(), budget_};
    Arena answers{default_allocator(), unlimited_}; ///< which the host has counted already
};

class DecodeContext : public larder_decode_cx {
public:
    /// Reads the order's file.
    DecodeContext(Workspace& workspace, Received& order);
    DecodeContext(const DecodeContext&) = delete;
    DecodeContext& operator=(const DecodeContext&) = delete;

    /// In the order that the host has them.
    const std::vector<Value>& parts() const { return parts_; }

private:
    template <auto Method, class... Arguments>
    static larder_status LARDER_CALL call(larder_decode_cx* cx, Arguments... arguments);
    /// For the functions that give a result in place of a status.
    template <auto Method, class Result, class... Arguments>
    static Result LARDER_CALL fetch(larder_decode_cx* cx, Arguments... arguments);

    larder_status on_allocate(void** out, std::uint64_t count, std::uint64_t each, std::uint64_t alignment,
                              larder_memory_flags flags);
    larder_status on_keep_string(larder_str text, larder_str* out);
    larder_status on_cancelled(larder_bool* out);
    larder_status on_settings(const larder_type* section, const void** out);
    larder_status on_exists(larder_bool* out, larder_str name);
    larder_status on_read(larder_str name, larder_read_flags flags, larder_bytes* out);
    larder_status on_open(larder_str name, larder_stream* out);
    larder_status on_list(larder_str folder, larder_bool recursive, larder_strs* out);
    larder_status on_decode(const larder_type* kind, larder_str name, const void** out);
    larder_status on_refer(const larder_ref* named, larder_ref* out);
    larder_status on_add_part(larder_str label, const larder_type* kind, void** out);
    larder_status on_decode_part(larder_str label, const larder_type* kind, larder_bytes embedded);
    larder_status on_decode_bytes(const larder_type* kind, larder_str name, larder_bytes embedded,
                                  const void** out);
    larder_status on_attempt(larder_status(LARDER_CALL* work)(void*), void* user);
    larder_status on_nearest_name(std::uint64_t* out, larder_str typed, larder_strs known);
    larder_status on_claims(larder_bool* out, const larder_type* kind, larder_str name);

    Workspace& workspace_;
    std::vector<Buffer> files_;
    std::vector<Value> parts_;
    std::shared_ptr<Session> for_streams_; ///< which can tell by it that this call has ended
    Clock::time_point next_cancel_check_;
    larder_bool cancelled_ = 0;
};

class EncodeContext : public larder_encode_cx {
public:
    explicit EncodeContext(Workspace& workspace);

private:
    Workspace& workspace_;
};

} // namespace larder::host::isolate::worker
