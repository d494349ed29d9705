// The one path syntax: UTF-8 in NFC, relative, with `/` between non-empty segments. The root is "".
#pragma once

#include "shared/system_path.hpp"

#include <boost/container/container_fwd.hpp>

#include <string>
#include <string_view>

namespace larder::host {

/// Import settings are in `<file>.meta` and `_folder.meta`.
inline constexpr std::string_view settings_extension = "meta";
inline constexpr std::string_view folder_settings_stem = "_folder";

/// Whether `normal_path` would return `path` unchanged. Quick, and never allocates.
bool is_normal_path(std::string_view path);

/// A request's spelling of a path in the one syntax. Throws `outside-root`, or `bad-path` if it is not UTF-8.
std::string normal_path(std::string_view path);

/// `name` as seen from a folder, or from the root if it starts with a slash. Throws as `normal_path` does.
std::string resolve_path(std::string_view folder, std::string_view name);

/// The form in which normal paths compare when case is ignored.
std::string folded_path(std::string_view path);

/// The same without allocating, for a path of any usual length.
using PathBuffer = boost::container::small_vector<char, 512>;
void fold_path(std::string_view path, PathBuffer& folded);

/// Whether a normal path is, or lies within, something that an OS or a version-control tool left behind.
bool is_hidden_path(std::string_view path);

using os::join_path;

/// Whether `path` is `folder` or lies somewhere under it.
constexpr bool is_within(std::string_view path, std::string_view folder) {
    return folder.empty() ||
           (path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/'));
}

/// What is left of a path that lies under `folder`.
constexpr std::string_view path_within(std::string_view path, std::string_view folder) {
    return path.substr(folder.empty() ? 0 : folder.size() + 1);
}

/// Removes the first segment, and the slash after it.
constexpr std::string_view take_segment(std::string_view& rest) {
    const std::string_view segment = rest.substr(0, rest.find('/'));
    rest.remove_prefix(segment.size() + (segment.size() < rest.size() ? 1 : 0));
    return segment;
}

constexpr std::string_view folder_of(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

constexpr std::string_view name_of(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

} // namespace larder::host
