#pragma once

#include <larder/kinds/data.h>
#include <larder/sdk/context.hpp>

namespace larder::data {

using Node = larder_json_node;

inline bool has_children(const Node& node) {
    return node.tag == LARDER_JSON_ARRAY || node.tag == LARDER_JSON_OBJECT;
}

void decode_json(sdk::DecodeCx& cx, larder_json& document);
void encode_json(sdk::EncodeCx& cx, const larder_json& json);

/// Removes, with a warning, each member whose key comes again later in its object, and returns the nodes that
/// are left. They must be in breadth-first order, and no object may have more than `most_members`.
std::span<Node> drop_repeated_keys(const sdk::DecodeCx& cx, std::span<Node> nodes, std::size_t most_members);

} // namespace larder::data
