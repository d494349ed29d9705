#include "decode/decode.hpp"

#include "base/text.hpp"
#include "decode/context.hpp"
#include "decode/cooked.hpp"
#include "decode/find.hpp"
#include "decode/make.hpp"
#include "shared/mishap.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

// Tells the host's watch of one file, however its decode ends.
class Watched {
public:
    Watched(const Host& host, const Kind& kind, const Subject& subject)
        : watch_(host.watch()),
          kind_(kind),
          subject_(subject),
          token_(watch_ != nullptr ? watch_->before(watch_->self, str(kind.id())) : 0) {}
    Watched(const Watched&) = delete;
    Watched& operator=(const Watched&) = delete;
    ~Watched() {
        if (watch_ != nullptr) {
            watch_->after(watch_->self, token_, str(kind_.id()), str(subject_.shown()), subject_.size(),
                          ok ? 1 : 0);
        }
    }

    bool ok = false;

private:
    const larder_decode_watch* watch_;
    const Kind& kind_;
    const Subject& subject_;
    std::uint64_t token_;
};

Failure too_big(const Format& format, const Subject& subject, const larder_limits& limits) {
    const std::string& id = format.offer->id;
    const std::string remedy = format.own_cap < subject.size()
                                   ? fmt::format("raise it with larder_host_set_format_cap (--cap {}=SIZE)", id)
                                   : "raise the host's max_file_size (--max-file-size)";
    return {"too-big", subject.shown(),
            fmt::format("{} is over the cap of {} for the format {}; {}", size_text(subject.size()),
                        size_text(cap_of(format, limits)), id, remedy)};
}

Failure no_format(const Kind& kind, const Subject& subject) {
    std::vector<std::string> formats;
    for (const Format& format : kind.formats) {
        const auto& claims = format.offer->claims;
        formats.push_back(claims.empty() ? format.offer->id
                                         : fmt::format("{} ({})", format.offer->id, joined(claims)));
    }
    return {"no-format", subject.shown(),
            fmt::format("no format of {} knows these bytes or takes {}; its formats: {}", kind.id(),
                        extension_phrase(subject.name()), formats.empty() ? "none" : joined(formats))};
}

// Whether an isolated format will be sent, for its decode, the very bytes that its sniff is to see.
bool can_sniff_as_errand(const Format& format, const Subject& subject, const larder_limits& limits) {
    return format.offer->plugin->decode_with != nullptr && format.offer->abi.sniff != nullptr &&
           !format.has(LARDER_FORMAT_TEXT | LARDER_FORMAT_STREAMED) && subject.size() <= cap_of(format, limits);
}

AssetPtr try_candidates(Job& job, const Kind& kind, Subject& subject) {
    const Format* owner = kind.owner_of(subject.name());
    std::exception_ptr first_failure;
    const Format* untried_owner = owner;
    const auto try_format = [&](const Format& format, bool sniff) -> AssetPtr {
        try {
            if (subject.size() > cap_of(format, job.limits())) {
                throw too_big(format, subject, job.limits());
            }
            return make_by_format(job, kind, format, subject, sniff);
        } catch (const Failure& failure) {
            // Another format's reading would make the asset depend on luck.
            if (failure.status == LARDER_CANCELLED || failure.status == LARDER_OUT_OF_MEMORY ||
                std::ranges::any_of(failure.problems, is_mishap, &Problem::code)) {
                throw;
            }
            first_failure = first_failure ? first_failure : std::current_exception();
            untried_owner = &format == owner ? nullptr : untried_owner;
            return nullptr;
        }
    };

    for (const Format& format : kind.formats) {
        const bool errand = &format == owner && can_sniff_as_errand(format, subject, job.limits());
        if (errand || sniffs(job.request.host, format, subject, owner)) {
            if (AssetPtr asset = try_format(format, errand)) {
                return asset;
            }
        }
    }
    if (AssetPtr asset = untried_owner != nullptr ? try_format(*untried_owner, false) : nullptr) {
        return asset;
    }
    if (first_failure) {
        std::rethrow_exception(first_failure);
    }
    throw no_format(kind, subject);
}

AssetPtr decode_stored(Job& job, const Kind& kind, Subject& subject) {
    const Format* owner = kind.owner_of(subject.name());
    if (!kind.formats.empty() && subject.size() > roomiest_cap(kind, job.limits())) {
        throw too_big(owner != nullptr ? *owner : *std::ranges::max_element(kind.formats, {}, &Format::own_cap),
                      subject, job.limits());
    }
    const bool streamed = owner != nullptr && owner->has(LARDER_FORMAT_STREAMED);
    auto cooked = CookedFile::open(subject, job.limits(),
                                   owner != nullptr && !streamed ? cap_of(*owner, job.limits()) : 0);
    if (!cooked) {
        return try_candidates(job, kind, subject);
    }
    try {
        return load_cooked(job, kind, subject, *cooked);
    } catch (const Failure& failure) {
        if (!is_needs_source(failure) || !(cooked->source || (streamed && kind.layout->opaque()))) {
            throw;
        }
    }
    if (!cooked->source) { // it may only want the file as another kind, as a texture wants an image
        return make_by_format(job, kind, *owner, subject);
    }
    const Buffer bytes = cooked->extract_source();
    Subject source(subject.path(), subject.shown(), subject.name(), bytes.bytes());
    return try_candidates(job, kind, source);
}

