/* A host: its plugins, its limits and what they have registered. Two hosts share nothing.
 * Every function here may be called from any thread, but not from the log sink, or a plugin's `start` or
 * `shutdown`. */
#ifndef LARDER_HOST_H
#define LARDER_HOST_H

#include <larder/plugin.h>
#include <larder/results.h>

typedef struct larder_host larder_host;

/* Where assets' memory comes from. It must work until the last asset is released. [any thread, many at once] */
typedef struct larder_allocator {
    uint32_t struct_size;
    void* self;
    void*(LARDER_CALL* allocate)(void* self, uint64_t size, uint64_t alignment); /* NULL on failure */
    void(LARDER_CALL* free)(void* self, void* memory, uint64_t size, uint64_t alignment);
} larder_allocator;

/* It must work until the host and everything made from it are gone. [any thread, one at a time] */
typedef struct larder_log_sink {
    uint32_t struct_size;
    larder_log_level level; /* the least that is passed on; default LARDER_LOG_WARNING */
    void* self;
    void(LARDER_CALL* write)(void* self, larder_log_level level, larder_str message); /* default: stderr */
} larder_log_sink;

typedef uint32_t larder_host_flags;
enum {
    LARDER_HOST_NO_STANDARD_PLUGINS = 1,
    LARDER_HOST_ISOLATE_STANDARD_PLUGINS = 2 /* their formats run as with LARDER_LOAD_ISOLATED */
};

typedef struct larder_host_options {
    uint32_t struct_size;
    larder_host_flags flags;
    const larder_limits* limits;
    const larder_allocator* allocator;
    const larder_log_sink* log;
} larder_host_options;

/* The ABI version of the library that is running. */
LARDER_API uint32_t LARDER_CALL larder_abi_version(void);

/* Loads the standard plugins, from `larder/plugins` beside the library. `options` may be NULL. */
LARDER_API larder_status LARDER_CALL larder_host_create(const larder_host_options* options, larder_host** out,
                                                        larder_problems** problems);
/* Content, sources and assets that were made from the host stay usable. */
LARDER_API void LARDER_CALL larder_host_destroy(larder_host* host);

typedef uint32_t larder_load_flags;
enum {
    /* The plugin's code runs only in confined worker processes. A crash or a hang there fails one file. */
    LARDER_LOAD_ISOLATED = 1
};

/* Loads libraries, and folders of libraries, in the order named (by id within a folder) but each after those
 * that it needs. A plugin that is refused changes nothing and fails the call; the others still load. */
LARDER_API larder_status LARDER_CALL larder_host_load_plugins(larder_host* host, larder_strs os_paths,
                                                              larder_load_flags flags,
                                                              larder_problems** problems);
/* Starts a plugin that is linked into the program. The descriptor is copied. */
LARDER_API larder_status LARDER_CALL larder_host_add_plugin(larder_host* host, const larder_plugin* plugin,
                                                            larder_problems** problems);
/* Leaves the registry that the others would have made without it. Any of them that could not have loaded
 * goes too, with a warning. Its assets stay valid. */
LARDER_API larder_status LARDER_CALL larder_host_remove_plugin(larder_host* host, larder_str id,
                                                               larder_problems** problems);

/* Loads a plugin's library again, after it has been rebuilt, and puts it in the old one's place. Stores decode
 * its assets again. If it is refused, as it is if it has changed a kind's layout, the old one stays. */
LARDER_API larder_status LARDER_CALL larder_host_reload_plugin(larder_host* host, larder_str id,
                                                               larder_problems** problems);

/* Overrides the size cap that formats with this id declare. The host's `max_file_size` still applies. */
LARDER_API larder_status LARDER_CALL larder_host_set_format_cap(larder_host* host, larder_str format,
                                                                uint64_t max_file_size,
                                                                larder_problems** problems);

/* Told of every file that is decoded, on the thread that decodes it. Both must work as long as the log sink. */
typedef struct larder_decode_watch {
    uint32_t struct_size;
    void* self;
    uint64_t(LARDER_CALL* before)(void* self, larder_str kind); /* returns the token */
    void(LARDER_CALL* after)(void* self, uint64_t token, larder_str kind, larder_str file, uint64_t size,
                             larder_bool ok);
} larder_decode_watch;

/* Once per host: a second call fails and changes nothing. */
LARDER_API larder_status LARDER_CALL
larder_host_watch_decodes(larder_host* host, const larder_decode_watch* watch, larder_problems** problems);

/* Starts recording when each file is decoded and finished, and on which thread. Drops any earlier record. */
LARDER_API larder_status LARDER_CALL larder_host_start_trace(larder_host* host, larder_problems** problems);
/* Stops, and gives the record as JSON that Perfetto opens. */
LARDER_API larder_status LARDER_CALL larder_host_stop_trace(larder_host* host, larder_blob** out,
                                                            larder_problems** problems);

/* What a host has registered and holds, at one moment. Immutable; all that it hands out lasts as long as it. */
typedef struct larder_catalog larder_catalog;

typedef struct larder_plugin_info {
    uint32_t struct_size;
    uint32_t abi_version;
    larder_str id;
    larder_str version;
    larder_str os_path; /* empty if it is linked in */
    larder_load_flags flags;
} larder_plugin_info;

typedef struct larder_kind_info {
    uint32_t struct_size;
    larder_kind_flags flags;
    const larder_type* layout;
    larder_str plugin;
    uint64_t held_assets;
    uint64_t held_bytes;
} larder_kind_info;

typedef struct larder_format_info {
    uint32_t struct_size;
    uint32_t revision;
    larder_str id;
    larder_str kind;
    larder_str plugin;
    larder_strs extensions;
    larder_strs replaces; /* ids of formats */
    larder_bool sniffs;
    larder_bool encodes;
    uint64_t max_file_size; /* in force */
} larder_format_info;

/* The contracts under which the catalog lists what the host itself uses, beside the plugins' services. */
#define LARDER_CONTRACT_SECTION "larder.section"
#define LARDER_CONTRACT_CROSS_CHECK "larder.cross_check"
#define LARDER_CONTRACT_ARCHIVE_TYPE "larder.archive_type"

typedef struct larder_service_info {
    uint32_t struct_size;
    larder_str contract;
    larder_str name;
    larder_str plugin;
    larder_strs replaces; /* ids of plugins */
    const void* table;    /* for the three contracts above, the struct that was registered */
} larder_service_info;

LARDER_API larder_status LARDER_CALL larder_host_catalog(larder_host* host, larder_catalog** out,
                                                         larder_problems** problems);
/* Each is in the registry's order, and NULL past the end. */
LARDER_API const larder_plugin_info* LARDER_CALL larder_catalog_plugin(const larder_catalog* catalog,
                                                                       uint64_t index);
LARDER_API const larder_kind_info* LARDER_CALL larder_catalog_kind(const larder_catalog* catalog,
                                                                   uint64_t index);
LARDER_API const larder_format_info* LARDER_CALL larder_catalog_format(const larder_catalog* catalog,
                                                                       uint64_t index);
LARDER_API const larder_service_info* LARDER_CALL larder_catalog_service(const larder_catalog* catalog,
                                                                         uint64_t index);
LARDER_API void LARDER_CALL larder_catalog_free(larder_catalog* catalog);

/* The index of the name that `typed` was probably meant to be, or `known.count` if none is close. */
LARDER_API uint64_t LARDER_CALL larder_nearest_name(larder_str typed, larder_strs known);

#endif
