#include "report/findings.hpp"

#include "claims.hpp"
#include "cook/parallel.hpp"
#include "survey.hpp"
#include "terminal.hpp"
#include "text.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

namespace larder::cli::report {
namespace {

using Indices = std::vector<std::size_t>;

// Finds topmost versions as the host does: by path, or by an id that leaves the extension out.
class Directory {
public:
    Directory(const Findings& findings, const Catalog& catalog, bool ignore_case) : ignore_case_(ignore_case) {
        const Claims claims = claims_in(catalog);
        const std::vector<Version>& versions = findings.versions;
        for (std::size_t i = 0; i < findings.listing.size(); ++i) {
            by_path_.emplace(key(view(versions[i].file->path)), i);
            for_each_id(*versions[i].file, claims, [&](std::string_view id, const auto& claim) {
                for (const std::string_view kind : claim.second) {
                    std::size_t& top = by_id_.try_emplace({key(id), std::string(kind)}, i).first->second;
                    top = versions[i].layer > versions[top].layer ? i : top;
                }
            });
        }
    }

    std::optional<std::size_t> find(const Use& use) const {
        if (const auto found = by_path_.find(key(use.path)); found != by_path_.end()) {
            return found->second;
        }
        const auto found = by_id_.find({key(use.path), use.kind});
        return found != by_id_.end() ? std::optional(found->second) : std::nullopt;
    }

private:
    std::string key(std::string_view path) const {
        return ignore_case_ ? folded_case(path) : std::string(path);
    }

