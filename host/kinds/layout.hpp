#pragma once

#include "base/abi.hpp"

#include <larder/layout.h>

#include <array>
#include <atomic>
#include <deque>
#include <mutex>
#include <optional>

namespace larder::host {

/// What lies somewhere inside a type, so that a walk can skip what does not concern it.
enum Holds : std::uint8_t {
    holds_numbers = 1,
    holds_choices = 2, ///< bools and enums, for which not every bit pattern is a value
    holds_pointers = 4,
    holds_references = 8,
    holds_anything = 15,
};

/// A type that has been proved sound, as have all that it leads to.
struct Type : larder_type {
    std::uint8_t holds = 0;

    static const Type& of(const larder_field& field) { return static_cast<const Type&>(*field.type); }
    const Type& element_type() const { return static_cast<const Type&>(*element); }
    std::span<const larder_field> field_list() const {
        return {fields, fields != nullptr ? static_cast<std::size_t>(count) : 0};
    }
    std::span<const larder_enumerator> values() const {
        return {enumerators, enumerators != nullptr ? static_cast<std::size_t>(count) : 0};
    }
    const larder_enumerator* enumerator(std::uint32_t value) const;
};

/// The host's own copy of a kind's or a section's layout. It outlives the plugin that it came from.
class Layout {
public:
    /// Throws `bad-layout` unless `root` is a sound, named struct or opaque type.
    explicit Layout(const larder_type* root);
    Layout(const Layout&) = delete;
    Layout& operator=(const Layout&) = delete;

    const Type& root() const { return *root_; }
    std::string_view name() const { return {root_->name.data, static_cast<std::size_t>(root_->name.size)}; }
    bool opaque() const { return root_->tag == LARDER_TYPE_OPAQUE; }

    /// A line for each field of the root, with its name, offset and type.
    const std::string& signature() const;
    /// The first field in which a signature is not that of this layout, or of one that it has grown from.
    std::optional<std::string_view> misfit_in(std::string_view signature) const;

    /// The first thing that differs, unless one of the two has only grown from the other.
    std::optional<std::string> conflict_with(const Layout& other) const;
    /// Of two that do not conflict, whether this has more fields or more values of an enum.
    bool is_newer_than(const Layout& other) const;

    /// Whether code built against `theirs` can read a value of this layout. NULL can. Quick the second time.
    bool serves(const larder_type* theirs) const {
        return theirs == nullptr || theirs == served_[slot_of(theirs)].load(std::memory_order_relaxed) ||
               !refusal(theirs);
    }
    /// Why it cannot.
    std::optional<std::string> refusal(const larder_type* theirs) const;

private:
    static constexpr std::size_t served_slots = 7;
    static std::size_t slot_of(const larder_type* theirs) {
        return reinterpret_cast<std::uintptr_t>(theirs) / 32 % served_slots;
    }

    const Type& copy(const larder_type* theirs, std::string_view where, int depth);
    void copy_fields(Type& type, int depth);
    void copy_enumerators(Type& type, std::string_view where);
    larder_str keep(larder_str name) { return str(names_.emplace_back(view(name))); }

    std::deque<Type> types_;
    std::deque<std::vector<larder_field>> fields_;
    std::deque<std::vector<larder_enumerator>> enumerators_;
    std::deque<std::string> names_;
    const Type* root_;
    mutable std::once_flag signed_;
    mutable std::string signature_;
    mutable std::array<std::atomic<const larder_type*>, served_slots> served_{};
};

/// The first multiple of `alignment`, a power of two, from `offset` on.
constexpr std::uint64_t aligned(std::uint64_t offset, std::uint64_t alignment) {
    return (offset + alignment - 1) & ~(alignment - 1);
}

/// Calls `visit(T())` with the C++ type of a number's tag.
template <class Visit>
void with_number_type(larder_type_tag tag, const Visit& visit) {
    switch (tag) {
    case LARDER_TYPE_U8: return visit(std::uint8_t{});
    case LARDER_TYPE_U16: return visit(std::uint16_t{});
    case LARDER_TYPE_U32: return visit(std::uint32_t{});
    case LARDER_TYPE_U64: return visit(std::uint64_t{});
    case LARDER_TYPE_I8: return visit(std::int8_t{});
    case LARDER_TYPE_I16: return visit(std::int16_t{});
    case LARDER_TYPE_I32: return visit(std::int32_t{});
    case LARDER_TYPE_I64: return visit(std::int64_t{});
    case LARDER_TYPE_F32: return visit(float{});
    default: return visit(double{});
    }
}

} // namespace larder::host
