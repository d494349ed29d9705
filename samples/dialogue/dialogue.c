/* A plugin in plain C: a kind of its own, a side file, a settings section, references and a cross check. */
#include "dialogue.h"

#include <larder/kinds/data.h>
#include <larder/kinds/image.h>
#include <larder/plugin.h>

#include <stdio.h>

#define STR(literal) ((larder_str)LARDER_STR(literal))

typedef struct dialogue_settings {
    uint32_t letters_per_second;
} dialogue_settings;
LARDER_STRUCT_TYPE(settings_type, dialogue_settings, "dialogue",
                   LARDER_FIELD(dialogue_settings, letters_per_second, larder_type_u32))

/* Moves what comes before the first `separator`, or all of `rest`, to `piece`. Says whether there was one. */
static larder_bool split(larder_str* rest, char separator, larder_str* piece) {
    const char* found = memchr(rest->data, separator, (size_t)rest->size);
    *piece = (larder_str){rest->data, found ? (uint64_t)(found - rest->data) : rest->size};
    rest->data += piece->size + (found != NULL);
    rest->size -= piece->size + (found != NULL);
    return found != NULL;
}

static larder_str trim(larder_str text) {
    for (; text.size > 0 && (unsigned char)text.data[0] <= ' '; --text.size) {
        ++text.data;
    }
    while (text.size > 0 && (unsigned char)text.data[text.size - 1] <= ' ') {
        --text.size;
    }
    return text;
}

/* An error fails the decode in the end, so the decoder can go on and find the others. */
static void complain(larder_reporter* reporter, larder_str code, uint32_t line, larder_str subject,
                     const char* complaint) {
    char message[512];
    snprintf(message, sizeof message, "'%.*s' %s", (int)(subject.size < 256 ? subject.size : 256), subject.data,
             complaint);
    const larder_problem problem = {
        .struct_size = sizeof problem, .code = code, .line = line, .message = {message, strlen(message)}};
    reporter->report(reporter, &problem);
}

typedef struct parser {
    larder_decode_cx* cx;
    const dialogue_settings* settings;
    larder_str words;
    larder_ref portrait;
    uint32_t line;
} parser;

static larder_bool look_up(larder_str words, larder_str wanted, larder_str* meaning) {
    while (words.size > 0) {
        larder_str word;
        split(&words, '\n', meaning);
        if (split(meaning, '=', &word) && larder_str_equal(trim(word), wanted)) {
            *meaning = trim(*meaning);
            return 1;
        }
    }
    return 0;
}

static uint64_t append(char* out, uint64_t size, larder_str piece) {
    if (out) {
        memcpy(out + size, piece.data, (size_t)piece.size);
    }
    return size + piece.size;
}

/* Fills in each {word} and returns the size. Without `out` it only measures, and reports what is missing. */
static uint64_t expand(const parser* self, larder_str text, char* out) {
    uint64_t size = 0;
    larder_str plain;
    while (split(&text, '{', &plain)) {
        larder_str word;
        larder_str meaning;
        size = append(out, size, plain);
        if (split(&text, '}', &word) && look_up(self->words, word, &meaning)) {
            size = append(out, size, meaning);
        } else if (!out) {
            complain(self->cx->reporter, STR("unknown-name"), self->line, word, "is not in words.txt");
        }
    }
    return append(out, size, plain);
}

static larder_status parse_speech(const parser* self, larder_str speaker, larder_str text, acme_line* out) {
    larder_decode_cx* cx = self->cx;
    const uint64_t size = expand(self, text, NULL);
    char* expanded = cx->allocate(cx, size + 1, 1, 1, 0);
    if (!expanded) {
        return LARDER_FAILED;
    }
    out->text = (larder_str){expanded, expand(self, text, expanded)};
    out->portrait = self->portrait;
    out->seconds = (float)size / (float)self->settings->letters_per_second;
    out->source_line = self->line;
    return cx->keep_string(cx, speaker, &out->speaker);
}

static larder_status parse_lines(parser* self, larder_str rest, acme_line* lines, uint64_t* count) {
    larder_decode_cx* cx = self->cx;
    larder_status status = LARDER_OK;
    for (self->line = 1; rest.size > 0 && status == LARDER_OK; ++self->line) {
        larder_str line;
        larder_str speaker;
        split(&rest, '\n', &line);
        line = trim(line);
        if (line.size == 0 || line.data[0] == '#') {
            continue;
        }
        if (line.data[0] == '[' && line.data[line.size - 1] == ']') {
            const larder_str image = trim((larder_str){line.data + 1, line.size - 2});
            const larder_ref named = {.kind = larder_image_type.name, .path = image, .line = self->line};
            status = cx->refer(cx, &named, &self->portrait);
        } else if (split(&line, ':', &speaker)) {
            status = parse_speech(self, trim(speaker), trim(line), &lines[(*count)++]);
        } else {
            complain(cx->reporter, STR("parse"), self->line, speaker,
                     "is neither `speaker: text` nor `[image]`");
        }
    }
    return status;
}

