/* Decoding files into assets, encoding them again, and checking a whole game.
 * Every function here may be called from any thread, many at once. */
#ifndef LARDER_ASSET_H
#define LARDER_ASSET_H

#include <larder/content.h>

/* An immutable decoded asset, counted by reference. It outlives its content, its plugin and its host. */
typedef struct larder_asset larder_asset;

typedef struct larder_request {
    uint32_t struct_size;
    /* A file, or an id: "hero" stands for "hero.png", or any other extension that the kind claims. */
    larder_str path;
    /* The kind, by the layout that the caller was built against or else by id. With neither, it is chosen
     * from the file's extension. */
    const larder_type* layout;
    larder_str kind;
    larder_str label;    /* a part of the file, in place of its main asset */
    larder_str settings; /* JSON as in a settings file; its sections stand in for those of the files */
    /* Asked now and then, on the decoding thread, whether to give up. May be NULL. */
    larder_bool(LARDER_CALL* cancelled)(void* user);
    void* user;
} larder_request;

/* The caller releases `*out`. Warnings are appended to `problems`, and stay with the asset too. */
LARDER_API larder_status LARDER_CALL larder_decode(larder_content* content, const larder_request* request,
                                                   larder_asset** out, larder_problems** problems);
/* Decodes bytes that have no content around them. The request's path only names them. */
LARDER_API larder_status LARDER_CALL larder_decode_bytes(larder_host* host, const larder_request* request,
                                                         larder_bytes bytes, larder_asset** out,
                                                         larder_problems** problems);
/* Decodes the file whose OS path is in the request, without indexing its folder. Its side files may lie
 * anywhere under the working folder or, if it is elsewhere, under its own. */
LARDER_API larder_status LARDER_CALL larder_decode_disk_file(larder_host* host, const larder_request* request,
                                                             larder_asset** out, larder_problems** problems);

/* Makes an asset of the request's kind by calling `make` once, on this thread, as if it were the kind's loader
 * but with no content and no finish step. This is how an object made elsewhere becomes an asset. */
LARDER_API larder_status LARDER_CALL larder_asset_make(larder_host* host, const larder_request* request,
                                                       larder_decode_fn make, void* self, larder_asset** out,
                                                       larder_problems** problems);

LARDER_API void LARDER_CALL larder_asset_retain(larder_asset* asset);
LARDER_API void LARDER_CALL larder_asset_release(larder_asset* asset);

/* The asset's struct, or NULL if it does not match `layout`. A NULL layout matches any. */
LARDER_API const void* LARDER_CALL larder_asset_data(const larder_asset* asset, const larder_type* layout);

/* The label of one of its parts, in sorted order; empty past the end. It lasts as long as the asset. */
LARDER_API larder_str LARDER_CALL larder_asset_label(const larder_asset* asset, uint64_t index);
/* The caller releases `*out`. */
LARDER_API larder_status LARDER_CALL larder_asset_part(larder_asset* asset, larder_str label,
                                                       larder_asset** out, larder_problems** problems);

/* All of this lasts as long as the asset. */
typedef struct larder_asset_info {
    uint32_t struct_size;
    const larder_type* layout; /* its name is the kind */
    larder_str format;         /* empty if a loader made it */
    larder_str path;
    larder_str file; /* as shown to people */
    uint64_t bytes;  /* held in memory */
} larder_asset_info;

/* Fills in `out`, whose `struct_size` the caller has set. */
LARDER_API larder_status LARDER_CALL larder_asset_describe(const larder_asset* asset, larder_asset_info* out);
LARDER_API larder_status LARDER_CALL larder_asset_warnings(const larder_asset* asset,
                                                           larder_problems** problems);

typedef uint32_t larder_input_type;
enum {
    LARDER_INPUT_FILE = 0,   /* a path, whether or not a file was there */
    LARDER_INPUT_ID = 1,     /* any file named `path.extension` */
    LARDER_INPUT_FOLDER = 2, /* the list of a folder's files */
    LARDER_INPUT_TREE = 3,   /* the same, with subfolders */
    LARDER_INPUT_KIND = 4    /* no path but the id of another kind, whose formats were used */
};

typedef struct larder_input {
    uint32_t struct_size;
    larder_input_type type;
    larder_str path;
} larder_input;

/* The input is borrowed for the call. */
typedef void(LARDER_CALL* larder_input_fn)(void* user, const larder_input* input);

/* Calls `visit` with everything that the decode looked up. */
LARDER_API larder_status LARDER_CALL larder_asset_inputs(const larder_asset* asset, larder_input_fn visit,
                                                         void* user);

/* Any described asset as JSON. A span of more than `max_span` values, unless that is zero, is summarised as
 * `{"count": n, "first": [...]}`. */
LARDER_API larder_status LARDER_CALL larder_asset_json(const larder_asset* asset, uint64_t max_span,
                                                       larder_blob** out, larder_problems** problems);

/* Encodes `value`, a struct of the request's layout, in the format that owns the extension of its path. */
LARDER_API larder_status LARDER_CALL larder_encode(larder_host* host, const larder_request* request,
                                                   const void* value, larder_blob** out,
                                                   larder_problems** problems);

/* The files in the request's folder whose extension its kind claims, or the kind that it is made from. */
LARDER_API larder_status LARDER_CALL larder_list_kind(larder_content* content, const larder_request* request,
                                                      larder_bool recursive, larder_listing** out,
                                                      larder_problems** problems);

/* What became of one of many files. All of it is borrowed for the visit: retain the asset to keep it. */
typedef struct larder_outcome {
    uint32_t struct_size;
    larder_status status;
    uint64_t index; /* in sorted order */
    uint64_t total;
    larder_str path;
    larder_str kind;     /* empty for a settings file, and for a file that no format claims */
    larder_asset* asset; /* NULL if it failed, was passed over, or was checked without being built */
    const larder_problems* problems;
} larder_outcome;

typedef struct larder_visitor {
    uint32_t struct_size;
    uint32_t threads; /* the caller's included; by default one per core */
    void* self;
    /* Called once per file, as it is done, from one of those threads at a time. Return 0 to stop. */
    larder_bool(LARDER_CALL* visit)(void* self, const larder_outcome* outcome);
} larder_visitor;

/* These two hold only the assets being worked on. They return LARDER_OK once every file has been visited,
 * whatever its outcome, and LARDER_CANCELLED if they were stopped. */

/* Decodes the files that larder_list_kind gives. */
LARDER_API larder_status LARDER_CALL larder_decode_folder(larder_content* content,
                                                          const larder_request* request, larder_bool recursive,
                                                          const larder_visitor* visitor,
                                                          larder_problems** problems);
/* Visits every file under the request's folder. Decodes those that a format claims (of the request's kind, if
 * it names one), checks their references, runs the checks between assets and checks the settings files.
 * Cycles of references belong to no one file, so they fail the call itself, after every visit. */
LARDER_API larder_status LARDER_CALL larder_check(larder_content* content, const larder_request* request,
                                                  const larder_visitor* visitor, larder_problems** problems);

#endif
