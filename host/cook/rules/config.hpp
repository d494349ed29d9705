// A config file's rules.
#pragma once

#include "cook/rules/ini.hpp"

#include <filesystem>

namespace larder::cook::rules {

/// The `func` that decodes a file and encodes it again.
inline constexpr std::string_view convert_function = "convert";

struct Rule {
    std::uint32_t line = 0;
    std::string in_extension; ///< without leading dots, as is the next
    std::string out_extension;
    std::string function; ///< one of these two is empty
    std::string command;
    std::vector<std::string> depends; ///< all else that the command reads; empty if the rule does not say
    bool keep_tree = false;
    std::string kind; ///< these two are for a conversion
    std::string settings;

    bool matches(std::string_view path) const;
    /// A path that matches, with `extension` in place of what matched.
    std::string with_extension(std::string_view path, std::string_view extension) const;
    std::string output_of(std::string_view path) const;
};

/// In the order in which they are tried. `functions` are the names that `func` may have.
std::vector<Rule> read_rules(const std::filesystem::path& config,
                             const std::vector<std::string_view>& functions, Findings& findings);

inline std::string_view name_of(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

} // namespace larder::cook::rules
