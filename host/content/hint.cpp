#include "content/hint.hpp"

#include "base/text.hpp"
#include "content/path.hpp"

namespace larder::host {

Near nearest_among(std::string_view path, std::span<const File* const> neighbours) {
    const std::string_view typed = name_of(path);
    const bool is_id = typed.find('.') == std::string_view::npos;
    std::vector<std::string_view> names;
    std::vector<const File*> files;
    for (const File* file : neighbours) {
        const std::string_view name = name_of(file->path);
        if (!is_id || !name.ends_with(".meta")) { // an id never stands for a settings file
            names.push_back(is_id ? name.substr(0, name.find('.')) : name);
            files.push_back(file);
        }
    }
    const auto index = nearest(typed, names);
    return {std::string(index ? files[*index]->path : "")};
}

} // namespace larder::host
