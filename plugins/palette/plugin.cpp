#include "formats.hpp"

#include <larder/sdk/plugin.hpp>

namespace larder::palette {
namespace {

void validate(const Palette& palette, const sdk::Reporter& reporter) {
    if (palette.colours.count == 0 || palette.names.count != palette.colours.count) {
        reporter.error("invalid-asset", "a palette must have colours, and as many names");
    }
}

void start(sdk::Registrar& registrar) {
    // Each extension has other uses: a licence, a raw table, firmware, any data.
    const auto add = [&](std::string_view id, std::string_view extension, auto sniff, auto decode) {
        registrar.format<Palette>({.id = id,
                                   .extensions = {extension},
                                   .flags = LARDER_FORMAT_TEXT | LARDER_FORMAT_ONLY_IF_SNIFFED,
                                   .sniff = sniff,
                                   .decode = decode});
    };
    registrar.kind<Palette>({.validate = validate});
    add("larder.gpl", "gpl", sniff_gpl, decode_gpl);
    add("larder.jasc", "pal", sniff_jasc, decode_jasc);
    add("larder.hex", "hex", sniff_hex, decode_hex);
    add("larder.palette_json", "json", sniff_json, decode_json);
}

} // namespace
} // namespace larder::palette

LARDER_PLUGIN("larder.palette", LARDER_RELEASE, larder::palette::start, "larder.data")
