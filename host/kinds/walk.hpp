// The one walk over a value by its layout. Everything that is done to any kind is a visitor of it.
#pragma once

#include "kinds/layout.hpp"

namespace larder::host {

/// A span of any element.
struct RawSpan {
    const void* data;
    std::uint64_t count;
};

/// `Derived` hides the hooks that it needs, and befriends this. They are not virtual, since every asset is
/// walked and the calls would cost more than what most of them do. The walk skips each type that holds none of
/// `Interest`.
template <class Derived, std::uint8_t Interest>
class Visitor {
public:
    void walk(const Type& type, const void* value) {
        switch (type.tag) {
        case LARDER_TYPE_OPAQUE: break;
        case LARDER_TYPE_STRING: self().on_string(*static_cast<const larder_str*>(value)); break;
        case LARDER_TYPE_REF: self().on_reference(*static_cast<const larder_ref*>(value)); break;
        case LARDER_TYPE_STRUCT: walk_fields(type, value); break;
        case LARDER_TYPE_ARRAY: walk_elements(type, value, type.count); break;
        case LARDER_TYPE_SPAN: {
            const auto& span = *static_cast<const RawSpan*>(value);
            self().on_span(type.element_type(), span);
            walk_elements(type, span.data, span.count);
            break;
        }
        default: self().on_scalar(type, value);
        }
    }

private:
    friend Derived;

    Visitor() = default;

    /// A number, a bool or an enum.
    void on_scalar(const Type& /*type*/, const void* /*value*/) {}
    void on_string(const larder_str& /*text*/) {}
    void on_reference(const larder_ref& reference) {
        self().on_string(reference.kind);
        self().on_string(reference.path);
        self().on_string(reference.label);
    }

    void begin_struct() {}
    void on_field(const larder_field& /*field*/) {}
    void end_struct() {}

    /// Before anything that the span points to is read.
    void on_span(const Type& /*element*/, const RawSpan& /*span*/) {}
    /// Of a span or an array. Returns how many of its elements to visit.
    std::uint64_t begin_elements(const Type& /*sequence*/, std::uint64_t count) { return count; }
    void end_elements(bool /*cut_short*/) {}

    Derived& self() { return static_cast<Derived&>(*this); }

    void walk_fields(const Type& type, const void* value) {
        self().begin_struct();
        for (const larder_field& field : type.field_list()) {
            if ((Type::of(field).holds & Interest) != 0) {
                self().on_field(field);
                walk(Type::of(field), static_cast<const std::byte*>(value) + field.offset);
            }
        }
        self().end_struct();
    }

    void walk_elements(const Type& sequence, const void* data, std::uint64_t count) {
        const Type& element = sequence.element_type();
        const std::uint64_t wanted = self().begin_elements(sequence, count);
        if ((element.holds & Interest) != 0) {
            for (std::uint64_t i = 0; i < wanted; ++i) {
                walk(element, static_cast<const std::byte*>(data) + (i * element.size));
            }
        }
        self().end_elements(wanted < count);
    }
};

} // namespace larder::host
