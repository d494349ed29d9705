#include "kinds/json.hpp"

#include "base/text.hpp"
#include "kinds/walk.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <limits>

namespace larder::host {
namespace {

using Tag = JsonNode::Tag;

template <class Named>
std::vector<std::string_view> names_of(std::span<const Named> items) {
    std::vector<std::string_view> names;
    for (const Named& item : items) {
        names.push_back(view(item.name));
    }
    return names;
}

template <class Number>
bool parse_exactly(const std::string& text, Number& out) {
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, out);
    return error == std::errc() && stop == end;
}

// Follows the document, where the walker follows the value: only what is named is touched.
class Reader {
public:
    Reader(const JsonDocument& document, Arena& arena, Problems& problems)
        : document_(document), arena_(arena), problems_(problems) {}

    void read(const JsonNode& node, std::string_view name, const Type& type, void* value) {
        switch (type.tag) {
        case LARDER_TYPE_STRUCT: return read_struct(node, name, type, value);
        case LARDER_TYPE_ENUM: return read_enum(node, name, type, value);
        case LARDER_TYPE_ARRAY:
        case LARDER_TYPE_SPAN: return read_sequence(node, name, type, value);
        case LARDER_TYPE_BOOL:
            if (expect(node.tag == Tag::boolean, node, name, "true or false")) {
                *static_cast<larder_bool*>(value) = node.text == "true" ? 1 : 0;
            }
            return;
        case LARDER_TYPE_STRING:
            if (expect(node.tag == Tag::string, node, name, "a string")) {
                *static_cast<larder_str*>(value) = arena_.keep(node.text);
            }
            return;
        default:
            with_number_type(
                type.tag, [&]<class Number>(Number) { read_number(node, name, *static_cast<Number*>(value)); });
        }
    }

private:
    void complain(const JsonNode& node, const char* code, std::string message) {
        if (!enough(problems_)) {
            problems_.push_back(document_.problem_at(node, code, std::move(message)));
        }
    }

    bool expect(bool met, const JsonNode& node, std::string_view name, std::string_view wanted) {
        if (!met) {
            complain(node, "bad-value", fmt::format("'{}' must be {}", name, wanted));
        }
        return met;
    }

    template <class Number>
    void read_number(const JsonNode& node, std::string_view name, Number& out) {
        using Limits = std::numeric_limits<Number>;
        std::string text = node.text;
        if (double whole = 0; Limits::is_integer && text.find_first_of(".eE") != std::string::npos &&
                              parse_exactly(text, whole) && whole == std::trunc(whole)) {
            text = fmt::format("{:.0f}", whole); // some writers spell 256 as 256.0
        }
        if (node.tag != Tag::number || !parse_exactly(text, out)) {
            expect(false, node, name,
                   Limits::is_integer
                       ? fmt::format("a whole number from {} to {}", Limits::lowest(), Limits::max())
                       : "a number");
        }
    }

    void read_enum(const JsonNode& node, std::string_view name, const Type& type, void* value) {
        const auto names = names_of(type.values());
        const auto found = std::ranges::find(names, node.text);
        if (node.tag == Tag::string && found != names.end()) {
            *static_cast<std::uint32_t*>(value) = type.enumerators[found - names.begin()].value;
        } else {
            complain(node, "bad-value",
                     fmt::format("'{}' cannot be '{}'{}", name, node.text, suggestion(node.text, names)));
        }
    }

    void read_sequence(const JsonNode& node, std::string_view name, const Type& type, void* value) {
        const Type& element = type.element_type();
        const std::size_t count = node.children.size();
        const bool fixed = type.tag == LARDER_TYPE_ARRAY;
        if (!expect(node.tag == Tag::array && (!fixed || count == type.count), node, name,
                    fixed ? fmt::format("an array of {} values", type.count) : "an array")) {
            return;
        }
        void* elements = value;
        if (!fixed) {
            elements = arena_.allocate_zeroed(count, element.size, element.alignment);
            *static_cast<RawSpan*>(value) = {elements, count};
        }
        for (std::size_t i = 0; i < count; ++i) {
            read(node.children[i], name, element, static_cast<std::byte*>(elements) + (i * element.size));
        }
    }

    void read_struct(const JsonNode& node, std::string_view name, const Type& type, void* value) {
        if (!expect(node.tag == Tag::object, node, name, "an object")) {
            return;
        }
        document_.report_repeats(node, "field", problems_);
        const auto names = names_of(type.field_list());
        for (const JsonNode& member : node.children) {
            if (const auto found = std::ranges::find(names, member.key); found != names.end()) {
                const larder_field& field = type.fields[found - names.begin()];
                read(member, member.key, Type::of(field), static_cast<std::byte*>(value) + field.offset);
            } else {
                complain(
                    member, "unknown-name",
                    fmt::format("'{}' has no field '{}'{}", name, member.key, suggestion(member.key, names)));
            }
        }
    }

    const JsonDocument& document_;
    Arena& arena_;
    Problems& problems_;
};

} // namespace

void from_json(const JsonDocument& document, const JsonNode& node, const Type& type, void* value, Arena& arena,
               Problems& problems) {
    Reader(document, arena, problems).read(node, node.key, type, value);
}

} // namespace larder::host
