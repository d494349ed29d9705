// The INI syntax of config files and options files.
#pragma once

#include <larder/result.hpp>

#include <vector>

namespace larder::cook::rules {

/// Where the problems of one INI file go.
struct Findings {
    std::string file;
    Problems problems;
    bool failed = false;

    void error(std::uint32_t line, std::string_view code, std::string_view message);
    void warn(std::uint32_t line, std::string_view code, std::string_view message);
};

struct Pair {
    std::string key;
    std::string value;
    std::uint32_t line = 0;
};

struct Section {
    std::string name;
    std::uint32_t line = 0;
    std::vector<Pair> pairs;
};

struct IniError {
    std::uint32_t line;
    std::string message;
};

inline constexpr std::size_t largest_ini = std::size_t{4} << 20U;

/// A section that repeats the name of the one before it continues that one. Throws IniError.
std::vector<Section> parse_ini(std::string_view text);

std::optional<bool> parse_bool(std::string_view value);

/// "; did you mean 'dither'?", or else all of the choices.
std::string suggestion(std::string_view typed, const std::vector<std::string_view>& known);

} // namespace larder::cook::rules
