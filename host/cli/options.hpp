// The options that several commands share.
#pragma once

#include "command.hpp"

namespace larder::cli::options {

/// From 1 to `most`. Throws UsageError.
std::uint32_t parse_count(const std::string& text, std::uint32_t most);
/// "4096", "512K", "2G". Throws UsageError.
std::uint64_t parse_size(const std::string& text);

extern const Option mount;
extern const Option mods;
extern const Option ignore_case;
extern const Option follow_links;
extern const Option kind;
extern const Option label;
extern const Option settings;

/// Those that every command takes, before or after its name.
extern const std::vector<Option> common;

} // namespace larder::cli::options
