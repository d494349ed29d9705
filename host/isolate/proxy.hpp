// An isolated plugin, as a descriptor that the registry takes like any other.
#pragma once

#include "isolate/pool.hpp"
#include "registry/plugin.hpp"

namespace larder::host::isolate {

/// Loads the plugin in a worker. `trusted` is the same plugin in this process, if only its formats are to be
/// isolated. The descriptor can be started once.
Descriptor proxy_for(Launch launch, Terms terms, const std::string& os_path, std::optional<Descriptor> trusted);

} // namespace larder::host::isolate
