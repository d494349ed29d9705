// Calls in which a worker's questions go to a context of the host, as they would from a plugin in process.
#pragma once

#include "content/stream.hpp"
#include "isolate/call.hpp"

namespace larder::host::isolate {

/// The error for anything that would take a live object across.
Problem opaque_problem(const Layout& layout);

class DecodeCall final : public Call {
public:
    DecodeCall(Link& link, const Terms& terms, larder_decode_cx& cx)
        : Call(link, terms, cx.reporter), cx_(cx) {}

    /// After a run that has succeeded: copies the asset and its parts into the context's memory.
    void receive_asset(Value asset);

private:
    void answer(Say say, Received& in) override;
    Message answer_context(Say say, Received& in);
    Message answer_about_kind(Say say, Received& in);
    Message open(larder_str name);
    void read_stream(Received& in);
    void run_attempt();

    larder_decode_cx& cx_;
    std::vector<Value> parts_;
    std::map<std::uint64_t, std::unique_ptr<Stream>> streams_;
    std::uint64_t streams_opened_ = 0;
    int attempts_open_ = 0;
};

class EncodeCall final : public Call {
public:
    EncodeCall(Link& link, const Terms& terms, larder_encode_cx& cx)
        : Call(link, terms, cx.reporter), cx_(cx) {}

private:
    void answer(Say say, Received& in) override;

    larder_encode_cx& cx_;
};

} // namespace larder::host::isolate
