// plugin.cpp: reads and writes .tiles files.
#include "tiles_kind.hpp"

#include <larder/sdk.hpp>

namespace {

namespace sdk = larder::sdk;
using tiles_kind::Map;

void decode(sdk::DecodeCx& cx, Map& map) {
    std::vector<std::uint8_t> cells;
    sdk::for_each_line(cx.text(), [&](sdk::Line& line) {
        std::uint32_t count = 0;
        for (; !line.rest().empty(); ++count) {
            cells.push_back(line.number<std::uint8_t>());
        }
        if (map.height++ == 0) {
            map.width = count;
        } else if (count != map.width) {
            cx.error("parse", "expected " + std::to_string(map.width) + " tiles in this row", line.place());
        }
    });
    map.cells = cx.keep(cells);
}

void encode(sdk::EncodeCx& cx, const Map& map) {
    for (std::size_t i = 0; i < map.cells.count; ++i) {
        cx.write(std::to_string(map.cells[i]) + ((i + 1) % map.width == 0 ? '\n' : ' '));
    }
}

void validate(const Map& map, const sdk::Reporter& reporter) {
    if (map.cells.count != std::uint64_t{map.width} * map.height) {
        reporter.error("invalid-asset", "the cells do not match the size");
    }
}

void start(sdk::Registrar& registrar) {
    registrar.kind<Map>({.validate = validate});
    registrar.format<Map>({.id = "acme.tiles",
                           .extensions = {"tiles"},
                           .flags = LARDER_FORMAT_TEXT,
                           .decode = decode,
                           .encode = encode});
}

} // namespace

LARDER_PLUGIN("acme.tiles", "1.0", start)
