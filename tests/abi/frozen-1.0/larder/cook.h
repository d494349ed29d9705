/* Cooking one file: its assets as they lie in memory, stored so that they load without a decoder.
 * Loading needs no call of its own: a cooked file takes its source's place, and is told by its content. */
#ifndef LARDER_COOK_H
#define LARDER_COOK_H

#include <larder/asset.h>

typedef uint32_t larder_codec;
enum { LARDER_CODEC_LZ4 = 0, LARDER_CODEC_ZSTD = 1, LARDER_CODEC_NONE = 2 };

typedef uint32_t larder_cook_flags;
enum { LARDER_COOK_KEEP_SOURCE = 1 /* inside the cooked file, for whatever its assets cannot answer */ };

typedef struct larder_cook_options {
    uint32_t struct_size;
    larder_cook_flags flags;
    larder_codec codec;
    /* Called with everything that was looked up, whatever the outcome. May be NULL. */
    larder_input_fn input;
    void* user;
} larder_cook_options;

/* `*out` is the cooked file, which the caller frees, or NULL if the file is better shipped as it is. The same
 * files, plugins and options give the same bytes. `options` may be NULL. [any thread, many at once] */
LARDER_API larder_status LARDER_CALL larder_cook(larder_content* content, larder_str path,
                                                 const larder_cook_options* options, larder_blob** out,
                                                 larder_problems** problems);

#endif
