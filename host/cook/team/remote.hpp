// The command's side of the module `larder-http`.
#pragma once

#include "cook/http/module.hpp"

namespace larder::cook::team {

/// The code of every problem with the shared cache.
inline constexpr const char* remote_code = "remote-cache";
inline constexpr const char* no_module_code = "unsupported";

/// Loads it the first time. Throws a Fault with `no_module_code` if it was not built.
const http::Module& http_module();

/// Throws a Fault if it cannot be used as it is described.
std::unique_ptr<Cache> open_remote(const Remote& remote);

/// Takes LARDER_CACHE_TOKEN out of the environment, so that no program that the cook runs can see it. Call it
/// before any thread is started.
std::string take_token();

} // namespace larder::cook::team
