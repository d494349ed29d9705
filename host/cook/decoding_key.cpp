#include "cook/plan.hpp"

#include <fmt/core.h>

namespace larder::cook {

std::string decoding_key(const Host& host) {
    const Catalog catalog = host.catalog().value();
    std::string key;
    for (const larder_plugin_info& plugin : catalog.plugins()) {
        key += fmt::format("{} {}\n", view(plugin.id), view(plugin.version));
    }
    for (const larder_format_info& format : catalog.formats()) {
        key += fmt::format("{} {} {} {}\n", view(format.kind), view(format.id), format.revision,
                           format.max_file_size);
    }
    return key;
}

} // namespace larder::cook
