/* The kind larder.atlas: named sprites on one or more pictures. Lengths are in pixels, and y points down. */
#ifndef LARDER_KINDS_ATLAS_H
#define LARDER_KINDS_ATLAS_H

#include <larder/kinds/page.h>

typedef struct larder_atlas_rect {
    int32_t x;
    int32_t y;
    uint32_t width;
    uint32_t height;
} larder_atlas_rect;
LARDER_STRUCT_TYPE(larder_atlas_rect_type, larder_atlas_rect, "atlas_rect",
                   LARDER_FIELD(larder_atlas_rect, x, larder_type_i32),
                   LARDER_FIELD(larder_atlas_rect, y, larder_type_i32),
                   LARDER_FIELD(larder_atlas_rect, width, larder_type_u32),
                   LARDER_FIELD(larder_atlas_rect, height, larder_type_u32))

/* A sprite. Its source is the picture as it was drawn, before its empty margins were trimmed. */
typedef struct larder_atlas_frame {
    larder_str name;
    uint32_t page;
    uint32_t x; /* of its top left corner on the page, which it lies within */
    uint32_t y;
    uint32_t width; /* when upright; never zero */
    uint32_t height;
    float offset_x; /* of the kept pixels within the source */
    float offset_y;
    uint32_t source_width;
    uint32_t source_height;
    float pivot_x; /* as fractions of the source; 0.5 unless `has_pivot` */
    float pivot_y;
    uint32_t duration;        /* in milliseconds */
    larder_atlas_rect centre; /* the part of the source that stretches in a nine-slice; empty if none */
    larder_bool rotated;      /* it lies turned 90 degrees clockwise: `height` wide and `width` high */
    larder_bool has_pivot;
} larder_atlas_frame;
LARDER_STRUCT_TYPE(larder_atlas_frame_type, larder_atlas_frame, "atlas_frame",
                   LARDER_FIELD(larder_atlas_frame, name, larder_type_string),
                   LARDER_FIELD(larder_atlas_frame, page, larder_type_u32),
                   LARDER_FIELD(larder_atlas_frame, x, larder_type_u32),
                   LARDER_FIELD(larder_atlas_frame, y, larder_type_u32),
                   LARDER_FIELD(larder_atlas_frame, width, larder_type_u32),
                   LARDER_FIELD(larder_atlas_frame, height, larder_type_u32),
                   LARDER_FIELD(larder_atlas_frame, offset_x, larder_type_f32),
                   LARDER_FIELD(larder_atlas_frame, offset_y, larder_type_f32),
                   LARDER_FIELD(larder_atlas_frame, source_width, larder_type_u32),
                   LARDER_FIELD(larder_atlas_frame, source_height, larder_type_u32),
                   LARDER_FIELD(larder_atlas_frame, pivot_x, larder_type_f32),
                   LARDER_FIELD(larder_atlas_frame, pivot_y, larder_type_f32),
                   LARDER_FIELD(larder_atlas_frame, duration, larder_type_u32),
                   LARDER_FIELD(larder_atlas_frame, centre, larder_atlas_rect_type),
                   LARDER_FIELD(larder_atlas_frame, rotated, larder_type_bool),
                   LARDER_FIELD(larder_atlas_frame, has_pivot, larder_type_bool))

typedef struct larder_atlas_frames LARDER_SPAN(larder_atlas_frame) larder_atlas_frames;
LARDER_SPAN_TYPE(larder_atlas_frames_type, larder_atlas_frame_type)

typedef uint32_t larder_atlas_direction;
enum {
    LARDER_ATLAS_FORWARD = 0,
    LARDER_ATLAS_REVERSE = 1,
    LARDER_ATLAS_PINGPONG = 2,
    LARDER_ATLAS_PINGPONG_REVERSE = 3
};
LARDER_ENUM_TYPE(larder_atlas_direction_type, "atlas_direction",
                 LARDER_ENUMERATOR("forward", LARDER_ATLAS_FORWARD),
                 LARDER_ENUMERATOR("reverse", LARDER_ATLAS_REVERSE),
                 LARDER_ENUMERATOR("pingpong", LARDER_ATLAS_PINGPONG),
                 LARDER_ENUMERATOR("pingpong_reverse", LARDER_ATLAS_PINGPONG_REVERSE))

/* A run of frames that play in turn. */
typedef struct larder_atlas_tag {
    larder_str name;
    larder_str data; /* the artist's note */
    uint32_t from;
    uint32_t to; /* inclusive, and not less than `from` */
    larder_atlas_direction direction;
    uint32_t repeat; /* how many times it plays; zero for ever */
} larder_atlas_tag;
LARDER_STRUCT_TYPE(larder_atlas_tag_type, larder_atlas_tag, "atlas_tag",
                   LARDER_FIELD(larder_atlas_tag, name, larder_type_string),
                   LARDER_FIELD(larder_atlas_tag, data, larder_type_string),
                   LARDER_FIELD(larder_atlas_tag, from, larder_type_u32),
                   LARDER_FIELD(larder_atlas_tag, to, larder_type_u32),
                   LARDER_FIELD(larder_atlas_tag, direction, larder_atlas_direction_type),
                   LARDER_FIELD(larder_atlas_tag, repeat, larder_type_u32))

