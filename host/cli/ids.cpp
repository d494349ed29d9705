#include "ids.hpp"

#include "claims.hpp"
#include "shared/mod_mistakes.hpp"
#include "text.hpp"

#include <larder/decode.hpp>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace larder::cli {
namespace {

// One way to ask for a file.
struct Name {
    std::string folded_id;
    std::string_view kind;
    std::string_view id;
    std::size_t height;
    const FileInfo* file;
    bool certain; ///< no other kind claims its extension

    std::string_view path() const { return view(file->path); }
    std::string shown() const { return fmt::format("{}/{}", view(file->layer_name), path()); }
    Replacement::File copy() const { return {std::string(path()), std::string(view(file->layer_name))}; }
};
using Names = std::span<const Name>;
using Rivals = std::map<std::string_view, std::vector<const Name*>>; // by the id's spelling, from the top down

auto key_of(const Name& name) {
    return std::pair<std::string_view, std::string_view>(name.folded_id, name.kind);
}

// Sorted by key, and then from the top down. Kinds that come in only one format here are left out.
std::vector<Name> names_in(const Listing& listing, const Claims& claims,
                           const std::vector<NamedLayer>& layers) {
    std::set<const Claims::value_type*> used;
    for (const FileInfo& file : listing) {
        for_each_id(file, claims, [&](std::string_view /*id*/, const auto& claim) { used.insert(&claim); });
    }
    std::map<std::string_view, std::size_t> formats_used;
    for (const auto* claim : used) {
        for (const std::string_view kind : claim->second) {
            ++formats_used[kind];
        }
    }
    std::unordered_map<Layer, std::size_t> heights;
    for (const NamedLayer& layer : layers) {
        heights.emplace(layer.id, heights.size());
    }

    std::vector<Name> names;
    for (const FileInfo& file : listing) {
        for_each_id(file, claims, [&](std::string_view id, const auto& claim) {
            for (const std::string_view kind : claim.second) {
                if (formats_used[kind] > 1) {
                    names.push_back(
                        {folded_case(id), kind, id, heights.at(file.layer), &file, claim.second.size() == 1});
                }
            }
        });
    }
    std::ranges::stable_sort(names, [](const Name& a, const Name& b) {
        return std::pair(key_of(a), b.height) < std::pair(key_of(b), a.height);
    });
    return names;
}

class Checker {
public:
    Checker(const Stack& stack, bool ignore_case, Output& output)
        : stack_(stack),
          ignore_case_(ignore_case),
          output_(output),
          catalog_(output.need(stack.content.host().catalog())),
          listing_(output.need(stack.content.list())),
          names_(names_in(listing_, claims_in(catalog_, LARDER_KIND_BY_NAME_ONLY), stack.layers)) {
        for (const Problem& problem : output.problems()) {
            reported_.emplace(view(problem.code), view(problem.file));
        }
    }

    std::vector<Replacement> run() {
        for (Names rest = names_; !rest.empty();) {
            const auto end = std::ranges::find_if(
                rest, [&](const Name& name) { return key_of(name) != key_of(rest.front()); });
            const Names alike(rest.begin(), end);
            if (alike.front().height != alike.back().height) {
                compare(alike);
            }
            rest = rest.subspan(alike.size());
        }
        check_wrapping();
        return std::move(replacements_);
    }

private:
    // Only its content tells whether a ".json" is an atlas, say.
    bool is_of_its_kind(const Name& name) const {
        if (name.certain) {
            return true;
        }
        const auto asset = decode(stack_.content, name.path());
        return asset && view(asset->info().layout->name) == name.kind;
    }

    // `alike` have one id, but for its case, and one kind.
    void compare(Names alike) {
        Rivals by_spelling;
        const Name* lowest = nullptr;
        for (const Name& name : alike) {
            if (is_of_its_kind(name)) {
                by_spelling[ignore_case_ ? "" : name.id].push_back(lowest = &name);
            }
        }
        take_by_mistake(alike.front(), by_spelling);
        for (const auto& [spelling, rivals] : by_spelling) {
            const Name& first = *rivals.back();
            if (first.height > lowest->height && first.id != lowest->id && !ignore_case_ &&
                first.file->hides == nullptr) {
                const std::string right = std::string(lowest->id).append(first.path().substr(first.id.size()));
                warn("case-clash", first.shown(), misspelling_message(lowest->shown(), right));
            }
            // Two in the top layer make the id ambiguous, and a file without an extension is taken before
            // either.
            if (rivals.size() > 1 && rivals[0]->height != rivals[1]->height &&
                !stack_.content.exists(first.id)) {
                for (const Name* loser : std::span(rivals).subspan(1)) {
                    replace(*rivals[0], *loser);
                }
            }
        }
        for (const Name& name : alike) {
            if (name.height > alike.back().height) {
                in_place_.insert(name.height);
            }
        }
    }

