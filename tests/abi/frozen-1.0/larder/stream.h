/* Streams, and lists of files that open as streams. Hosts, engines and plugins all implement these. */
#ifndef LARDER_STREAM_H
#define LARDER_STREAM_H

#include <larder/base.h>

/* One open file, read by position. It is independent of every other stream, and may move between threads.
 * Whoever asks for one passes a zeroed struct with `struct_size` set, and later calls `close` once. */
typedef struct larder_stream {
    uint32_t struct_size;
    uint64_t size;
    void* self;
    /* Fills all `count` bytes, which lie within `size`, or reports why not. `reporter` may be NULL.
     * [one thread at a time] */
    larder_status(LARDER_CALL* read)(void* self, uint64_t offset, void* out, uint64_t count,
                                     larder_reporter* reporter);
    void(LARDER_CALL* close)(void* self); /* may be NULL */
} larder_stream;

typedef struct larder_listed_file {
    uint32_t struct_size;
    larder_str path;
    uint64_t size;
} larder_listed_file;

/* A source that is a fixed list of files: Android's assets, fetched files, a plugin's archive. */
typedef struct larder_file_list {
    uint32_t struct_size;
    const larder_listed_file* files; /* copied by the host */
    uint64_t file_count;
    void* self;
    /* Opens `files[index]`, whose path is passed as it was listed. [any thread, many at once] */
    larder_status(LARDER_CALL* open)(void* self, uint64_t index, larder_str path, larder_stream* out,
                                     larder_reporter* reporter);
    /* Called once, after the last stream is closed; also if the host refuses the list. May be NULL. */
    void(LARDER_CALL* close)(void* self);
} larder_file_list;

#endif
