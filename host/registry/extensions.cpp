#include "registry/extensions.hpp"

#include "base/text.hpp"
#include "content/path.hpp"

#include <fmt/core.h>

namespace larder::host {

std::string make_claim(std::string_view extension) {
    std::string claim = ascii_lower(extension.substr(extension.starts_with('.') ? 1 : 0));
    const std::string_view last_part = std::string_view(claim).substr(claim.rfind('.') + 1);
    if (last_part.empty() || last_part == settings_extension ||
        claim.find_first_of("/\\") != std::string::npos) {
        throw Failure("bad-plugin", {},
                      fmt::format("'{}' cannot be claimed: an extension is not empty, has no slash, and is not "
                                  "'meta', which is for settings",
                                  extension));
    }
    return claim;
}

std::size_t longest_claim(std::span<const std::string> claims, std::string_view path) {
    std::size_t longest = 0;
    for (const std::string& claim : claims) {
        if (claim.size() > longest && has_extension(path, claim)) {
            longest = claim.size();
        }
    }
    return longest;
}

std::string_view last_extension(std::string_view path) {
    const std::string_view name = name_of(path);
    const std::size_t dot = name.rfind('.');
    return dot == std::string_view::npos || dot == 0 ? std::string_view() : name.substr(dot + 1);
}

} // namespace larder::host
