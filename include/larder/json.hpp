#pragma once

#include <larder/kinds/data.h>
#include <larder/values.hpp>

#include <optional>
#include <vector>

namespace larder {

/// A value in a JSON asset, or in a model's `extras`, or the lack of one: asking a missing value for a member
/// gives another. It lasts as long as the asset.
class JsonValue {
public:
    /// The document's root.
    explicit JsonValue(const larder_json& document)
        : JsonValue(document, document.nodes.count > 0 ? document.nodes.data : nullptr) {}

    explicit operator bool() const { return node_ != nullptr; }

    JsonValue operator[](std::string_view key) const {
        return {document_, larder_json_member(&document_, node_, str(key))};
    }
    JsonValue operator[](std::size_t index) const {
        return {document_, index < size() ? &document_.nodes.data[node_->first + index] : nullptr};
    }

    /// Of an array's elements or an object's members; zero for anything else.
    std::size_t size() const { return node_ != nullptr ? node_->count : 0; }
    std::vector<JsonValue> children() const {
        std::vector<JsonValue> all;
        all.reserve(size());
        while (all.size() < size()) {
            all.push_back((*this)[all.size()]);
        }
        return all;
    }
    /// Of an object's member.
    std::string_view key() const { return node_ != nullptr ? view(node_->key) : std::string_view(); }

    // Each is empty if the value is missing, or of another type.
    std::optional<bool> boolean() const {
        return is(LARDER_JSON_BOOL) ? std::optional(node_->integer != 0) : std::nullopt;
    }
    std::optional<std::int64_t> integer() const {
        return is(LARDER_JSON_INTEGER) ? std::optional(node_->integer) : std::nullopt;
    }
    std::optional<double> number() const {
        const bool numeric = is(LARDER_JSON_NUMBER) || is(LARDER_JSON_INTEGER) || is(LARDER_JSON_UNSIGNED);
        return numeric ? std::optional(node_->number) : std::nullopt;
    }
    std::optional<std::string_view> string() const {
        return is(LARDER_JSON_STRING) ? std::optional(view(node_->string)) : std::nullopt;
    }

    /// Null if it is missing.
    const larder_json_node* raw() const { return node_; }

private:
    JsonValue(const larder_json& document, const larder_json_node* node) : document_(document), node_(node) {}

    bool is(larder_json_tag tag) const { return node_ != nullptr && node_->tag == tag; }

    larder_json document_;
    const larder_json_node* node_;
};

} // namespace larder