    // An id goes by extensions alone, so the topmost file takes it whatever it holds.
    void take_by_mistake(const Name& top, Rivals& by_spelling) {
        const auto found = by_spelling.find(ignore_case_ ? "" : top.id);
        if (found != by_spelling.end() && found->second.front()->height < top.height &&
            !stack_.content.exists(top.id)) {
            warn("wrong-kind", top.shown(),
                 fmt::format("it takes the id '{}' from {}, but is no {}; rename it", top.id,
                             found->second.front()->shown(), top.kind));
            found->second.insert(found->second.begin(), &top);
        }
    }

    void replace(const Name& winner, const Name& loser) {
        replacements_.push_back({std::string(winner.id), winner.copy(), loser.copy()});
        const auto has_settings = [&](const Name& name) {
            const std::string path(name.path());
            return stack_.content.exists(path + ".meta") || stack_.content.exists(path + ".META");
        };
        if (has_settings(loser) && !has_settings(winner)) {
            warn("unused-settings", winner.shown(),
                 fmt::format("it replaces '{0}', but '{0}.meta' does not apply to it; put its own settings, or "
                             "{{}} for none, in '{1}.meta'",
                             loser.path(), winner.path()));
        }
    }

    void check_wrapping() {
        // The first and last paths of each layer that lie in a folder: what they share, all of them do.
        std::unordered_map<Layer, std::pair<std::string_view, std::string_view>> extents;
        std::set<Layer> overriding;
        for (const FileInfo& top : listing_) {
            const std::string_view path = view(top.path);
            for (const FileInfo* file = &top; file != nullptr && path.find('/') != std::string_view::npos;
                 file = file->hides) {
                extents.try_emplace(file->layer, path, path).first->second.second = path;
                if (file->hides != nullptr) {
                    overriding.insert(file->layer);
                }
            }
        }
        for (const Name& name : names_) {
            const auto [first, last] = extents[name.file->layer];
            if (name.height > 0 && name.id.find('/') != std::string_view::npos &&
                !in_place_.contains(name.height) && !overriding.contains(name.file->layer)) {
                try_unwrapping(name, {first.begin(), std::ranges::mismatch(first, last).in1});
            }
        }
    }

    // `shared` starts every path of the layer that lies in a folder.
    void try_unwrapping(const Name& name, std::string_view shared) {
        constexpr int deepest = 4;
        std::size_t slash = 0;
        std::string_view unwrapped = name.folded_id;
        for (int depth = 0; depth < deepest; ++depth) {
            if (slash = shared.find('/', slash + 1); slash == std::string_view::npos) {
                return;
            }
            unwrapped.remove_prefix(unwrapped.find('/') + 1);
            const Names alike = std::ranges::equal_range(names_, std::pair(unwrapped, name.kind), {}, key_of);
            if (!alike.empty() && alike.back().height < name.height && is_of_its_kind(name) &&
                is_of_its_kind(alike.back())) {
                warn("wrapping-folder", std::string(view(name.file->layer_name)),
                     wrapping_message({}, shared.substr(0, slash), alike.back().shown()));
                return;
            }
        }
    }

    void warn(std::string_view code, const std::string& file, const std::string& message) {
        if (reported_.emplace(code, file).second) {
            Problems one;
            one.add({.struct_size = sizeof(Problem),
                     .severity = LARDER_SEVERITY_WARNING,
                     .code = str(code),
                     .file = str(file),
                     .message = str(message)});
            output_.report(one);
        }
    }

    const Stack& stack_;
    bool ignore_case_;
    Output& output_;
    Catalog catalog_;
    Listing listing_;
    std::vector<Name> names_;
    std::set<std::pair<std::string, std::string>> reported_; // codes and files
    std::set<std::size_t> in_place_; // the layers that meet a lower one's ids as they are
    std::vector<Replacement> replacements_;
};

} // namespace

std::vector<Replacement> check_ids(const Stack& stack, bool ignore_case, Output& output) {
    return stack.layers.size() > 1 ? Checker(stack, ignore_case, output).run() : std::vector<Replacement>();
}

} // namespace larder::cli
