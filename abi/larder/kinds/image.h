/* The kinds larder.image and larder.image_info, and their import settings. */
#ifndef LARDER_KINDS_IMAGE_H
#define LARDER_KINDS_IMAGE_H

#include <larder/layout.h>

/* Samples wider than a byte are in the machine's byte order. */
typedef uint32_t larder_pixel_format;
enum {
    LARDER_PIXEL_RGBA8 = 0,
    LARDER_PIXEL_RGBA16 = 1,
    LARDER_PIXEL_RGBA16F = 2,
    LARDER_PIXEL_RGBA32F = 3,
    LARDER_PIXEL_R8 = 4,
    LARDER_PIXEL_RG8 = 5,
    /* Blocks of 4 x 4 pixels: 8 bytes each for BC1 and BC4, 16 for the others. */
    LARDER_PIXEL_BC1 = 32,
    LARDER_PIXEL_BC2 = 33,
    LARDER_PIXEL_BC3 = 34,
    LARDER_PIXEL_BC4 = 35,
    LARDER_PIXEL_BC5 = 36,
    LARDER_PIXEL_BC6H = 37,
    LARDER_PIXEL_BC7 = 38
};
LARDER_ENUM_TYPE(larder_pixel_format_type, "pixel_format", LARDER_ENUMERATOR("rgba8", LARDER_PIXEL_RGBA8),
                 LARDER_ENUMERATOR("rgba16", LARDER_PIXEL_RGBA16),
                 LARDER_ENUMERATOR("rgba16f", LARDER_PIXEL_RGBA16F),
                 LARDER_ENUMERATOR("rgba32f", LARDER_PIXEL_RGBA32F), LARDER_ENUMERATOR("r8", LARDER_PIXEL_R8),
                 LARDER_ENUMERATOR("rg8", LARDER_PIXEL_RG8), LARDER_ENUMERATOR("bc1", LARDER_PIXEL_BC1),
                 LARDER_ENUMERATOR("bc2", LARDER_PIXEL_BC2), LARDER_ENUMERATOR("bc3", LARDER_PIXEL_BC3),
                 LARDER_ENUMERATOR("bc4", LARDER_PIXEL_BC4), LARDER_ENUMERATOR("bc5", LARDER_PIXEL_BC5),
                 LARDER_ENUMERATOR("bc6h", LARDER_PIXEL_BC6H), LARDER_ENUMERATOR("bc7", LARDER_PIXEL_BC7))

typedef uint32_t larder_colour_space;
enum { LARDER_COLOUR_SRGB = 0, LARDER_COLOUR_LINEAR = 1 };
LARDER_ENUM_TYPE(larder_colour_space_type, "colour_space", LARDER_ENUMERATOR("srgb", LARDER_COLOUR_SRGB),
                 LARDER_ENUMERATOR("linear", LARDER_COLOUR_LINEAR))

/* `pixels` holds the mip levels, largest first; within a level, its layers; within a layer, rows without
 * padding. Each level halves the sides of the one before, rounding down, to no less than 1. */
typedef struct larder_image {
    uint32_t width;
    uint32_t height;
    uint32_t levels; /* at least 1 */
    uint32_t layers; /* at least 1; in a cube map six per cube: +x -x +y -y +z -z */
    larder_pixel_format format;
    larder_colour_space colour_space;
    larder_bool premultiplied; /* the colour samples, as stored, have been multiplied by alpha */
    larder_bool bottom_up;     /* the first row is the bottom one */
    larder_bool cube;
    larder_bytes pixels;
} larder_image;
LARDER_STRUCT_TYPE(larder_image_type, larder_image, "larder.image",
                   LARDER_FIELD(larder_image, width, larder_type_u32),
                   LARDER_FIELD(larder_image, height, larder_type_u32),
                   LARDER_FIELD(larder_image, levels, larder_type_u32),
                   LARDER_FIELD(larder_image, layers, larder_type_u32),
                   LARDER_FIELD(larder_image, format, larder_pixel_format_type),
                   LARDER_FIELD(larder_image, colour_space, larder_colour_space_type),
                   LARDER_FIELD(larder_image, premultiplied, larder_type_bool),
                   LARDER_FIELD(larder_image, bottom_up, larder_type_bool),
                   LARDER_FIELD(larder_image, cube, larder_type_bool),
                   LARDER_FIELD(larder_image, pixels, larder_type_bytes))

#define LARDER_IMAGE_MAX_SIDE 0xFFFFFFU

/* The bytes in one layer of one level with these sides, neither of which may exceed the maximum.
 * Zero for a format that is newer than this header. */
