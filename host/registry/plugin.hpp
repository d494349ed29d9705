// A started plugin, and the host's copies of everything that it registered.
#pragma once

#include "base/log.hpp"
#include "kinds/arena.hpp"
#include "kinds/layout.hpp"

#include <larder/plugin.h>

#include <variant>

namespace larder::host {

class Plugin;

struct Offer {
    const Plugin* plugin;
    larder_verb verb;
    std::shared_ptr<const Layout> layout; ///< the one that its code was built against, if it needs any
};

struct KindOffer : Offer {
    larder_kind abi;
};

struct FormatOffer : Offer {
    larder_format abi;
    std::string id;
    std::vector<std::string> claims;
};

/// Sections, cross checks, archive types and services: all that goes by a name alone.
struct NamedOffer : Offer {
    std::string contract;
    std::string name;
    std::variant<const void*, larder_section, larder_cross_check, larder_archive_type> abi;

    const void* table() const;
};

using AnyOffer = std::variant<KindOffer, FormatOffer, NamedOffer>;

/// How much of a plugin runs in worker processes.
enum class Isolation : std::uint8_t { none, formats, whole };

/// What a worker can do in the same trip as a decode, since a trip costs as much as a small file.
struct Errands {
    /// The status of a decode that the sniff has declined.
    static constexpr larder_status declined = LARDER_PENDING;

    bool sniff = false;
    bool adjust = false; ///< and validate, with its plugin's own callbacks
};

/// A descriptor, copied and checked.
struct Descriptor {
    /// Throws `abi-version` or `bad-plugin`. `from` is the library's path, if there is one.
    Descriptor(const larder_plugin* theirs, std::string from);

    /// What its problems name.
    const std::string& shown() const { return os_path.empty() ? id : os_path; }

    larder_plugin abi;
    std::string os_path;
    std::string id;
    std::string version;
    std::vector<std::string> needs;

    Isolation isolation = Isolation::none;
    std::shared_ptr<void> owner; ///< of what `abi.user` points to, if that is the host's
    /// Of an isolated plugin. It takes the `self` of any of its formats.
    larder_status (*decode_with)(Errands errands, void* self, larder_decode_cx* cx, void* asset) = nullptr;
};

/// Shuts down when it is destroyed, so whatever may still call into it must share it.
class Plugin : larder_plugin_host, public Descriptor, public std::enable_shared_from_this<Plugin> {
public:
    Plugin(Descriptor descriptor, Log sink);
    Plugin(const Plugin&) = delete;
    Plugin& operator=(const Plugin&) = delete;
    ~Plugin();

    larder_status start(larder_registrar& registrar);

    /// In order, so that they can be replayed.
    std::deque<AnyOffer> offers;
    /// Those that it needs or whose services it uses, which must shut down after it.
    std::vector<std::shared_ptr<const Plugin>> uses;
    /// For copies of its sections' defaults.
    Arena& memory() { return memory_; }

private:
    static void LARDER_CALL write_log(const larder_plugin_host* host, larder_log_level level,
                                      larder_str message);

    Log log_;
    Budget budget_{UINT32_MAX};
    Arena memory_{default_allocator(), budget_};
    std::optional<void*> state_;
};

} // namespace larder::host
