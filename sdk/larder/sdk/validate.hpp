// Pieces for a kind's check of its invariants. Each throws an `invalid-asset` error.
#pragma once

#include <larder/kinds/data.h>
#include <larder/sdk/describe.hpp>
#include <larder/sdk/problems.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <vector>

namespace larder::sdk {

/// Names one of an asset's items: `Item{"node", 3}.require(false, "has no parent")` says "node 3 has no
/// parent".
struct Item {
    const char* noun;
    std::size_t index;

    void require(bool holds, const char* otherwise) const {
        if (!holds) {
            fail(otherwise);
        }
    }
    [[noreturn]] void fail(std::string_view complaint) const {
        throw Error("invalid-asset",
                    std::string(noun) + ' ' + std::to_string(index) + ' ' + std::string(complaint));
    }
};

/// The nodes, if there are any, are one tree.
inline void require_tree(const larder_json& json) {
    const auto nodes = view(json.nodes);
    std::vector<std::uint8_t> parents(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const larder_json_node& node = nodes[i];
        const Item item{"JSON node", i};
        item.require(i == 0 || parents[i] == 1, "has no parent");
        item.require(std::isfinite(node.number), "is not a finite number");
        if (node.count > 0) {
            item.require((node.tag == LARDER_JSON_ARRAY || node.tag == LARDER_JSON_OBJECT) && node.first > i &&
                             std::uint64_t{node.first} + node.count <= nodes.size(),
                         "has children out of range");
            for (std::uint8_t& count : std::span(parents).subspan(node.first, node.count)) {
                item.require(++count == 1, "shares a child");
            }
        }
    }
}

namespace detail {

template <class Number>
void require_finite_numbers(const void* values, std::uint64_t count, larder_str field) {
    unsigned unbounded = 0; // without an early exit, this is vectorised
    for (const Number value : std::span(static_cast<const Number*>(values), static_cast<std::size_t>(count))) {
        unbounded |= std::isfinite(value) ? 0U : 1U;
    }
    if (unbounded != 0) {
        throw Error("invalid-asset", "'" + std::string(view(field)) + "' holds a number that is not finite");
    }
}

inline void require_finite(const larder_type& type, const void* values, std::uint64_t count, larder_str field) {
    const auto at = [&](std::uint64_t i) { return static_cast<const std::byte*>(values) + (i * type.size); };
    switch (type.tag) {
    case LARDER_TYPE_F32: require_finite_numbers<float>(values, count, field); break;
    case LARDER_TYPE_F64: require_finite_numbers<double>(values, count, field); break;
    case LARDER_TYPE_ARRAY: require_finite(*type.element, values, count * type.count, field); break;
    case LARDER_TYPE_SPAN:
        for (std::uint64_t i = 0; i < count; ++i) {
            larder_bytes span;
            std::memcpy(&span, at(i), sizeof span);
            require_finite(*type.element, span.data, span.count, field);
        }
        break;
    case LARDER_TYPE_STRUCT:
        for (std::uint64_t i = 0; i < count; ++i) {
            for (const larder_field& member : std::span(type.fields, static_cast<std::size_t>(type.count))) {
                require_finite(*member.type, at(i) + member.offset, 1, member.name);
            }
        }
        break;
    default: break;
    }
}

} // namespace detail

/// Every float and double that can be reached from a described value is finite.
template <class T>
void require_finite(const T& value) {
    detail::require_finite(layout<T>, &value, 1, layout<T>.name);
}

} // namespace larder::sdk
