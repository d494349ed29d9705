#include "kinds/json.hpp"

#include "kinds/walk.hpp"

#include <fmt/format.h>

#include <cmath>

namespace larder::host {
namespace {

class JsonWriter final : public Visitor<JsonWriter, holds_anything> {
public:
    explicit JsonWriter(std::uint64_t max_span) : max_span_(max_span) {}

    std::string text;

private:
    friend Visitor;

    template <class... Arguments>
    void put(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
        if (!text.empty() && text.back() != '{' && text.back() != '[' && text.back() != ':') {
            text += ',';
        }
        fmt::format_to(std::back_inserter(text), format, std::forward<Arguments>(arguments)...);
    }

    void on_scalar(const Type& type, const void* value) {
        if (type.tag == LARDER_TYPE_BOOL) {
            put("{}", *static_cast<const larder_bool*>(value) != 0);
        } else if (type.tag == LARDER_TYPE_ENUM) {
            on_string(type.enumerator(*static_cast<const std::uint32_t*>(value))->name);
        } else {
            with_number_type(type.tag, [&]<class Number>(Number) {
                const Number number = *static_cast<const Number*>(value);
                std::isfinite(static_cast<double>(number)) ? put("{}", number) : put("null");
            });
        }
    }

    void on_string(const larder_str& string) { put("{}", json_quoted(view(string))); }

    void on_reference(const larder_ref& reference) {
        constexpr std::array needs = {"required", "optional", "lazy"};
        if (reference.path.size == 0) {
            put("null");
            return;
        }
        put(R"({{"kind":{},"path":{},"label":{},"need":"{}"}})", json_quoted(view(reference.kind)),
            json_quoted(view(reference.path)), json_quoted(view(reference.label)), needs[reference.need]);
    }

    void begin_struct() { put("{{"); }
    void on_field(const larder_field& field) { put("{}:", json_quoted(view(field.name))); }
    void end_struct() { text += '}'; }

    std::uint64_t begin_elements(const Type& sequence, std::uint64_t count) {
        const bool summarise = sequence.tag == LARDER_TYPE_SPAN && max_span_ != 0 && count > max_span_;
        summarise ? put(R"({{"count":{},"first":[)", count) : put("[");
        return summarise ? max_span_ : count;
    }

    void end_elements(bool cut_short) { text += cut_short ? "]}" : "]"; }

    std::uint64_t max_span_;
};

} // namespace

std::string to_json(const Type& type, const void* value, std::uint64_t max_span) {
    JsonWriter writer(max_span);
    writer.walk(type, value);
    return std::move(writer.text);
}

} // namespace larder::host
