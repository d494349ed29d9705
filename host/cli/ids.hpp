// What layers do to each other through ids, which leave the extension out. That takes a knowledge of kinds,
// which `Content::check_layers` lacks.
#pragma once

#include "sources.hpp"

namespace larder::cli {

/// Finds the files that replace one of another format. Warns of those that would but for their letter case or a
/// wrapping folder, unless that has been reported, and of settings that stay behind with the replaced file.
std::vector<Replacement> check_ids(const Stack& stack, bool ignore_case, Output& output);

} // namespace larder::cli
