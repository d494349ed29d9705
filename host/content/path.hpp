// The one path syntax: UTF-8 in NFC, relative, with `/` between non-empty segments. The root is "".
#pragma once

#include <string>
#include <string_view>

namespace larder::host {

/// Whether `normal_path` would return `path` unchanged. Quick, and never allocates.
bool is_normal_path(std::string_view path);

/// A request's spelling of a path in the one syntax. Throws `outside-root`, or `bad-path` if it is not UTF-8.
std::string normal_path(std::string_view path);

/// `name` as seen from a folder, or from the root if it starts with a slash. Throws as `normal_path` does.
std::string resolve_path(std::string_view folder, std::string_view name);

constexpr std::string_view folder_of(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

constexpr std::string_view name_of(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

} // namespace larder::host
