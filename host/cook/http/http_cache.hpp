#pragma once

#include "cook/http/module.hpp"

namespace larder::cook::http {

/// A GET or a PUT for each entry. A server that fails or falls behind is given up for the rest of the run.
std::unique_ptr<Cache> http_cache(const Remote& remote);

} // namespace larder::cook::http
