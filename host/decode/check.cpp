#include "decode/check.hpp"

#include "base/memory.hpp"
#include "content/path.hpp"
#include "decode/context.hpp"
#include "decode/cooked_file.hpp"
#include "decode/decode.hpp"
#include "decode/find.hpp"
#include "decode/settings.hpp"
#include "decode/settings_paths.hpp"

#include <fmt/core.h>

#include <map>
#include <tuple>

namespace larder::host {
namespace {

// The kind that a file holds if it is cooked: a game needs no format for that, only the kind.
const Kind* cooked_kind(const Request& request, Subject& subject, Problems& problems) {
    if (Problems unreadable; attempt(unreadable, {}, [&] { subject.prefix(LARDER_SNIFF_SIZE); }) != LARDER_OK) {
        return nullptr; // nothing says that the game would ask for it
    }
    const auto cooked = CookedFile::open(subject, request.host.limits());
    if (!cooked) {
        return nullptr;
    }
    const std::string_view id = cooked->records.front().kind;
    const Kind* kind = request.registry->find_kind(id);
    if (kind == nullptr && request.kind == nullptr) {
        problems.push_back(warning(
            "no-format", subject.shown(),
            fmt::format("it is a cooked {}, which no plugin offers, so it was not checked; load that plugin",
                        id)));
    }
    return kind;
}

const Kind* kind_to_check(const Request& request, Subject& subject, Problems& problems) {
    const Kind* wanted = request.kind;
    if (wanted == nullptr) {
        const Kind* chosen = choose_kind(request, subject);
        return chosen != nullptr ? chosen : cooked_kind(request, subject, problems);
    }
    const auto claims = [&](const Kind& kind) { return kind.owner_of(subject.path()) != nullptr; };
    if (claims(*wanted)) {
        const bool by_name = (wanted->flags & LARDER_KIND_BY_NAME_ONLY) != 0;
        return by_name || choose_kind(request, subject) == wanted ? wanted : nullptr;
    }
    const bool unclaimed = std::ranges::none_of(request.registry->kinds(), claims);
    return unclaimed && cooked_kind(request, subject, problems) == wanted ? wanted : nullptr;
}

// The path that a reference leads to; throws unless it would load. A target that is checked in its own turn
// only has to exist.
std::string follow(const Request& request, Asset& whole, const larder_ref& reference) {
    Job job(request);
    const Kind& kind = job.registry().kind(view(reference.kind));
    const std::string id = normal_path(view(reference.path));
    if (reference.label.size > 0) {
        return std::string(
            part_of(id == whole.path() ? whole : *decode_id(job, nullptr, id), view(reference.label), kind.id())
                ->path());
    }
    if (kind.load) {
        decode_id(job, &kind, id);
        return {};
    }
    Subject target(find_by_id(job, &kind, id));
    if (choose_kind(request, target) != &kind) {
        decode_subject(job, kind, target);
        return {}; // as another kind it is another asset, whose own references are not followed
    }
    return std::string(target.path());
}

void check_references(const Request& request, Asset& whole, ReferenceGraph& graph, Problems& problems) {
    // Each target is looked at once, however often the file names it.
    std::map<std::tuple<std::string_view, std::string_view, std::string_view, larder_need>, std::string>
        targets;
    const auto check = [&](const Asset& asset, std::string_view label) {
        for (const larder_ref* reference : asset.references()) {
            const auto [target, is_new] = targets.try_emplace(
                {view(reference->kind), view(reference->path), view(reference->label), reference->need});
            std::string& path = target->second;
            if (Problems found; is_new && !enough(problems)) {
                attempt_part(found, {}, [&] { path = follow(request, whole, *reference); });
                append(problems, blame_referrer(std::move(found), whole.file(), *reference));
            }
            if (!path.empty() && reference->need != LARDER_NEED_LAZY) {
                graph.add(asset_name(whole.path(), label), whole.file(),
                          asset_name(path, view(reference->label)));
            }
        }
    };
    check(whole, {});
    for (const std::string_view label : whole.labels()) {
        check(*whole.part(label), label);
    }
}

const larder_cross_check* cross_check_of(const Named& entry, const Kind& kind) {
    const auto* check = std::get_if<larder_cross_check>(&entry.offer->abi);
    return check != nullptr && entry.offer->layout->name() == kind.id() ? check : nullptr;
}

void run_cross_checks(Job& job, const Kind& kind, Subject& subject, const Asset& asset, Problems& problems) {
    for (const Named& entry : job.registry().named()) {
        if (const larder_cross_check* check = cross_check_of(entry, kind)) {
            attempt_part(problems, subject.shown(), [&] {
                Context cx(job, subject, nullptr, {});
                cx.conclude(check->run(check->self, &cx, asset.data()),
                            fmt::format("the check '{}'", entry.offer->name));
                append(problems, cx.take_warnings());
            });
        }
    }
}

} // namespace

void check_file(const Request& request, const File& file, ReferenceGraph& graph, Outcome& outcome) {
    if (is_settings_file(file.path)) {
        if (request.kind == nullptr) {
            check_settings_file(request, file, outcome.problems);
        }
        return;
    }
    Subject subject(file);
    outcome.kind = kind_to_check(request, subject, outcome.problems);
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
    check_references(request, *outcome.asset, graph, outcome.problems);
    run_cross_checks(job, *outcome.kind, subject, *outcome.asset, outcome.problems);
}

} // namespace larder::host
