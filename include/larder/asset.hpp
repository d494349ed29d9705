#pragma once

#include <larder/asset.h>
#include <larder/callbacks.hpp>

#include <type_traits>
#include <vector>

namespace larder {

/// Something that a decode looked up.
struct Input {
    larder_input_type type;
    std::string path;

    bool operator==(const Input&) const = default;
};

/// With the path and the type, these say which asset is wanted. In a store they are part of its key.
struct LoadOptions {
    std::string_view kind; ///< where no type is given
    std::string_view label;
    std::string_view settings; ///< JSON as in a settings file, such as `{"image": {"flip": true}}`
};

namespace detail {

template <class T>
larder_request request(std::string_view path, const LoadOptions& options = {}) {
    return {sizeof(larder_request), str(path), layout<T>, str(options.kind), str(options.label),
            str(options.settings),  nullptr,   nullptr};
}

std::vector<Input> gather_inputs(const auto& list) {
    return gather<larder_input>(
        [](const larder_input& input) { return Input{input.type, std::string(view(input.path))}; }, list);
}

} // namespace detail

/// Shares an immutable asset, which stays in memory for as long as any copy does. `Asset<>` is of any kind.
template <class T = void>
class Asset {
public:
    Asset() = default;
    /// Takes over a reference to an asset that is known to be a T.
    explicit Asset(larder_asset* asset)
        : asset_(asset), data_(static_cast<const T*>(larder_asset_data(asset, nullptr))) {}
    Asset(const Asset& other) : Asset(share(other.raw())) {}
    Asset(Asset&& other) noexcept
        : asset_(std::move(other.asset_)), data_(std::exchange(other.data_, nullptr)) {}
    Asset& operator=(Asset other) noexcept {
        std::swap(asset_, other.asset_);
        std::swap(data_, other.data_);
        return *this;
    }
    ~Asset() = default;

    /// Makes a reference of its own.
    static Asset share(larder_asset* asset) {
        larder_asset_retain(asset);
        return Asset(asset);
    }

    explicit operator bool() const { return data_ != nullptr; }
    const T* get() const { return data_; }
    const T* operator->() const
        requires(!std::is_void_v<T>)
    {
        return data_;
    }
    std::add_lvalue_reference_t<const T> operator*() const { return *data_; }

    /// The same asset as a kind's struct; empty if it is of another kind.
    template <class Kind>
    Asset<Kind> as() const {
        return larder_asset_data(raw(), layout<Kind>) != nullptr ? Asset<Kind>::share(raw()) : Asset<Kind>();
    }

    /// Of its parts, such as a model's materials; sorted.
    std::vector<std::string_view> labels() const {
        std::vector<std::string_view> found;
        for (larder_str label; (label = larder_asset_label(raw(), found.size())).size > 0;) {
            found.push_back(view(label));
        }
        return found;
    }

    Result<Asset<>> part(std::string_view label) const {
        return detail::make<Asset<>, larder_asset*>(larder_asset_part, raw(), str(label));
    }

    larder_asset_info info() const {
        larder_asset_info described{sizeof described};
        larder_asset_describe(raw(), &described);
        return described;
    }

    Problems warnings() const {
        Problems problems;
        larder_asset_warnings(raw(), problems.out());
        return problems;
    }

    std::vector<Input> inputs() const {
        return detail::gather_inputs([&](auto visit, void* user) { larder_asset_inputs(raw(), visit, user); });
    }

    /// Spans longer than `max_span` are summarised; zero gives everything.
    Result<Blob> json(std::uint64_t max_span = 0) const {
        return detail::make<Blob, larder_blob*>(larder_asset_json, raw(), max_span);
    }

    larder_asset* raw() const { return asset_.get(); }

private:
    detail::Owned<larder_asset, larder_asset_release> asset_;
    const T* data_ = nullptr;
};

} // namespace larder
