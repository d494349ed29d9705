/* The plugin contract. A plugin exports one function, larder_plugin_entry, and never links to the host.
 *
 * The host calls, in order: the entry; `start`, in which the plugin registers what it offers; any of the
 * registered callbacks; and `shutdown`, once none of them is running and none of its opaque assets is alive.
 * Each host that loads the plugin does all of this separately, so keep state in `self`, not in globals.
 *
 * A callback succeeds by returning LARDER_OK without having reported an error. */
#ifndef LARDER_PLUGIN_H
#define LARDER_PLUGIN_H

#include <larder/context.h>

/* The most that a sniff sees of a file. */
#define LARDER_SNIFF_SIZE 4096

typedef larder_bool(LARDER_CALL* larder_sniff_fn)(void* self, larder_bytes prefix);

/* Fills in `asset`: the kind's struct, zeroed. After a failure the host frees all memory from the context. */
typedef larder_status(LARDER_CALL* larder_decode_fn)(void* self, larder_decode_cx* cx, void* asset);

/* Reports what is wrong with a value whose pointers, strings and enums are known to be sound. */
typedef larder_status(LARDER_CALL* larder_validate_fn)(void* self, larder_validate_cx* cx, const void* value);

typedef uint32_t larder_kind_flags;
enum { LARDER_KIND_BY_NAME_ONLY = 1 /* never chosen from a file's extension */ };

/* Several plugins may register one kind, if their layouts agree. Its flags are then those of all, every
 * `validate` runs, and each other field comes from the first plugin that sets it. */
typedef struct larder_kind {
    uint32_t struct_size;
    larder_kind_flags flags;
    const larder_type* layout; /* a struct or an opaque type; its name is the kind's id */
    void* self;
    /* Proves the kind's invariants before anyone sees an asset. May be NULL. [any thread] */
    larder_validate_fn validate;
    /* Applies import settings to what any of the kind's formats has just decoded, and to parts of this kind.
     * It sees a valid asset, may write to all of its memory, and must leave it valid. If it allocates, the host
     * frees what the asset no longer points to. May be NULL. [any thread] */
    larder_decode_fn adjust;
    /* Makes the asset for `cx->path`, which need not be a file, in place of any format. May be NULL.
     * [any thread] */
    larder_decode_fn load;
    /* For a loader that makes its assets from files of another kind, as textures are from images: that kind's
     * id. Ids and folders then stand for the same files as for that kind, and `cx->path` is the file's. */
    larder_str made_from;
    /* The rest are for opaque kinds, and may be NULL. In a store these two run on the thread that updates it.
     * `destroy` runs once for every asset whose decode returned LARDER_OK, whether or not it was finished, and
     * whichever plugin's format made it. */
    larder_status(LARDER_CALL* finish)(void* self, void* asset, larder_reporter* reporter);
    void(LARDER_CALL* destroy)(void* self, void* asset);
    /* The bytes that the object holds elsewhere, such as on a GPU, for the accounts. Asked on the thread that
     * has just decoded it, and again on the one that has just finished it. */
    uint64_t(LARDER_CALL* outside_bytes)(void* self, const void* asset);
} larder_kind;

typedef uint32_t larder_format_flags;
enum {
    /* The host proves that the file is UTF-8, drops a byte order mark and ends every line with \n alone. */
    LARDER_FORMAT_TEXT = 1,
    /* The host does not read the file; the decoder opens it and reads what it needs. */
    LARDER_FORMAT_STREAMED = 2,
    /* The host calls this format from one thread at a time. Otherwise from many at once. */
    LARDER_FORMAT_SERIAL = 4,
    /* A cook ships these files as they are, because other formats read them as side files or because they
     * would load no faster. */
    LARDER_FORMAT_UNCOOKED = 8,
    /* Its extensions have other uses, as "xml" does. Where no kind is named, it claims only what it sniffs. */
    LARDER_FORMAT_ONLY_IF_SNIFFED = 16
};

typedef struct larder_format {
    uint32_t struct_size;
    larder_format_flags flags;
    larder_str id;
    const larder_type* kind; /* the layout that this code was built against; registers the kind if it is new */
    larder_strs extensions;  /* without the first dot: "png", "font.png" */
    uint32_t revision;       /* raise it when the same file decodes differently */
    int32_t priority;        /* among kinds that claim one extension, the higher wins a tie */
    uint64_t max_file_size;  /* default 16 MiB; for text 4 MiB */
    void* self;
    larder_sniff_fn sniff; /* may be NULL */
    larder_decode_fn decode;
    larder_status(LARDER_CALL* encode)(void* self, larder_encode_cx* cx, const void* asset); /* may be NULL */
    /* Reports what `decode` would without building the asset, where that may be huge and has no references.
     * larder_check calls it instead, unless a check between assets needs the asset. May be NULL. */
    larder_status(LARDER_CALL* check)(void* self, larder_decode_cx* cx);
} larder_format;

/* A section of the import settings. */
typedef struct larder_section {
    uint32_t struct_size;
    const larder_type* layout; /* a struct without references; its name is the section's */
    const void* defaults;      /* NULL for all zeroes */
    void* self;
    larder_validate_fn validate; /* may be NULL [any thread] */
} larder_section;

