#pragma once

#include "decode/job.hpp"

namespace larder::host {

/// Encodes a struct of the request's layout in the format that owns the extension of the request's path.
Buffer encode(const Request& request, const void* value, Problems& warnings);

} // namespace larder::host
