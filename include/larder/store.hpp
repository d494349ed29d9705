#pragma once

#include <larder/batch.hpp>

#include <chrono>

namespace larder {

struct Holding {
    Handle<> handle;
    std::string kind;
    std::string path;
    std::string label;
    std::uint64_t bytes = 0;
    std::chrono::microseconds load_time{};
    bool direct = false; ///< or held only because another asset refers to it
};

/// Holds assets for a game, a level or a screen, until it is destroyed or its parent is. For any thread.
class Scope {
public:
    Scope() = default;
    Scope(std::shared_ptr<larder_store> store, larder_scope parent, std::string_view name)
        : store_(std::move(store)) {
        if (larder_scope_create(store_.get(), parent, str(name), &scope_, nullptr) != LARDER_OK) {
            scope_ = parent; // which is disposed, as its child would be
            owned_ = false;
        }
    }
    Scope(Scope&& other) noexcept { *this = std::move(other); }
    Scope& operator=(Scope&& other) noexcept {
        if (this != &other) {
            dispose();
            store_ = other.store_;
            scope_ = std::exchange(other.scope_, {});
            owned_ = other.owned_;
        }
        return *this;
    }
    ~Scope() { dispose(); }

    Scope child(std::string_view name) const {
        return scope_.store != 0 ? Scope(store_, scope_, name) : Scope();
    }

    /// Holds an asset, loading it if no scope has. `path` is a file or an id: "hero" stands for "hero.png".
    template <class T = void>
    Result<Handle<T>> load(std::string_view path, const LoadOptions& options = {}) const {
        const larder_request request = detail::request<T>(path, options);
        return detail::make_handle<T>(store_.get(), larder_scope_load, store_.get(), scope_, &request);
    }

    /// Holds it only if it is loaded already, by its path or by an id.
    template <class T = void>
    Result<Handle<T>> take(std::string_view path, const LoadOptions& options = {}) const {
        const larder_request request = detail::request<T>(path, options);
        return detail::make_handle<T>(store_.get(), larder_scope_take, store_.get(), scope_, &request);
    }

    /// Holds an asset that was made elsewhere; see `make_asset`.
    template <class T>
    Result<Handle<T>> adopt(std::string_view path, const Asset<T>& asset) const {
        return detail::make_handle<T>(store_.get(), larder_scope_adopt, store_.get(), scope_, str(path),
                                      asset.raw());
    }

    Batch batch(std::int32_t priority = 0) const { return {store_.get(), scope_, priority}; }

    template <class T>
    Result<> release(Handle<T> handle) const {
        return detail::call(larder_scope_release, store_.get(), scope_, handle.raw());
    }

    void dispose() const {
        if (owned_ && scope_.store != 0) {
            larder_scope_dispose(store_.get(), scope_, nullptr);
        }
    }

    Result<std::vector<Holding>> holdings() const {
        const auto copy = [&](const larder_holding& held) {
            return Holding{{store_.get(), held.handle},
                           std::string(view(held.kind)),
                           std::string(view(held.path)),
                           std::string(view(held.label)),
                           held.bytes,
                           std::chrono::microseconds(held.load_microseconds),
                           held.direct != 0};
        };
        Result<> outcome(LARDER_OK, {});
        auto all = detail::gather<larder_holding>(copy, [&](auto visit, void* user) {
            outcome = detail::call(larder_scope_holdings, store_.get(), scope_, visit, user);
        });
        return {std::move(outcome), std::move(all)};
    }

    larder_scope raw() const { return scope_; }

private:
    std::shared_ptr<larder_store> store_;
    larder_scope scope_{};
    bool owned_ = true;
};

struct ScopeUsage {
    std::string name;
    std::uint64_t assets = 0;
    std::uint64_t bytes = 0;
};

struct Event {
    larder_event_type type;
    Handle<> handle;
    std::string path;
    std::string label;
    Problems problems;
};

struct Update {
    bool busy = false; ///< something is still being loaded, reloaded or freed
    std::vector<Event> events;
};

/// Zero is the default for every field; the struct's size need not be set.
using StoreOptions = larder_store_options;

/// Loaded assets, shared by the scopes that ask for them. Copies share one store, as do its scopes.
class Store {
public:
    static Result<Store> create(const Content& content, StoreOptions options = {}) {
        options.struct_size = sizeof options;
        return detail::make<Store, larder_store*>(larder_store_create, content.raw(), &options);
    }

    explicit Store(larder_store* store) : store_(store, larder_store_destroy) {}

    Scope scope(std::string_view name) const { return {store_, {}, name}; }

    /// Call once a frame, from one thread. It finishes and destroys opaque assets, and swaps in reloads.
    Update update(std::chrono::microseconds budget = {}) const {
        const auto copy = [&](const larder_event& event) {
            return Event{event.type,
                         {raw(), event.handle},
                         std::string(view(event.path)),
                         std::string(view(event.label)),
                         Problems(event.problems)};
        };
        larder_bool busy = 0;
        auto events = detail::gather<larder_event>(copy, [&](auto visit, void* user) {
            const larder_update_options options{sizeof options, static_cast<std::uint64_t>(budget.count()),
                                                visit, user};
            if (const Result<> done = detail::call(larder_store_update, raw(), &options, &busy);
                done.status() == LARDER_OUT_OF_MEMORY) {
                busy = 1; // the next update tries again
            } else {
                done.value();
            }
        });
        return {busy != 0, std::move(events)};
    }

    /// What a reference names, for a finish step, whose own asset has no handle yet.
    template <class T = void>
    Handle<T> follow(const larder_ref& reference) const {
        return Handle<>(raw(), {}).follow<T>(reference);
    }

    /// Every scope, parents first. For the totals by kind, see `Host::catalog`.
    std::vector<ScopeUsage> usage() const {
        const auto copy = [](const larder_scope_info& info) {
            return ScopeUsage{std::string(view(info.name)), info.assets, info.bytes};
        };
        return detail::gather<larder_scope_info>(
            copy, [&](auto visit, void* user) { larder_store_scopes(raw(), visit, user, nullptr); });
    }

    larder_store* raw() const { return store_.get(); }

private:
    std::shared_ptr<larder_store> store_;
};

} // namespace larder
