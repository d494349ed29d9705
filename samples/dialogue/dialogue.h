/* The kind acme.scene: all that a game includes to load dialogue. A .scene file looks like this:
 *
 *     # A comment
 *     [/sprites/hero]                       the portrait for the lines that follow
 *     wren: Is this the road to {town}?     {town} comes from `town = Mossgate` in words.txt beside it
 *
 * Checking a game proves that each speaker is a key of characters.json. */
#ifndef ACME_DIALOGUE_H
#define ACME_DIALOGUE_H

#include <larder/layout.h>

typedef struct acme_line {
    larder_str speaker;
    larder_str text;
    larder_ref portrait; /* a larder.image, or nothing */
    float seconds;       /* that the text takes to appear */
    uint32_t source_line;
} acme_line;
LARDER_STRUCT_TYPE(acme_line_type, acme_line, "line", LARDER_FIELD(acme_line, speaker, larder_type_string),
                   LARDER_FIELD(acme_line, text, larder_type_string),
                   LARDER_FIELD(acme_line, portrait, larder_type_ref),
                   LARDER_FIELD(acme_line, seconds, larder_type_f32),
                   LARDER_FIELD(acme_line, source_line, larder_type_u32))

typedef struct acme_lines LARDER_SPAN(acme_line) acme_lines;
LARDER_SPAN_TYPE(acme_lines_type, acme_line_type)

typedef struct acme_scene {
    acme_lines lines;
} acme_scene;
LARDER_STRUCT_TYPE(acme_scene_type, acme_scene, "acme.scene", LARDER_FIELD(acme_scene, lines, acme_lines_type))

#endif
