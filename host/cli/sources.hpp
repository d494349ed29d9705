#pragma once

#include "command.hpp"
#include "output.hpp"

#include <larder/content.hpp>

namespace larder::cli {

/// Mounts the sources that were named, bottom first. One that cannot be is reported and left out.
Content mount_sources(const Host& host, const Arguments& arguments, Output& output);

} // namespace larder::cli
