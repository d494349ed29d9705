// The shapes of value that recur in glTF's JSON.
#pragma once

#include "model.hpp"

#include <larder/sdk/json.hpp>

namespace larder::model::gltf {

using sdk::Json;

/// A list that may be left out.
inline std::vector<Json> list(const Json& object, std::string_view key) {
    const auto member = object.find(key);
    return member ? member->array() : std::vector<Json>();
}

/// The same, with each item turned into something by `read(Json)`.
template <class Read>
auto read_list(const Json& object, std::string_view key, const Read& read) {
    const std::vector<Json> items = list(object, key);
    std::vector<decltype(read(items[0]))> values;
    values.reserve(items.size());
    std::ranges::transform(items, std::back_inserter(values), read);
    return values;
}

/// The same, kept in the asset.
template <class Read>
auto keep_list(const sdk::DecodeCx& cx, const Json& object, std::string_view key, const Read& read) {
    const auto values = read_list(object, key, read);
    return values.empty() ? decltype(cx.keep(values))() : cx.keep(values);
}

template <class Number>
sdk::Span<Number> keep_numbers(const sdk::DecodeCx& cx, const Json& object, std::string_view key) {
    return keep_list(cx, object, key, [](const Json& item) { return item.as<Number>(); });
}

/// The item that an index stands for.
template <class T>
const T& at(const std::vector<T>& items, const Json& index) {
    const auto position = index.as<std::uint32_t>();
    if (position >= items.size()) {
        index.fail("is " + std::to_string(position) + ", but there are only " + std::to_string(items.size()));
    }
    return items[position];
}

inline std::uint32_t optional_index(const Json& object, std::string_view key) {
    return object.get<std::uint32_t>(key, LARDER_NO_INDEX);
}

inline std::optional<Json> extension(const Json& object, std::string_view name) {
    const auto extensions = object.find("extensions");
    return extensions ? extensions->find(name) : std::nullopt;
}

inline larder_str keep_text(const sdk::DecodeCx& cx, const Json& object, std::string_view key = "name") {
    const auto text = object.get<std::string_view>(key, {});
    return text.empty() ? larder_str{} : cx.keep(text);
}

inline larder_json keep_extras(const sdk::DecodeCx& cx, const Json& object) {
    const auto extras = object.find("extras");
    return extras ? extras->keep(cx) : larder_json{};
}

/// Leaves `out` as it is if the list is left out.
template <class Number, std::size_t Count>
void read_numbers(const Json& object, std::string_view key, Number (&out)[Count]) {
    if (const auto member = object.find(key)) {
        const std::vector<Json> items = member->array();
        if (items.size() != Count) {
            member->fail("must have " + std::to_string(Count) + " numbers");
        }
        std::ranges::transform(items, out, &Json::as<Number>);
    }
}

/// The position of a value among those that it may have.
template <class T = std::string_view>
std::uint32_t choice(const Json& value, std::initializer_list<std::type_identity_t<T>> allowed) {
    const T* found = std::ranges::find(allowed, value.as<T>());
    if (found == allowed.end()) {
        value.fail("has none of the values that glTF allows there");
    }
    return static_cast<std::uint32_t>(found - allowed.begin());
}

} // namespace larder::model::gltf
