#include "content/hint.hpp"

#include "base/text.hpp"
#include "content/path.hpp"

#include <fmt/core.h>

namespace larder::host {

std::string case_hint(std::string_view real_path) {
    return fmt::format("; did you mean '{}'? Letter case matters", real_path);
}

std::string spelling_hint(std::string_view path, std::span<const File* const> neighbours) {
    const std::string_view typed = name_of(path);
    const bool is_id = typed.find('.') == std::string_view::npos;
    std::vector<std::string_view> names;
    names.reserve(neighbours.size());
    for (const File* file : neighbours) {
        const std::string_view name = name_of(file->path);
        names.push_back(is_id ? name.substr(0, name.find('.')) : name);
    }
    const auto index = nearest(typed, names);
    return index ? fmt::format("; did you mean '{}'?", neighbours[*index]->path) : "";
}

} // namespace larder::host