typedef struct larder_atlas_tags LARDER_SPAN(larder_atlas_tag) larder_atlas_tags;
LARDER_SPAN_TYPE(larder_atlas_tags_type, larder_atlas_tag_type)

/* Frames that play in a listed order. */
typedef struct larder_atlas_animation {
    larder_str name;
    larder_u32s frames;
} larder_atlas_animation;
LARDER_STRUCT_TYPE(larder_atlas_animation_type, larder_atlas_animation, "atlas_animation",
                   LARDER_FIELD(larder_atlas_animation, name, larder_type_string),
                   LARDER_FIELD(larder_atlas_animation, frames, larder_type_u32s))

typedef struct larder_atlas_animations LARDER_SPAN(larder_atlas_animation) larder_atlas_animations;
LARDER_SPAN_TYPE(larder_atlas_animations_type, larder_atlas_animation_type)

/* A slice's shape from one frame on, until the next key. */
typedef struct larder_atlas_slice_key {
    uint32_t frame;           /* may lie past the last frame, if only some were exported */
    larder_atlas_rect bounds; /* within the source */
    larder_atlas_rect centre; /* within the bounds, for a nine-slice; empty if none */
    float pivot_x;            /* in pixels within the bounds */
    float pivot_y;
    larder_bool has_pivot;
} larder_atlas_slice_key;
LARDER_STRUCT_TYPE(larder_atlas_slice_key_type, larder_atlas_slice_key, "atlas_slice_key",
                   LARDER_FIELD(larder_atlas_slice_key, frame, larder_type_u32),
                   LARDER_FIELD(larder_atlas_slice_key, bounds, larder_atlas_rect_type),
                   LARDER_FIELD(larder_atlas_slice_key, centre, larder_atlas_rect_type),
                   LARDER_FIELD(larder_atlas_slice_key, pivot_x, larder_type_f32),
                   LARDER_FIELD(larder_atlas_slice_key, pivot_y, larder_type_f32),
                   LARDER_FIELD(larder_atlas_slice_key, has_pivot, larder_type_bool))

typedef struct larder_atlas_slice_keys LARDER_SPAN(larder_atlas_slice_key) larder_atlas_slice_keys;
LARDER_SPAN_TYPE(larder_atlas_slice_keys_type, larder_atlas_slice_key_type)

/* A named region, such as a hit box. */
typedef struct larder_atlas_slice {
    larder_str name;
    larder_str data;
    larder_atlas_slice_keys keys;
} larder_atlas_slice;
LARDER_STRUCT_TYPE(larder_atlas_slice_type, larder_atlas_slice, "atlas_slice",
                   LARDER_FIELD(larder_atlas_slice, name, larder_type_string),
                   LARDER_FIELD(larder_atlas_slice, data, larder_type_string),
                   LARDER_FIELD(larder_atlas_slice, keys, larder_atlas_slice_keys_type))

typedef struct larder_atlas_slices LARDER_SPAN(larder_atlas_slice) larder_atlas_slices;
LARDER_SPAN_TYPE(larder_atlas_slices_type, larder_atlas_slice_type)

typedef struct larder_atlas {
    larder_pages pages;
    larder_atlas_frames frames; /* in the file's order; at least one, and no two of one name */
    larder_u32s by_name;        /* every frame's index, sorted by the bytes of its name */
    larder_atlas_tags tags;
    larder_atlas_animations animations;
    larder_atlas_slices slices;
    float scale; /* at which the sprites were exported; above zero */
} larder_atlas;
LARDER_STRUCT_TYPE(larder_atlas_type, larder_atlas, "larder.atlas",
                   LARDER_FIELD(larder_atlas, pages, larder_pages_type),
                   LARDER_FIELD(larder_atlas, frames, larder_atlas_frames_type),
                   LARDER_FIELD(larder_atlas, by_name, larder_type_u32s),
                   LARDER_FIELD(larder_atlas, tags, larder_atlas_tags_type),
                   LARDER_FIELD(larder_atlas, animations, larder_atlas_animations_type),
                   LARDER_FIELD(larder_atlas, slices, larder_atlas_slices_type),
                   LARDER_FIELD(larder_atlas, scale, larder_type_f32))

/* The frame of this name, or NULL. */
static inline const larder_atlas_frame* larder_atlas_find(const larder_atlas* atlas, larder_str name) {
    uint64_t low = 0;
    uint64_t high = atlas->by_name.count;
    while (low < high) {
        const uint64_t middle = low + (high - low) / 2;
        const larder_atlas_frame* frame = &atlas->frames.data[atlas->by_name.data[middle]];
        const uint64_t shared = frame->name.size < name.size ? frame->name.size : name.size;
        const int order = shared > 0 ? memcmp(frame->name.data, name.data, (size_t)shared) : 0;
        if (order == 0 && frame->name.size == name.size) {
            return frame;
        }
        if (order < 0 || (order == 0 && frame->name.size < name.size)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NULL;
}

#endif
