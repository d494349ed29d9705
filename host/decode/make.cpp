#include "decode/make.hpp"

#include "decode/context.hpp"
#include "decode/find.hpp"
#include "kinds/values.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

void prove(const Job& job, const Kind& kind, const void* value, Draft& draft, std::string_view file,
           Problems& warnings) {
    verify(kind.layout->root(), value, draft.arena().blocks());
    validate(kind, value, job.limits(), file, warnings);
}

void prove_parts(const Job& job, Draft& draft, std::string_view file) {
    std::vector<Part>& parts = draft.extras.parts;
    std::ranges::sort(parts, {}, &Part::label);
    if (const auto twin = std::ranges::adjacent_find(parts, {}, &Part::label); twin != parts.end()) {
        throw Failure("duplicate", {}, fmt::format("two parts have the label '{}'", twin->label));
    }
    for (const Part& part : parts) {
        if (!part.separate) {
            prove(job, job.registry().kind(part.maker->layout->name()), part.data, draft, file,
                  draft.extras.warnings);
        }
    }
}

// Adjusting may have replaced most of an asset, as when it shrinks an image.
void free_replaced(const Kind& kind, Draft& draft) {
    std::vector<const void*> pointers;
    add_pointers(kind.layout->root(), draft.data(), pointers);
    for (const Part& part : draft.extras.parts) {
        if (!part.separate) {
            add_pointers(part.maker->layout->root(), part.data, pointers);
        }
    }
    draft.arena().keep_only(std::move(pointers));
}

void adjust(const Job& job, const Kind& kind, void* value, Context& cx, Draft& draft, std::string_view file) {
    if (kind.adjust) {
        Problems repeated_later;
        prove(job, kind, value, draft, file, repeated_later);
        cx.conclude(kind.adjust(&cx, value), kind.id());
    }
}

// What is left to do for an asset that a plugin has filled in.
enum class Left : std::uint8_t {
    adjust_and_validate,
    validate, ///< a loader's asset has no import settings
    nothing   ///< a worker has done both
};

class Attempt {
public:
    Attempt(Job& job, const Kind& kind, std::shared_ptr<const Maker> maker, Subject& subject)
        : job_(job),
          kind_(kind),
          subject_(subject),
          draft_(std::move(maker), subject.shown(), subject.path(), job.budget) {}

    /// `fill(cx, asset)` gives the plugin's status, or nothing if it declines.
    template <class Fill>
    AssetPtr run(Bytes contents, std::string_view who, Left left, const Fill& fill) {
        try {
            Context cx(job_, subject_, &draft_, contents);
            const std::optional<larder_status> status = fill(&cx, draft_.data());
            if (!status) {
                return nullptr;
            }
            if (status == LARDER_OK) {
                draft_.mark_constructed();
            }
            cx.conclude(*status, who);
            complete(cx, left);
        } catch (const Failure&) {
            if (draft_.needs_destroying()) {
                job_.failed_objects.push_back(draft_.seal({}));
            }
            throw;
        }
        return draft_.seal(job_.outermost() ? job_.inputs() : Inputs{});
    }

private:
    void complete(Context& cx, Left left) {
        const std::string& file = subject_.shown();
        const std::uint64_t before_adjusting = draft_.arena().allocations();
        if (left == Left::adjust_and_validate) {
            adjust(job_, kind_, draft_.data(), cx, draft_, file);
        }
        // NOLINTNEXTLINE(modernize-loop-convert): adjusting may add parts
        for (std::size_t i = 0, count = draft_.extras.parts.size(); i < count; ++i) {
            if (const Part& part = draft_.extras.parts[i]; !part.separate) {
                adjust(job_, job_.registry().kind(part.maker->layout->name()), part.data, cx, draft_, file);
            }
        }
        draft_.extras.warnings = cx.take_warnings();
        if (left == Left::nothing) {
            verify(kind_.layout->root(), draft_.data(), draft_.arena().blocks());
            prove_parts(job_, draft_, file);
        } else {
            prove_draft(job_, kind_, draft_, file);
        }
        if (draft_.arena().allocations() > before_adjusting && !kind_.layout->opaque()) {
            free_replaced(kind_, draft_);
        }
        if (draft_.maker().finish) {
            draft_.extras.borrowed = cx.take_borrowed();
        }
    }

    Job& job_;
    const Kind& kind_;
    Subject& subject_;
    Draft draft_;
};

} // namespace

AssetPtr make_by_format(Job& job, const Kind& kind, const Format& format, Subject& subject, bool sniff) {
    const FormatOffer& offer = *format.offer;
    const auto decode = [&](larder_decode_cx* cx, void* asset) -> std::optional<larder_status> {
        const auto turn = job.request.host.turn_of(format);
        if (!sniff && !format.adjusts) {
            return offer.abi.decode(offer.abi.self, cx, asset);
        }
        const larder_status status =
            offer.plugin->decode_with({sniff, format.adjusts}, offer.abi.self, cx, asset);
        return sniff && status == Errands::declined ? std::nullopt : std::optional(status);
    };
    return Attempt(job, kind, format.maker, subject)
        .run(contents_for(job, format, subject), offer.id,
             format.adjusts ? Left::nothing : Left::adjust_and_validate, decode);
}

AssetPtr make_by_loader(Job& job, const Kind& kind, Subject& subject) {
    return Attempt(job, kind, kind.maker, subject).run({}, kind.id(), Left::validate, kind.load);
}

Bytes contents_for(const Job& job, const Format& format, Subject& subject) {
    return format.has(LARDER_FORMAT_STREAMED)
               ? Bytes()
               : subject.whole(format.has(LARDER_FORMAT_TEXT), cap_of(format, job.limits()));
}

void prove_draft(const Job& job, const Kind& kind, Draft& draft, std::string_view file) {
    prove(job, kind, draft.data(), draft, file, draft.extras.warnings);
    prove_parts(job, draft, file);
}

void validate(const Kind& kind, const void* value, const larder_limits& limits, std::string_view file,
              Problems& warnings) {
    Reporter reporter(file);
    larder_validate_cx cx{sizeof cx, &limits, &reporter};
    for (const auto& validator : kind.validators) {
        reporter.conclude(validator(&cx, value), kind.id());
    }
    append(warnings, std::move(reporter.problems));
}

} // namespace larder::host
