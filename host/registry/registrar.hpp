#pragma once

#include "registry/registry.hpp"

namespace larder::host {

/// `registry` with a plugin added, which is started for it. If any of its offers is refused, this throws.
/// A kind that has been loaded cannot be replaced, unless `restarting` the plugin that already replaced it.
Registry with_plugin(Registry registry, const Descriptor& descriptor, const Log& log, const Accounts& accounts,
                     bool restarting, Problems& warnings);

/// `registry` with a plugin that is running added, as if it had just made its offers.
Registry with_plugin(Registry registry, const std::shared_ptr<const Plugin>& plugin);

} // namespace larder::host
