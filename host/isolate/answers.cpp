#include "isolate/answers.hpp"

#include <fmt/core.h>

namespace larder::host::isolate {
namespace {

constexpr std::size_t most_open_streams = 64;
constexpr int most_open_attempts = 32;

template <class... Fields>
Message if_ok(larder_status status, const Fields&... fields) {
    return status == LARDER_OK ? Message(status, fields...) : Message(status);
}

template <class Cx>
Message settings_from(Cx& cx, const Layout& section) {
    const void* value = nullptr;
    const larder_status status = cx.settings(&cx, &section.root(), &value);
    return if_ok(status, Value::to_send(section, value));
}

} // namespace

Problem opaque_problem(const Layout& layout) {
    return {"not-isolated",
            {},
            fmt::format("{} is opaque, a live object, so it cannot be isolated; use another kind, or load the "
                        "plugin without isolation",
                        layout.name())};
}

void DecodeCall::receive_asset(Value asset) {
    parts_.insert(parts_.begin(), asset);
    receive_values(result(), parts_, [&](std::uint64_t size, std::uint64_t alignment) {
        void* memory = cx_.allocate(&cx_, size, 1, alignment, LARDER_MEMORY_UNINITIALISED);
        return memory != nullptr ? memory : throw Failure(Problems()); // the context has said why
    });
}

void DecodeCall::answer(Say say, Received& in) {
    switch (say) {
    case Say::cancelled: reply(Message(LARDER_OK, cx_.cancelled(&cx_))); break;
    case Say::read_stream: read_stream(in); break;
    case Say::close_stream: streams_.erase(in.number()); break;
    case Say::begin_attempt: run_attempt(); break;
    case Say::report:
    case Say::log: Call::answer(say, in); break;
    default: charge(toll); reply(answer_context(say, in));
    }
}

Message DecodeCall::answer_context(Say say, Received& in) {
    switch (say) {
    case Say::settings: return settings_from(cx_, layout(in));
    case Say::exists: return Message(LARDER_OK, cx_.exists(&cx_, in.text()));
    case Say::open: return open(in.text());
    case Say::read: {
        const larder_str name = in.text();
        larder_bytes bytes{};
        const larder_status status = cx_.read(&cx_, name, in.number<larder_read_flags>(), &bytes);
        return if_ok(status, Bulk{view(bytes)});
    }
    case Say::list: {
        const larder_str folder = in.text();
        larder_strs names{};
        const larder_status status = cx_.list(&cx_, folder, in.flag(), &names);
        return if_ok(status, names);
    }
    case Say::refer: {
        const larder_ref asked{in.text(), in.text(), in.text(), in.number<larder_need>(),
                               in.number<std::uint32_t>()};
        larder_ref made{};
        const larder_status status = cx_.refer(&cx_, &asked, &made);
        return if_ok(status, made.kind, made.path, made.label, made.need, made.line);
    }
    case Say::claims:
    case Say::add_part:
    case Say::decode_part:
    case Say::decode_bytes:
    case Say::decode: return answer_about_kind(say, in);
    default: throw wire::Malformed("it speaks out of turn");
    }
}

Message DecodeCall::answer_about_kind(Say say, Received& in) {
    const Layout& kind = layout(in);
    const larder_type* type = &kind.root();
    const larder_str name = in.text();
    if (say == Say::claims) {
        return Message(LARDER_OK, cx_.claims(&cx_, type, name));
    }
    if (kind.opaque()) {
        forward({opaque_problem(kind)}, reporter());
        return Message(LARDER_FAILED);
    }
    if (say == Say::decode_part) {
        return Message(cx_.decode_part(&cx_, name, type, in.bytes()));
    }
    if (say == Say::add_part) {
        void* part = nullptr;
        const larder_status status = cx_.add_part(&cx_, name, type, &part);
        if (status == LARDER_OK) {
            parts_.push_back({&kind, part});
        }
        return Message(status);
    }
    const void* value = nullptr;
    const larder_status status = say == Say::decode ? cx_.decode(&cx_, type, name, &value)
                                                    : cx_.decode_bytes(&cx_, type, name, in.bytes(), &value);
    return if_ok(status, Value::to_send(kind, value));
}

Message DecodeCall::open(larder_str name) {
    if (streams_.size() >= most_open_streams) {
        forward({{"too-big", {}, fmt::format("an isolated plugin may have {} files open", most_open_streams)}},
                reporter());
        return Message(LARDER_FAILED);
    }
    larder_stream stream{sizeof stream};
    const larder_status status = cx_.open(&cx_, name, &stream);
    if (status == LARDER_OK) {
        streams_.emplace(++streams_opened_, import_stream(&stream));
    }
    return if_ok(status, streams_opened_, stream.size);
}

void DecodeCall::read_stream(Received& in) {
    const auto stream = streams_.find(in.number());
    wire::expect(stream != streams_.end(), "it reads a file that is not open");
    const std::uint64_t offset = in.number();
    Buffer bytes(in.number<std::size_t>(longest_stream_read));
    Problems problems;
    const larder_status status = attempt(problems, {}, [&] { stream->second->read(offset, bytes.bytes()); });
    Message message = if_ok(status, Bulk{bytes.bytes()});
    message.add(problems.size());
    for (const Problem& problem : problems) {
        message.add(problem);
    }
    reply(message);
}

void DecodeCall::run_attempt() {
    wire::expect(++attempts_open_ <= most_open_attempts, "its attempts nest too deeply");
    std::exception_ptr fault; // thrown on outside the attempt, which would make a warning of it
    auto work = [&]() -> larder_status {
        try {
            return serve_until(Say::end_attempt).status();
        } catch (...) {
            fault = std::current_exception();
            return LARDER_CANCELLED;
        }
    };
    const larder_status status =
        cx_.attempt(&cx_, [](void* user) { return (*static_cast<decltype(work)*>(user))(); }, &work);
    if (fault) {
        std::rethrow_exception(fault);
    }
    --attempts_open_;
    reply(Message(status));
}

void EncodeCall::answer(Say say, Received& in) {
    if (say == Say::write) {
        reply(Message(cx_.write(&cx_, in.bytes())));
    } else if (say == Say::settings) {
        charge(toll);
        reply(settings_from(cx_, layout(in)));
    } else {
        Call::answer(say, in);
    }
}

} // namespace larder::host::isolate
