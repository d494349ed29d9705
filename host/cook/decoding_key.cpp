#include "cook/plan.hpp"

#include <fmt/core.h>

namespace larder::cook {
namespace {

void add_layout(const larder_type& type, std::string& key) {
    key += fmt::format("({} {} {}", type.tag, type.size, type.count);
    if (type.element != nullptr) {
        add_layout(*type.element, key);
    }
    for (const larder_field& field : std::span(type.fields, type.fields != nullptr ? type.count : 0)) {
        key += fmt::format(" {}@{}", view(field.name), field.offset);
        add_layout(*field.type, key);
    }
    for (const larder_enumerator& each :
         std::span(type.enumerators, type.enumerators != nullptr ? type.count : 0)) {
        key += fmt::format(" {}={}", view(each.name), each.value);
    }
    key += ')';
}

} // namespace

std::string decoding_key(const Host& host) {
    const Catalog catalog = host.catalog().value();
    std::string key;
    for (const larder_plugin_info& plugin : catalog.plugins()) {
        key += fmt::format("{} {}\n", view(plugin.id), view(plugin.version));
    }
    for (const larder_kind_info& kind : catalog.kinds()) {
        add_layout(*kind.layout, key);
    }
    for (const larder_format_info& format : catalog.formats()) {
        key += fmt::format("{} {} {} {}\n", view(format.kind), view(format.id), format.revision,
                           format.max_file_size);
    }
    return key;
}

} // namespace larder::cook
