/* A plugin from the past (SHORTER) or the future: every struct that it hands over is cut before its optional
 * fields, or has more at its end. What follows the host's share of each is rubbish, so a host that reads too
 * far calls a wild pointer, and one that steps through an array by its own sizes finds nonsense. */
#include <larder/plugin.h>

enum { rubbish = 0xA5, growth = 24 };

#ifdef SHORTER
#define ID "shorter"
#define SIZE(T, first_optional) offsetof(T, first_optional)
#define WHOLE_SIZE(T) sizeof(T)
#else
#define ID "longer"
#define SIZE(T, first_optional) WHOLE_SIZE(T)
#define WHOLE_SIZE(T) (sizeof(T) + growth)
#endif

typedef union room {
    uint64_t alignment;
    unsigned char bytes[512];
} room;

/* Lays out `count` structs of `native` bytes each as if they had `size`. */
static void* resize(room* to, const void* from, size_t native, size_t size, size_t count) {
    const uint32_t struct_size = (uint32_t)size;
    memset(to, rubbish, sizeof *to);
    for (size_t i = 0; i < count; ++i) {
        memcpy(to->bytes + (i * size), (const char*)from + (i * native), size < native ? size : native);
        memcpy(to->bytes + (i * size), &struct_size, sizeof struct_size);
    }
    return to;
}
#define CUT(to, T, from, first_optional) resize(to, from, sizeof(T), SIZE(T, first_optional), 1)
#define ARRAY(to, T, from) resize(to, from, sizeof(T), WHOLE_SIZE(T), LARDER_COUNT_OF(from))

typedef struct tally {
    larder_str text;
    uint32_t parity;
} tally;
LARDER_ENUM_TYPE(parity_type, "parity", LARDER_ENUMERATOR("even", 0), LARDER_ENUMERATOR("odd", 1))
LARDER_STRUCT_TYPE(tally_type, tally, "test.tally", LARDER_FIELD(tally, text, larder_type_string),
                   LARDER_FIELD(tally, parity, parity_type))

static const larder_type* resized_layout(void) {
    static room rooms[4];
    larder_type parity = parity_type;
    larder_field fields[] = {tally_type_fields[0], tally_type_fields[1]};
    larder_type root = tally_type;
    parity.enumerators = ARRAY(&rooms[0], larder_enumerator, parity_type_values);
    fields[1].type = resize(&rooms[1], &parity, sizeof parity, WHOLE_SIZE(larder_type), 1);
    root.fields = ARRAY(&rooms[2], larder_field, fields);
    return CUT(&rooms[3], larder_type, &root, enumerators);
}

/* Reads the file through a stream that the host fills in, which must leave alone what it does not know. */
static larder_status read_text(larder_decode_cx* cx, larder_str* text) {
    const larder_stream zeroed = {0};
    room filled;
    larder_stream* stream = resize(&filled, &zeroed, sizeof zeroed, WHOLE_SIZE(larder_stream), 1);
    larder_status status = cx->open(cx, (larder_str){0}, stream);
    if (status != LARDER_OK) {
        return status;
    }
    char* data = cx->allocate(cx, stream->size + 1, 1, 1, 0);
    const larder_bool intact =
        stream->struct_size == WHOLE_SIZE(larder_stream) && filled.bytes[sizeof zeroed] == rubbish;
    status = data && intact ? stream->read(stream->self, 0, data, stream->size, cx->reporter) : LARDER_FAILED;
    *text = (larder_str){data, stream->size};
    stream->close(stream->self);
    return status;
}

static larder_status LARDER_CALL decode(void* self, larder_decode_cx* cx, void* asset) {
    const larder_problem problem = {.severity = LARDER_SEVERITY_WARNING,
                                    .code = LARDER_STR("tallied"),
                                    .line = 7,
                                    .message = LARDER_STR("by " ID)};
    room reported;
    tally* out = asset;
    (void)self;
    cx->reporter->report(cx->reporter,
                         resize(&reported, &problem, sizeof problem, WHOLE_SIZE(larder_problem), 1));
    out->parity = cx->size % 2;
    return read_text(cx, &out->text);
}

/* Whatever starts with a star is an archive of two files, each of which holds its own name. */
static const larder_listed_file files[] = {{.path = LARDER_STR("a.tally"), .size = 7},
                                           {.path = LARDER_STR("bc.tally"), .size = 8}};

static larder_bool LARDER_CALL sniff_archive(void* self, larder_bytes prefix) {
    (void)self;
    return prefix.count > 0 && prefix.data[0] == '*';
}

static larder_status LARDER_CALL read_name(void* self, uint64_t offset, void* out, uint64_t count,
                                           larder_reporter* reporter) {
    (void)reporter;
    memcpy(out, (const char*)self + offset, count);
    return LARDER_OK;
}

static larder_status LARDER_CALL open_file(void* self, uint64_t index, larder_str path, larder_stream* out,
                                           larder_reporter* reporter) {
    (void)self, (void)path, (void)reporter;
    out->size = files[index].size;
    out->self = (void*)files[index].path.data;
    out->read = read_name;
    return LARDER_OK;
}

static larder_status LARDER_CALL open_archive(void* self, const larder_stream* file,
                                              const larder_limits* limits, larder_file_list* out,
                                              larder_reporter* reporter) {
    static room listed;
    (void)self, (void)file, (void)limits, (void)reporter;
    out->files = ARRAY(&listed, larder_listed_file, files);
    out->file_count = LARDER_COUNT_OF(files);
    out->open = open_file;
    return LARDER_OK;
}

static larder_status LARDER_CALL start(larder_registrar* registrar, void** state) {
    const larder_str extension = LARDER_STR("tally");
    const larder_kind kind = {.layout = resized_layout()};
    const larder_format format = {
        .id = LARDER_STR(ID), .kind = kind.layout, .extensions = {&extension, 1}, .decode = decode};
    const larder_archive_type archive = {.name = LARDER_STR(ID), .sniff = sniff_archive, .open = open_archive};
    room passed;
    (void)state;

    /* If any of these is refused, the whole plugin is. */
    registrar->add_kind(registrar, LARDER_VERB_REGISTER, CUT(&passed, larder_kind, &kind, self));
    registrar->add_format(registrar, LARDER_VERB_REGISTER, CUT(&passed, larder_format, &format, encode), NULL);
    return registrar->add_archive_type(registrar, LARDER_VERB_REGISTER,
                                       CUT(&passed, larder_archive_type, &archive, extensions));
}

LARDER_PLUGIN_ENTRY {
    static room descriptor;
    const larder_plugin plugin = {
        .abi_version = LARDER_ABI_VERSION, .id = LARDER_STR(ID), .version = LARDER_STR("1"), .start = start};
    return CUT(&descriptor, larder_plugin, &plugin, shutdown);
}
