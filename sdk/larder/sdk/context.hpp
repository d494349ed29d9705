// What a decoder or an encoder works with. <larder/context.h> has the contracts.
// A call that fails has been reported, and throws to end the callback.
#pragma once

#include <larder/context.h>
#include <larder/sdk/describe.hpp>
#include <larder/sdk/stream.hpp>

#include <ranges>
#include <vector>

namespace larder::sdk {

struct ReferOptions {
    larder_need need = LARDER_NEED_REQUIRED;
    std::string_view label;
    std::uint32_t line = 0; ///< on which the file names it
};

class DecodeCx : public Reporter {
public:
    explicit DecodeCx(larder_decode_cx* cx) : Reporter(cx->reporter), cx_(cx) {}

    std::string_view path() const { return view(cx_->path); }
    std::uint64_t size() const { return cx_->size; }
    Bytes bytes() const { return view(cx_->bytes); }
    std::string_view text() const { return as_text(bytes()); }
    const larder_limits& limits() const { return *cx_->limits; }

    void stop_if_cancelled() const { stop_unless_ok(cx_->cancelled(cx_) ? LARDER_CANCELLED : LARDER_OK); }

    /// Zeroed memory that belongs to the asset, unless the flags say otherwise.
    template <class T>
    std::span<T> allocate(std::uint64_t count, larder_memory_flags flags = 0,
                          std::size_t alignment = alignof(T)) const {
        static_assert(std::is_trivially_destructible_v<T>, "the host runs no destructors");
        void* memory = cx_->allocate(cx_, count, sizeof(T), alignment, flags);
        stop_unless_ok(memory != nullptr ? LARDER_OK : LARDER_FAILED);
        return {static_cast<T*>(memory), static_cast<std::size_t>(count)};
    }

    /// Working memory, not zeroed, that counts against the decode's limit.
    template <class T>
    std::span<T> scratch(std::uint64_t count, std::size_t alignment = alignof(T)) const {
        return allocate<T>(count, LARDER_MEMORY_SCRATCH | LARDER_MEMORY_UNINITIALISED, alignment);
    }

    /// Copies text into the asset.
    larder_str keep(std::string_view text) const { return fetch<larder_str>(cx_->keep_string, str(text)); }

    /// Copies values into the asset. What they point to must have been kept already.
    template <std::ranges::sized_range Range>
        requires(!std::convertible_to<Range, std::string_view>)
    auto keep(const Range& values) const {
        using T = std::ranges::range_value_t<Range>;
        const auto kept = allocate<T>(std::ranges::size(values), LARDER_MEMORY_UNINITIALISED);
        std::ranges::copy(values, kept.begin());
        return Span<T>{kept.data(), kept.size()};
    }

    template <class Section>
    const Section& settings() const {
        return *static_cast<const Section*>(fetch<const void*>(cx_->settings, &layout<Section>));
    }

    bool exists(std::string_view name) const { return cx_->exists(cx_, str(name)) != 0; }
    Bytes read(std::string_view name) const { return view(fetch<larder_bytes>(cx_->read, str(name), 0U)); }
    std::string_view read_text(std::string_view name) const {
        return as_text(view(fetch<larder_bytes>(cx_->read, str(name), LARDER_READ_TEXT)));
    }

    /// Opens another file or, by default, this one.
    Stream open(std::string_view name = {}) const {
        larder_stream stream{sizeof stream};
        stop_unless_ok(cx_->open(cx_, str(name), &stream));
        return Stream(stream);
    }

    std::span<const larder_str> list(std::string_view folder, bool recursive = false) const {
        return view(fetch<larder_strs>(cx_->list, str(folder), recursive));
    }

    template <class Kind>
    bool claims(std::string_view name) const {
        return cx_->claims(cx_, &layout<Kind>, str(name)) != 0;
    }

    /// Another file as a kind. The result is scratch: copy what the asset needs of it.
    template <class Kind>
    const Kind& decode(std::string_view name) const {
        return *static_cast<const Kind*>(fetch<const void*>(cx_->decode, &layout<Kind>, str(name)));
    }

    template <class Kind>
    larder_ref refer(std::string_view name, const ReferOptions& options = {}) const {
        const larder_ref named{layout<Kind>.name, str(name), str(options.label), options.need, options.line};
        return fetch<larder_ref>(cx_->refer, &named);
    }

    template <class Kind>
    Kind& add_part(std::string_view label) const {
        return *static_cast<Kind*>(fetch<void*>(cx_->add_part, str(label), &layout<Kind>));
    }

    template <class Kind>
    void decode_part(std::string_view label, Bytes embedded) const {
        stop_unless_ok(cx_->decode_part(cx_, str(label), &layout<Kind>, {embedded.data(), embedded.size()}));
    }

    /// Embedded bytes as a kind, as if they were a file called `name`. The result is scratch.
    template <class Kind>
    const Kind& decode_bytes(std::string_view name, Bytes embedded) const {
        return *static_cast<const Kind*>(fetch<const void*>(cx_->decode_bytes, &layout<Kind>, str(name),
                                                            larder_bytes{embedded.data(), embedded.size()}));
    }

    /// Runs `work` for something that the asset can do without. If it fails, its errors become warnings.
    template <class Work>
    bool attempt(const Work& work) const {
        auto guarded = [&] { return guard(reporter(), work); };
        const larder_status status =
            cx_->attempt(cx_, [](void* user) { return (*static_cast<decltype(guarded)*>(user))(); }, &guarded);
        stop_unless_ok(status == LARDER_FAILED || status == LARDER_NOT_FOUND ? larder_status{LARDER_OK}
                                                                             : status);
        return status == LARDER_OK;
    }

    /// "; did you mean 'x'?" if one of `known` is close to `typed`; otherwise empty.
    std::string suggest(std::string_view typed, std::span<const std::string_view> known) const {
        std::vector<larder_str> names(known.size());
        std::ranges::transform(known, names.begin(), str);
        const std::uint64_t index = cx_->nearest_name(cx_, str(typed), {names.data(), names.size()});
        return index < known.size() ? "; did you mean '" + std::string(known[index]) + "'?" : "";
    }

    larder_decode_cx* raw() const { return cx_; }

private:
    template <class Out, class Function, class... Arguments>
    Out fetch(Function function, Arguments... arguments) const {
        Out out{};
        stop_unless_ok(function(cx_, arguments..., &out));
        return out;
    }

    larder_decode_cx* cx_;
};

class ValidateCx : public Reporter {
public:
    explicit ValidateCx(larder_validate_cx* cx) : Reporter(cx->reporter), cx_(cx) {}

    const larder_limits& limits() const { return *cx_->limits; }

private:
    larder_validate_cx* cx_;
};

class EncodeCx : public Reporter {
public:
    explicit EncodeCx(larder_encode_cx* cx) : Reporter(cx->reporter), cx_(cx) {}

    void write(Bytes bytes) const { stop_unless_ok(cx_->write(cx_, {bytes.data(), bytes.size()})); }
    void write(std::string_view text) const { write(as_bytes(text)); }

    template <class Section>
    const Section& settings() const {
        const void* section = nullptr;
        stop_unless_ok(cx_->settings(cx_, &layout<Section>, &section));
        return *static_cast<const Section*>(section);
    }

private:
    larder_encode_cx* cx_;
};

} // namespace larder::sdk
