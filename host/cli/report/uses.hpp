// The other files that an asset needs.
#pragma once

#include <larder/decode.hpp>

#include <compare>
#include <set>

namespace larder::cli::report {

struct Use {
    std::string path; ///< a file, which need not exist, or an id
    std::string kind; ///< for an id

    auto operator<=>(const Use&) const = default;
};

/// Adds what the asset was decoded from, and what it and its parts refer to. False if some were left out.
bool add_uses(const Content& content, const Asset<>& asset, std::set<Use>& uses);

} // namespace larder::cli::report
