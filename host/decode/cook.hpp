#pragma once

#include "decode/job.hpp"

#include <larder/cook.h>

namespace larder::host {

/// A file in the cooked form, or nothing if it is better shipped as it is. Tells `options` of its inputs.
std::optional<Buffer> cook(const Request& request, const File& file, const larder_cook_options& options,
                           Problems& warnings);

} // namespace larder::host
