#include "cook/rules/options.hpp"

#include "shared/letter_case.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <set>

namespace larder::cook::rules {
namespace {

// A plugin's array, whose structs are as far apart as the first says.
template <class T>
std::vector<const T*> items_of(const T* first, std::uint64_t count) {
    std::vector<const T*> items;
    items.reserve(static_cast<std::size_t>(count));
    for (std::uint64_t i = 0; i < count; ++i) {
        items.push_back(
            reinterpret_cast<const T*>(reinterpret_cast<const char*>(first) + (i * first->struct_size)));
    }
    return items;
}

template <class T>
std::vector<std::string_view> names_of(const std::vector<const T*>& items) {
    std::vector<std::string_view> names(items.size());
    std::ranges::transform(items, names.begin(), [](const T* item) { return view(item->name); });
    return names;
}

template <class T>
const T* named(const std::vector<const T*>& items, std::string_view name) {
    const auto found = std::ranges::find(items, name, [](const T* item) { return view(item->name); });
    return found != items.end() ? *found : nullptr;
}

// Each of these stores a value, or else says what it should have been.
using Setter = std::string (*)(const larder_type& type, std::string_view text, void* out);

template <class T>
std::string store(const T& value, void* out) {
    std::memcpy(out, &value, sizeof value);
    return {};
}

std::string set_bool(const larder_type& /*type*/, std::string_view text, void* out) {
    const std::optional<bool> value = parse_bool(text);
    return value ? store<larder_bool>(*value, out) : "it is not yes or no";
}

template <class Number>
std::string set_number(const larder_type& type, std::string_view text, void* out) {
    Number value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, value);
    return error == std::errc() && stop == end
               ? store(value, out)
               : fmt::format("it is not a number of the type {}", view(type.name));
}

std::string set_enum(const larder_type& type, std::string_view text, void* out) {
    const auto choices = items_of(type.enumerators, type.count);
    const larder_enumerator* chosen = named(choices, text);
    return chosen != nullptr ? store(chosen->value, out)
                             : "it is unknown" + suggestion(text, names_of(choices));
}

std::string set_string(const larder_type& /*type*/, std::string_view text, void* out) {
    return store(str(text), out);
}

Setter setter_for(const larder_type& type) {
    switch (type.tag) {
    case LARDER_TYPE_BOOL: return set_bool;
    case LARDER_TYPE_U8: return set_number<std::uint8_t>;
    case LARDER_TYPE_U16: return set_number<std::uint16_t>;
    case LARDER_TYPE_U32: return set_number<std::uint32_t>;
    case LARDER_TYPE_U64: return set_number<std::uint64_t>;
    case LARDER_TYPE_I8: return set_number<std::int8_t>;
    case LARDER_TYPE_I16: return set_number<std::int16_t>;
    case LARDER_TYPE_I32: return set_number<std::int32_t>;
    case LARDER_TYPE_I64: return set_number<std::int64_t>;
    case LARDER_TYPE_F32: return set_number<float>;
    case LARDER_TYPE_F64: return set_number<double>;
    case LARDER_TYPE_ENUM: return set_enum;
    case LARDER_TYPE_STRING: return set_string;
    default: return nullptr;
    }
}

} // namespace

std::optional<OptionsFile> find_options_file(const Rule& rule, std::string_view input, Work& work) {
    std::string path = rule.with_extension(input, "opts");
    for (std::size_t end = input.size();;) {
        if (const std::optional<Bytes> bytes = work.read(path)) {
            return OptionsFile{std::move(path), {reinterpret_cast<const char*>(bytes->data()), bytes->size()}};
        }
        if (end == std::string_view::npos) {
            return std::nullopt;
        }
        end = input.rfind('/', end - 1);
        path = std::string(input.substr(0, end + 1)) + ".opts";
    }
}

bool is_settable(const larder_type& options) {
    return options.tag == LARDER_TYPE_STRUCT &&
           std::ranges::all_of(items_of(options.fields, options.count), [&](const larder_field* field) {
               return setter_for(*field->type) != nullptr && field->offset + field->type->size <= options.size;
           });
}

Options::Options(const larder_processor& processor)
    : type_(*processor.options), value_((type_.size / sizeof(std::uint64_t)) + 1) {
    if (processor.defaults != nullptr) {
        std::memcpy(value_.data(), processor.defaults, type_.size);
    }
}

void Options::read(std::string_view text, std::string_view section_name, Findings& findings) {
    try {
        sections_ = parse_ini(text);
    } catch (const IniError& error) {
        findings.warn(error.line, "parse", error.message + "; the whole file is ignored");
    }
    std::set<std::string_view> seen; // of equal keys the first counts
    for (const Section& section : sections_) {
        if (section.name == section_name) {
            for (const Pair& pair : section.pairs) {
                if (seen.insert(pair.key).second) {
                    set(pair, findings);
                }
            }
        } else if (section.name.empty() || equal_ignoring_ascii_case(section.name, section_name)) {
            findings.warn(section.line, "unknown-key",
                          fmt::format("these options are ignored unless they stand under [{}]", section_name));
        }
    }
}

void Options::set(const Pair& pair, Findings& findings) {
    const auto fields = items_of(type_.fields, type_.count);
    const larder_field* field = named(fields, pair.key);
    if (field == nullptr) {
        findings.warn(pair.line, "unknown-key",
                      fmt::format("unknown option '{}'{}", pair.key, suggestion(pair.key, names_of(fields))));
        return;
    }
    void* const out = reinterpret_cast<char*>(value_.data()) + field->offset;
    if (const std::string fault = setter_for(*field->type)(*field->type, pair.value, out); !fault.empty()) {
        findings.warn(pair.line, "bad-option",
                      fmt::format("'{}' is ignored for {}: {}", pair.value, pair.key, fault));
    }
}

} // namespace larder::cook::rules
