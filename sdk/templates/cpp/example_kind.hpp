// The kind acme.example: all that a game includes to load it.
#pragma once

#include <larder/sdk/describe.hpp>

namespace example_kind {

struct Entry {
    larder_str name; // never empty
    std::uint32_t value;
};
LARDER_DESCRIBE(Entry, "entry", name, value)

struct Table {
    larder::sdk::Span<Entry> entries;
};
LARDER_DESCRIBE(Table, "acme.example", entries)

} // namespace example_kind
