// The command's side of the module `larder-http`.
#pragma once

#include "cook/http/module.hpp"
#include "cook/plan.hpp"

namespace larder::cook::team {

/// The code of every problem with the shared cache.
inline constexpr const char* remote_code = "remote-cache";

/// Loads it the first time. Throws a Fault if it was not built.
const http::Module& http_module();

/// Throws a Fault with `remote_code` if it cannot be used as it is described.
std::unique_ptr<Cache> open_remote(const Remote& remote);

/// Of the libraries of its plugins, as they are on disk now.
std::vector<Stamp> plugin_stamps(const Host& host);

/// Takes LARDER_CACHE_TOKEN out of the environment, so that no program that the cook runs can see it. Call it
/// before any thread is started.
std::string take_token();

} // namespace larder::cook::team
