// Which ids a file answers to, going by the extensions that formats claim.
#pragma once

#include "text.hpp"

#include <larder/content.hpp>

#include <map>
#include <set>

namespace larder::cli {

/// For each extension in lower case, the kinds that a file which has it may be. It must not outlive its
/// catalog.
using Claims = std::map<std::string, std::set<std::string_view>>;

/// Leaves out the kinds that have any of `unwanted`.
inline Claims claims_in(const Catalog& catalog, larder_kind_flags unwanted = 0) {
    std::set<std::string_view> left_out;
    for (const larder_kind_info& kind : catalog.kinds()) {
        if ((kind.flags & unwanted) != 0) {
            left_out.insert(view(kind.layout->name));
        }
    }
    Claims claims;
    for (const larder_format_info& format : catalog.formats()) {
        for (const larder_str extension : view(format.extensions)) {
            if (!left_out.contains(view(format.kind))) {
                claims[ascii_lower(view(extension))].insert(view(format.kind));
            }
        }
    }
    return claims;
}

/// Calls `visit(id, claim)` for each claim that fits a file.
void for_each_id(const FileInfo& file, const Claims& claims, const auto& visit) {
    const std::string_view path = view(file.path);
    for (auto dot = path.find('.', path.rfind('/') + 2); dot != std::string_view::npos;
         dot = path.find('.', dot + 1)) {
        if (const auto claim = claims.find(ascii_lower(path.substr(dot + 1))); claim != claims.end()) {
            visit(path.substr(0, dot), *claim);
        }
    }
}

} // namespace larder::cli