static uint64_t count_colons(larder_str text) {
    uint64_t count = 0;
    for (larder_str piece; split(&text, ':', &piece);) {
        ++count;
    }
    return count;
}

static larder_status LARDER_CALL decode(void* self, larder_decode_cx* cx, void* asset) {
    (void)self;
    const void* settings = NULL;
    larder_status status = cx->settings(cx, &settings_type, &settings);

    /* A side file is looked up through all layers, so a mod can replace it alone. */
    larder_bytes words = {NULL, 0};
    if (status == LARDER_OK && cx->exists(cx, STR("words.txt"))) {
        status = cx->read(cx, STR("words.txt"), LARDER_READ_TEXT, &words);
    }
    if (status != LARDER_OK) {
        return status;
    }

    const larder_str text = {(const char*)cx->bytes.data, cx->bytes.count};
    acme_line* lines = cx->allocate(cx, count_colons(text), sizeof(acme_line), LARDER_ALIGNOF(acme_line), 0);
    if (!lines) {
        return LARDER_FAILED;
    }
    acme_scene* scene = asset;
    scene->lines.data = lines;
    parser state = {.cx = cx, .settings = settings, .words = {(const char*)words.data, words.count}};
    return parse_lines(&state, text, lines, &scene->lines.count);
}

static larder_status LARDER_CALL validate_settings(void* self, larder_validate_cx* cx, const void* value) {
    (void)self;
    if (((const dialogue_settings*)value)->letters_per_second == 0) {
        complain(cx->reporter, STR("bad-value"), 0, STR("letters_per_second"), "must be at least 1");
    }
    return LARDER_OK;
}

static larder_status LARDER_CALL check_speakers(void* self, larder_decode_cx* cx, const void* asset) {
    (void)self;
    const void* decoded = NULL;
    const larder_status status = cx->decode(cx, &larder_json_type, STR("/characters"), &decoded);
    const larder_json* characters = decoded;
    const acme_lines lines = ((const acme_scene*)asset)->lines;
    for (uint64_t i = 0; i < lines.count && status == LARDER_OK; ++i) {
        const acme_line* line = &lines.data[i];
        if (!larder_json_member(characters, characters->nodes.data, line->speaker)) {
            complain(cx->reporter, STR("unknown-name"), line->source_line, line->speaker,
                     "is not in characters.json");
        }
    }
    return status;
}

static larder_status LARDER_CALL start(larder_registrar* registrar, void** state) {
    (void)state;
    const larder_str extensions[] = {LARDER_STR("scene")};
    const larder_format format = {.struct_size = sizeof format,
                                  .flags = LARDER_FORMAT_TEXT,
                                  .id = LARDER_STR("acme.scene"),
                                  .kind = &acme_scene_type,
                                  .extensions = {extensions, LARDER_COUNT_OF(extensions)},
                                  .decode = decode};
    const dialogue_settings defaults = {.letters_per_second = 30};
    const larder_section section = {.struct_size = sizeof section,
                                    .layout = &settings_type,
                                    .defaults = &defaults,
                                    .validate = validate_settings};
    const larder_cross_check check = {.struct_size = sizeof check,
                                      .name = LARDER_STR("acme.speakers"),
                                      .kind = &acme_scene_type,
                                      .run = check_speakers};

    /* If any of these is refused the whole plugin is, so there is nothing to undo. */
    registrar->add_format(registrar, LARDER_VERB_REGISTER, &format, NULL);
    registrar->add_section(registrar, LARDER_VERB_REGISTER, &section);
    return registrar->add_cross_check(registrar, LARDER_VERB_REGISTER, &check);
}

LARDER_PLUGIN_ENTRY {
    static const larder_str needs[] = {LARDER_STR("larder.data"), LARDER_STR("larder.image")};
    static const larder_plugin plugin = {.struct_size = sizeof plugin,
                                         .abi_version = LARDER_ABI_VERSION,
                                         .id = LARDER_STR("acme.dialogue"),
                                         .version = LARDER_STR("1.0"),
                                         .needs = {needs, LARDER_COUNT_OF(needs)},
                                         .start = start};
    return &plugin;
}
