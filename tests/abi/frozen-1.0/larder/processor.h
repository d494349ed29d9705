/* A processor turns one file into another while a game is cooked; a rule names it as its `func`.
 * Register the table as a service under LARDER_CONTRACT_PROCESSOR. Only the cook calls it. */
#ifndef LARDER_PROCESSOR_H
#define LARDER_PROCESSOR_H

#include <larder/context.h>

#define LARDER_CONTRACT_PROCESSOR "larder.processor/1"

/* Valid during `process`, on its thread, as is all that it hands out. A function that fails has reported an
 * error, which fails the file: pass its status on. */
typedef struct larder_process_cx larder_process_cx;
struct larder_process_cx {
    uint32_t struct_size;
    larder_str path;     /* of the input, from the input folder */
    const void* options; /* the processor's struct, filled in for this file */
    larder_reporter* reporter;

    /* The input: whole, as a stream that the caller closes, or decoded by the formats that are registered. */
    larder_status(LARDER_CALL* read)(larder_process_cx* cx, larder_read_flags flags, larder_bytes* out);
    larder_status(LARDER_CALL* open)(larder_process_cx* cx, larder_stream* out);
    larder_status(LARDER_CALL* decode)(larder_process_cx* cx, const larder_type* kind, const void** out);

    /* Appends to the output. */
    larder_status(LARDER_CALL* write)(larder_process_cx* cx, larder_bytes bytes);

    /* For a processor that drives other programs. The two folders are absolute OS paths. */
    larder_str input_folder;
    larder_str output_folder;
    /* Runs a program, found on the PATH, without a shell; any status but 0 is a failure. Its standard output
     * goes to the file `stdout_os_path`, unless that is empty. */
    larder_status(LARDER_CALL* run)(larder_process_cx* cx, larder_strs arguments, larder_str stdout_os_path);
    /* The companion as it is now. The input is processed again when that changes. */
    larder_status(LARDER_CALL* read_companion)(larder_process_cx* cx, larder_bytes* out);
};

typedef struct larder_processor {
    uint32_t struct_size;
    uint32_t revision; /* raise it when the same input gives another output */
    /* A struct of bools, numbers, enums and strings, set by the section of an options file that is named after
     * the processor. May be NULL. */
    const larder_type* options;
    const void* defaults; /* NULL for all zeroes */
    /* A processor may keep a companion up to date beside each input, named as the input and then this: ".bin".
     * A companion is not cooked by itself where its output would be the input's. */
    larder_str companion;
    void* self;
    /* Succeeds by returning LARDER_OK without having reported an error. The output is cached, so it must depend
     * on nothing but the input, its path, its options and its companion. [any thread, many at once] */
    larder_status(LARDER_CALL* process)(void* self, larder_process_cx* cx);
} larder_processor;

#endif
