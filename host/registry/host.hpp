#pragma once

#include "content/environment.hpp"
#include "registry/registry.hpp"
#include "registry/trace.hpp"

#include <filesystem>
#include <functional>
#include <mutex>

namespace larder::host {

/// Loads a plugin in a worker process. `trusted` is the same plugin in this one, if only its formats are to go.
using Isolator = std::function<Descriptor(const std::filesystem::path& os_path, const larder_limits& limits,
                                          std::optional<Descriptor> trusted)>;

/// One instance of Larder: its limits, its log and the current registry. For any thread.
class Host {
public:
    Host(const larder_host_options& options, Isolator isolate, Problems& warnings);

    const larder_limits& limits() const { return limits_; }
    const Log& log() const { return log_; }
    Trace& trace() const { return trace_; }

    /// While it is held, none of its plugins shuts down.
    std::shared_ptr<const Registry> registry() const;
    /// Changes with the registry. One taken after reading this is at least as new.
    std::uint64_t version() const { return version_.load(std::memory_order_acquire); }
    ArchiveTypes archive_types() const;

    void load_plugins(std::span<const std::filesystem::path> os_paths, Isolation isolation, Problems& problems);
    void add_plugin(const Descriptor& descriptor, Problems& warnings);
    void remove_plugin(std::string_view id, Problems& warnings);
    void reload_plugin(std::string_view id, Problems& warnings);
    void set_format_cap(std::string_view format, std::uint64_t cap);

    void set_watch(const larder_decode_watch& watch);
    const larder_decode_watch* watch() const { return watch_.load(std::memory_order_acquire); }

    /// Held around calls into a format that is not thread-safe. There is one for all of them, because they
    /// may decode each other's files, and may share a library.
    std::unique_lock<std::recursive_mutex> turn_of(const Format& format) const;

private:
    static const Plugin& plugin(const Registry& registry, std::string_view id);
    Descriptor load(const std::filesystem::path& os_path, Isolation isolation,
                    Descriptor (*load_here)(const std::filesystem::path&)) const;
    void load_standard_plugins(Isolation isolation, Problems& problems);
    void publish(Registry registry);

    larder_limits limits_;
    Log log_;
    Isolator isolate_;
    mutable Trace trace_;

    std::mutex change_mutex_; // held through a whole change, and guards the accounts
    Accounts accounts_;
    mutable std::mutex registry_mutex_; // held only to copy the pointer
    std::shared_ptr<const Registry> registry_ = std::make_shared<Registry>();
    std::atomic<std::uint64_t> version_ = 0;

    larder_decode_watch watch_storage_{};
    std::atomic<const larder_decode_watch*> watch_ = nullptr;
    mutable std::recursive_mutex serial_mutex_;
};

} // namespace larder::host
