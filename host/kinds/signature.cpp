#include "kinds/layout.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

std::string spelling(const Type& type);

std::string fields_of(const Type& type, char terminator) {
    std::string text;
    for (const larder_field& field : type.field_list()) {
        text +=
            fmt::format("{}@{}:{}{}", view(field.name), field.offset, spelling(Type::of(field)), terminator);
    }
    return text;
}

std::string spelling(const Type& type) {
    constexpr std::array scalars = {"bool", "u8", "u16", "u32", "u64", "i8", "i16", "i32", "i64", "f32", "f64"};
    switch (type.tag) {
    case LARDER_TYPE_STRING: return "string";
    case LARDER_TYPE_REF: return "ref";
    case LARDER_TYPE_SPAN: return fmt::format("[{}]", spelling(type.element_type()));
    case LARDER_TYPE_ARRAY: return fmt::format("[{}*{}]", type.count, spelling(type.element_type()));
    case LARDER_TYPE_STRUCT: return fmt::format("{{{}{}}}", fields_of(type, ','), type.size);
    case LARDER_TYPE_ENUM: {
        std::string text;
        for (const larder_enumerator& value : type.values()) {
            text += fmt::format("{}{}={}", text.empty() ? '(' : ',', view(value.name), value.value);
        }
        return text + ')';
    }
    default: return scalars.at(type.tag - LARDER_TYPE_BOOL);
    }
}

} // namespace

const std::string& Layout::signature() const {
    std::call_once(signed_, [&] { signature_ = fields_of(root(), '\n'); });
    return signature_;
}

} // namespace larder::host
