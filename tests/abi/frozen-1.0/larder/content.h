/* Sources of files, and content: sources stacked as layers, of which the topmost supplies each file.
 * Every function here may be called from any thread, many at once.
 *
 * A path is UTF-8, from the content's root. `\` counts as `/`; a leading `/`, `.` and `x/..` are dropped. */
#ifndef LARDER_CONTENT_H
#define LARDER_CONTENT_H

#include <larder/host.h>

typedef struct larder_source larder_source;
typedef struct larder_content larder_content;

typedef uint32_t larder_source_flags;
enum { LARDER_SOURCE_FOLLOW_OUTSIDE_LINKS = 1 /* a folder's symbolic links may lead out of it */ };

typedef struct larder_source_options {
    uint32_t struct_size;
    larder_source_flags flags;
    larder_str name; /* for messages; by default the last part of the path */
    uint64_t offset; /* where an archive starts within its file */
    uint64_t size;   /* its length; by default the rest of the file */
} larder_source_options;

/* In each of these `options` may be NULL, an archive's type is told by its content, and what had to be left
 * out is reported. */

/* Opens a folder or an archive. */
LARDER_API larder_status LARDER_CALL larder_source_open(larder_host* host, larder_str os_path,
                                                        const larder_source_options* options,
                                                        larder_source** out, larder_problems** problems);
/* Opens an archive from a copy of `bytes`. */
LARDER_API larder_status LARDER_CALL larder_source_open_memory(larder_host* host, larder_bytes bytes,
                                                               const larder_source_options* options,
                                                               larder_source** out, larder_problems** problems);
/* Opens an archive from a stream, such as a file of another source. The host closes it, also on failure. */
LARDER_API larder_status LARDER_CALL larder_source_open_stream(larder_host* host, const larder_stream* stream,
                                                               const larder_source_options* options,
                                                               larder_source** out, larder_problems** problems);
/* Makes a source of files that the caller lists and opens. */
LARDER_API larder_status LARDER_CALL larder_source_open_list(larder_host* host, const larder_file_list* list,
                                                             const larder_source_options* options,
                                                             larder_source** out, larder_problems** problems);
/* The source closes once no layer or stream uses it either. */
LARDER_API void LARDER_CALL larder_source_release(larder_source* source);

typedef uint32_t larder_content_flags;
enum { LARDER_CONTENT_IGNORE_CASE = 1 };

typedef struct larder_content_options {
    uint32_t struct_size;
    larder_content_flags flags;
} larder_content_options;

/* `options` may be NULL. */
LARDER_API larder_status LARDER_CALL larder_content_create(larder_host* host,
                                                           const larder_content_options* options,
                                                           larder_content** out, larder_problems** problems);
/* Its streams, listings and assets stay usable. */
LARDER_API void LARDER_CALL larder_content_destroy(larder_content* content);

/* Names one mount of one content, and is never used again. Zero is no layer. */
typedef uint64_t larder_layer;

typedef struct larder_mount_options {
    uint32_t struct_size;
    larder_str subfolder; /* the part of the source to take; by default all */
    larder_str prefix;    /* the folder to put it under; by default the root */
} larder_mount_options;

/* Puts a source on top. `options` and `out` may be NULL. */
LARDER_API larder_status LARDER_CALL larder_content_mount(larder_content* content, larder_source* source,
                                                          const larder_mount_options* options,
                                                          larder_layer* out, larder_problems** problems);
LARDER_API larder_status LARDER_CALL larder_content_unmount(larder_content* content, larder_layer layer,
                                                            larder_problems** problems);
/* Moves a layer to a position, counted from 0 at the bottom; past the end is the top. */
LARDER_API larder_status LARDER_CALL larder_content_move(larder_content* content, larder_layer layer,
                                                         uint64_t position, larder_problems** problems);
/* Lists folders again and reopens archives that have changed on disk. */
LARDER_API larder_status LARDER_CALL larder_content_refresh(larder_content* content,
                                                            larder_problems** problems);
/* Starts or stops a thread that refreshes whatever changes on disk, in layers mounted later too. It starts with
 * a refresh, and stays off if it cannot watch everything. What goes wrong afterwards is logged, from that
 * thread, so the log sink must not refresh, watch or destroy the content. */
LARDER_API larder_status LARDER_CALL larder_content_watch(larder_content* content, larder_bool on,
                                                          larder_problems** problems);
/* Warns of what shows only between layers: a mod inside a wrapping folder, names that clash in case. These
 * are also logged, once each. */
LARDER_API larder_status LARDER_CALL larder_content_check_layers(larder_content* content,
                                                                 larder_problems** problems);

/* Whether sources leave a path out, as the litter of an OS or of version control. It has `/` between parts. */
LARDER_API larder_bool LARDER_CALL larder_path_is_hidden(larder_str path);

/* LARDER_OK or LARDER_NOT_FOUND, at the same cost however many layers there are. `size` may be NULL. */
LARDER_API larder_status LARDER_CALL larder_content_find(larder_content* content, larder_str path,
                                                         uint64_t* size);

/* These two take the version of the file that `layer` has or, for zero, the topmost. */
LARDER_API larder_status LARDER_CALL larder_content_read(larder_content* content, larder_str path,
                                                         larder_layer layer, larder_blob** out,
                                                         larder_problems** problems);
LARDER_API larder_status LARDER_CALL larder_content_open(larder_content* content, larder_str path,
                                                         larder_layer layer, larder_stream* out,
                                                         larder_problems** problems);

/* Files at one moment. Immutable; all that it hands out lasts as long as it. */
typedef struct larder_listing larder_listing;

/* One layer's version of a file. */
typedef struct larder_file_info larder_file_info;
struct larder_file_info {
    uint32_t struct_size;
    larder_str path;
    uint64_t size;
    larder_layer layer;
    larder_str layer_name;
    const larder_file_info* hides; /* the next version down, or NULL */
};

/* The files in the folder at `path`, sorted by their bytes; for the path of a file, that file. */
LARDER_API larder_status LARDER_CALL larder_content_list(larder_content* content, larder_str path,
                                                         larder_bool recursive, larder_listing** out,
                                                         larder_problems** problems);
LARDER_API uint64_t LARDER_CALL larder_listing_count(const larder_listing* listing);
/* NULL past the end. */
LARDER_API const larder_file_info* LARDER_CALL larder_listing_at(const larder_listing* listing, uint64_t index);
LARDER_API void LARDER_CALL larder_listing_free(larder_listing* listing);

#endif
