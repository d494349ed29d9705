// The checks of `larder plugin check`. Each says what it has tried, or throws CheckFailed or CheckSkipped.
#pragma once

#include "workspace.hpp"

namespace larder::cli::checks {

std::string exports(const Workspace& workspace);

std::string descriptor(const Workspace& workspace);
std::string layouts(const Workspace& workspace);

std::string samples(const Workspace& workspace);
std::string twice(const Workspace& workspace);
std::string repeatable(const Workspace& workspace);
std::string threads(const Workspace& workspace);
std::string cut(const Workspace& workspace);
std::string altered(const Workspace& workspace);

std::string round_trip(const Workspace& workspace);

} // namespace larder::cli::checks
