#include "content/layer_checks.hpp"

#include "content/path.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

const File* below(const File* version, std::uint32_t height) {
    while (version != nullptr && version->height() >= height) {
        version = version->hides;
    }
    return version;
}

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

void check_wrapping(const Index& index, const Layer& layer, std::span<const File> files, Problems& problems) {
    const Mount& mount = layer.mount();
    const std::string_view common = common_folder(files, mount.prefix);
    if (common.empty() || std::ranges::any_of(files, [&](const File& file) {
            return is_within(path_within(file.path, mount.prefix), common) &&
                   below(&file, file.height()) != nullptr;
        })) {
        return;
    }
    // A few levels cover an archive of an archive's folder, and bound the work.
    constexpr int deepest = 4;
    std::string wrapper;
    std::string_view rest = common;
    for (int depth = 0; depth < deepest && !rest.empty(); ++depth) {
        wrapper = join_path(wrapper, take_segment(rest));
        for (const File& file : files) {
            const std::string_view path = path_within(file.path, mount.prefix);
            if (path == wrapper || !is_within(path, wrapper)) {
                continue;
            }
            const std::string unwrapped = join_path(mount.prefix, path_within(path, wrapper));
            if (const File* target = below(index.find(unwrapped), file.height())) {
                problems.push_back(warning(
                    "wrapping-folder", layer.source()->name(),
                    fmt::format(
                        "its files are inside the folder '{0}', so they override nothing; without it they "
                        "would override files such as '{1}'. Pack the contents of that folder rather than "
                        "the folder, or mount the subfolder '{0}'",
                        join_path(mount.subfolder, wrapper), target->shown())));
                return;
            }
        }
    }
}

} // namespace

Problems check_layers(const Index& index) {
    Problems problems;
    std::span<const File> rest = index.versions();
    for (const auto& layer : index.layers()) {
        const std::span<const File> files = rest.first(layer->items().size());
        rest = rest.subspan(files.size());
        if (layer != index.layers().front()) {
            check_wrapping(index, *layer, files, problems);
        }
        if (!layer->mount().ignore_case) {
            continue;
        }
        for (const File& file : files) {
            if (file.hides != nullptr && file.hides->path != file.path) {
                problems.push_back(warning(
                    "case-clash", file.shown(),
                    fmt::format("it hides '{}', whose name differs only in letter case", file.hides->shown())));
            }
        }
    }
    return problems;
}

} // namespace larder::host
