#include "registry/plugin.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

std::string version_text(std::uint32_t version) {
    return fmt::format("{}.{}", LARDER_VERSION_MAJOR(version), LARDER_VERSION_MINOR(version));
}

} // namespace

const void* NamedOffer::table() const {
    if (const auto* foreign = std::get_if<const void*>(&abi)) {
        return *foreign;
    }
    return std::visit([](const auto& ours) -> const void* { return &ours; }, abi);
}

Descriptor::Descriptor(const larder_plugin* theirs, std::string from)
    : abi(adopt(theirs)), os_path(std::move(from)), id(view(abi.id)) {
    const bool newer = abi.abi_version > LARDER_ABI_VERSION;
    if (newer || (abi.abi_version != 0 &&
                  LARDER_VERSION_MAJOR(abi.abi_version) != LARDER_VERSION_MAJOR(LARDER_ABI_VERSION))) {
        throw Failure("abi-version", shown(),
                      fmt::format("plugin '{}' needs ABI {}, but this host has {}; {}", id,
                                  version_text(abi.abi_version), version_text(LARDER_ABI_VERSION),
                                  newer ? "update Larder, or use an older build of the plugin"
                                        : "build the plugin again"));
    }
    if (abi.abi_version == 0 || id.empty() || !is_utf8(id) || abi.start == nullptr) {
        throw Failure("bad-plugin", shown(),
                      "a plugin's descriptor needs an ABI version, an id and a start function");
    }
    version = view(abi.version);
    needs = copy_strings(abi.needs);
}

Plugin::Plugin(Descriptor descriptor, Log sink)
    : larder_plugin_host{sizeof(larder_plugin_host), LARDER_ABI_VERSION, write_log},
      Descriptor(std::move(descriptor)),
      log_(std::move(sink)) {}

Plugin::~Plugin() {
    if (state_ && abi.shutdown != nullptr) {
        abi.shutdown(*state_);
    }
}

larder_status Plugin::start(larder_registrar& registrar) {
    registrar.host = this;
    return abi.start(&registrar, &state_.emplace(abi.user));
}

void Plugin::write_log(const larder_plugin_host* host, larder_log_level level, larder_str message) {
    const auto& self = *static_cast<const Plugin*>(host);
    Problems unreportable;
    attempt(unreportable, {}, [&] { self.log_.write(level, fmt::format("{}: {}", self.id, view(message))); });
}

} // namespace larder::host
