#include "api/handles.hpp"
#include "api/results.hpp"
#include "decode/find.hpp"
#include "registry/host.hpp"

using namespace larder::host;

struct larder_catalog {
    explicit larder_catalog(const Host& host) : registry(host.registry()) {
        for (const auto& plugin : registry->plugins()) {
            plugins.push_back(
                {sizeof(larder_plugin_info), plugin->abi.abi_version, str(plugin->id), str(plugin->version),
                 str(plugin->os_path),
                 plugin->isolation != Isolation::none ? larder_load_flags{LARDER_LOAD_ISOLATED} : 0U});
        }
        for (const Kind& kind : registry->kinds()) {
            const Ledger& ledger = *kind.maker->ledger;
            kinds.push_back({sizeof(larder_kind_info), kind.flags, &kind.layout->root(), str(kind.plugin->id),
                             ledger.assets, ledger.bytes});
            for (const Format& format : kind.formats) {
                const FormatOffer& offer = *format.offer;
                formats.push_back({sizeof(larder_format_info), offer.abi.revision, str(offer.id),
                                   str(kind.id()), str(offer.plugin->id), list(offer.claims),
                                   list(format.replaces), offer.abi.sniff != nullptr,
                                   offer.abi.encode != nullptr, cap_of(format, host.limits())});
            }
        }
        for (const auto& [offer, replaces] : registry->named()) {
            services.push_back({sizeof(larder_service_info), str(offer->contract), str(offer->name),
                                str(offer->plugin->id), list(replaces), offer->table()});
        }
    }

    larder_strs list(const std::vector<std::string>& texts) {
        auto& views = lists.emplace_back(texts.size());
        std::ranges::transform(texts, views.begin(), str);
        return {views.data(), views.size()};
    }

    std::shared_ptr<const Registry> registry;
    std::deque<std::vector<larder_str>> lists;
    std::vector<larder_plugin_info> plugins;
    std::vector<larder_kind_info> kinds;
    std::vector<larder_format_info> formats;
    std::vector<larder_service_info> services;
};

namespace {

template <class Info>
const Info* item(const larder_catalog* catalog, std::vector<Info> larder_catalog::* list, uint64_t index) {
    return catalog != nullptr && index < (catalog->*list).size() ? &(catalog->*list)[index] : nullptr;
}

} // namespace

larder_status larder_host_catalog(larder_host* host, larder_catalog** out, larder_problems** problems) {
    return guarded(out, problems, [&](Problems&) { return new larder_catalog(*given(host).host); });
}

const larder_plugin_info* larder_catalog_plugin(const larder_catalog* catalog, uint64_t index) {
    return item(catalog, &larder_catalog::plugins, index);
}

const larder_kind_info* larder_catalog_kind(const larder_catalog* catalog, uint64_t index) {
    return item(catalog, &larder_catalog::kinds, index);
}

const larder_format_info* larder_catalog_format(const larder_catalog* catalog, uint64_t index) {
    return item(catalog, &larder_catalog::formats, index);
}

const larder_service_info* larder_catalog_service(const larder_catalog* catalog, uint64_t index) {
    return item(catalog, &larder_catalog::services, index);
}

void larder_catalog_free(larder_catalog* catalog) {
    delete catalog;
}
