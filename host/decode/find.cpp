#include "decode/find.hpp"

#include "base/text.hpp"
#include "content/hint.hpp"
#include "content/path.hpp"
#include "decode/cooked_file.hpp"
#include "registry/extensions.hpp"

#include <fmt/core.h>

#include <tuple>

namespace larder::host {
namespace {

bool chosen_by_extension(const Kind& kind) {
    return (kind.flags & LARDER_KIND_BY_NAME_ONLY) == 0;
}

bool claims_exactly(const Kind& kind, std::string_view extension) {
    return std::ranges::any_of(kind.formats, [&](const Format& format) {
        return std::ranges::any_of(format.offer->claims, [&](const std::string& claim) {
            return equal_ignoring_ascii_case(claim, extension);
        });
    });
}

struct Claimant {
    const Kind* kind;
    const Format* owner;
    std::size_t length;
};

// The kinds that claim a name, without those that a longer claim surely beats.
std::vector<Claimant> claimants(const Registry& registry, std::string_view name) {
    std::vector<Claimant> found;
    std::size_t longest_sure = 0;
    for (const Kind& kind : registry.kinds()) {
        if (const Format* owner = chosen_by_extension(kind) ? kind.owner_of(name) : nullptr) {
            found.push_back({&kind, owner, longest_claim(owner->offer->claims, name)});
            longest_sure =
                std::max(longest_sure, owner->has(LARDER_FORMAT_ONLY_IF_SNIFFED) ? 0 : found.back().length);
        }
    }
    std::erase_if(found, [&](const Claimant& claimant) { return claimant.length < longest_sure; });
    return found;
}

// A near name that the kind could not load is no answer, though a namesake of it may be.
std::string hint_for_id(const Snapshot& files, const Kind& kind, std::string_view id) {
    const File* close = files.find(files.nearest_to(id).path);
    if (close == nullptr || kind.owner_of(close->path) != nullptr ||
        equal_ignoring_ascii_case(last_extension(close->path), last_extension(id))) {
        return files.hint(id);
    }
    for (const File* namesake : files.with_stem(close->path.substr(0, close->path.rfind('.')))) {
        if (kind.owner_of(namesake->path) != nullptr) {
            return Near{std::string(namesake->path)}.question();
        }
    }
    return fmt::format("; there is '{}', but no format of {} takes {}", close->path, kind.id(),
                       extension_phrase(close->path));
}

[[noreturn]] void fail_as_missing(const Snapshot& files, const Kind* kind, std::string_view id) {
    const bool is_id = kind != nullptr && kind->owner_of(id) == nullptr && !kind->claims().empty();
    const std::string tried = is_id ? fmt::format(", also with the extensions {}", joined(kind->claims())) : "";
    throw Failure("missing-file", {},
                  fmt::format("no layer has '{}'{}{}", id,
                              kind != nullptr ? fmt::format(" (as {}{})", kind->id(), tried) : "",
                              is_id ? hint_for_id(files, *kind, id) : files.hint(id)),
                  LARDER_NOT_FOUND);
}

} // namespace

std::string_view extension_after(std::string_view id, const File& file) {
    // By dots rather than bytes: where case is ignored, the two spellings may differ in length.
    std::string_view rest = name_of(file.path);
    for (auto dots = std::ranges::count(name_of(id), '.') + 1; dots > 0; --dots) {
        rest.remove_prefix(rest.find('.') + 1);
    }
    return rest;
}

const File& find_by_id(const Registry& registry, const Snapshot& files, const Kind* kind, std::string_view id) {
    if (const File* exact = files.find(id)) {
        return *exact;
    }
    kind = kind != nullptr ? &registry.kind_of_files(*kind) : nullptr;
    std::vector<const File*> matches = name_of(id).empty() ? std::vector<const File*>() : files.with_stem(id);
    std::erase_if(matches, [&](const File* file) {
        const std::string_view extension = extension_after(id, *file);
        const auto claims = [&](const Kind& any) {
            return chosen_by_extension(any) && claims_exactly(any, extension);
        };
        return kind != nullptr ? !claims_exactly(*kind, extension)
                               : std::ranges::none_of(registry.kinds(), claims);
    });
    if (matches.empty()) {
        fail_as_missing(files, kind, id);
    }
    const std::uint32_t top = std::ranges::max(matches, {}, &File::height)->height();
    std::erase_if(matches, [&](const File* file) { return file->height() != top; });
    if (matches.size() > 1) {
        std::vector<std::string> shown(matches.size());
        std::ranges::transform(matches, shown.begin(), &File::shown);
        throw Failure("ambiguous-file", {},
                      fmt::format("'{}' could be any of {}; add the extension, or remove all but one", id,
                                  joined(shown)));
    }
    return *matches.front();
}

const File& find_by_id(Job& job, const Kind* kind, const std::string& id) {
    if (const File* exact = job.find(id)) {
        return *exact;
    }
    job.record(LARDER_INPUT_ID, id, kind != nullptr ? kind->id() : "");
    const File& found = find_by_id(job.registry(), job.files(), kind, id);
    job.record(LARDER_INPUT_FILE, std::string(found.path));
    return found;
}

std::uint64_t cap_of(const Format& format, const larder_limits& limits) {
    return std::min(format.own_cap, limits.max_file_size);
}

std::uint64_t roomiest_cap(const Kind& kind, const larder_limits& limits) {
    const auto roomiest = std::ranges::max_element(kind.formats, {}, &Format::own_cap);
    return roomiest != kind.formats.end() ? cap_of(*roomiest, limits) : limits.max_file_size;
}

bool sniffs(const Host& host, const Format& format, Subject& subject, const Format* owner) {
    const larder_format& abi = format.offer->abi;
    if (abi.sniff == nullptr) {
        return false;
    }
    const bool whole_wanted = owner != nullptr && !owner->has(LARDER_FORMAT_STREAMED);
    const Bytes prefix = subject.prefix(whole_wanted ? cap_of(*owner, host.limits()) : 0);
    const auto turn = host.turn_of(format);
    return abi.sniff(abi.self, abi_bytes(prefix)) != 0;
}

const Kind* choose_kind(const Request& request, Subject& subject) {
    const std::vector<Claimant> rivals = claimants(*request.registry, subject.name());
    if (rivals.empty() || (rivals.size() == 1 && !rivals.front().owner->has(LARDER_FORMAT_ONLY_IF_SNIFFED))) {
        return rivals.empty() ? nullptr : rivals.front().kind;
    }

    const Format& any_owner = *rivals.front().owner;
    const larder_limits& limits = request.host.limits();
    if (const auto cooked = CookedFile::open(
            subject, limits, any_owner.has(LARDER_FORMAT_STREAMED) ? 0 : cap_of(any_owner, limits))) {
        if (const Kind* chosen_by_the_cook = request.registry->find_kind(cooked->records.front().kind)) {
            return chosen_by_the_cook;
        }
    }

    const Kind* best = nullptr;
    std::tuple<std::size_t, bool, std::int32_t, bool> best_rank;
    for (const auto& [kind, owner, length] : rivals) {
        const larder_format& abi = owner->offer->abi;
        const bool sniffed = sniffs(request.host, *owner, subject, owner);
        // At equal priority, a format that has no sniff beats one whose sniff said no.
        const std::tuple rank(length, sniffed, abi.priority, abi.sniff == nullptr);
        if ((sniffed || !owner->has(LARDER_FORMAT_ONLY_IF_SNIFFED)) && (best == nullptr || rank > best_rank)) {
            best = kind;
            best_rank = rank;
        }
    }
    return best;
}

std::string extension_phrase(std::string_view path) {
    const std::string_view extension = last_extension(path);
    return extension.empty() ? "a file without an extension" : fmt::format("the extension '.{}'", extension);
}

} // namespace larder::host
