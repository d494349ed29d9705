#pragma once

#include "content/path.hpp"
#include "registry/extensions.hpp"
#include "shared/letter_case.hpp"

namespace larder::host {

/// Where a file's settings may be, nearest first: beside it, then in each folder up to the root.
class SettingsPaths {
public:
    explicit SettingsPaths(std::string_view file) : below_(file) {}

    /// Moves to the first place, or the next; false when there are no more.
    bool next() {
        if (stem_.empty()) {
            stem_ = below_;
            return !below_.empty();
        }
        if (below_.empty()) {
            return false;
        }
        below_ = folder_of(below_);
        stem_.assign(below_).append(below_.empty() ? "" : "/").append(folder_settings_stem);
        return true;
    }

    /// The path without its extension, which may be in any case.
    const std::string& stem() const { return stem_; }
    std::string path() const { return stem_ + '.' + std::string(settings_extension); }

private:
    std::string_view below_;
    std::string stem_;
};

inline bool is_settings_file(std::string_view path) {
    return has_extension(path, settings_extension);
}

} // namespace larder::host
