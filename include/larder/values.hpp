// Views of the C API's strings and spans, and ownership of its objects.
#pragma once

#include <larder/layout.h>
#include <larder/results.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>

namespace larder {

using Bytes = std::span<const std::uint8_t>;

/// A string or a span of an asset, as the standard library's view.
constexpr std::string_view view(larder_str text) {
    return std::string_view(text.data, text.size);
}
constexpr auto view(const auto& span) -> std::span<std::remove_pointer_t<decltype(span.data)>> {
    return std::span(span.data, span.count);
}

constexpr larder_str str(std::string_view text) {
    return larder_str{.data = text.data(), .size = text.size()};
}

/// The layout that this program was built against for a kind's struct; none for `void`, which is any kind.
template <class T>
inline constexpr const larder_type* layout = &larder_layout_of(static_cast<const T*>(nullptr));
template <>
inline constexpr const larder_type* layout<void> = nullptr;

namespace detail {

template <auto Free>
struct Deleter {
    void operator()(auto* object) const { Free(object); }
};

template <class T, auto Free>
using Owned = std::unique_ptr<T, Deleter<Free>>;

// The items of a C list that is read by `At(list, index)`, which gives NULL past the end: a range, and its own
// iterator.
template <auto At, class List>
class Items {
public:
    using value_type = std::remove_cvref_t<decltype(*At(nullptr, 0))>;
    using difference_type = std::ptrdiff_t;

    Items() = default;
    explicit Items(const List* list) : list_(list), item_(At(list, 0)) {}
    /// Keeps the list alive, so that it can be taken from a temporary.
    explicit Items(std::shared_ptr<const List> list) : Items(list.get()) { owner_ = std::move(list); }

    Items begin() const { return *this; }
    static Items end() { return {}; }

    const value_type& operator*() const { return *item_; }
    const value_type* operator->() const { return item_; }
    bool operator==(const Items& other) const { return item_ == other.item_; }
    Items& operator++() {
        item_ = At(list_, ++index_);
        return *this;
    }
    Items operator++(int) {
        Items before = *this;
        ++*this;
        return before;
    }

private:
    const List* list_ = nullptr;
    const value_type* item_ = nullptr;
    std::uint64_t index_ = 0;
    std::shared_ptr<const List> owner_;
};

} // namespace detail

/// Bytes that the host made: a file, an encoded asset, JSON.
class Blob {
public:
    explicit Blob(larder_blob* blob = nullptr) : blob_(blob) {}

    Bytes bytes() const { return view(larder_blob_bytes(blob_.get())); }
    std::string_view text() const { return {reinterpret_cast<const char*>(bytes().data()), bytes().size()}; }

private:
    detail::Owned<larder_blob, larder_blob_free> blob_;
};

} // namespace larder