/* A check between assets, which larder_check runs on every asset of a kind. */
typedef struct larder_cross_check {
    uint32_t struct_size;
    larder_str name;
    const larder_type* kind;
    void* self;
    /* `cx` stands at the asset's file, and decodes whichever others the check needs. [any thread] */
    larder_status(LARDER_CALL* run)(void* self, larder_decode_cx* cx, const void* asset);
} larder_cross_check;

/* An archive being written. Valid during that call, on its thread. */
typedef struct larder_archive_output larder_archive_output;
struct larder_archive_output {
    uint32_t struct_size;
    larder_reporter* reporter;
    /* Appends, or writes over what is there already: `offset` is at most the size so far. */
    larder_status(LARDER_CALL* write)(larder_archive_output* output, uint64_t offset, larder_bytes bytes);
};

typedef struct larder_archive_type {
    uint32_t struct_size;
    larder_str name;
    void* self;
    larder_sniff_fn sniff;
    /* Lists an archive into `out`, which arrives zeroed with its size set. `file` belongs to the host, may be
     * read from many threads at once, and lasts until `out->close`. [any thread] */
    larder_status(LARDER_CALL* open)(void* self, const larder_stream* file, const larder_limits* limits,
                                     larder_file_list* out, larder_reporter* reporter);
    /* A type that can also be written has both of these. The extensions are without their first dot. */
    larder_strs extensions;
    /* Stores `files` in the order listed; the same files must give the same bytes. Their paths are normalised
     * and distinct. The caller closes the list, and discards the output after a failure. [any thread] */
    larder_status(LARDER_CALL* write)(void* self, const larder_file_list* files, larder_archive_output* output);
} larder_archive_type;

/* A table that the host only keeps for a tool to fetch, such as one of a cook's processors. */
typedef struct larder_service {
    uint32_t struct_size;
    larder_str contract; /* names the table's type and revision: "acme.exporter/1" */
    larder_str name;
    const void* table; /* not copied: it must last until shutdown */
} larder_service;

/* The host as a plugin sees it. Valid until `shutdown` returns. [any thread] */
typedef struct larder_plugin_host larder_plugin_host;
struct larder_plugin_host {
    uint32_t struct_size;
    uint32_t abi_version;
    void(LARDER_CALL* log)(const larder_plugin_host* host, larder_log_level level, larder_str message);
};

typedef uint32_t larder_verb;
enum {
    LARDER_VERB_REGISTER = 0, /* refused if the name, a kind's aside, or a format's extension is taken */
    LARDER_VERB_REPLACE = 1   /* removes whatever it clashes with */
};

/* Valid during `start`, on its thread. The host copies each struct and all that it points to, `self` aside.
 * If any call is refused, the whole plugin is. */
typedef struct larder_registrar larder_registrar;
struct larder_registrar {
    uint32_t struct_size;
    const larder_plugin_host* host;
    larder_reporter* reporter;
    larder_status(LARDER_CALL* add_kind)(larder_registrar* registrar, larder_verb verb,
                                         const larder_kind* kind);
    /* `removed`, unless NULL, receives the ids of the formats replaced; they last until `start` returns. */
    larder_status(LARDER_CALL* add_format)(larder_registrar* registrar, larder_verb verb,
                                           const larder_format* format, larder_strs* removed);
    larder_status(LARDER_CALL* add_section)(larder_registrar* registrar, larder_verb verb,
                                            const larder_section* section);
    larder_status(LARDER_CALL* add_cross_check)(larder_registrar* registrar, larder_verb verb,
                                                const larder_cross_check* check);
    larder_status(LARDER_CALL* add_archive_type)(larder_registrar* registrar, larder_verb verb,
                                                 const larder_archive_type* type);
    larder_status(LARDER_CALL* add_service)(larder_registrar* registrar, larder_verb verb,
                                            const larder_service* service);
    /* An optional feature: the table of a service that the engine or an earlier plugin offers, or NULL.
     * It lasts until this plugin's shutdown. */
    const void*(LARDER_CALL* find_service)(larder_registrar* registrar, larder_str contract, larder_str name);
};

typedef struct larder_plugin {
    uint32_t struct_size;
    uint32_t abi_version; /* LARDER_ABI_VERSION */
    larder_str id;        /* "acme.dialogue" */
    larder_str version;   /* for people to read */
    larder_strs needs;    /* ids of the plugins that must start first */
    void* user;
    /* `*state` starts as `user`; what `start` leaves there goes to `shutdown`. */
    larder_status(LARDER_CALL* start)(larder_registrar* registrar, void** state);
    /* Follows every call of `start`, a failed one too. May be NULL. [any thread] */
    void(LARDER_CALL* shutdown)(void* state);
} larder_plugin;

/* Begins the definition of the one exported function. The descriptor must last as long as the library. */
#define LARDER_PLUGIN_ENTRY \
    LARDER_EXTERN LARDER_EXPORT const larder_plugin* LARDER_CALL larder_plugin_entry(void)

#endif
