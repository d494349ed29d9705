#pragma once

#include "plugin/trial.hpp"

namespace larder::cli {

/// False for an opaque asset, which cannot be looked into.
bool is_comparable(const Reading& reading);

/// The first field or file in which two readings of one kind differ: "waves.3.count". Empty if there is none.
std::string first_difference(const Reading& a, const Reading& b);

} // namespace larder::cli
