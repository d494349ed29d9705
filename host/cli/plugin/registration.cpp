// The checks of what a plugin tells the host. The host refuses what it cannot work with; these find the rest.
#include "plugin/checks.hpp"
#include "plugin/trial.hpp"
#include "text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace larder::cli {
namespace {

// A field that is left out of a layout is not verified, printed or cooked. It shows as more than padding.
void require_no_gaps(const larder_type& type) {
    if (type.element != nullptr) {
        require_no_gaps(*type.element);
    }
    if (type.tag != LARDER_TYPE_STRUCT) {
        return;
    }
    const std::span fields(type.fields, type.count);
    const bool has_alignas = std::ranges::none_of(
        fields, [&](const larder_field& field) { return field.type->alignment == type.alignment; });
    std::uint64_t end = 0;
    const auto require_padding = [&](std::uint64_t next, std::uint64_t alignment) {
        if (next - end >= alignment) {
            throw CheckFailed(fmt::format("no field describes bytes {} to {} of '{}'; name all of its members",
                                          end, next - 1, view(type.name)));
        }
    };
    for (const larder_field& field : fields) {
        require_padding(field.offset, has_alignas ? type.alignment : field.type->alignment);
        require_no_gaps(*field.type);
        end = field.offset + field.type->size;
    }
    require_padding(type.size, type.alignment);
}

std::set<std::string_view> kinds_of(const Trial& trial) {
    std::set<std::string_view> ids;
    for (const larder_kind_info& kind : trial.catalog().kinds()) {
        if (view(kind.plugin) == view(trial.plugin().id)) {
            ids.insert(view(kind.layout->name));
        }
    }
    for (const larder_format_info* format : trial.formats()) {
        ids.insert(view(format->kind));
    }
    return ids;
}

} // namespace

std::string checks::descriptor(const Workspace& workspace) {
    try {
        const Trial trial(workspace.arguments);
        const larder_plugin_info& plugin = trial.plugin();
        announce::trying(view(plugin.id));
        if (plugin.version.size == 0) {
            throw CheckFailed("it has no version, so a user cannot tell one release from another");
        }
        bool offers = !kinds_of(trial).empty();
        for (const larder_service_info& service : trial.catalog().services()) {
            offers |= view(service.plugin) == view(plugin.id);
        }
        if (!offers) {
            throw CheckFailed("it registers nothing");
        }
        return fmt::format("{} {}, for ABI {}.{}", view(plugin.id), view(plugin.version),
                           LARDER_VERSION_MAJOR(plugin.abi_version), LARDER_VERSION_MINOR(plugin.abi_version));
    } catch (const CheckFailed& failure) {
        if (std::string_view(failure.what()).ends_with("[bad-layout]")) {
            throw CheckSkipped("the host refuses one of its layouts");
        }
        throw;
    }
}

std::string checks::layouts(const Workspace& workspace) {
    const Trial trial(workspace.arguments);
    const std::set<std::string_view> kinds = kinds_of(trial);
    std::vector<const larder_type*> layouts;
    for (const larder_kind_info& kind : trial.catalog().kinds()) {
        if (kinds.contains(view(kind.layout->name))) {
            layouts.push_back(kind.layout);
        }
    }
    for (const auto* section : trial.services<larder_section>(LARDER_CONTRACT_SECTION)) {
        layouts.push_back(section->layout);
    }

    std::string names;
    for (const larder_type* layout : layouts) {
        announce::trying(view(layout->name));
        require_no_gaps(*layout);
        names.append(names.empty() ? "" : ", ").append(view(layout->name));
    }
    return !names.empty() ? names : throw CheckSkipped("the plugin has no kind and no settings");
}

} // namespace larder::cli
