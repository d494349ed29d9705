#pragma once

#include "support/files.hpp"

#include <map>

namespace larder::test {

/// All that is under a folder, by path. An empty folder's path ends with a slash.
using Contents = std::map<std::string, std::string>;

inline Contents contents_of(const std::filesystem::path& folder) {
    Contents found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        const std::string path = entry.path().lexically_relative(folder).generic_string();
        if (entry.is_regular_file()) {
            found[path] = read_file(entry.path());
        } else if (entry.is_directory() && is_empty(entry.path())) {
            found[path + '/'] = "";
        }
    }
    return found;
}

} // namespace larder::test
