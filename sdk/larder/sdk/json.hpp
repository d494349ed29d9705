// Reading formats that are made of JSON. The plugin must need "larder.data", which does the parsing.
//
//     const Json root = Json::of(cx);
//     for (const Json frame : root["frames"].array()) {
//         const auto width = frame["w"].as<std::uint32_t>();
//         const bool rotated = frame.get("rotated", false);
//     }
#pragma once

#include <larder/kinds/data.h>
#include <larder/sdk/context.hpp>

#include <cmath>
#include <limits>
#include <optional>
#include <vector>

namespace larder::sdk {

/// A value of a document, valid during the decode. Asking for what it is not throws a `parse` error that
/// names its key and line.
class Json {
public:
    /// The root of the file being decoded.
    static Json of(const DecodeCx& cx) {
        const auto& document = cx.decode<larder_json>({});
        return {document, *document.nodes.data};
    }

    /// The root of a document that is embedded in it.
    static Json of(const DecodeCx& cx, Bytes embedded) {
        const auto& document = cx.decode_bytes<larder_json>("embedded.json", embedded);
        return {document, *document.nodes.data};
    }

    larder_json_tag tag() const { return node_->tag; }
    bool is_number() const {
        return tag() == LARDER_JSON_NUMBER || tag() == LARDER_JSON_INTEGER || tag() == LARDER_JSON_UNSIGNED;
    }
    std::string_view key() const { return view(node_->key); }
    Place place() const { return {node_->line}; }

    /// The members of an object, or the elements of an array, in the file's order.
    std::vector<Json> object() const { return children(LARDER_JSON_OBJECT, "an object"); }
    std::vector<Json> array() const { return children(LARDER_JSON_ARRAY, "an array"); }

    std::optional<Json> find(std::string_view name) const {
        expect(tag() == LARDER_JSON_OBJECT, "an object");
        const larder_json_node* member = larder_json_member(document_, node_, str(name));
        return member != nullptr ? std::optional(Json(*document_, *member)) : std::nullopt;
    }

    Json operator[](std::string_view name) const {
        if (const auto member = find(name)) {
            return *member;
        }
        fail("has no \"" + std::string(name) + '"');
    }

    /// As a bool, a std::string_view or a number that can hold it. 2.0 counts as an integer.
    template <class T>
    T as() const {
        if constexpr (std::same_as<T, bool>) {
            expect(tag() == LARDER_JSON_BOOL, "true or false");
            return node_->integer != 0;
        } else if constexpr (std::integral<T>) {
            return as_integer<T>();
        } else if constexpr (std::floating_point<T>) {
            expect(is_number(), "a number");
            expect(std::abs(node_->number) <= std::numeric_limits<T>::max(), "a smaller number");
            return static_cast<T>(node_->number);
        } else {
            expect(tag() == LARDER_JSON_STRING, "a string");
            return T(view(node_->string));
        }
    }

    /// A member that may be left out.
    template <class T>
    T get(std::string_view name, T fallback) const {
        const auto member = find(name);
        return member ? member->as<T>() : fallback;
    }

    /// Copies this value into the asset, without its key or any line numbers.
    larder_json keep(const DecodeCx& cx) const {
        larder_json_node root = *node_;
        root.key = {};
        return keep_tree(cx, root, children(tag(), ""));
    }

    /// The same for an object, with only these of its members.
    larder_json keep(const DecodeCx& cx, std::span<const Json> members) const {
        return keep_tree(cx, {.tag = LARDER_JSON_OBJECT}, members);
    }

    /// Throws an error about this value: `fail("must be even")` says "frames[2].w must be even".
    [[noreturn]] void fail(const std::string& complaint) const {
        const std::string name = path();
        throw Error("parse", (name.empty() ? "the document" : name) + ' ' + complaint, place());
    }

private:
    Json(const larder_json& document, const larder_json_node& node) : document_(&document), node_(&node) {}

    std::vector<Json> children(larder_json_tag wanted, const char* what) const {
        expect(tag() == wanted, what);
        std::vector<Json> found;
        found.reserve(node_->count);
        for (std::uint32_t i = 0; i < node_->count; ++i) {
            found.push_back({*document_, document_->nodes.data[node_->first + i]});
        }
        return found;
    }

    larder_json keep_tree(const DecodeCx& cx, larder_json_node root, std::span<const Json> below) const {
        root.count = static_cast<std::uint32_t>(below.size());
        std::vector<larder_json_node> nodes = {root};
        for (const Json& child : below) {
            nodes.push_back(*child.node_);
        }
        std::uint32_t next = 1;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            larder_json_node& node = nodes[i];
            const auto originals = view(document_->nodes).subspan(node.first, i > 0 ? node.count : 0);
            node.first = node.count > 0 ? std::exchange(next, next + node.count) : 0;
            node.line = 0;
            node.key = node.key.size > 0 ? cx.keep(view(node.key)) : larder_str{};
            node.string = node.string.size > 0 ? cx.keep(view(node.string)) : larder_str{};
            nodes.insert(nodes.end(), originals.begin(), originals.end());
        }
        return {cx.keep(nodes)};
    }

    void expect(bool holds, const char* what) const {
        if (!holds) {
            fail(std::string("must be ") + what);
        }
    }

    template <class T>
    T as_integer() const {
        const double number = node_->number;
        const bool whole =
            tag() == LARDER_JSON_NUMBER && number == std::trunc(number) && std::abs(number) < 0x1p53;
        const std::int64_t value = whole ? static_cast<std::int64_t>(number) : node_->integer;
        if (tag() == LARDER_JSON_UNSIGNED
                ? std::in_range<T>(static_cast<std::uint64_t>(value))
                : (whole || tag() == LARDER_JSON_INTEGER) && std::in_range<T>(value)) {
            return static_cast<T>(value);
        }
        fail("must be a whole number from " + std::to_string(std::numeric_limits<T>::min()) + " to " +
             std::to_string(std::numeric_limits<T>::max()));
    }

    // A parent comes before its children, so one walk backwards meets every ancestor.
    std::string path() const {
        std::string steps;
        const auto nodes = view(document_->nodes);
        auto child = static_cast<std::size_t>(node_ - nodes.data());
        for (std::size_t i = child; i-- > 0;) {
            if (const std::size_t index = child - nodes[i].first; index < nodes[i].count) {
                steps.insert(0, nodes[i].tag == LARDER_JSON_ARRAY ? '[' + std::to_string(index) + ']'
                                                                  : '.' + std::string(view(nodes[child].key)));
                child = i;
            }
        }
        return steps.substr(steps.starts_with('.') ? 1 : 0);
    }

    const larder_json* document_;
    const larder_json_node* node_;
};

} // namespace larder::sdk