// A failure always names the file that was asked for, also when the cause lies in another.
void name_subject(Problems& problems, const Kind& kind, const Subject& subject) {
    const auto is_error = [](const Problem& problem) { return problem.severity == LARDER_SEVERITY_ERROR; };
    const auto cause = std::ranges::find_if(problems, is_error);
    if (cause != problems.end() && std::ranges::none_of(problems, [&](const Problem& problem) {
            return is_error(problem) && problem.file == subject.shown();
        })) {
        problems.push_back({"side-file", subject.shown(),
                            fmt::format("it cannot be loaded as {} because of {}", kind.id(), cause->file)});
    }
}

} // namespace

const Kind& chosen_kind(const Job& job, Subject& subject) {
    if (const Kind* kind = naming(subject.shown(), [&] { return choose_kind(job.request, subject); })) {
        return *kind;
    }
    if (const auto cooked = CookedFile::open(subject, job.limits())) {
        return *naming(subject.shown(), [&] { return &job.registry().kind(cooked->records.front().kind); });
    }
    throw Failure("no-format", subject.shown(),
                  fmt::format("no format takes {}; name a kind, or load the plugin that reads it",
                              extension_phrase(subject.name())));
}

AssetPtr decode_subject(Job& job, const Kind& kind, Subject& subject) {
    const Job::Nesting nesting(job, kind, subject.path(), subject.name());
    Watched watched(job.request.host, kind, subject);
    Trace::Span span(job.request.host.trace(), "decode", kind.id(), subject.shown());
    try {
        AssetPtr asset = naming(subject.shown(), [&] {
            job.stop_if_cancelled();
            return subject.is_only_a_name() ? make_by_loader(job, kind, subject)
                                            : decode_stored(job, kind, subject);
        });
        watched.ok = true;
        span.succeed(asset->bytes());
        return asset;
    } catch (Failure& failure) {
        name_subject(failure.problems, kind, subject);
        throw;
    }
}

std::optional<Problems> check_unbuilt(Job& job, const Kind& kind, Subject& subject) {
    const Format* owner = kind.owner_of(subject.name());
    if (kind.load || owner == nullptr || owner->offer->abi.check == nullptr ||
        CookedFile::open(subject, job.limits())) {
        return std::nullopt;
    }
    const auto sniffed = std::ranges::find_if(
        kind.formats, [&](const Format& format) { return sniffs(job.request.host, format, subject, owner); });
    const Format& format = sniffed != kind.formats.end() ? *sniffed : *owner;
    const larder_format& abi = format.offer->abi;
    if (abi.check == nullptr || subject.size() > cap_of(format, job.limits())) {
        return std::nullopt;
    }
    const Job::Nesting nesting(job, kind, subject.path(), subject.name());
    Watched watched(job.request.host, kind, subject);
    Context cx(job, subject, nullptr, contents_for(job, format, subject));
    const auto turn = job.request.host.turn_of(format);
    cx.conclude(abi.check(abi.self, &cx), format.offer->id);
    watched.ok = true;
    return cx.take_warnings();
}

AssetPtr decode_id(Job& job, const Kind* kind, const std::string& id) {
    Subject subject = subject_for(kind, id, [&]() -> const File& { return find_by_id(job, kind, id); });
    return decode_subject(job, kind != nullptr ? *kind : chosen_kind(job, subject), subject);
}

AssetPtr decode_requested(Job& job, Subject& subject) {
    const Request& request = job.request;
    if (request.abi.label.size > 0) {
        return part_of(*decode_subject(job, chosen_kind(job, subject), subject), view(request.abi.label),
                       request.kind_id());
    }
    return decode_subject(job, request.kind != nullptr ? *request.kind : chosen_kind(job, subject), subject);
}

AssetPtr decode_requested(Job& job, const std::string& id) {
    const Request& request = job.request;
    if (request.abi.label.size > 0) {
        return part_of(*decode_id(job, nullptr, id), view(request.abi.label), request.kind_id());
    }
    return decode_id(job, request.kind, id);
}

AssetPtr part_of(Asset& whole, std::string_view label, std::string_view kind) {
    AssetPtr part = whole.part(label);
    if (!kind.empty() && part->layout().name() != kind) {
        throw Failure("wrong-kind", std::string(whole.file()),
                      fmt::format("its part '{}' is {}, not {}", label, part->layout().name(), kind),
                      LARDER_WRONG_KIND);
    }
    return part;
}

Problems blame_referrer(Problems causes, std::string_view file, const larder_ref& reference) {
    const std::string_view target = view(reference.path);
    std::erase_if(causes, [](const Problem& cause) { return cause.severity != LARDER_SEVERITY_ERROR; });
    Problems problems;
    bool named = causes.empty();
    for (Problem& cause : causes) {
        const bool in_another_file =
            !cause.file.empty() && cause.file != file && (cause.file != target || cause.line > 0);
        if (!in_another_file) {
            cause.message = fmt::format("it refers to '{}': {}", target, cause.message);
            cause.file = file;
            cause.line = cause.line > 0 ? cause.line : reference.line;
            named = true;
        }
    }
    if (!named) {
        causes.push_back(
            {"dependency", std::string(file),
             fmt::format("it refers to '{}', which cannot be loaded as {}", target, view(reference.kind)),
             reference.line});
    }
    if (reference.need == LARDER_NEED_OPTIONAL) {
        append_as_warnings(problems, std::move(causes));
        return problems;
    }
    return causes;
}

void refuse_finish_step(const Kind& kind, std::string_view remedy) {
    if (kind.maker->finish) {
        throw Failure("unsupported", {},
                      fmt::format("{} must be finished on the engine's thread; {}", kind.id(), remedy));
    }
}

} // namespace larder::host
