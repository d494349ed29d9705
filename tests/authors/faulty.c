/* A sound plugin but for the one fault that the variable FAULT names. A .sum file is "SUM", a count, and that
 * many bytes to add up. A "BOX" archive is a count and that many bytes, which are its one file. */
#include <larder/plugin.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int has(const char* fault) {
    const char* wanted = getenv("FAULT");
    return wanted && strcmp(wanted, fault) == 0;
}

static void crash_if(int condition) {
    volatile int* volatile nowhere = NULL;
    if (condition) {
        *nowhere = 1;
    }
}

static void spin(double seconds) {
    for (const clock_t start = clock(); (double)(clock() - start) < seconds * CLOCKS_PER_SEC;) {
    }
}

static larder_status refuse(larder_reporter* reporter) {
    const larder_problem problem = {
        .struct_size = sizeof problem, .code = LARDER_STR("parse"), .message = LARDER_STR("it is damaged")};
    reporter->report(reporter, &problem);
    return LARDER_FAILED;
}

#ifdef EXPORT_MORE
LARDER_EXPORT int faulty_helper(void) {
    return 0;
}
#endif

typedef struct sum {
    uint32_t total;
    uint32_t serial;
    larder_bytes terms;
} sum;
#define TOTAL LARDER_FIELD(sum, total, larder_type_u32)
#define SERIAL LARDER_FIELD(sum, serial, larder_type_u32)
#define TERMS LARDER_FIELD(sum, terms, larder_type_bytes)
LARDER_STRUCT_TYPE(sum_type, sum, "test.sum", TOTAL, SERIAL, TERMS)
LARDER_STRUCT_TYPE(gap_type, sum, "test.sum", SERIAL, TERMS)
LARDER_STRUCT_TYPE(overlap_type, sum, "test.sum", SERIAL, TOTAL, TERMS)

static int is_running;
static uint32_t decodes;
static uint32_t shared_total;

/* Atomic, so that a thread sanitizer leaves the finding to the check. */
static uint32_t add_up(const uint8_t* terms, uint8_t count) {
    uint32_t own_total = 0;
    uint32_t* total = has("shared-total") ? &shared_total : &own_total;
    __atomic_store_n(total, 0, __ATOMIC_RELAXED);
    for (uint8_t i = 0; i < count; ++i) {
        __atomic_fetch_add(total, terms[i], __ATOMIC_RELAXED);
        spin(has("shared-total") ? 0.005 : 0);
    }
    return __atomic_load_n(total, __ATOMIC_RELAXED);
}

static larder_status LARDER_CALL decode(void* self, larder_decode_cx* cx, void* asset) {
    (void)self;
    const uint8_t* bytes = cx->bytes.data;
    const uint64_t size = cx->bytes.count;
    crash_if(has("crash-always") || (has("global-state") && !is_running) || (has("crash-if-cut") && size == 2));
    while (has("hang-if-cut") && size == 2) {
        puts("still here");
        spin(0.001);
    }
    if (has("quit-if-cut") && size == 2) {
        exit(0);
    }
    if (has("chatter")) {
        fputs("decoding... ", stdout);
    }
    if (size < 4 || memcmp(bytes, "SUM", 3) != 0 || size - 4 < bytes[3]) {
        crash_if(has("crash-if-altered") && size > 3 && bytes[3] > 100);
        return has("silent") ? LARDER_FAILED : refuse(cx->reporter);
    }

    const uint8_t count = bytes[3];
    uint8_t* terms = cx->allocate(cx, count, 1, 1, LARDER_MEMORY_UNINITIALISED);
    if (!terms) {
        return LARDER_FAILED;
    }
    memcpy(terms, bytes + 4, has("unwritten") && count > 0 ? count - 1 : count);
    *(sum*)asset = (sum){add_up(bytes + 4, count), has("counter") ? ++decodes : 0, {terms, count}};
    return LARDER_OK;
}

static larder_status LARDER_CALL encode(void* self, larder_encode_cx* cx, const void* asset) {
    (void)self;
    if (has("never-writes")) {
        return refuse(cx->reporter);
    }
    larder_bytes terms = ((const sum*)asset)->terms;
    terms.count -= has("drops-a-term");
    const uint8_t header[] = {'S', 'U', 'M', (uint8_t)terms.count};
    const uint8_t stamp = has("stamps-output") ? (uint8_t)++decodes : 0;
    cx->write(cx, (larder_bytes){header, sizeof header});
    cx->write(cx, terms);
    return cx->write(cx, (larder_bytes){&stamp, 1});
}

