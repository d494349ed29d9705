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

/// What the asset was decoded from, itself included, and what it and its parts refer to.
std::set<Use> uses_of(const Asset<>& asset);

} // namespace larder::cli::report
