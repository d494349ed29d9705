// Files that are written under one name and then given another.
#pragma once

#include <cerrno>
#include <filesystem>
#include <ios>
#include <random>
#include <string>

namespace larder::cli {

/// A new name in a folder. Whatever is still there in the end is removed.
class TemporaryName {
public:
    explicit TemporaryName(const std::filesystem::path& folder)
        : path_(folder / (prefix + std::to_string(std::random_device()()) + suffix)) {}
    TemporaryName(const TemporaryName&) = delete;
    TemporaryName& operator=(const TemporaryName&) = delete;
    ~TemporaryName() {
        std::error_code ignored;
        std::filesystem::remove(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }

    /// Whether a file's name is one of these, or is made from one, and so was left by a run that was killed.
    static bool is_leftover(std::string_view name) {
        return name.starts_with(prefix) && name.find(suffix) != std::string_view::npos;
    }

private:
    static constexpr const char* prefix = ".larder-";
    static constexpr const char* suffix = ".tmp";

    std::filesystem::path path_;
};

/// Throws the system's reason if the last thing done to a file failed.
inline void require_good(const std::ios& file) {
    if (!file) {
        throw std::system_error(errno, std::generic_category());
    }
}

} // namespace larder::cli
