/* The kind larder.font, glyphs on pictures, and its import settings. Lengths are in pixels; y points down. */
#ifndef LARDER_KINDS_FONT_H
#define LARDER_KINDS_FONT_H

#include <larder/kinds/page.h>

/* The code point of the glyph that stands in for any that the font lacks. */
#define LARDER_MISSING_GLYPH 0xFFFFFFFFU

/* The bits of a glyph's `channels`. */
enum { LARDER_GLYPH_RED = 1, LARDER_GLYPH_GREEN = 2, LARDER_GLYPH_BLUE = 4, LARDER_GLYPH_ALPHA = 8 };

typedef struct larder_glyph {
    uint32_t code_point;
    uint32_t page;
    uint32_t x; /* of its top left corner on the page, which it lies within */
    uint32_t y;
    uint32_t width; /* zero, as are the height and the corner, if there is nothing to draw */
    uint32_t height;
    float offset_x; /* from the pen */
    float offset_y; /* from the top of the line */
    float advance;
    uint32_t channels; /* of the page, that hold it: all four, unless glyphs are packed one to a channel */
} larder_glyph;
LARDER_STRUCT_TYPE(
    larder_glyph_type, larder_glyph, "glyph", LARDER_FIELD(larder_glyph, code_point, larder_type_u32),
    LARDER_FIELD(larder_glyph, page, larder_type_u32), LARDER_FIELD(larder_glyph, x, larder_type_u32),
    LARDER_FIELD(larder_glyph, y, larder_type_u32), LARDER_FIELD(larder_glyph, width, larder_type_u32),
    LARDER_FIELD(larder_glyph, height, larder_type_u32), LARDER_FIELD(larder_glyph, offset_x, larder_type_f32),
    LARDER_FIELD(larder_glyph, offset_y, larder_type_f32), LARDER_FIELD(larder_glyph, advance, larder_type_f32),
    LARDER_FIELD(larder_glyph, channels, larder_type_u32))

typedef struct larder_glyphs LARDER_SPAN(larder_glyph) larder_glyphs;
LARDER_SPAN_TYPE(larder_glyphs_type, larder_glyph_type)

typedef struct larder_kerning_pair {
    uint32_t first;
    uint32_t second;
    float amount; /* added to the first's advance */
} larder_kerning_pair;
LARDER_STRUCT_TYPE(larder_kerning_pair_type, larder_kerning_pair, "kerning_pair",
                   LARDER_FIELD(larder_kerning_pair, first, larder_type_u32),
                   LARDER_FIELD(larder_kerning_pair, second, larder_type_u32),
                   LARDER_FIELD(larder_kerning_pair, amount, larder_type_f32))

typedef struct larder_kerning_pairs LARDER_SPAN(larder_kerning_pair) larder_kerning_pairs;
LARDER_SPAN_TYPE(larder_kerning_pairs_type, larder_kerning_pair_type)

typedef uint32_t larder_font_style;
enum {
    LARDER_FONT_BITMAP = 0, /* pixels to draw as they are */
    LARDER_FONT_SDF = 1,    /* alpha is a distance: one half on the edge, more inside */
    LARDER_FONT_MSDF = 2,   /* the median of red, green and blue is that distance */
    LARDER_FONT_MTSDF = 3   /* both */
};
LARDER_ENUM_TYPE(larder_font_style_type, "font_style", LARDER_ENUMERATOR("bitmap", LARDER_FONT_BITMAP),
                 LARDER_ENUMERATOR("sdf", LARDER_FONT_SDF), LARDER_ENUMERATOR("msdf", LARDER_FONT_MSDF),
                 LARDER_ENUMERATOR("mtsdf", LARDER_FONT_MTSDF))

/* What one channel of the pages holds. */
typedef uint32_t larder_font_channel;
enum {
    LARDER_FONT_CHANNEL_GLYPH = 0,
    LARDER_FONT_CHANNEL_OUTLINE = 1,
    LARDER_FONT_CHANNEL_BOTH = 2,
    LARDER_FONT_CHANNEL_ZERO = 3,
    LARDER_FONT_CHANNEL_ONE = 4
};
LARDER_ENUM_TYPE(larder_font_channel_type, "font_channel",
                 LARDER_ENUMERATOR("glyph", LARDER_FONT_CHANNEL_GLYPH),
                 LARDER_ENUMERATOR("outline", LARDER_FONT_CHANNEL_OUTLINE),
                 LARDER_ENUMERATOR("both", LARDER_FONT_CHANNEL_BOTH),
                 LARDER_ENUMERATOR("zero", LARDER_FONT_CHANNEL_ZERO),
                 LARDER_ENUMERATOR("one", LARDER_FONT_CHANNEL_ONE))

