#include "fields.hpp"

#include <fmt/core.h>

namespace larder::material {

using sdk::Json;

void complain(const sdk::DecodeCx& cx, const Json& value, std::string_view complaint) {
    cx.warn("bad-value", fmt::format("'{}' {}", value.key(), complaint), value.place());
}

void read_numbers(const sdk::DecodeCx& cx, const Json& list, std::span<float> out,
                  float (*otherwise)(std::size_t index)) {
    const std::vector<Json> items = list.array();
    bool all_numbers = true;
    for (std::size_t i = 0; i < std::min(items.size(), out.size()); ++i) {
        all_numbers = all_numbers && items[i].is_number();
        out[i] = items[i].is_number() ? items[i].as<float>() : otherwise(i);
    }
    if (!all_numbers) {
        complain(cx, list, "has an item that is not a number; a default is used for it");
    }
    if (items.size() > out.size()) {
        complain(cx, list, fmt::format("has more than {} items; the rest are ignored", out.size()));
    }
}

std::optional<Json> Fields::find(std::string_view key) {
    known_.push_back(key);
    const auto member = object_.find(key);
    return member && member->tag() != LARDER_JSON_NULL ? member : std::nullopt;
}

std::optional<Fields> Fields::object(std::string_view key) {
    const auto member = find(key);
    if (member && member->tag() == LARDER_JSON_OBJECT) {
        return Fields(cx_, *member);
    }
    if (member) {
        complain(cx_, *member, "is not an object; it is ignored");
    }
    return std::nullopt;
}

void Fields::read(std::string_view key, larder_bool& out) {
    if (const auto member = find(key)) {
        out = member->as<bool>() ? 1 : 0;
    }
}

void Fields::read(std::string_view key, larder_str& out) {
    if (const auto member = find(key)) {
        out = cx_.keep(member->as<std::string_view>());
    }
}

bool Fields::read(std::string_view key, double& out) {
    const auto member = find(key);
    if (member && member->is_number()) {
        out = member->as<double>();
        return true;
    }
    if (member) {
        complain(cx_, *member, "is not a number; its default is used");
    }
    return false;
}

void Fields::read_pair(std::string_view key, std::span<double, 2> out) {
    if (const auto member = find(key)) {
        const auto items = member->tag() == LARDER_JSON_ARRAY ? member->array() : std::vector<Json>();
        if (items.size() == 2 && std::ranges::all_of(items, &Json::is_number)) {
            std::ranges::transform(items, out.begin(), &Json::as<double>);
        } else {
            complain(cx_, *member, "is not a list of two numbers; it is ignored");
        }
    }
}

void Fields::read_colour(std::string_view key, std::span<float> out, float (*bad_item)(std::size_t index)) {
    if (const auto member = find(key)) {
        if (member->tag() == LARDER_JSON_ARRAY && member->array().size() >= 3) {
            read_numbers(cx_, *member, out, bad_item);
        } else {
            complain(cx_, *member, "is not a list of three numbers or more; its default is used");
        }
    }
}

void Fields::read_choice(std::string_view key, std::span<const std::string_view> names, std::uint32_t& out) {
    if (const auto member = find(key)) {
        const bool named = member->tag() == LARDER_JSON_STRING;
        const auto name = named ? member->as<std::string_view>() : std::string_view();
        if (const auto known = std::ranges::find(names, name); known != names.end()) {
            out = static_cast<std::uint32_t>(known - names.begin());
        } else {
            complain(cx_, *member,
                     fmt::format("{}, so '{}' is used{}",
                                 named ? fmt::format("cannot be '{}'", name) : "is not a string", names[out],
                                 cx_.suggest(name, names)));
        }
    }
}

void Fields::finish() const {
    for (const Json& member : object_.object()) {
        if (std::ranges::find(known_, member.key()) == known_.end()) {
            cx_.warn("unknown-name",
                     fmt::format("the key '{}' of '{}' is unknown, and is dropped{}", member.key(),
                                 object_.key(), cx_.suggest(member.key(), known_)),
                     member.place());
        }
    }
}

} // namespace larder::material
