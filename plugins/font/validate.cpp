#include "font.hpp"

#include <pages.hpp>

#include <cmath>

namespace larder::font {

void validate(const Font& font, const sdk::Reporter& /*reporter*/) {
    using sheets::require;
    const auto finite = [](auto... values) { return (std::isfinite(values) && ...); };
    const auto rises = [](auto values, auto key) {
        return std::ranges::adjacent_find(values, std::greater_equal(), key) == values.end();
    };

    sheets::validate_pages(font.pages);
    require(finite(font.size, font.line_height, font.baseline, font.outline, font.distance_range),
            "a font's measures must be finite");
    require(font.style == LARDER_FONT_BITMAP ? font.distance_range == 0 : font.distance_range > 0,
            "a distance field, and nothing else, must have a range");

    require(font.glyphs.count > 0 && rises(sdk::view(font.glyphs), &Glyph::code_point),
            "a font must have glyphs, in rising order of code point");
    for (const Glyph& glyph : sdk::view(font.glyphs)) {
        require(glyph.code_point <= last_code_point || glyph.code_point == LARDER_MISSING_GLYPH,
                "a glyph must have a code point");
        require(glyph.page < font.pages.count &&
                    sheets::lies_on(font.pages.data[glyph.page], glyph.x, glyph.y, glyph.width, glyph.height),
                "a glyph must lie on a page");
        require(glyph.channels > 0 && glyph.channels <= all_channels,
                "a glyph must lie in some of four channels");
        require(finite(glyph.offset_x, glyph.offset_y, glyph.advance), "a glyph's measures must be finite");
    }

    require(rises(sdk::view(font.kerning), order_of), "kerning pairs must be in rising order");
    for (const KerningPair& pair : sdk::view(font.kerning)) {
        require(finite(pair.amount), "kerning must be finite");
    }
}

} // namespace larder::font
