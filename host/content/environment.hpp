#pragma once

#include "base/log.hpp"
#include "content/file_pool.hpp"

#include <functional>

namespace larder::host {

/// Each keeps its plugin running.
using ArchiveTypes = std::vector<std::shared_ptr<const larder_archive_type>>;

/// What sources and content need of their host. Every limit is filled in.
struct Environment {
    larder_limits limits;
    Log log;
    std::function<ArchiveTypes()> archive_types;
    std::shared_ptr<FilePool> open_archives = std::make_shared<FilePool>();
};

} // namespace larder::host
