#pragma once

#include <larder/host.h>
#include <larder/result.hpp>

#include <filesystem>
#include <vector>

namespace larder {

namespace detail {

inline std::string utf8(const std::filesystem::path& os_path) {
    const std::u8string text = os_path.u8string();
    return {text.begin(), text.end()};
}

template <class Texts>
std::vector<larder_str> strs(const Texts& texts) {
    std::vector<larder_str> views;
    views.reserve(texts.size());
    for (const std::string_view text : texts) {
        views.push_back(str(text));
    }
    return views;
}

} // namespace detail

/// What a host had registered, and held, when it was asked.
class Catalog {
public:
    explicit Catalog(larder_catalog* catalog) : catalog_(catalog, larder_catalog_free) {}

    auto plugins() const { return items<larder_catalog_plugin>(); }
    auto kinds() const { return items<larder_catalog_kind>(); }
    auto formats() const { return items<larder_catalog_format>(); }
    auto services() const { return items<larder_catalog_service>(); }

private:
    template <auto At>
    detail::Items<At, larder_catalog> items() const {
        return detail::Items<At, larder_catalog>(catalog_);
    }

    std::shared_ptr<const larder_catalog> catalog_;
};

/// Zero is the default for every field; the structs' sizes need not be set.
struct HostOptions {
    bool standard_plugins = true;
    bool isolate_standard_plugins = false;
    larder_limits limits{};
    larder_allocator allocator{};
    larder_log_sink log{};
};

struct PluginOptions {
    bool isolated = false; ///< The plugin's code runs only in confined worker processes.
};

/// The plugins, and the limits that they work under. Copies share one host.
class Host {
public:
    static Result<Host> create(HostOptions options = {}) {
        options.limits.struct_size = sizeof options.limits;
        options.allocator.struct_size = sizeof options.allocator;
        options.log.struct_size = sizeof options.log;
        larder_host_flags flags = 0;
        flags |= options.standard_plugins ? 0 : LARDER_HOST_NO_STANDARD_PLUGINS;
        flags |= options.isolate_standard_plugins ? LARDER_HOST_ISOLATE_STANDARD_PLUGINS : 0;
        const larder_host_options raw{sizeof raw, flags, &options.limits, &options.allocator, &options.log};
        return detail::make<Host, larder_host*>(larder_host_create, &raw);
    }

    explicit Host(larder_host* host) : host_(host, larder_host_destroy) {}

    /// Each path is a library or a folder of them.
    Result<> load_plugins(const std::vector<std::filesystem::path>& os_paths,
                          PluginOptions options = {}) const {
        std::vector<std::string> names;
        names.reserve(os_paths.size());
        for (const auto& os_path : os_paths) {
            names.push_back(detail::utf8(os_path));
        }
        const auto views = detail::strs(names);
        return detail::call(larder_host_load_plugins, raw(), larder_strs{views.data(), views.size()},
                            options.isolated ? larder_load_flags{LARDER_LOAD_ISOLATED} : larder_load_flags{});
    }

    Result<> load_plugin(const std::filesystem::path& os_path, PluginOptions options = {}) const {
        return load_plugins({os_path}, options);
    }
    Result<> add_plugin(const larder_plugin& plugin) const {
        return detail::call(larder_host_add_plugin, raw(), &plugin);
    }
    Result<> remove_plugin(std::string_view id) const {
        return detail::call(larder_host_remove_plugin, raw(), str(id));
    }

    Result<> reload_plugin(std::string_view id) const {
        return detail::call(larder_host_reload_plugin, raw(), str(id));
    }

    Result<> set_format_cap(std::string_view format, std::uint64_t max_file_size) const {
        return detail::call(larder_host_set_format_cap, raw(), str(format), max_file_size);
    }

    Result<> watch_decodes(larder_decode_watch watch) const {
        watch.struct_size = sizeof watch;
        return detail::call(larder_host_watch_decodes, raw(), &watch);
    }

    Result<> start_trace() const { return detail::call(larder_host_start_trace, raw()); }
    /// JSON that Perfetto opens.
    Result<Blob> stop_trace() const { return detail::make<Blob, larder_blob*>(larder_host_stop_trace, raw()); }

    Result<Catalog> catalog() const {
        return detail::make<Catalog, larder_catalog*>(larder_host_catalog, raw());
    }

    larder_host* raw() const { return host_.get(); }

private:
    std::shared_ptr<larder_host> host_;
};

/// The one of `known` that `typed` was probably meant to be; empty if none is close.
template <class Names>
std::string_view nearest_name(std::string_view typed, const Names& known) {
    const auto names = detail::strs(known);
    const std::uint64_t index = larder_nearest_name(str(typed), {names.data(), names.size()});
    return index < names.size() ? view(names[index]) : std::string_view();
}

} // namespace larder
