#pragma once

#include <larder/asset.hpp>
#include <larder/store.h>

namespace larder {

/// Names an asset in a store, and keeps nothing alive. It stays the same when the asset reloads, and is stale
/// for good once the asset is released. It must not be used after its store is gone. `Handle<>` is of any kind.
template <class T = void>
class Handle {
public:
    Handle() = default;
    Handle(larder_store* store, larder_handle handle) : store_(store), handle_(handle) {}

    /// Null if it is none, stale or of another kind. Valid until the next update, or the asset's release.
    const T* get() const { return static_cast<const T*>(larder_store_get(store_, handle_, layout<T>)); }
    explicit operator bool() const { return get() != nullptr; }

    /// Where `get` gives null, these say why and end the program.
    const T* operator->() const
        requires(!std::is_void_v<T>)
    {
        const T* data = get();
        return data != nullptr ? data : pin().value().get();
    }
    std::add_lvalue_reference_t<const T> operator*() const { return *operator->(); }

    /// The present version, to keep as long as you like, on any thread; or why there is none.
    Result<Asset<T>> pin() const {
        return detail::make<Asset<T>, larder_asset*>(larder_store_pin, store_, handle_, layout<T>);
    }

    /// What one of this asset's references names; none if that is not loaded.
    template <class Kind = void>
    Handle<Kind> follow(const larder_ref& reference) const {
        return {store_, larder_store_follow(store_, handle_, &reference)};
    }

    /// The kind is checked whenever the result is read.
    template <class Kind>
    Handle<Kind> as() const {
        return {store_, handle_};
    }

    template <class Kind>
    bool operator==(const Handle<Kind>& other) const {
        return handle_.store == other.raw().store && handle_.id == other.raw().id;
    }

    larder_handle raw() const { return handle_; }

private:
    larder_store* store_ = nullptr;
    larder_handle handle_{};
};

namespace detail {

// Calls a C function that gives a handle just before its problems.
template <class T>
Result<Handle<T>> make_handle(larder_store* store, auto function, auto... arguments) {
    larder_handle handle{};
    Result<> outcome = call(function, arguments..., &handle);
    return {std::move(outcome), Handle<T>(store, handle)};
}

} // namespace detail
} // namespace larder
