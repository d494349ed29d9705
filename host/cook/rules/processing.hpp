// Calling a plugin's processor.
#pragma once

#include "cook/plan.hpp"
#include "cook/rules/config.hpp"
#include "shared/system_path.hpp"

#include <larder/processor.h>

namespace larder::cook::rules {

/// What the steps of one plan share.
struct Site {
    Host host;
    Catalog catalog;             ///< keeps the processors' tables alive
    std::filesystem::path input; ///< as it was given
    std::string absolute_input, absolute_output;
};

void run_processor(const Site& site, const Rule& rule, const larder_processor& processor, const Step& step,
                   Work& work);

using os::os_path;
using os::utf8;

} // namespace larder::cook::rules
