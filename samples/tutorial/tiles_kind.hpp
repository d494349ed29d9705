// tiles_kind.hpp: all that a game includes to load a tile map.
#pragma once

#include <larder/sdk/describe.hpp>

namespace tiles_kind {

struct Map {
    std::uint32_t width;
    std::uint32_t height;
    larder::sdk::Span<std::uint8_t> cells; // row by row
};
LARDER_DESCRIBE(Map, "acme.tiles", width, height, cells)

} // namespace tiles_kind
