#pragma once

#include <filesystem>

namespace larder::cli {

/// Whether `file`, a path without links, is `place` or lies in it.
inline bool is_within(const std::filesystem::path& file, const std::filesystem::path& place) {
    std::error_code absent;
    for (std::filesystem::path part = file; part.has_relative_path(); part = part.parent_path()) {
        if (equivalent(part, place, absent)) {
            return true;
        }
    }
    return false;
}

} // namespace larder::cli
