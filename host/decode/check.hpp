#pragma once

#include "decode/cycles.hpp"
#include "decode/each.hpp"

namespace larder::host {

/// Checks a settings file. Decodes any other file that a format claims or that is cooked, checks what it refers
/// to, and runs the cross checks of its kind.
void check_file(const Request& request, const File& file, ReferenceGraph& graph, Outcome& outcome);

} // namespace larder::host
