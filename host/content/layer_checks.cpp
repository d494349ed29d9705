#include "content/layer_checks.hpp"

#include "content/path.hpp"
#include "shared/mod_mistakes.hpp"

#include <boost/container/small_vector.hpp>
#include <fmt/core.h>

namespace larder::host {
namespace {

const File* below(const File* version, std::uint32_t height) {
    while (version != nullptr && version->height() >= height) {
        version = version->hides;
    }
    return version;
}

// True of most paths, and written so that the compiler checks many bytes at once.
bool is_plainly_folded(std::string_view path) {
    std::uint8_t doubt = 0;
    for (const char c : path) {
        doubt |= static_cast<std::uint8_t>(static_cast<std::uint8_t>(c - 'A') <= 'Z' - 'A');
        doubt |= static_cast<std::uint8_t>(static_cast<signed char>(c) < 0);
    }
    return doubt == 0;
}

// Finds files whatever their case. The index already finds those without capitals, so only the rest are kept.
class Spellings {
public:
    explicit Spellings(const Index& index) : index_(index) {}

    /// Layers are added from the bottom, each after it has been compared with those below.
    void add(std::span<const File> layer) {
        for (const File& file : layer) {
            if (file.hides == nullptr && !is_plainly_folded(file.path)) {
                capitalised_.try_emplace(hash(fold(file.path)), &file);
            }
        }
    }

    /// A file under `height` whose path is `path` in another case.
    const File* twin(std::string_view path, std::uint32_t height) {
        const bool plain = is_plainly_folded(path);
        const std::string_view folded = plain ? path : fold(path);
        const File* uncapitalised = plain ? nullptr : below(index_.find_key(folded), height);
        const auto found = capitalised_.empty() ? capitalised_.end() : capitalised_.find(hash(folded));
        const bool lowest = found != capitalised_.end() &&
                            (uncapitalised == nullptr || found->second->height() < uncapitalised->height());
        return lowest ? found->second : uncapitalised;
    }

private:
    std::string_view fold(std::string_view path) {
        folded_.clear();
        fold_path(path, folded_);
        return {folded_.data(), folded_.size()};
    }
    std::size_t hash(std::string_view folded) const { return index_.topmost().hash_function()(folded); }

    const Index& index_;
    PathBuffer folded_;
    boost::unordered_flat_map<std::size_t, const File*> capitalised_; // by the hash of the folded path
};

// The deepest folder that holds all of a layer, apart from loose files at its root such as a read-me.
std::string_view common_folder(std::span<const File> files, std::string_view prefix) {
    std::string_view common;
    for (const File& file : files) {
        const std::string_view folder = folder_of(path_within(file.path, prefix));
        if (common.empty()) {
            common = folder;
        } else if (!folder.empty()) {
            while (!is_within(folder, common)) {
                common = folder_of(common);
            }
            if (common.empty()) {
                break;
            }
        }
    }
    return common;
}

void check_wrapping(const Index& index, Spellings& spellings, const Layer& layer, std::span<const File> files,
                    Problems& problems) {
    const Mount& mount = layer.mount();
    const std::string_view common = common_folder(files, mount.prefix);
    const auto any_inside = [&](const auto& find_lower) {
        return std::ranges::any_of(files, [&](const File& file) {
            return find_lower(file) != nullptr && is_within(path_within(file.path, mount.prefix), common);
        });
    };
    if (common.empty() || any_inside([](const File& file) { return below(&file, file.height()); })) {
        return;
    }
    // A few levels cover an archive of an archive's folder, and bound the work.
    constexpr int deepest = 4;
    std::string wrapper;
    std::string unwrapped = mount.prefix.empty() ? "" : mount.prefix + '/';
    const std::size_t root_size = unwrapped.size();
    std::string_view rest = common;
    for (int depth = 0; depth < deepest && !rest.empty(); ++depth) {
        wrapper = join_path(wrapper, take_segment(rest));
        for (const File& file : files) {
            const std::string_view path = path_within(file.path, mount.prefix);
            if (path == wrapper || !is_within(path, wrapper)) {
                continue;
            }
            const std::string_view inside = path_within(path, wrapper);
            if (inside.substr(0, inside.rfind('.')) == folder_settings_stem) { // any folder may have its own
                continue;
            }
            unwrapped.erase(root_size).append(inside);
            const File* target = below(index.find(unwrapped), file.height());
            target = target != nullptr ? target : spellings.twin(unwrapped, file.height());
            if (target == nullptr) {
                continue;
            }
            // A mod that is only misspelt is in the right folder. That is dear to ask, so it comes last.
            if (!any_inside([&](const File& own) { return spellings.twin(own.path, own.height()); })) {
                problems.push_back(warning("wrapping-folder", layer.source()->name(),
                                           wrapping_message(mount.subfolder, wrapper, target->shown())));
            }
            return;
        }
    }
}

void check_misspelt(Spellings& spellings, std::span<const File> files, Problems& problems) {
    for (const File& file : files) {
        if (const File* meant = file.hides == nullptr ? spellings.twin(file.path, file.height()) : nullptr) {
            problems.push_back(
                warning("case-clash", file.shown(), misspelling_message(meant->shown(), meant->path)));
        }
    }
}

void check_hidden_by_case(std::span<const File> files, Problems& problems) {
    for (const File& file : files) {
        if (file.hides != nullptr && file.hides->path != file.path) {
            problems.push_back(warning(
                "case-clash", file.shown(),
                fmt::format("it hides '{}', whose name differs only in letter case", file.hides->shown())));
        }
    }
}

} // namespace

Problems check_layers(const Index& index) {
    Problems problems;
    Spellings spellings(index);
    std::span<const File> rest = index.versions();
    for (const auto& layer : index.layers()) {
        const std::span<const File> files = rest.first(layer->items().size());
        rest = rest.subspan(files.size());
        const bool is_mod = layer != index.layers().front();
        if (is_mod) {
            check_wrapping(index, spellings, *layer, files, problems);
        }
        if (layer->mount().ignore_case) {
            check_hidden_by_case(files, problems);
            continue;
        }
        if (is_mod) {
            check_misspelt(spellings, files, problems);
        }
        if (!rest.empty()) {
            spellings.add(files);
        }
    }
    return problems;
}

} // namespace larder::host
