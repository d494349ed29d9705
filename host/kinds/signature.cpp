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

std::optional<std::string_view> Layout::misfit_in(std::string_view signature) const {
    std::string_view ours = this->signature();
    for (std::string_view theirs = signature; !ours.starts_with(theirs);) {
        const auto same = static_cast<std::size_t>(std::ranges::mismatch(theirs, ours).in1 - theirs.begin());
        theirs.remove_prefix(same);
        ours.remove_prefix(same);
        const std::size_t enum_end = ours.find(')');
        if (!theirs.starts_with(')') || !ours.starts_with(',') || enum_end == std::string_view::npos) {
            const std::string_view line =
                signature.substr(signature.substr(0, signature.size() - theirs.size()).rfind('\n') + 1);
            return line.substr(0, line.find('@'));
        }
        ours.remove_prefix(enum_end); // past the values that it has gained
    }
    return std::nullopt;
}

} // namespace larder::host
