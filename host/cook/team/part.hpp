#pragma once

#include "cook/engine.hpp"

namespace larder::cook::team {

struct Part {
    std::filesystem::path list;
    unsigned number = 1;
    unsigned count = 1;
};

/// Cooks a part of a work list into the shared cache, and touches neither the output folder nor the local
/// cache. It stops with the code `differs` where a source, a rule or a plugin is not as the list says.
Summary cook_part(const Host& host, const Options& options, const Planner& planner, const Part& part,
                  const Observer& observer = {});

} // namespace larder::cook::team
