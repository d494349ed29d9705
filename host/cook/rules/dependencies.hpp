#pragma once

#include "cook/plan.hpp"
#include "cook/rules/config.hpp"

namespace larder::cook::rules {

/// The files that an exec rule says its command depends on, as they were when the cook began.
class Dependencies {
public:
    Dependencies(const Rule& rule, Findings& findings);

    /// Their names and all their bytes, so that each cache can hash them in its own way.
    std::string take_key() { return std::move(key_); }
    /// The files and their folders.
    std::vector<std::filesystem::path> take_paths() { return std::move(paths_); }
    /// Throws if any has changed since: the result would be kept under the wrong key.
    void confirm() const;

private:
    void add(const std::string& path, unsigned depth);

    std::string key_;
    std::vector<std::filesystem::path> paths_;
    std::vector<std::pair<std::string, Stamp>> files_;
};

} // namespace larder::cook::rules