static larder_status LARDER_CALL cross_check(void* self, larder_decode_cx* cx, const void* asset) {
    (void)self, (void)asset;
    crash_if(has("crash-in-cross-check"));
    return has("silent-cross-check") ? LARDER_FAILED : refuse(cx->reporter);
}

static larder_bool LARDER_CALL sniff_box(void* self, larder_bytes prefix) {
    (void)self;
    return prefix.count >= 4 && memcmp(prefix.data, "BOX", 3) == 0;
}

typedef struct box {
    const larder_stream* file;
    larder_listed_file listed;
} box;

static larder_status LARDER_CALL read_member(void* self, uint64_t offset, void* out, uint64_t count,
                                             larder_reporter* reporter) {
    const larder_stream* file = ((const box*)self)->file;
    return file->read(file->self, 4 + offset, out, count, reporter);
}

static larder_status LARDER_CALL open_member(void* self, uint64_t index, larder_str path, larder_stream* out,
                                             larder_reporter* reporter) {
    (void)index, (void)path, (void)reporter;
    *out = (larder_stream){sizeof *out, ((const box*)self)->listed.size, self, read_member, NULL};
    return LARDER_OK;
}

static larder_status LARDER_CALL open_box(void* self, const larder_stream* file, const larder_limits* limits,
                                          larder_file_list* out, larder_reporter* reporter) {
    (void)self, (void)limits;
    uint8_t size = 0;
    if (file->read(file->self, 3, &size, 1, reporter) != LARDER_OK ||
        (size > file->size - 4 && !has("trusts-directory"))) {
        return refuse(reporter);
    }
    box* opened = malloc(sizeof *opened);
    if (!opened) {
        return LARDER_OUT_OF_MEMORY;
    }
    *opened = (box){file, {sizeof(larder_listed_file), LARDER_STR("only"), size}};
    *out = (larder_file_list){sizeof *out, &opened->listed, 1, opened, open_member, free};
    return LARDER_OK;
}

static larder_status LARDER_CALL write_box(void* self, const larder_file_list* files,
                                           larder_archive_output* output) {
    (void)self;
    larder_stream member = {sizeof member};
    larder_status status = files->open(files->self, 0, files->files->path, &member, output->reporter);
    if (status == LARDER_OK) {
        uint8_t bytes[260] = {'B', 'O', 'X', (uint8_t)member.size};
        status = member.read(member.self, 0, bytes + 4, bytes[3] - has("drops-a-byte"), output->reporter);
        member.close(member.self);
        output->write(output, 0, (larder_bytes){bytes, 4U + bytes[3]});
    }
    return status;
}

static larder_status LARDER_CALL start(larder_registrar* registrar, void** state) {
    (void)state;
    crash_if(has("crash-at-start"));
    is_running = 1;
    if (has("empty")) {
        return LARDER_OK;
    }
    const larder_str extensions[] = {LARDER_STR("sum"), LARDER_STR("box")};
    const larder_format format = {.struct_size = sizeof format,
                                  .id = LARDER_STR("test.sum"),
                                  .kind = has("gap") ? &gap_type : (has("overlap") ? &overlap_type : &sum_type),
                                  .extensions = {extensions, 1},
                                  .decode = decode,
                                  .encode = encode};
    const larder_archive_type archive = {sizeof archive, LARDER_STR("test.box"), NULL,     sniff_box,
                                         open_box,       {extensions + 1, 1},    write_box};
    registrar->add_format(registrar, LARDER_VERB_REGISTER, &format, NULL);
    const larder_cross_check check = {sizeof check, LARDER_STR("test.fussy"), format.kind, NULL, cross_check};
    registrar->add_cross_check(registrar, LARDER_VERB_REGISTER, &check);
    return registrar->add_archive_type(registrar, LARDER_VERB_REGISTER, &archive);
}

static void LARDER_CALL shut_down(void* state) {
    (void)state;
    if (has("global-state")) {
        is_running = 0;
    }
}

LARDER_PLUGIN_ENTRY {
    static larder_plugin plugin = {.struct_size = sizeof plugin,
                                   .abi_version = LARDER_ABI_VERSION,
                                   .id = LARDER_STR("test.faulty"),
                                   .version = LARDER_STR("1.0"),
                                   .start = start,
                                   .shutdown = shut_down};
    plugin.abi_version = LARDER_ABI_VERSION + has("future");
    plugin.version.size *= !has("no-version");
    return &plugin;
}
