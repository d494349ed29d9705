#pragma once

#include "registry/host.hpp"

namespace larder::host::isolate {

/// One host's way of loading plugins in worker processes.
Isolator make_isolator();

} // namespace larder::host::isolate
