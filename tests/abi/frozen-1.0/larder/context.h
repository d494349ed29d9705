/* What the host lends a plugin while it decodes, checks or encodes one file.
 * A context is valid during that call, on its thread. */
#ifndef LARDER_CONTEXT_H
#define LARDER_CONTEXT_H

#include <larder/layout.h>
#include <larder/stream.h>

typedef uint32_t larder_memory_flags;
enum {
    LARDER_MEMORY_SCRATCH = 1,      /* freed when the decode ends; the asset must not point into it */
    LARDER_MEMORY_UNINITIALISED = 2 /* not zeroed: the caller writes every byte */
};

typedef uint32_t larder_read_flags;
enum { LARDER_READ_TEXT = 1 /* as for LARDER_FORMAT_TEXT */ };

/* A `name` is relative to the folder of the file being decoded, or to the root if it starts with a slash.
 * It is looked up through all layers and cannot leave the root. Every look-up, a miss too, is recorded as an
 * input of the asset. What these functions hand out is scratch, unless they say otherwise.
 *
 * A function that fails has reported an error, which fails the decode: pass its status on. To do without a
 * file, ask `exists` first or use `attempt`. */
typedef struct larder_decode_cx larder_decode_cx;
struct larder_decode_cx {
    uint32_t struct_size;
    larder_str path;    /* from the content's root */
    uint64_t size;      /* of the file as stored */
    larder_bytes bytes; /* the whole file and then a zero byte; empty unless the host read it for a format */
    const larder_limits* limits;
    larder_reporter* reporter;

    /* Memory that belongs to the asset. Everything that the asset points to must come from here.
     * Returns NULL past the limit. `alignment` is a power of two, up to 4096. */
    void*(LARDER_CALL* allocate)(larder_decode_cx* cx, uint64_t count, uint64_t size, uint64_t alignment,
                                 larder_memory_flags flags);
    /* Copies text into the asset and puts a zero byte after it. */
    larder_status(LARDER_CALL* keep_string)(larder_decode_cx* cx, larder_str text, larder_str* out);

    /* Long decodes ask now and then, and return LARDER_CANCELLED. */
    larder_bool(LARDER_CALL* cancelled)(larder_decode_cx* cx);

    /* The import settings of this file for a registered section, defaults filled in. */
    larder_status(LARDER_CALL* settings)(larder_decode_cx* cx, const larder_type* section, const void** out);

    larder_bool(LARDER_CALL* exists)(larder_decode_cx* cx, larder_str name);
    /* The whole file and then a zero byte. */
    larder_status(LARDER_CALL* read)(larder_decode_cx* cx, larder_str name, larder_read_flags flags,
                                     larder_bytes* out);
    /* An empty name opens the file being decoded. The caller owns the stream; an opaque asset may keep it. */
    larder_status(LARDER_CALL* open)(larder_decode_cx* cx, larder_str name, larder_stream* out);
    /* The files in a folder, sorted, as names that start with a slash. */
    larder_status(LARDER_CALL* list)(larder_decode_cx* cx, larder_str folder, larder_bool recursive,
                                     larder_strs* out);
    /* Decodes another file, found by id, or for an empty name this one. The result lasts until the decode ends
     * or, if an opaque asset is being made, until its finish step has run. */
    larder_status(LARDER_CALL* decode)(larder_decode_cx* cx, const larder_type* kind, larder_str name,
                                       const void** out);

    /* Makes a reference to keep in the asset, from one whose `path` is a name or, for this file, empty.
     * Nothing is loaded yet. */
    larder_status(LARDER_CALL* refer)(larder_decode_cx* cx, const larder_ref* named, larder_ref* out);

    /* Adds a labelled part, such as a model's material, and gives its zeroed struct to fill in. */
    larder_status(LARDER_CALL* add_part)(larder_decode_cx* cx, larder_str label, const larder_type* kind,
                                         void** out);
    /* Adds a labelled part by decoding embedded bytes, such as a model's image. */
    larder_status(LARDER_CALL* decode_part)(larder_decode_cx* cx, larder_str label, const larder_type* kind,
                                            larder_bytes bytes);
    /* As `decode`, of embedded bytes. `name` stands for their file's name in choosing a format. */
    larder_status(LARDER_CALL* decode_bytes)(larder_decode_cx* cx, const larder_type* kind, larder_str name,
                                             larder_bytes bytes, const void** out);

    /* Runs `work` for something that the asset can do without, and returns its status. After LARDER_FAILED or
     * LARDER_NOT_FOUND its errors have become warnings, and the decode may go on. Pass on any other failure. */
    larder_status(LARDER_CALL* attempt)(larder_decode_cx* cx, larder_status(LARDER_CALL* work)(void* user),
                                        void* user);

    /* For "did you mean": the index of the name that `typed` is closest to, or `known.count` if none
     * is close. */
    uint64_t(LARDER_CALL* nearest_name)(larder_decode_cx* cx, larder_str typed, larder_strs known);

    /* Whether a format of the kind claims this name's extension. No file is looked up. */
    larder_bool(LARDER_CALL* claims)(larder_decode_cx* cx, const larder_type* kind, larder_str name);
};

typedef struct larder_validate_cx {
    uint32_t struct_size;
    const larder_limits* limits;
    larder_reporter* reporter;
} larder_validate_cx;

typedef struct larder_encode_cx larder_encode_cx;
struct larder_encode_cx {
    uint32_t struct_size;
    larder_reporter* reporter;
    /* Appends to the file. */
    larder_status(LARDER_CALL* write)(larder_encode_cx* cx, larder_bytes bytes);
    /* The settings that the caller passed for a registered section, defaults filled in. */
    larder_status(LARDER_CALL* settings)(larder_encode_cx* cx, const larder_type* section, const void** out);
};

#endif
