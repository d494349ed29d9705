#include "content/layer.hpp"

#include "content/path.hpp"

namespace larder::host {
namespace {

// The entry's path from the subfolder, or "" if it is not under it.
std::string_view taken(std::string_view path, std::string_view subfolder, bool ignore_case) {
    if (subfolder.empty()) {
        return path;
    }
    std::size_t slash = path.find('/');
    for (auto depth = std::ranges::count(subfolder, '/'); depth > 0 && slash != std::string_view::npos;
         --depth) {
        slash = path.find('/', slash + 1);
    }
    const std::string_view folder = path.substr(0, slash);
    const bool under =
        slash != std::string_view::npos && (ignore_case ? folded_path(folder) : folder) == subfolder;
    return under ? path.substr(slash + 1) : std::string_view();
}

} // namespace

Layer::Layer(std::shared_ptr<const Source> source, Mount mount)
    : source_(std::move(source)), mount_(std::move(mount)) {
    const std::string subfolder = mount_.ignore_case ? folded_path(mount_.subfolder) : mount_.subfolder;
    items_.reserve(subfolder.empty() ? source_->entries().size() : 0);
    for (const Entry& entry : source_->entries()) {
        std::string_view path = taken(entry.path, subfolder, mount_.ignore_case);
        if (path.empty()) {
            continue;
        }
        if (!mount_.prefix.empty()) {
            path = texts_.emplace_back(join_path(mount_.prefix, path));
        }
        std::string_view key = path;
        if (mount_.ignore_case) {
            if (std::string folded = folded_path(path); folded != path) {
                key = texts_.emplace_back(std::move(folded));
            }
        }
        items_.push_back({path, key, &entry});
    }
    if (mount_.ignore_case) {
        std::ranges::stable_sort(items_, {}, &Item::key);
    }
}

} // namespace larder::host
