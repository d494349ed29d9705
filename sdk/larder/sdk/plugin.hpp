// Registering what a plugin offers. <larder/plugin.h> has the contracts.
// Callbacks may throw, and may capture state: each host has its own copies, destroyed at its shutdown.
#pragma once

#include <larder/plugin.h>
#include <larder/sdk/context.hpp>

#include <functional>
#include <memory>
#include <vector>

namespace larder::sdk {

template <class T>
using Decode = std::function<void(DecodeCx&, T&)>;
template <class T>
using Validate = std::function<void(const T&, const ValidateCx&)>;

/// An opaque kind's object is default-constructed before it is decoded, and destroyed with the asset. If its
/// decode throws, it never becomes one, and is destroyed at once.
template <class T>
struct Kind {
    larder_kind_flags flags = 0;
    Validate<T> validate;
    Decode<T> adjust;
    Decode<T> load;
    std::string_view made_from;
    std::function<void(T&, const Reporter&)> finish;
    std::function<std::uint64_t(const T&)> outside_bytes;
};

template <class T>
struct Format {
    std::string_view id;
    std::vector<std::string_view> extensions;
    larder_format_flags flags = 0;
    std::uint32_t revision = 0;
    std::int32_t priority = 0;
    std::uint64_t max_file_size = 0;
    std::function<bool(Bytes)> sniff;
    Decode<T> decode;
    std::function<void(EncodeCx&, const T&)> encode;
    std::function<void(DecodeCx&)> check;
};

namespace detail {

using State = std::vector<std::shared_ptr<void>>;

inline std::vector<larder_str> strs(const std::vector<std::string_view>& texts) {
    std::vector<larder_str> converted(texts.size());
    std::ranges::transform(texts, converted.begin(), str);
    return converted;
}

template <class T>
larder_status call_decode(const Decode<T>& decode, larder_decode_cx* raw, T& asset) {
    DecodeCx cx(raw);
    return guard(raw->reporter, [&] { decode(cx, asset); });
}

template <class T>
larder_status construct_and_decode(const Decode<T>& decode, larder_decode_cx* raw, void* memory) {
    if constexpr (layout<T>.tag == LARDER_TYPE_OPAQUE) {
        if (const larder_status made = guard(raw->reporter, [&] { ::new (memory) T(); }); made != LARDER_OK) {
            return made;
        }
        const larder_status status = call_decode(decode, raw, *static_cast<T*>(memory));
        if (status != LARDER_OK) {
            std::destroy_at(static_cast<T*>(memory));
        }
        return status;
    } else {
        return call_decode(decode, raw, *static_cast<T*>(memory));
    }
}

// The C callbacks for a `Kind<T>` or a `Format<T>` that is passed as `self`.
template <class T>
struct Callbacks {
    static const Kind<T>& kind(void* self) { return *static_cast<const Kind<T>*>(self); }
    static const Format<T>& format(void* self) { return *static_cast<const Format<T>*>(self); }

    static larder_status LARDER_CALL validate(void* self, larder_validate_cx* cx, const void* value) {
        return guard(cx->reporter, [&] { kind(self).validate(*static_cast<const T*>(value), ValidateCx(cx)); });
    }
    static larder_status LARDER_CALL adjust(void* self, larder_decode_cx* cx, void* asset) {
        return call_decode(kind(self).adjust, cx, *static_cast<T*>(asset));
    }
    static larder_status LARDER_CALL load(void* self, larder_decode_cx* cx, void* asset) {
        return construct_and_decode(kind(self).load, cx, asset);
    }
    static larder_status LARDER_CALL finish(void* self, void* asset, larder_reporter* reporter) {
        return guard(reporter, [&] { kind(self).finish(*static_cast<T*>(asset), Reporter(reporter)); });
    }
    static void LARDER_CALL destroy(void* /*self*/, void* asset) { std::destroy_at(static_cast<T*>(asset)); }
    static std::uint64_t LARDER_CALL outside_bytes(void* self, const void* asset) {
        std::uint64_t bytes = 0;
        guard(nullptr, [&] { bytes = kind(self).outside_bytes(*static_cast<const T*>(asset)); });
        return bytes;
    }

    static larder_bool LARDER_CALL sniff(void* self, larder_bytes prefix) {
        bool accepted = false;
        guard(nullptr, [&] { accepted = format(self).sniff(view(prefix)); });
        return accepted;
    }
    static larder_status LARDER_CALL decode(void* self, larder_decode_cx* cx, void* asset) {
        return construct_and_decode(format(self).decode, cx, asset);
    }
    static larder_status LARDER_CALL encode(void* self, larder_encode_cx* raw, const void* asset) {
        EncodeCx cx(raw);
        return guard(raw->reporter, [&] { format(self).encode(cx, *static_cast<const T*>(asset)); });
    }
    static larder_status LARDER_CALL check(void* self, larder_decode_cx* raw) {
        DecodeCx cx(raw);
        return guard(raw->reporter, [&] { format(self).check(cx); });
    }
};

} // namespace detail

class Registrar : public Reporter {
public:
    Registrar(larder_registrar* registrar, detail::State& state)
        : Reporter(registrar->reporter), registrar_(registrar), state_(state) {}

