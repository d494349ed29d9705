#pragma once

#include "content/index.hpp"

namespace larder::host {

/// Warns of a mod inside a wrapping folder, and of names that clash because case is ignored.
Problems check_layers(const Index& index);

} // namespace larder::host
