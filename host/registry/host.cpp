#include "registry/host.hpp"

#include "base/memory.hpp"
#include "base/text.hpp"
#include "registry/library.hpp"
#include "registry/registrar.hpp"
#include "registry/startup.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

larder_limits with_defaults(larder_limits limits) {
    const auto fill = []<class T>(T& limit, std::type_identity_t<T> fallback) {
        limit = limit != 0 ? limit : fallback;
    };
    fill(limits.max_nesting, 256);
    fill(limits.max_file_size, 1U << 30U);
    fill(limits.max_decode_memory, 1U << 30U);
    fill(limits.max_archive_entries, 1U << 22U);
    fill(limits.max_depth, 32U);
    fill(limits.max_image_side, 65536U);
    fill(limits.max_isolated_milliseconds, 30'000U);
    // Both kinds of nesting take stack.
    limits.max_nesting = std::min(limits.max_nesting, 2048U);
    limits.max_depth = std::min(limits.max_depth, 256U);
    return limits;
}

larder_allocator with_defaults(const larder_allocator& allocator) {
    require((allocator.allocate == nullptr) == (allocator.free == nullptr),
            "an allocator needs both of its functions");
    return allocator.allocate != nullptr ? allocator : default_allocator();
}

// Code that is already running holds pointers to structs of the old layouts.
void insist_on_same_layouts(const Registry& before, const Registry& after) {
    for (const Kind& old : before.kinds()) {
        const Kind* now = after.find_kind(old.id());
        auto conflict = now != nullptr ? now->layout->conflict_with(*old.layout) : std::nullopt;
        if (!conflict && now != nullptr && old.layout->is_newer_than(*now->layout)) {
            conflict = "it has lost fields or an enum's values";
        }
        if (conflict) {
            throw Failure("conflict", {},
                          fmt::format("the layout of {} has changed: {}; restart the program to use it",
                                      old.id(), *conflict));
        }
    }
}

} // namespace

Host::Host(const larder_host_options& options, Isolator isolate, Problems& warnings)
    : limits_(with_defaults(adopt_options(options.limits))),
      log_(adopt(options.log)),
      isolate_(std::move(isolate)),
      accounts_{with_defaults(adopt(options.allocator))} {
    if ((options.flags & LARDER_HOST_NO_STANDARD_PLUGINS) == 0) {
        Problems found;
        const bool isolated = (options.flags & LARDER_HOST_ISOLATE_STANDARD_PLUGINS) != 0;
        load_standard_plugins(isolated ? Isolation::formats : Isolation::none, found);
        if (const auto unconfined = std::ranges::find(found, "not-isolated", &Problem::code);
            unconfined != found.end()) {
            throw Failure({*unconfined});
        }
        append_as_warnings(warnings, std::move(found), "; some standard formats will be missing");
    }
    for (const Problem& problem : warnings) {
        log_.write(problem);
    }
}

std::shared_ptr<const Registry> Host::registry() const {
    const std::scoped_lock lock(registry_mutex_);
    return registry_;
}

ArchiveTypes Host::archive_types() const {
    const auto current = registry();
    ArchiveTypes types;
    for (const Named& entry : current->named()) {
        if (const auto* type = std::get_if<larder_archive_type>(&entry.offer->abi)) {
            types.emplace_back(entry.offer->plugin->shared_from_this(), type);
        }
    }
    return types;
}

void Host::publish(Registry registry) {
    registry.seal(accounts_);
    std::shared_ptr<const Registry> swapped = std::make_shared<Registry>(std::move(registry));
    const std::scoped_lock lock(registry_mutex_);
    registry_.swap(swapped);
    ++version_;
}

Descriptor Host::load(const std::filesystem::path& os_path, Isolation isolation,
                      Descriptor (*load_here)(const std::filesystem::path&)) const {
    if (isolation == Isolation::none) {
        return load_here(os_path);
    }
    return isolate_(os_path, limits_,
                    isolation == Isolation::formats ? std::optional(load_here(os_path)) : std::nullopt);
}

void Host::load_plugins(std::span<const std::filesystem::path> os_paths, Isolation isolation,
                        Problems& problems) {
    const auto load_one = [&](const std::filesystem::path& file) {
        return load(file, isolation, load_library);
    };
    for (const Descriptor& descriptor : find_plugins(os_paths, load_one, problems)) {
        const auto current = registry();
        const Plugin* loaded = current->find_plugin(descriptor.id);
        // Naming a file twice is harmless, unless it is to be isolated only once.
        if (loaded == nullptr || loaded->os_path != descriptor.os_path ||
            (loaded->isolation == Isolation::none) != (isolation == Isolation::none)) {
            attempt_part(problems, descriptor.shown(), [&] { add_plugin(descriptor, problems); });
        }
    }
}

