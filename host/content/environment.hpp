#pragma once

#include "base/log.hpp"

#include <functional>

namespace larder::host {

/// Each keeps its plugin running.
using ArchiveTypes = std::vector<std::shared_ptr<const larder_archive_type>>;

/// What sources and content need of their host. Every limit is filled in.
struct Environment {
    larder_limits limits;
    Log log;
    std::function<ArchiveTypes()> archive_types;
};

} // namespace larder::host
