// Paths as the system takes and gives them. Larder's own are UTF-8, with `/` between their parts.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <string>

namespace larder::os {

inline constexpr bool is_windows = std::filesystem::path::preferred_separator == '\\';

/// An absolute Windows path without `.` or `..`, in the form to which no limit of 260 characters applies.
inline std::string unlimited_windows_path(std::string path) {
    std::ranges::replace(path, '/', '\\');
    if (path.starts_with(R"(\\?\)") || path.starts_with(R"(\\.\)")) {
        return path;
    }
    return path.starts_with(R"(\\)") ? R"(\\?\UNC)" + path.substr(1) : R"(\\?\)" + path;
}

/// A path that the system has given, as Larder writes it.
inline std::string with_slashes(std::string path) {
    if constexpr (is_windows) {
        std::ranges::replace(path, '\\', '/');
    }
    return path;
}

inline std::string utf8(const std::filesystem::path& path) {
    // The generic form may lose the first slash of \\server\share.
    const std::u8string text = is_windows ? path.u8string() : path.generic_u8string();
    return with_slashes({text.begin(), text.end()});
}

inline std::filesystem::path os_path(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

/// Either may be empty.
inline std::string join_path(std::string_view folder, std::string_view name) {
    std::string path;
    path.reserve(folder.size() + 1 + name.size());
    path.append(folder).append(folder.empty() || name.empty() || folder.ends_with('/') ? "" : "/").append(name);
    return path;
}

/// What the paths in a folder start with.
inline std::string with_slash(std::string folder) {
    return folder.empty() || folder.ends_with('/') ? std::move(folder) : std::move(folder) + '/';
}

/// The path to hand to the system, however long it is.
inline std::filesystem::path reachable(const std::filesystem::path& path) {
#ifdef _WIN32
    // Room is left for a name to be added, as listing a folder and writing by a temporary name do.
    constexpr std::size_t longest_plain = 200;
    constexpr std::size_t longest = 32768;
    // Not `absolute`, which may keep `..`, and take \\server for a folder of the current drive.
    const auto whole = std::make_unique_for_overwrite<wchar_t[]>(longest);
    if (!path.empty() && _wfullpath(whole.get(), path.c_str(), longest) != nullptr &&
        std::wstring_view(whole.get()).size() > longest_plain) {
        return os_path(unlimited_windows_path(utf8(whole.get())));
    }
#endif
    return path;
}

/// The same as an argument to libuv. It must not outlive `path`.
class UvPath {
public:
    explicit UvPath(const std::string& path) : text_(path.c_str()) {
        if constexpr (is_windows) {
            try {
                converted_ = reachable(os_path(path)).u8string();
                text_ = reinterpret_cast<const char*>(converted_.c_str());
            } catch (const std::filesystem::filesystem_error&) { // NOLINT(bugprone-empty-catch)
                // It is not UTF-8, so no file has that name, as libuv will say.
            }
        }
    }
    UvPath(const UvPath&) = delete;

    const char* c_str() const { return text_; }

private:
    std::u8string converted_;
    const char* text_;
};

} // namespace larder::os
