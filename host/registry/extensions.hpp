// A claim is an extension in lower case, without its first dot. It may have several parts: "font.png".
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace larder::host {

/// Throws `bad-plugin` for an extension that no format may claim.
std::string make_claim(std::string_view extension);

/// The length of the longest claim that fits; zero if none does.
std::size_t longest_claim(std::span<const std::string> claims, std::string_view path);

/// What follows the last dot of a file's name, or nothing.
std::string_view last_extension(std::string_view path);

} // namespace larder::host