typedef struct larder_font {
    larder_str name;
    float size;
    float line_height;
    float baseline; /* from the top of the line */
    float outline;  /* the thickness of one that is drawn in */
    larder_font_style style;
    float distance_range; /* what the values 0 to 1 of a distance field span; zero for a bitmap */
    larder_font_channel red;
    larder_font_channel green;
    larder_font_channel blue;
    larder_font_channel alpha;
    larder_bool bold;
    larder_bool italic;
    larder_pages pages;           /* at least one */
    larder_glyphs glyphs;         /* at least one, in rising order of code point */
    larder_kerning_pairs kerning; /* in rising order of `first`, then `second` */
} larder_font;
LARDER_STRUCT_TYPE(
    larder_font_type, larder_font, "larder.font", LARDER_FIELD(larder_font, name, larder_type_string),
    LARDER_FIELD(larder_font, size, larder_type_f32), LARDER_FIELD(larder_font, line_height, larder_type_f32),
    LARDER_FIELD(larder_font, baseline, larder_type_f32), LARDER_FIELD(larder_font, outline, larder_type_f32),
    LARDER_FIELD(larder_font, style, larder_font_style_type),
    LARDER_FIELD(larder_font, distance_range, larder_type_f32),
    LARDER_FIELD(larder_font, red, larder_font_channel_type),
    LARDER_FIELD(larder_font, green, larder_font_channel_type),
    LARDER_FIELD(larder_font, blue, larder_font_channel_type),
    LARDER_FIELD(larder_font, alpha, larder_font_channel_type),
    LARDER_FIELD(larder_font, bold, larder_type_bool), LARDER_FIELD(larder_font, italic, larder_type_bool),
    LARDER_FIELD(larder_font, pages, larder_pages_type), LARDER_FIELD(larder_font, glyphs, larder_glyphs_type),
    LARDER_FIELD(larder_font, kerning, larder_kerning_pairs_type))

/* The glyph of this code point, or NULL. */
static inline const larder_glyph* larder_font_glyph(const larder_font* font, uint32_t code_point) {
    const larder_glyph* glyph = font->glyphs.data;
    for (uint64_t count = font->glyphs.count; count > 1; count -= count / 2) {
        glyph += glyph[count / 2].code_point <= code_point ? count / 2 : 0;
    }
    return glyph->code_point == code_point ? glyph : NULL;
}

/* What to add to the advance of `first` when `second` follows it. */
static inline float larder_font_kerning(const larder_font* font, uint32_t first, uint32_t second) {
    const larder_kerning_pair* pair = font->kerning.data;
    for (uint64_t count = font->kerning.count; count > 1; count -= count / 2) {
        const larder_kerning_pair* middle = pair + count / 2;
        if (middle->first < first || (middle->first == first && middle->second <= second)) {
            pair = middle;
        }
    }
    return font->kerning.count > 0 && pair->first == first && pair->second == second ? pair->amount : 0.0F;
}

typedef uint32_t larder_font_rendering;
enum {
    LARDER_FONT_RENDER_BITMAP = 0,
    LARDER_FONT_RENDER_MONOCHROME = 1, /* every pixel on or off */
    LARDER_FONT_RENDER_SDF = 2
};
LARDER_ENUM_TYPE(larder_font_rendering_type, "font_rendering",
                 LARDER_ENUMERATOR("bitmap", LARDER_FONT_RENDER_BITMAP),
                 LARDER_ENUMERATOR("monochrome", LARDER_FONT_RENDER_MONOCHROME),
                 LARDER_ENUMERATOR("sdf", LARDER_FONT_RENDER_SDF))

/* The section "font": how an outline font is baked. */
typedef struct larder_font_settings {
    float size; /* of the em; default 32 */
    larder_font_rendering rendering;
    uint32_t spread;        /* how far a distance field reaches from the edge, 2 to 32; default 4 */
    uint32_t max_page_size; /* default 2048 */
    larder_str characters;  /* those to bake, beside `ranges`; with neither, all that the font has */
    larder_strs ranges;     /* of code points, in hexadecimal: "20-7E" */
} larder_font_settings;
LARDER_STRUCT_TYPE(larder_font_settings_type, larder_font_settings, "font",
                   LARDER_FIELD(larder_font_settings, size, larder_type_f32),
                   LARDER_FIELD(larder_font_settings, rendering, larder_font_rendering_type),
                   LARDER_FIELD(larder_font_settings, spread, larder_type_u32),
                   LARDER_FIELD(larder_font_settings, max_page_size, larder_type_u32),
                   LARDER_FIELD(larder_font_settings, characters, larder_type_string),
                   LARDER_FIELD(larder_font_settings, ranges, larder_type_strings))

#endif
