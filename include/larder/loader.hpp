// The engine's own kinds of live object, such as a GPU texture, and the functions that load them.
//
//     struct Texture { ... };
//     LARDER_OPAQUE_TYPE(texture_type, Texture, "game.texture")
#pragma once

#include <larder/asset.hpp>
#include <larder/host.hpp>

#include <exception>
#include <functional>
#include <new>

namespace larder {

/// Fails a step of a load.
class Step {
public:
    explicit Step(larder_reporter* reporter) : reporter_(reporter) {}

    void fail(std::string_view code, std::string_view message) const {
        const Problem problem{sizeof problem, LARDER_SEVERITY_ERROR, str(code), {}, 0, 0, str(message)};
        reporter_->report(reporter_, &problem);
    }

private:
    larder_reporter* reporter_;
};

/// What a loader's first step works with. Whatever it looks up, it reloads with.
class Loading : public Step {
public:
    explicit Loading(larder_decode_cx* cx) : Step(cx->reporter), cx_(cx) {}

    /// What was asked for.
    std::string_view path() const { return view(cx_->path); }

    /// A file beside that path or, by default, the path itself. It lasts until the finish step has run.
    /// Null means that the load has already failed.
    template <class Kind>
    const Kind* decode(std::string_view name = {}) const {
        const void* data = nullptr;
        cx_->decode(cx_, layout<Kind>, str(name), &data);
        return static_cast<const Kind*>(data);
    }

    /// Has the store load and hold another asset before the finish step; `Store::follow` gives its handle.
    template <class Kind>
    larder_ref refer(std::string_view name, larder_need need = LARDER_NEED_REQUIRED,
                     std::string_view label = {}) const {
        const larder_ref named{layout<Kind>->name, str(name), str(label), need, 0};
        larder_ref reference{};
        cx_->refer(cx_, &named, &reference);
        return reference;
    }

    larder_decode_cx* raw() const { return cx_; }

private:
    larder_decode_cx* cx_;
};

/// Each step gets the object, which starts default-constructed and is destroyed on the update thread.
template <class T>
struct Loader {
    std::function<void(T&, const Loading&)> prepare; ///< on any thread
    std::function<void(T&, const Step&)> finish;     ///< on the update thread; may be empty
    std::function<std::uint64_t(const T&)>
        outside_bytes; ///< that it holds elsewhere, as on a GPU; may be empty
};

namespace detail {

larder_status run_step([[maybe_unused]] larder_reporter* reporter, const auto& step) noexcept {
#ifdef __cpp_exceptions
    try {
        step();
    } catch (const std::exception& error) {
        Step(reporter).fail("loader", error.what());
    } catch (...) {
        Step(reporter).fail("loader", "the loader threw an unknown exception");
    }
#else
    step();
#endif
    return LARDER_OK; // an error that was reported fails the load all the same, and the object is destroyed
}

template <class T, class From>
larder_kind kind_with(Loader<T>* loader) {
    larder_kind kind{};
    kind.struct_size = sizeof kind;
    kind.layout = layout<T>;
    kind.self = loader;
    if constexpr (!std::is_void_v<From>) {
        kind.made_from = layout<From>->name;
    }
    kind.destroy = [](void*, void* object) { std::destroy_at(static_cast<T*>(object)); };
    if (loader->prepare) {
        kind.load = [](void* self, larder_decode_cx* cx, void* memory) noexcept {
            T& object = *::new (memory) T();
            return run_step(cx->reporter, [&] { static_cast<Loader<T>*>(self)->prepare(object, Loading(cx)); });
        };
    }
    if (loader->finish) {
        kind.finish = [](void* self, void* object, larder_reporter* reporter) {
            return run_step(reporter, [&] {
                static_cast<Loader<T>*>(self)->finish(*static_cast<T*>(object), Step(reporter));
            });
        };
    }
    if (loader->outside_bytes) {
        kind.outside_bytes = [](void* self, const void* object) noexcept {
            return static_cast<Loader<T>*>(self)->outside_bytes(*static_cast<const T*>(object));
        };
    }
    return kind;
}

} // namespace detail

/// Registers an opaque kind, as a plugin with the kind's id. Without steps, its objects can only be adopted.
/// If they are made from files of the kind `From`, ids and folders stand for the same files as for that kind.
template <class T, class From = void>
Result<> add_loader(const Host& host, Loader<T> loader = {}) {
    static_assert(layout<T>->tag == LARDER_TYPE_OPAQUE, "declare the type with LARDER_OPAQUE_TYPE");
    const auto start = [](larder_registrar* registrar, void** state) noexcept -> larder_status {
        auto* kept = new (std::nothrow) Loader<T>(std::move(*static_cast<Loader<T>*>(*state)));
        *state = kept;
        if (kept == nullptr) {
            return LARDER_OUT_OF_MEMORY;
        }
        const larder_kind kind = detail::kind_with<T, From>(kept);
        return registrar->add_kind(registrar, LARDER_VERB_REGISTER, &kind);
    };
    const auto shutdown = [](void* state) { delete static_cast<Loader<T>*>(state); };
    return host.add_plugin(
        {sizeof(larder_plugin), LARDER_ABI_VERSION, layout<T>->name, {}, {}, &loader, start, shutdown});
}

/// Moves an object of a registered opaque kind into an asset, which a scope can adopt.
template <class T>
Result<Asset<T>> make_asset(const Host& host, std::string_view name, T object) {
    const larder_request request = detail::request<T>(name);
    const auto move_in = [](void* self, larder_decode_cx*, void* memory) noexcept -> larder_status {
        ::new (memory) T(std::move(*static_cast<T*>(self)));
        return LARDER_OK;
    };
    return detail::make<Asset<T>, larder_asset*>(larder_asset_make, host.raw(), &request, +move_in, &object);
}

} // namespace larder
