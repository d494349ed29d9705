#include "kinds/layout.hpp"

#include "base/problem.hpp"
#include "base/text.hpp"
#include "kinds/arena.hpp"

#include <fmt/core.h>

#include <bit>

namespace larder::host {
namespace {

constexpr int max_depth = 32;
constexpr std::size_t max_types = 65536;
constexpr std::uint64_t max_size = std::uint64_t{1} << 30U;

void insist(bool condition, std::string_view where, std::string_view complaint) {
    if (!condition) {
        throw Failure("bad-layout", {}, fmt::format("in the layout, '{}' {}", where, complaint));
    }
}

// What the size of a type must be, where its tag alone decides that.
const larder_type* fixed_shape(larder_type_tag tag) {
    constexpr std::array shapes = {&larder_type_bool,   &larder_type_u8,   &larder_type_u16, &larder_type_u32,
                                   &larder_type_u64,    &larder_type_i8,   &larder_type_i16, &larder_type_i32,
                                   &larder_type_i64,    &larder_type_f32,  &larder_type_f64, &larder_type_ref,
                                   &larder_type_string, &larder_type_bytes};
    const larder_type_tag wanted = tag == LARDER_TYPE_ENUM ? larder_type_tag{LARDER_TYPE_U32} : tag;
    const auto found = std::ranges::find(shapes, wanted, &larder_type::tag);
    return found != shapes.end() ? *found : nullptr;
}

bool is_name(larder_str name) {
    return name.size > 0 && is_utf8(view(name));
}

} // namespace

const larder_enumerator* Type::enumerator(std::uint32_t value) const {
    const auto found = std::ranges::find(values(), value, &larder_enumerator::value);
    return found != values().end() ? &*found : nullptr;
}

Layout::Layout(const larder_type* root) : root_(&copy(root, root != nullptr ? view(adopt(root).name) : "", 0)) {
    insist(is_name(root_->name), name(), "has no name");
    insist(root_->tag == LARDER_TYPE_STRUCT || opaque(), name(), "is neither a struct nor opaque");
}

const Type& Layout::copy(const larder_type* theirs, std::string_view where, int depth) {
    insist(theirs != nullptr, where, "has no type");
    insist(depth <= max_depth && types_.size() < max_types, where,
           "nests too deeply; a type cannot contain itself");
    const larder_type given = adopt(theirs);
    Type& type =
        types_.emplace_back(Type{{sizeof given, given.tag, keep(given.name), given.size, given.alignment}});
    insist(std::has_single_bit(type.alignment) && type.alignment <= max_alignment && type.size > 0 &&
               type.size <= max_size && type.size % type.alignment == 0,
           where, "has an impossible size or alignment");
    const larder_type* shape = fixed_shape(type.tag);
    if (shape != nullptr) {
        insist(type.size == shape->size, where, "has the wrong size for its tag");
        type.alignment = shape->alignment;
    }

    switch (type.tag) {
    case LARDER_TYPE_BOOL: type.holds = holds_choices; break;
    case LARDER_TYPE_STRING: type.holds = holds_pointers; break;
    case LARDER_TYPE_REF: type.holds = holds_pointers | holds_references; break;
    case LARDER_TYPE_OPAQUE: insist(depth == 0, where, "is opaque, which only a whole kind can be"); break;
    case LARDER_TYPE_ENUM:
        type.count = given.count;
        type.enumerators = given.enumerators;
        copy_enumerators(type, where);
        break;
    case LARDER_TYPE_STRUCT:
        type.count = given.count;
        type.fields = given.fields;
        copy_fields(type, depth);
        break;
    case LARDER_TYPE_SPAN:
        type.element = &copy(given.element, where, depth + 1);
        type.holds = type.element_type().holds | holds_pointers;
        break;
    case LARDER_TYPE_ARRAY:
        type.count = given.count;
        type.element = &copy(given.element, where, depth + 1);
        type.holds = type.element_type().holds;
        insist(type.count <= max_size && type.size == type.count * type.element->size &&
                   type.alignment >= type.element->alignment,
               where, "is not the size of its elements");
        break;
    default: insist(shape != nullptr, where, "has an unknown tag"); type.holds = holds_numbers;
    }
    return type;
}

void Layout::copy_fields(Type& type, int depth) {
    auto& fields = fields_.emplace_back();
    std::uint64_t end = 0;
    for (std::uint64_t i = 0; i < type.count; ++i) {
        larder_field field = adopt_at(type.fields, i);
        const std::string_view name = view(field.name = keep(field.name));
        insist(is_name(field.name) &&
                   std::ranges::none_of(fields,
                                        [&](const larder_field& other) { return view(other.name) == name; }),
               name, "is an empty or repeated field name");
        const Type& inner = copy(field.type, name, depth + 1);
        insist(field.offset >= end, name, "overlaps the field before it, or is out of order");
        insist(field.offset <= type.size && inner.size <= type.size - field.offset, name,
               "lies outside its struct");
        insist(field.offset % inner.alignment == 0 && inner.alignment <= type.alignment, name, "is misaligned");
        end = field.offset + inner.size;
        field.type = &inner;
        type.holds |= inner.holds;
        fields.push_back(field);
    }
    type.fields = fields.data();
}

void Layout::copy_enumerators(Type& type, std::string_view where) {
    auto& values = enumerators_.emplace_back();
    insist(type.count > 0, where, "is an enum without values");
    for (std::uint64_t i = 0; i < type.count; ++i) {
        larder_enumerator& value = values.emplace_back(adopt_at(type.enumerators, i));
        insist(is_name(value.name), where, "has a value without a name");
        value.name = keep(value.name);
    }
    type.enumerators = values.data();
    type.holds = holds_choices;
}

} // namespace larder::host
