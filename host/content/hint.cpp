#include "content/hint.hpp"

#include "base/text.hpp"
#include "content/path.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

std::string question(std::string_view path) {
    return fmt::format("; did you mean '{}'?", path);
}

} // namespace

std::string case_hint(std::string_view real_path) {
    return question(real_path) + " Letter case matters";
}

std::string spelling_hint(std::string_view path, std::span<const File* const> neighbours) {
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
    return index ? question(files[*index]->path) : "";
}

std::string_view hinted_path(std::string_view hint) {
    const std::size_t start = hint.find('\'') + 1;
    return start == 0 ? std::string_view() : hint.substr(start, hint.rfind('\'') - start);
}

} // namespace larder::host