static inline uint64_t larder_image_bytes(larder_pixel_format format, uint32_t width, uint32_t height) {
    const uint64_t pixels = (uint64_t)width * height;
    const uint64_t blocks = (((uint64_t)width + 3) / 4) * (((uint64_t)height + 3) / 4);
    switch (format) {
    case LARDER_PIXEL_R8: return pixels;
    case LARDER_PIXEL_RG8: return pixels * 2;
    case LARDER_PIXEL_RGBA8: return pixels * 4;
    case LARDER_PIXEL_RGBA16:
    case LARDER_PIXEL_RGBA16F: return pixels * 8;
    case LARDER_PIXEL_RGBA32F: return pixels * 16;
    case LARDER_PIXEL_BC1:
    case LARDER_PIXEL_BC4: return blocks * 8;
    case LARDER_PIXEL_BC2:
    case LARDER_PIXEL_BC3:
    case LARDER_PIXEL_BC5:
    case LARDER_PIXEL_BC6H:
    case LARDER_PIXEL_BC7: return blocks * 16;
    default: return 0;
    }
}

/* What a file's header says, read without decoding its pixels. Import settings do not apply. */
typedef struct larder_image_info {
    uint32_t width;
    uint32_t height;
    uint32_t levels;
    uint32_t layers;
    uint32_t channels; /* 1 grey, 2 grey and alpha, 3 colour, 4 colour and alpha */
    uint32_t bits_per_channel;
} larder_image_info;
LARDER_STRUCT_TYPE(larder_image_info_type, larder_image_info, "larder.image_info",
                   LARDER_FIELD(larder_image_info, width, larder_type_u32),
                   LARDER_FIELD(larder_image_info, height, larder_type_u32),
                   LARDER_FIELD(larder_image_info, levels, larder_type_u32),
                   LARDER_FIELD(larder_image_info, layers, larder_type_u32),
                   LARDER_FIELD(larder_image_info, channels, larder_type_u32),
                   LARDER_FIELD(larder_image_info, bits_per_channel, larder_type_u32))

typedef uint32_t larder_colour_choice;
enum { LARDER_COLOUR_AS_FILE = 0, LARDER_COLOUR_AS_SRGB = 1, LARDER_COLOUR_AS_LINEAR = 2 };
LARDER_ENUM_TYPE(larder_colour_choice_type, "colour_choice", LARDER_ENUMERATOR("auto", LARDER_COLOUR_AS_FILE),
                 LARDER_ENUMERATOR("srgb", LARDER_COLOUR_AS_SRGB),
                 LARDER_ENUMERATOR("linear", LARDER_COLOUR_AS_LINEAR))

typedef uint32_t larder_compression;
enum {
    LARDER_COMPRESS_NONE = 0,
    LARDER_COMPRESS_BC1 = LARDER_PIXEL_BC1, /* opaque colour */
    LARDER_COMPRESS_BC3 = LARDER_PIXEL_BC3, /* colour and alpha */
    LARDER_COMPRESS_BC4 = LARDER_PIXEL_BC4, /* red alone */
    LARDER_COMPRESS_BC5 = LARDER_PIXEL_BC5  /* red and green */
};
LARDER_ENUM_TYPE(larder_compression_type, "compression", LARDER_ENUMERATOR("none", LARDER_COMPRESS_NONE),
                 LARDER_ENUMERATOR("bc1", LARDER_COMPRESS_BC1), LARDER_ENUMERATOR("bc3", LARDER_COMPRESS_BC3),
                 LARDER_ENUMERATOR("bc4", LARDER_COMPRESS_BC4), LARDER_ENUMERATOR("bc5", LARDER_COMPRESS_BC5))

/* The section "image". Decoders heed `keep_16_bits`; the kind applies the rest to what any format decodes. */
typedef struct larder_image_settings {
    larder_colour_choice colour_space; /* says what the samples mean; they are not converted */
    larder_bool premultiply;
    larder_bool flip; /* puts the bottom row first */
    larder_bool keep_16_bits;
    larder_bool mipmaps;
    uint32_t max_size; /* of the longer side; zero for any */
    larder_compression compress;
} larder_image_settings;
LARDER_STRUCT_TYPE(larder_image_settings_type, larder_image_settings, "image",
                   LARDER_FIELD(larder_image_settings, colour_space, larder_colour_choice_type),
                   LARDER_FIELD(larder_image_settings, premultiply, larder_type_bool),
                   LARDER_FIELD(larder_image_settings, flip, larder_type_bool),
                   LARDER_FIELD(larder_image_settings, keep_16_bits, larder_type_bool),
                   LARDER_FIELD(larder_image_settings, mipmaps, larder_type_bool),
                   LARDER_FIELD(larder_image_settings, max_size, larder_type_u32),
                   LARDER_FIELD(larder_image_settings, compress, larder_compression_type))

#endif
