// The words for a mod that misses its mark. The host finds that by paths, and the command by ids too.
#pragma once

#include <fmt/core.h>

#include <string>

namespace larder {

/// `wrapper` is a folder within the part of the source that is mounted, `subfolder`.
inline std::string wrapping_message(std::string_view subfolder, std::string_view wrapper,
                                    std::string_view target) {
    return fmt::format(
        "its files are inside the folder '{0}{1}{2}', so they override nothing; without it they would "
        "override files such as '{3}'. Pack the contents of that folder rather than the folder, or "
        "mount the subfolder '{0}{1}{2}' (for the command, add '/{2}' to the source's path)",
        subfolder, subfolder.empty() ? "" : "/", wrapper, target);
}

inline std::string misspelling_message(std::string_view target, std::string_view right_path) {
    return fmt::format("it does not override '{}', because letter case matters; name it '{}'", target,
                       right_path);
}

} // namespace larder
