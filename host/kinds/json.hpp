// Values of any layout, to and from JSON.
#pragma once

#include "kinds/arena.hpp"
#include "kinds/json_tree.hpp"
#include "kinds/layout.hpp"

namespace larder::host {

/// A span of more than `max_span` values, unless that is zero, is summarised.
std::string to_json(const Type& type, const void* value, std::uint64_t max_span);

/// Overwrites the fields that `node` names, and appends a problem for each that is unknown or ill-typed.
/// The type holds no references.
void from_json(const JsonDocument& document, const JsonNode& node, const Type& type, void* value, Arena& arena,
               Problems& problems);

} // namespace larder::host
