#include "decode/check.hpp"

#include "content/path.hpp"
#include "decode/context.hpp"
#include "decode/decode.hpp"
#include "decode/find.hpp"
#include "decode/settings.hpp"
#include "decode/settings_paths.hpp"

#include <fmt/core.h>

#include <set>
#include <tuple>

namespace larder::host {
namespace {

const Kind* kind_to_check(const Request& request, Subject& subject) {
    const Kind* wanted = request.kind;
    if (wanted == nullptr) {
        return choose_kind(request, subject);
    }
    const bool claimed = wanted->owner_of(subject.path()) != nullptr;
    return claimed &&
                   ((wanted->flags & LARDER_KIND_BY_NAME_ONLY) != 0 || choose_kind(request, subject) == wanted)
               ? wanted
               : nullptr;
}

// Throws unless a reference would load. A target that is checked in its own turn only has to exist.
void follow(const Request& request, Asset& whole, const larder_ref& reference) {
    Job job(request);
    const Kind& kind = job.registry().kind(view(reference.kind));
    const std::string id = normal_path(view(reference.path));
    if (reference.label.size > 0) {
        part_of(id == whole.path() ? whole : *decode_id(job, nullptr, id), view(reference.label), kind.id());
    } else if (kind.load) {
        decode_id(job, &kind, id);
    } else if (Subject target(find_by_id(job, &kind, id)); choose_kind(request, target) != &kind) {
        decode_subject(job, kind, target);
    }
}

void check_references(const Request& request, Asset& whole, Problems& problems) {
    std::vector<const larder_ref*> references = whole.references();
    for (const std::string_view label : whole.labels()) {
        std::ranges::copy(whole.part(label)->references(), std::back_inserter(references));
    }
    std::set<std::tuple<std::string_view, std::string_view, std::string_view, larder_need>> seen;
    for (const larder_ref* reference : references) {
        if (enough(problems) ||
            !seen.emplace(view(reference->kind), view(reference->path), view(reference->label), reference->need)
                 .second) {
            continue;
        }
        Problems found;
        attempt(found, {}, [&] { follow(request, whole, *reference); });
        append(problems, blame_referrer(std::move(found), whole.file(), *reference));
    }
}

const larder_cross_check* cross_check_of(const Named& entry, const Kind& kind) {
    const auto* check = std::get_if<larder_cross_check>(&entry.offer->abi);
    return check != nullptr && entry.offer->layout->name() == kind.id() ? check : nullptr;
}

void run_cross_checks(Job& job, const Kind& kind, Subject& subject, const Asset& asset, Problems& problems) {
    for (const Named& entry : job.registry().named()) {
        if (const larder_cross_check* check = cross_check_of(entry, kind)) {
            attempt(problems, subject.shown(), [&] {
                Context cx(job, subject, nullptr, {});
                cx.conclude(check->run(check->self, &cx, asset.data()),
                            fmt::format("the check '{}'", entry.offer->name));
                append(problems, cx.take_warnings());
            });
        }
    }
}

} // namespace

void check_file(const Request& request, const File& file, Outcome& outcome) {
    if (is_settings_file(file.path)) {
        if (request.kind == nullptr) {
            check_settings_file(request, file, outcome.problems);
        }
        return;
    }
    Subject subject(file);
    outcome.kind = kind_to_check(request, subject);
    if (outcome.kind == nullptr) {
        return;
    }
    Job job(request);
    const auto needs_asset = [&](const Named& entry) {
        return cross_check_of(entry, *outcome.kind) != nullptr;
    };
    if (std::ranges::none_of(job.registry().named(), needs_asset)) {
        if (auto warnings =
                naming(subject.shown(), [&] { return check_unbuilt(job, *outcome.kind, subject); })) {
            outcome.problems = std::move(*warnings);
            return;
        }
    }
    outcome.asset = decode_subject(job, *outcome.kind, subject);
    outcome.problems.assign(outcome.asset->warnings().begin(), outcome.asset->warnings().end());
    check_references(request, *outcome.asset, outcome.problems);
    run_cross_checks(job, *outcome.kind, subject, *outcome.asset, outcome.problems);
}

} // namespace larder::host
