#include "store/changes.hpp"

#include "base/memory.hpp"
#include "base/text.hpp"
#include "content/content.hpp"
#include "content/index.hpp"
#include "decode/find.hpp"
#include "decode/settings_paths.hpp"

namespace larder::host {
namespace {

bool same_code(const Kind& a, const Kind* b) {
    const auto code = [](const Format& format) { return std::pair(format.offer, format.own_cap); };
    return b != nullptr && a.offers == b->offers && std::ranges::equal(a.formats, b->formats, {}, code, code);
}

// Any format may read any section, so one that has been replaced or removed concerns every kind.
bool lost_a_section(const Registry& before, const Registry& after) {
    return std::ranges::any_of(before.names(LARDER_CONTRACT_SECTION), [&](std::string_view name) {
        return before.find_named(LARDER_CONTRACT_SECTION, name) !=
               after.find_named(LARDER_CONTRACT_SECTION, name);
    });
}

// The path of the file that an id stands for; empty if there is none, or no single one.
std::string_view meaning(const World& world, std::string_view id, std::string_view kind) {
    std::string_view path;
    Problems unresolved;
    attempt_part(unresolved, {}, [&] {
        path = find_by_id(*world.registry, *world.files, world.registry->find_kind(kind), id).path;
    });
    return path;
}

} // namespace

Changes::Changes(World before, World after) : before_(std::move(before)), after_(std::move(after)) {
    if (before_.files != after_.files) {
        for (Change& change : Content::changes(*before_.files, *after_.files)) {
            note_ids(change.path);
            if (change.listed_changed) {
                note_listed(change.path);
            }
            if (is_settings_file(change.path)) { // which decodes record with their extension in lower case
                settings_ = true;
                const std::size_t stem = change.path.size() - settings_extension.size();
                paths_.insert(change.path.substr(0, stem).append(settings_extension));
            }
            paths_.insert(std::move(change.path));
        }
        const auto id = [](const auto& layer) { return layer->mount().id; };
        reordered_ = !std::ranges::equal(before_.files->layers(), after_.files->layers(), {}, id, id);
    }
    const bool every_kind = lost_a_section(*before_.registry, *after_.registry);
    for (const auto& [one, other] : {std::pair(&before_, &after_), std::pair(&after_, &before_)}) {
        for (const Kind& kind : one->registry->kinds()) {
            if (every_kind || !same_code(kind, other->registry->find_kind(kind.id()))) {
                kinds_.emplace(kind.id());
            }
        }
    }
}

void Changes::note_listed(std::string_view path) {
    std::string_view folder = folder_of(path);
    folders_.emplace(folder);
    while (trees_.emplace(folder).second) {
        folder = folder_of(folder);
    }
}

void Changes::note_ids(std::string_view path) {
    for (std::size_t dot = path.size() - name_of(path).size();
         (dot = path.find('.', dot + 1)) != std::string_view::npos;) {
        ids_.emplace(path.substr(0, dot));
    }
    ids_.emplace(path);
}

bool Changes::redirect(std::string_view id, std::string_view kind) const {
    const bool suspect = reordered_ || !kinds_.empty() || ids_.contains(after_.files->key(id));
    return suspect && meaning(before_, id, kind) != meaning(after_, id, kind);
}

bool Changes::affect(const Input& input) const {
    switch (input.type) {
    case LARDER_INPUT_ID: return redirect(input.path, input.kind);
    case LARDER_INPUT_FOLDER: return folders_.contains(after_.files->key(input.path));
    case LARDER_INPUT_TREE: return trees_.contains(after_.files->key(input.path));
    case LARDER_INPUT_KIND: return kinds_.contains(input.path);
    default: return paths_.contains(after_.files->key(input.path));
    }
}

bool Changes::affect(const Asset& asset) const {
    if (!kinds_.empty() && kinds_.contains(std::string(asset.layout().name()))) {
        return true;
    }
    return settings_ ? affect(asset.inputs())
                     : paths_.contains(after_.files->key(asset.path())) || affect(asset.other_inputs());
}

} // namespace larder::host