void Host::load_standard_plugins(Isolation isolation, Problems& problems) {
    const std::vector<Descriptor> linked = linked_plugins(problems);
    if (linked.empty()) {
        load_plugins(std::array{standard_plugin_folder()}, isolation, problems);
    } else if (isolation != Isolation::none) {
        throw Failure("not-isolated", {},
                      "the standard plugins are linked into the program; build Larder without LARDER_STATIC");
    }
    for (const Descriptor& descriptor : linked) {
        attempt(problems, descriptor.shown(), [&] { add_plugin(descriptor, problems); });
    }
}

void Host::add_plugin(const Descriptor& descriptor, Problems& warnings) {
    const std::scoped_lock lock(change_mutex_);
    publish(with_plugin(*registry(), descriptor, log_, accounts_, false, warnings));
    log_.write(LARDER_LOG_INFO, fmt::format("loaded plugin {} {}", descriptor.id, descriptor.version));
}

const Plugin& Host::plugin(const Registry& registry, std::string_view id) {
    if (const Plugin* found = registry.find_plugin(id)) {
        return *found;
    }
    std::vector<std::string_view> known;
    for (const auto& loaded : registry.plugins()) {
        known.emplace_back(loaded->id);
    }
    throw Failure("unknown-name", {}, fmt::format("no plugin '{}' is loaded{}", id, suggestion(id, known)),
                  LARDER_NOT_FOUND);
}

void Host::remove_plugin(std::string_view id, Problems& warnings) {
    const std::scoped_lock lock(change_mutex_);
    const auto before = registry();
    const Plugin& removed = plugin(*before, id);
    Registry after;
    for (const auto& other : before->plugins()) {
        try {
            if (other.get() != &removed) {
                after = with_plugin(after, other);
            }
        } catch (Failure& failure) {
            if (failure.status == LARDER_OUT_OF_MEMORY) {
                throw;
            }
            append_as_warnings(warnings, std::move(failure.problems),
                               fmt::format("; so plugin '{}' is removed too", other->id));
        }
    }
    publish(std::move(after));
}

void Host::reload_plugin(std::string_view id, Problems& warnings) {
    const std::scoped_lock lock(change_mutex_);
    const auto before = registry();
    const Plugin& old = plugin(*before, id);
    naming(old.shown(), [&] {
        if (old.os_path.empty()) {
            throw Failure("unsupported", {},
                          "this plugin is linked into the program, so it cannot be reloaded");
        }
        const Descriptor rebuilt = load(os_path(old.os_path), old.isolation, load_library_afresh);
        if (rebuilt.id != old.id) {
            throw Failure("bad-plugin", {},
                          fmt::format("the library now holds plugin '{}', not '{}'", rebuilt.id, old.id));
        }
        Registry after;
        for (const auto& each : before->plugins()) {
            after = each.get() == &old ? with_plugin(std::move(after), rebuilt, log_, accounts_, true, warnings)
                                       : with_plugin(std::move(after), each);
        }
        insist_on_same_layouts(*before, after);
        publish(std::move(after));
    });
}

void Host::set_format_cap(std::string_view format, std::uint64_t cap) {
    const std::scoped_lock lock(change_mutex_);
    const auto current = registry();
    std::vector<std::string_view> known;
    for (const Kind& kind : current->kinds()) {
        for (const Format& listed : kind.formats) {
            known.emplace_back(listed.offer->id);
        }
    }
    if (std::ranges::find(known, format) == known.end()) {
        throw Failure("unknown-name", {},
                      fmt::format("no plugin offers the format '{}'{}", format, suggestion(format, known)),
                      LARDER_NOT_FOUND);
    }
    accounts_.format_caps[std::string(format)] = cap;
    publish(*current);
}

void Host::set_watch(const larder_decode_watch& watch) {
    require(watch.before != nullptr && watch.after != nullptr, "a watch needs both of its functions");
    const std::scoped_lock lock(change_mutex_);
    if (watch_ != nullptr) {
        throw Failure("duplicate", {}, "this host already has a decode watch");
    }
    watch_storage_ = watch;
    watch_ = &watch_storage_;
}

std::unique_lock<std::recursive_mutex> Host::turn_of(const Format& format) const {
    return format.has(LARDER_FORMAT_SERIAL) ? std::unique_lock(serial_mutex_)
                                            : std::unique_lock<std::recursive_mutex>();
}

} // namespace larder::host
