#include "cook/team/remote.hpp"

#include "cook/disk.hpp"
#include "cook/fault.hpp"
#include "shared/home.hpp"

#include <fmt/core.h>
#include <uv.h>

#include <cstring>

namespace larder::cook::team {
namespace {

const http::Module* load_module() {
    const std::string path = os::utf8(home_folder(larder_abi_version) / LARDER_HTTP_MODULE);
    if (disk::status(path, disk::Links::follow).type == disk::Type::missing) {
        throw Fault(
            "unsupported", path,
            "this Larder was built without libcurl, so it has no shared cache and cannot cook in parts");
    }
    uv_lib_t module{}; // never unloaded
    void* table = nullptr;
    if (uv_dlopen(path.c_str(), &module) != 0 || uv_dlsym(&module, http::module_symbol, &table) != 0) {
        const std::string why = uv_dlerror(&module);
        uv_dlclose(&module);
        throw Fault("unsupported", path, fmt::format("the shared cache's module does not load: {}", why));
    }
    return static_cast<const http::Module*>(table);
}

} // namespace

const http::Module& http_module() {
    static const http::Module* const module = load_module();
    return *module;
}

std::unique_ptr<Cache> open_remote(const Remote& remote) try {
    return http_module().open(remote);
} catch (const std::invalid_argument& error) {
    throw Fault(remote_code, "--remote-cache", error.what());
}

std::vector<Stamp> plugin_stamps(const Host& host) {
    std::vector<Stamp> stamps;
    for (const Catalog catalog = host.catalog().value(); const larder_plugin_info& plugin : catalog.plugins()) {
        stamps.push_back(disk::status(std::string(view(plugin.os_path)), disk::Links::follow).stamp);
    }
    return stamps;
}

std::string take_token() {
    constexpr const char* name = "LARDER_CACHE_TOKEN";
    char* const value = std::getenv(name);
    if (value == nullptr) {
        return {};
    }
    std::string token = value;
    std::memset(value, '*', token.size()); // /proc goes on showing the environment that a process began with
    uv_os_unsetenv(name);
    return token;
}

} // namespace larder::cook::team