    /// Needed only for a kind with flags or callbacks: a format registers its kind if that is new.
    template <class T>
    void kind(Kind<T> described = {}, larder_verb verb = LARDER_VERB_REGISTER) {
        using C = detail::Callbacks<T>;
        auto& self = own(std::move(described));
        const larder_kind raw{.struct_size = sizeof raw,
                              .flags = self.flags,
                              .layout = &layout<T>,
                              .self = &self,
                              .validate = self.validate ? C::validate : nullptr,
                              .adjust = self.adjust ? C::adjust : nullptr,
                              .load = self.load ? C::load : nullptr,
                              .made_from = str(self.made_from),
                              .finish = self.finish ? C::finish : nullptr,
                              .destroy = layout<T>.tag == LARDER_TYPE_OPAQUE ? C::destroy : nullptr,
                              .outside_bytes = self.outside_bytes ? C::outside_bytes : nullptr};
        stop_unless_ok(registrar_->add_kind(registrar_, verb, &raw));
    }

    /// Returns the ids of the formats that it replaced.
    template <class T>
    std::span<const larder_str> format(Format<T> described, larder_verb verb = LARDER_VERB_REGISTER) {
        using C = detail::Callbacks<T>;
        if constexpr (layout<T>.tag == LARDER_TYPE_OPAQUE) {
            kind<T>(); // so that the object's destructor runs
        }
        auto& self = own(std::move(described));
        const auto extensions = detail::strs(self.extensions);
        const larder_format raw{.struct_size = sizeof raw,
                                .flags = self.flags,
                                .id = str(self.id),
                                .kind = &layout<T>,
                                .extensions = {extensions.data(), extensions.size()},
                                .revision = self.revision,
                                .priority = self.priority,
                                .max_file_size = self.max_file_size,
                                .self = &self,
                                .sniff = self.sniff ? C::sniff : nullptr,
                                .decode = self.decode ? C::decode : nullptr,
                                .encode = self.encode ? C::encode : nullptr,
                                .check = self.check ? C::check : nullptr};
        larder_strs removed{};
        stop_unless_ok(registrar_->add_format(registrar_, verb, &raw, &removed));
        return view(removed);
    }

    /// A section of the import settings. Its defaults are those of `defaults`.
    template <class T>
    void section(const T& defaults = {}, std::type_identity_t<Validate<T>> validate = {},
                 larder_verb verb = LARDER_VERB_REGISTER) {
        auto& self = own(Kind<T>{.validate = std::move(validate)});
        const larder_section raw{sizeof raw, &layout<T>, &defaults, &self,
                                 self.validate ? detail::Callbacks<T>::validate : nullptr};
        stop_unless_ok(registrar_->add_section(registrar_, verb, &raw));
    }

    template <class T>
    void cross_check(std::string_view name, std::function<void(DecodeCx&, const T&)> run,
                     larder_verb verb = LARDER_VERB_REGISTER) {
        const auto call = [](void* self, larder_decode_cx* raw, const void* asset) {
            DecodeCx cx(raw);
            return guard(raw->reporter,
                         [&] { (*static_cast<decltype(run)*>(self))(cx, *static_cast<const T*>(asset)); });
        };
        const larder_cross_check raw{sizeof raw, str(name), &layout<T>, &own(std::move(run)), call};
        stop_unless_ok(registrar_->add_cross_check(registrar_, verb, &raw));
    }

    /// Keeps a value until this host shuts the plugin down.
    template <class T>
    T& own(T value) {
        return *static_cast<T*>(state_.emplace_back(std::make_shared<T>(std::move(value))).get());
    }

    const larder_plugin_host& host() const { return *registrar_->host; }
    larder_registrar* raw() const { return registrar_; }

private:
    larder_registrar* registrar_;
    detail::State& state_;
};

/// The descriptor of a plugin that `start(Registrar&)` sets up. `start` must last until the host has called it.
template <class Start>
larder_plugin describe_plugin(std::string_view id, std::string_view version, const Start* start,
                              std::span<const larder_str> needs = {}) {
    const auto begin = [](larder_registrar* raw, void** state) {
        const auto& set_up = *static_cast<const Start*>(std::exchange(*state, nullptr));
        return guard(raw->reporter, [&] {
            auto* owned = new detail::State();
            *state = owned;
            Registrar registrar(raw, *owned);
            set_up(registrar);
        });
    };
    const auto end = [](void* state) { delete static_cast<detail::State*>(state); };
    return {sizeof(larder_plugin),        LARDER_ABI_VERSION,        str(id), str(version),
            {needs.data(), needs.size()}, const_cast<Start*>(start), begin,   end};
}

} // namespace larder::sdk

/// Exports a plugin: `LARDER_PLUGIN("acme.waves", "1.0", start)`, then the ids of any plugins that it needs.
#define LARDER_PLUGIN(id, version, start, ...)                                                  \
    LARDER_PLUGIN_ENTRY {                                                                       \
        static const auto set_up = start;                                                       \
        static const auto needs = ::larder::sdk::detail::strs({__VA_ARGS__});                   \
        static const auto plugin = ::larder::sdk::describe_plugin(id, version, &set_up, needs); \
        return &plugin;                                                                         \
    }
