#pragma once

#include "content/index.hpp"

namespace larder::host {

/// Warns of a mod inside a wrapping folder, and of names that differ only in case. It runs for every new index.
Problems check_layers(const Index& index);

} // namespace larder::host
