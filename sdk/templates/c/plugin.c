/* Reads and writes .example files. Each line is a name and a number, or a comment after #. */
#include "example_kind.h"

#include <larder/plugin.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static larder_status fail(larder_reporter* reporter, const char* code, uint32_t line, const char* message) {
    const larder_problem problem = {.struct_size = sizeof problem,
                                    .code = {code, strlen(code)},
                                    .line = line,
                                    .message = {message, strlen(message)}};
    reporter->report(reporter, &problem);
    return LARDER_FAILED;
}

static const char* skip_blanks(const char* text) {
    return text + strspn(text, " \t");
}

static larder_status parse_entry(larder_decode_cx* cx, const char* text, const char* end, uint32_t line,
                                 example_entry* entry) {
    const larder_str name = {text, strcspn(text, " \t\n")};
    const char* digits = skip_blanks(text + name.size);
    const size_t length = strspn(digits, "0123456789");
    const unsigned long long value = length > 0 ? strtoull(digits, NULL, 10) : 0;
    if (length == 0 || skip_blanks(digits + length) != end || value > UINT32_MAX) {
        return fail(cx->reporter, "parse", line, "expected a name, and then a number up to 4294967295");
    }
    entry->value = (uint32_t)value;
    return cx->keep_string(cx, name, &entry->name);
}

/* Many threads call this at once. All that the asset points to must come from `allocate` or `keep_string`. */
static larder_status LARDER_CALL decode(void* self, larder_decode_cx* cx, void* asset) {
    (void)self;
    const char* text = (const char*)cx->bytes.data; /* a zero byte follows it */
    const char* const text_end = text + cx->bytes.count;
    uint64_t lines = 1;
    for (const char* at = text; at < text_end; ++at) {
        lines += *at == '\n';
    }
    example_entry* entries = cx->allocate(cx, lines, sizeof *entries, LARDER_ALIGNOF(example_entry), 0);
    if (!entries) {
        return LARDER_FAILED; /* the host has said why */
    }

    example_table* table = asset;
    table->entries.data = entries;
    larder_status status = LARDER_OK;
    for (uint32_t line = 1; text < text_end && status == LARDER_OK; ++line) {
        const char* newline = memchr(text, '\n', (size_t)(text_end - text));
        const char* end = newline ? newline : text_end;
        text = skip_blanks(text);
        if (text != end && *text != '#') {
            status = parse_entry(cx, text, end, line, &entries[table->entries.count++]);
        }
        text = end + 1;
    }
    return status;
}

static larder_status LARDER_CALL encode(void* self, larder_encode_cx* cx, const void* asset) {
    (void)self;
    const example_entries entries = ((const example_table*)asset)->entries;
    larder_status status = LARDER_OK;
    for (uint64_t i = 0; i < entries.count && status == LARDER_OK; ++i) {
        const example_entry* entry = &entries.data[i];
        char rest[16];
        const int length = snprintf(rest, sizeof rest, " %" PRIu32 "\n", entry->value);
        status = cx->write(cx, (larder_bytes){(const uint8_t*)entry->name.data, entry->name.size});
        if (status == LARDER_OK) {
            status = cx->write(cx, (larder_bytes){(const uint8_t*)rest, (uint64_t)length});
        }
    }
    return status;
}

/* What a game may rely on. A cooked asset passes through here, but not through `decode`. */
static larder_status LARDER_CALL validate(void* self, larder_validate_cx* cx, const void* asset) {
    (void)self;
    const example_entries entries = ((const example_table*)asset)->entries;
    for (uint64_t i = 0; i < entries.count; ++i) {
        if (entries.data[i].name.size == 0) {
            return fail(cx->reporter, "invalid-asset", 0, "an entry has no name");
        }
    }
    return LARDER_OK;
}

static larder_status LARDER_CALL start(larder_registrar* registrar, void** state) {
    (void)state;
    const larder_kind kind = {.struct_size = sizeof kind, .layout = &example_table_type, .validate = validate};
    const larder_str extensions[] = {LARDER_STR("example")};
    const larder_format format = {.struct_size = sizeof format,
                                  .flags = LARDER_FORMAT_TEXT,
                                  .id = LARDER_STR("acme.example"),
                                  .kind = &example_table_type,
                                  .extensions = {extensions, LARDER_COUNT_OF(extensions)},
                                  .revision = 1, /* raise it when the same file decodes differently */
                                  .decode = decode,
                                  .encode = encode};

    /* If either is refused the whole plugin is, so there is nothing to undo. */
    registrar->add_kind(registrar, LARDER_VERB_REGISTER, &kind);
    return registrar->add_format(registrar, LARDER_VERB_REGISTER, &format, NULL);
}

LARDER_PLUGIN_ENTRY {
    static const larder_plugin plugin = {.struct_size = sizeof plugin,
                                         .abi_version = LARDER_ABI_VERSION,
                                         .id = LARDER_STR("acme.example"),
                                         .version = LARDER_STR("0.1"),
                                         .start = start};
    return &plugin;
}
