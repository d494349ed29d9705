/* The kind larder.palette. */
#ifndef LARDER_KINDS_PALETTE_H
#define LARDER_KINDS_PALETTE_H

#include <larder/layout.h>

/* sRGB, not premultiplied: a pixel of an RGBA8 image. */
typedef struct larder_palette_colour {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
    uint8_t alpha;
} larder_palette_colour;
LARDER_STRUCT_TYPE(larder_palette_colour_type, larder_palette_colour, "palette_colour",
                   LARDER_FIELD(larder_palette_colour, red, larder_type_u8),
                   LARDER_FIELD(larder_palette_colour, green, larder_type_u8),
                   LARDER_FIELD(larder_palette_colour, blue, larder_type_u8),
                   LARDER_FIELD(larder_palette_colour, alpha, larder_type_u8))

typedef struct larder_palette_colours LARDER_SPAN(larder_palette_colour) larder_palette_colours;
LARDER_SPAN_TYPE(larder_palette_colours_type, larder_palette_colour_type)

typedef struct larder_palette {
    larder_str name;
    larder_palette_colours colours; /* in the file's order; at least one */
    larder_strs names;              /* one for each colour; empty where it has none */
    uint32_t columns;               /* in which the artist laid it out; zero if unknown */
} larder_palette;
LARDER_STRUCT_TYPE(larder_palette_type, larder_palette, "larder.palette",
                   LARDER_FIELD(larder_palette, name, larder_type_string),
                   LARDER_FIELD(larder_palette, colours, larder_palette_colours_type),
                   LARDER_FIELD(larder_palette, names, larder_type_strings),
                   LARDER_FIELD(larder_palette, columns, larder_type_u32))

/* The first colour of this name, or NULL. */
static inline const larder_palette_colour* larder_palette_find(const larder_palette* palette, larder_str name) {
    for (uint64_t i = 0; i < palette->names.count; ++i) {
        if (larder_str_equal(palette->names.data[i], name)) {
            return &palette->colours.data[i];
        }
    }
    return NULL;
}

#endif