    bool ignore_case_;
    std::unordered_map<std::string, std::size_t> by_path_;
    std::map<std::pair<std::string, std::string>, std::size_t> by_id_;
};

// Gives, for each path, its versions from the top down.
std::vector<Indices> add_versions(Findings& findings) {
    std::unordered_map<Layer, std::size_t> heights;
    for (const NamedLayer& layer : findings.layers) {
        heights.emplace(layer.id, heights.size());
    }
    std::vector<Indices> piles(findings.listing.size());
    for (const FileInfo& file : findings.listing) {
        findings.versions.push_back({&file, heights.at(file.layer)});
    }
    for (std::size_t top = 0; top < piles.size(); ++top) {
        piles[top] = {top};
        for (const FileInfo* file = &findings.listing[top]; file->hides != nullptr; file = file->hides) {
            if (file->hides->layer != file->layer) { // names that clash within a layer are no override
                piles[top].push_back(findings.versions.size());
                findings.versions.push_back({file->hides, heights.at(file->hides->layer)});
            }
        }
    }
    return piles;
}

// A mod's hero.tga also overrides the game's hero.png, for whoever asks for "hero".
void add_overrides(std::vector<Indices> piles, const std::vector<Replacement>& replacements,
                   const Directory& directory, Findings& findings) {
    for (const Replacement& replacement : replacements) {
        Indices& pile = piles[directory.find({replacement.winner.path}).value()];
        Indices& loser = piles[directory.find({replacement.loser.path}).value()];
        if (!pile.empty()) {
            std::ranges::copy(std::exchange(loser, {}), std::back_inserter(pile));
            std::ranges::stable_sort(pile, std::greater(),
                                     [&](std::size_t i) { return findings.versions[i].layer; });
        }
    }
    std::erase_if(piles, [](const Indices& pile) { return pile.size() < 2; });
    findings.overrides = std::move(piles);
    for (const Indices& pile : findings.overrides) {
        for (const std::size_t index : pile) {
            findings.versions[index].compared = true;
        }
    }
}

// How many whole lines two files share at their start; nothing if they have the same bytes.
std::optional<std::size_t> lines_before_difference(const Content& content, const FileInfo& one,
                                                   const FileInfo& other) {
    auto first = content.open(view(one.path), one.layer);
    auto second = content.open(view(other.path), other.layer);
    const std::uint64_t size = std::min(one.size, other.size);
    std::vector<std::uint8_t> ours;
    std::vector<std::uint8_t> theirs;
    std::size_t lines = 0;
    bool same = first && second;
    for (std::uint64_t done = 0; same && done < size; done += ours.size()) {
        ours.resize(std::min<std::uint64_t>(size - done, 1 << 16));
        theirs.resize(ours.size());
        same = first->read(done, ours) && second->read(done, theirs);
        const auto parting = same ? std::ranges::mismatch(ours, theirs).in1 : ours.begin();
        lines += static_cast<std::size_t>(std::count(ours.begin(), parting, '\n'));
        same = parting == ours.end();
    }
    return same && one.size == other.size ? std::nullopt : std::optional(lines);
}

void compare(const Content& content, const Indices& pile, std::vector<Version>& versions) {
    std::optional<std::size_t> shared;
    for (std::size_t i = 0; i + 1 < pile.size(); ++i) {
        const auto lines =
            lines_before_difference(content, *versions[pile[i]].file, *versions[pile[i + 1]].file);
        versions[pile[i]].identical = !lines;
        shared = shared ? shared : lines;
    }
    for (const std::size_t index : pile) {
        versions[index].shared_lines = shared.value_or(0);
    }
}

// The more files share the page, the less each gets.
Allowance allowance_among(std::size_t files) {
    constexpr double pixels = 72e6;
    constexpr std::size_t text = 4 << 20;
    return {
        static_cast<std::uint32_t>(std::clamp(std::sqrt(pixels / static_cast<double>(files + 1)), 48.0, 384.0)),
        std::clamp<std::size_t>(text / (files + 1), 256, 32 << 10)};
}

// Hidden versions are decoded as they would be without the layers above, by taking those off one by one.
void add_previews(const Workspace& workspace, const Content& content, Findings& findings) {
    std::vector<Indices> rounds(findings.layers.size() + 1);
    std::size_t total = 0;
    std::size_t compared = 0;
    for (std::size_t i = 0; i < findings.versions.size(); ++i) {
        const Version& version = findings.versions[i];
        if (version.compared || !version.preview.kind.empty() || is_settings_file(view(version.file->path))) {
            rounds[i < findings.listing.size() ? findings.layers.size() : version.layer].push_back(i);
            total += 1;
            compared += version.compared ? 1 : 0;
        }
    }
    const Allowance plain = allowance_among(total);
    const Allowance generous = allowance_among(std::min(total, 2 * compared));

    ProgressBar progress;
    std::size_t done = 0;
    for (std::size_t height = rounds.size(); done < total && height-- > 0;) {
        if (height + 1 < findings.layers.size()) {
            workspace.output.need(content.unmount(findings.layers[height + 1].id));
        }
        Indices& round = rounds[height]; // largest first, so that the threads end together
        std::ranges::sort(round, std::greater(),
                          [&](std::size_t i) { return findings.versions[i].file->size; });
        cook::in_parallel(round.size(), workspace.arguments.threads, 1, [&](std::size_t turn) {
            Version& version = findings.versions[round[turn]];
            version.preview = preview(
                {content, view(version.file->path), version.compared ? generous : plain, version.shared_lines},
                version.preview.kind);
            progress.advance(total);
        });
        done += round.size();
    }
}

void link_uses(const Directory& directory, std::vector<Version>& versions) {
    for (std::size_t i = 0; i < versions.size(); ++i) {
        for (const Use& use : versions[i].preview.uses) {
            const auto target = directory.find(use);
            if (target && view(versions[*target].file->path) != view(versions[i].file->path)) {
                versions[i].uses.insert(*target);
            }
        }
    }
}

} // namespace

Findings gather(const Workspace& workspace, Stack stack) {
    const Content& content = stack.content;
    Findings findings{workspace.output.need(content.list()), std::move(stack.layers)};
    std::vector<Version>& versions = findings.versions;

    std::vector<Indices> piles = add_versions(findings);
    survey(workspace, content, [&](const Outcome<>& outcome) {
        versions[outcome.index].failed = outcome.status != LARDER_OK;
        for (const std::size_t index : piles[outcome.index]) {
            versions[index].preview.kind = outcome.kind;
        }
    });
    findings.problems = describe_problems(workspace.output.problems(), content, findings);

    const Directory directory(findings, workspace.output.need(workspace.host.catalog()),
                              workspace.arguments.ignore_case);
    add_overrides(std::move(piles), stack.replacements, directory, findings);
    cook::in_parallel(findings.overrides.size(), workspace.arguments.threads, 1,
                      [&](std::size_t turn) { compare(content, findings.overrides[turn], versions); });

    add_previews(workspace, content, findings);
    link_uses(directory, versions);
    return findings;
}

} // namespace larder::cli::report
