#include "isolate/worker/context.hpp"

#include "base/text.hpp"
#include "content/stream.hpp"

namespace larder::host::isolate::worker {
namespace {

// Decoders ask often, and a question costs more than a flag.
constexpr auto between_cancel_checks = std::chrono::milliseconds(2);

class HostStream final : public Stream {
public:
    HostStream(std::weak_ptr<Session> session, Received& answer)
        : session_(std::move(session)), number_(answer.number()), size_(answer.number()) {}
    HostStream(const HostStream&) = delete;
    HostStream& operator=(const HostStream&) = delete;
    ~HostStream() override {
        if (const auto session = session_.lock()) {
            session->tell(Message(Say::close_stream, number_));
        }
    }

    std::uint64_t size() const override { return size_; }

    void read(std::uint64_t offset, std::span<std::uint8_t> out) override {
        const auto session = session_.lock();
        require(session != nullptr, "an isolated plugin can read a stream only during the call that opened it");
        while (!out.empty()) {
            const auto piece = out.first(std::min<std::size_t>(out.size(), longest_stream_read));
            Problems problems;
            const larder_status status =
                session->ask(Message(Say::read_stream, number_, offset, piece.size()),
                             [&](Received& in, larder_status found) {
                                 if (found == LARDER_OK) {
                                     std::ranges::copy(in.bulk().bytes(), piece.begin());
                                 }
                                 problems.resize(in.number<std::size_t>());
                                 std::ranges::generate(problems, [&] { return in.problem(); });
                             });
            if (status != LARDER_OK) {
                throw Failure(std::move(problems), status);
            }
            offset += piece.size();
            out = out.subspan(piece.size());
        }
    }

private:
    std::weak_ptr<Session> session_;
    std::uint64_t number_;
    std::uint64_t size_;
};

} // namespace

void* Workspace::receive(Received& in, const Layout& layout, Arena& arena) {
    const Value value{&layout, arena.allocate_zeroed(1, layout.root().size, layout.root().alignment)};
    in.values({&value, 1},
              [&](std::uint64_t size, std::uint64_t alignment) { return arena.allocate(size, 1, alignment); });
    return value.data;
}

larder_status Workspace::ask_for_value(const Message& question, const Layout& layout, const void** out) {
    const void*& value = given(out);
    return ask(question, [&](Received& answer) { value = receive(answer, layout, answers); });
}

larder_status Workspace::settings(const larder_type* section, const void** out) {
    const KnownLayout& known = session.know(section);
    const void*& value = sections_[section];
    const larder_status status =
        value != nullptr ? larder_status{LARDER_OK}
                         : ask_for_value(Message(Say::settings, known.description), known.layout, &value);
    given(out) = value;
    return status;
}

template <auto Method, class... Arguments>
larder_status DecodeContext::call(larder_decode_cx* cx, Arguments... arguments) {
    auto& self = *static_cast<DecodeContext*>(cx);
    return self.workspace_.relay.guard([&] { return (self.*Method)(arguments...); });
}

template <auto Method, class Result, class... Arguments>
Result DecodeContext::fetch(larder_decode_cx* cx, Arguments... arguments) {
    Result result{};
    call<Method>(cx, &result, arguments...);
    return result;
}

DecodeContext::DecodeContext(Workspace& workspace, Received& order)
    : larder_decode_cx{
          .struct_size = sizeof(larder_decode_cx),
          .path = order.text(),
          .size = order.number(),
          .limits = &workspace.session.limits,
          .reporter = &workspace.relay,
          .allocate = fetch<&DecodeContext::on_allocate>,
          .keep_string = call<&DecodeContext::on_keep_string>,
          .cancelled = fetch<&DecodeContext::on_cancelled>,
          .settings = call<&DecodeContext::on_settings>,
          .exists = fetch<&DecodeContext::on_exists>,
          .read = call<&DecodeContext::on_read>,
          .open = call<&DecodeContext::on_open>,
          .list = call<&DecodeContext::on_list>,
          .decode = call<&DecodeContext::on_decode>,
          .refer = call<&DecodeContext::on_refer>,
          .add_part = call<&DecodeContext::on_add_part>,
          .decode_part = call<&DecodeContext::on_decode_part>,
          .decode_bytes = call<&DecodeContext::on_decode_bytes>,
          .attempt = [](larder_decode_cx* cx, larder_status(LARDER_CALL* work)(void*),
                        void* user) { return static_cast<DecodeContext*>(cx)->on_attempt(work, user); },
          .nearest_name = fetch<&DecodeContext::on_nearest_name>,
          .claims = fetch<&DecodeContext::on_claims>,
      },
      workspace_(workspace),
      for_streams_(&workspace.session, [](Session*) {}),
      next_cancel_check_(Clock::now() + between_cancel_checks) {
    bytes = abi_bytes(files_.emplace_back(order.bulk()).bytes());
}

larder_status DecodeContext::on_allocate(void** out, std::uint64_t count, std::uint64_t each,
                                         std::uint64_t alignment, larder_memory_flags flags) {
    Arena& arena = (flags & LARDER_MEMORY_SCRATCH) != 0 ? workspace_.scratch : workspace_.kept;
    *out = (flags & LARDER_MEMORY_UNINITIALISED) != 0 ? arena.allocate(count, each, alignment)
                                                      : arena.allocate_zeroed(count, each, alignment);
    return LARDER_OK;
}

larder_status DecodeContext::on_keep_string(larder_str text, larder_str* out) {
    given(out) = workspace_.kept.keep(view(text));
    return LARDER_OK;
}

larder_status DecodeContext::on_cancelled(larder_bool* out) {
    if (cancelled_ == 0 && Clock::now() >= next_cancel_check_) {
        workspace_.ask(Message(Say::cancelled), [&](Received& answer) { cancelled_ = answer.flag(); });
        next_cancel_check_ = Clock::now() + between_cancel_checks;
    }
    *out = cancelled_;
    return LARDER_OK;
}

larder_status DecodeContext::on_settings(const larder_type* section, const void** out) {
    return workspace_.settings(section, out);
}

larder_status DecodeContext::on_exists(larder_bool* out, larder_str name) {
    return workspace_.ask(Message(Say::exists, name), [&](Received& answer) { *out = answer.flag(); });
}

larder_status DecodeContext::on_read(larder_str name, larder_read_flags flags, larder_bytes* out) {
    larder_bytes& contents = given(out);
    return workspace_.ask(Message(Say::read, name, flags), [&](Received& answer) {
        contents = abi_bytes(files_.emplace_back(answer.bulk()).bytes());
    });
}

larder_status DecodeContext::on_open(larder_str name, larder_stream* out) {
    std::unique_ptr<Stream> stream;
    const larder_status status = workspace_.ask(Message(Say::open, name), [&](Received& answer) {
        stream = std::make_unique<HostStream>(for_streams_, answer);
    });
    if (stream) {
        export_stream(std::move(stream), {}, out);
    }
    return status;
}

larder_status DecodeContext::on_list(larder_str folder, larder_bool recursive, larder_strs* out) {
    larder_strs& listed = given(out);
    return workspace_.ask(Message(Say::list, folder, recursive != 0), [&](Received& answer) {
        const std::vector<larder_str> names = answer.texts();
        const auto copies = workspace_.answers.allocate<larder_str>(names.size());
        std::ranges::transform(names, copies.begin(),
                               [&](larder_str name) { return workspace_.answers.keep(view(name)); });
        listed = {copies.data(), copies.size()};
    });
}

larder_status DecodeContext::on_decode(const larder_type* kind, larder_str name, const void** out) {
    const KnownLayout& known = workspace_.session.know(kind);
    return workspace_.ask_for_value(Message(Say::decode, known.description, name), known.layout, out);
}

larder_status DecodeContext::on_decode_bytes(const larder_type* kind, larder_str name, larder_bytes embedded,
                                             const void** out) {
    const KnownLayout& known = workspace_.session.know(kind);
    return workspace_.ask_for_value(Message(Say::decode_bytes, known.description, name, embedded), known.layout,
                                    out);
}

larder_status DecodeContext::on_refer(const larder_ref* named, larder_ref* out) {
    const auto [kind, name, label, need, line] = given(named);
    std::optional<Received> made;
    const larder_status status = workspace_.ask(Message(Say::refer, kind, name, label, need, line),
                                                [&](Received& answer) { made = std::move(answer); });
    const auto keep = [&](larder_str text) {
        return text.size > 0 ? workspace_.kept.keep(view(text)) : larder_str{};
    };
    given(out) = made ? larder_ref{keep(made->text()), keep(made->text()), keep(made->text()),
                                   made->number<larder_need>(), made->number<std::uint32_t>()}
                      : larder_ref{};
    return status;
}

larder_status DecodeContext::on_add_part(larder_str label, const larder_type* kind, void** out) {
    const KnownLayout& known = workspace_.session.know(kind);
    void*& part = given(out);
    void* data = workspace_.kept.allocate_zeroed(1, known.layout.root().size, known.layout.root().alignment);
    return workspace_.ask(Message(Say::add_part, known.description, label), [&](Received&) {
        parts_.push_back({&known.layout, data});
        part = data;
    });
}

larder_status DecodeContext::on_decode_part(larder_str label, const larder_type* kind, larder_bytes embedded) {
    return workspace_.ask(
        Message(Say::decode_part, workspace_.session.know(kind).description, label, embedded));
}

larder_status DecodeContext::on_attempt(larder_status(LARDER_CALL* work)(void*), void* user) {
    const bool failed_before = workspace_.relay.failed;
    workspace_.session.tell(Message(Say::begin_attempt));
    const larder_status own = work != nullptr ? work(user) : larder_status{LARDER_INVALID_ARGUMENT};
    const larder_status outcome = workspace_.ask(Message(Say::end_attempt, sendable(own)));
    if (outcome == LARDER_FAILED || outcome == LARDER_NOT_FOUND) {
        workspace_.relay.failed = failed_before;
    }
    return outcome;
}

larder_status DecodeContext::on_nearest_name(std::uint64_t* out, larder_str typed, larder_strs known) {
    *out = known.count;
    *out = nearest_index(typed, known);
    return LARDER_OK;
}

larder_status DecodeContext::on_claims(larder_bool* out, const larder_type* kind, larder_str name) {
    return workspace_.ask(Message(Say::claims, workspace_.session.know(kind).description, name),
                          [&](Received& answer) { *out = answer.flag(); });
}

EncodeContext::EncodeContext(Workspace& workspace)
    : larder_encode_cx{sizeof(larder_encode_cx), &workspace.relay,
                       [](larder_encode_cx* cx, larder_bytes bytes) {
                           Workspace& own = static_cast<EncodeContext*>(cx)->workspace_;
                           return own.relay.guard([&] { return own.ask(Message(Say::write, bytes)); });
                       },
                       [](larder_encode_cx* cx, const larder_type* section, const void** out) {
                           Workspace& own = static_cast<EncodeContext*>(cx)->workspace_;
                           return own.relay.guard([&] { return own.settings(section, out); });
                       }},
      workspace_(workspace) {}

} // namespace larder::host::isolate::worker
