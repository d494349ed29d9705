#include "kinds/walk.hpp"

namespace larder::host {

void Visitor::walk(const Type& type, const void* value) {
    switch (type.tag) {
    case LARDER_TYPE_OPAQUE: break;
    case LARDER_TYPE_STRING: on_string(*static_cast<const larder_str*>(value)); break;
    case LARDER_TYPE_REF: on_reference(*static_cast<const larder_ref*>(value)); break;
    case LARDER_TYPE_ARRAY: walk_elements(type, value, type.count); break;
    case LARDER_TYPE_SPAN: {
        const auto& span = *static_cast<const RawSpan*>(value);
        on_span(type.element_type(), span);
        walk_elements(type, span.data, span.count);
        break;
    }
    case LARDER_TYPE_STRUCT:
        begin_struct();
        for (const larder_field& field : type.field_list()) {
            if ((Type::of(field).holds & interest_) != 0) {
                on_field(field);
                walk(Type::of(field), static_cast<const std::byte*>(value) + field.offset);
            }
        }
        end_struct();
        break;
    default: on_scalar(type, value);
    }
}

void Visitor::walk_elements(const Type& sequence, const void* data, std::uint64_t count) {
    const Type& element = sequence.element_type();
    const std::uint64_t wanted = begin_elements(sequence, count);
    if ((element.holds & interest_) != 0) {
        for (std::uint64_t i = 0; i < wanted; ++i) {
            walk(element, static_cast<const std::byte*>(data) + (i * element.size));
        }
    }
    end_elements(wanted < count);
}

} // namespace larder::host
