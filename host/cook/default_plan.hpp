// The cook without a config: the tree is kept, and each asset is stored in the cooked form.
#pragma once

#include "cook/plan.hpp"

namespace larder::cook {

/// In a glob, `*` and `?` stay within a name and `**` does not. One without a slash matches at any depth, one
/// that matches a folder takes all that is in it, and case is ignored.
struct DefaultRules {
    larder_codec codec = LARDER_CODEC_LZ4;
    std::vector<std::string> keep_source;
    std::vector<std::string> copy;
    bool ignore_case = false; ///< as the engine was told
};

Result<Plan> default_plan(const Host& host, const DefaultRules& rules, const Tree& tree);

} // namespace larder::cook
