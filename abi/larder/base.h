/* What every other header builds on: the version, statuses, strings and problems.
 *
 * Rules that hold throughout:
 * - A struct that begins with `struct_size` only ever grows at its end. Set that field to the struct's
 *   sizeof and zero the rest: zero always means the default. The few structs without it never change.
 * - An option or a flag that the running library does not know is refused, never ignored.
 * - Enums gain values. Take an unknown status as a failure, and pass over an unknown event or input.
 * - Strings are UTF-8, given as pointer and length, and need no terminator. An empty string or span may have
 *   NULL for its data.
 * - Arguments are borrowed for the call, unless the function says that it keeps them.
 * - Whoever allocates frees, and a function that frees, releases or destroys takes NULL too.
 * - No exception or longjmp crosses a call, in either direction. */
#ifndef LARDER_BASE_H
#define LARDER_BASE_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* These work in #if too. */
#define LARDER_MAKE_VERSION(major, minor) (((major) * 0x10000U) + (minor))
#define LARDER_VERSION_MAJOR(version) ((version) / 0x10000U)
#define LARDER_VERSION_MINOR(version) ((version) % 0x10000U)

/* A host loads plugins built against this version, or an earlier one with the same major number. */
#define LARDER_ABI_VERSION LARDER_MAKE_VERSION(1, 0)

#ifdef _WIN32
#define LARDER_CALL __cdecl
#define LARDER_EXPORT __declspec(dllexport)
#else
#define LARDER_CALL
#define LARDER_EXPORT __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
#define LARDER_EXTERN extern "C"
#define LARDER_CONSTANT inline constexpr
#else
#define LARDER_EXTERN extern
#define LARDER_CONSTANT static const
#endif

#ifdef LARDER_BUILDING_HOST
#define LARDER_API LARDER_EXTERN LARDER_EXPORT
#else
#define LARDER_API LARDER_EXTERN
#endif

typedef uint32_t larder_status;
enum {
    LARDER_OK = 0,
    LARDER_FAILED = 1,           /* the problems say why */
    LARDER_INVALID_ARGUMENT = 2, /* the caller broke the contract */
    LARDER_OUT_OF_MEMORY = 3,
    LARDER_NOT_FOUND = 4,
    LARDER_CANCELLED = 5,
    LARDER_WRONG_KIND = 6, /* the asset is of another kind, or laid out otherwise */
    LARDER_NO_HANDLE = 7,  /* the handle or scope is zeroed */
    LARDER_STALE = 8,      /* the handle's asset has been released */
    LARDER_FOREIGN = 9,    /* the handle or scope is another store's */
    LARDER_DISPOSED = 10,  /* the scope has been disposed */
    LARDER_PENDING = 11    /* the load has not ended yet */
};

typedef uint8_t larder_bool; /* 0 or 1 */

typedef struct larder_str {
    const char* data;
    uint64_t size;
} larder_str;

/* Initialises a larder_str from a string literal. */
#define LARDER_STR(literal) {"" literal, sizeof(literal) - 1}

static inline larder_str larder_str_from(const char* terminated) {
    const larder_str text = {terminated, strlen(terminated)};
    return text;
}

static inline larder_bool larder_str_equal(larder_str a, larder_str b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, (size_t)a.size) == 0);
}

/* The body of a struct that views `count` values of type T. */
#define LARDER_SPAN(T)  \
    {                   \
        const T* data;  \
        uint64_t count; \
    }

typedef struct larder_bytes LARDER_SPAN(uint8_t) larder_bytes;
typedef struct larder_strs LARDER_SPAN(larder_str) larder_strs;
typedef struct larder_u32s LARDER_SPAN(uint32_t) larder_u32s;
typedef struct larder_f32s LARDER_SPAN(float) larder_f32s;

typedef uint32_t larder_severity;
enum { LARDER_SEVERITY_ERROR = 0, LARDER_SEVERITY_WARNING = 1 };

/* Something wrong with a file. It prints as `file[:line[:column]]: error: message [code]`. */
typedef struct larder_problem {
    uint32_t struct_size;
    larder_severity severity;
    larder_str code; /* stable, in lower case with hyphens: "parse", "missing-file" */
    larder_str file; /* as shown to people: "<layer>/<path>" */
    uint32_t line;   /* from 1; 0 if unknown */
    uint32_t column; /* from 1, in bytes; 0 if unknown */
    larder_str message;
} larder_problem;

/* Where a callback puts its problems. Valid during that callback, on its thread. */
typedef struct larder_reporter larder_reporter;
struct larder_reporter {
    uint32_t struct_size;
    /* Copies the problem. An empty `file` stands for the file being worked on. */
    void(LARDER_CALL* report)(larder_reporter* reporter, const larder_problem* problem);
};

typedef uint32_t larder_log_level;
enum { LARDER_LOG_DEBUG = 1, LARDER_LOG_INFO = 2, LARDER_LOG_WARNING = 3, LARDER_LOG_ERROR = 4 };

/* What a host accepts from strangers. Input past a limit is refused before memory is spent on it. */
typedef struct larder_limits {
    uint32_t struct_size;
    uint32_t max_nesting;         /* of JSON and similar trees; default 256 */
    uint64_t max_file_size;       /* of a file that is decoded or read whole; default 1 GiB */
    uint64_t max_decode_memory;   /* that one decode may allocate; default 1 GiB */
    uint64_t max_archive_entries; /* default 4,194,304 */
    uint32_t max_depth;           /* of decodes within decodes, and of archives within archives; default 32 */
    uint32_t max_image_side;      /* in pixels; default 65,536 */
    uint64_t max_isolated_milliseconds; /* that one call of an isolated plugin may take; default 30,000 */
} larder_limits;

#endif
