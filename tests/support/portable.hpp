// What Linux and Windows each do in their own way.
#pragma once

#include "support/support.hpp"

#include <cstdlib>
#include <random>

namespace larder::test {

#ifdef _WIN32
inline constexpr bool on_windows = true;
#else
inline constexpr bool on_windows = false;
#endif

/// A pattern for so many digits. On Windows, GoogleTest's patterns have no brackets.
inline std::string digits(int count) {
    std::string pattern;
    while (count-- > 0) {
        pattern += on_windows ? "\\d" : "[0-9]";
    }
    return pattern;
}

/// Renames a file over one that may be open, which on Windows must be moved away first.
inline void replace_open_file(const std::filesystem::path& from, const std::filesystem::path& to,
                              const TempFolder& away) {
    if (on_windows && exists(to)) {
        rename(to, away / std::to_string(std::random_device()()));
    }
    rename(from, to);
}

/// An empty value removes the variable.
inline void set_variable(const char* name, const std::string& value) {
#ifdef _WIN32
    _putenv_s(name, value.c_str());
#else
    value.empty() ? unsetenv(name) : setenv(name, value.c_str(), 1);
#endif
}

} // namespace larder::test
