/* A third party's plugin, as it was shipped for ABI 1.0. Like the headers beside it, it is never edited.
 * A .grey file is one row of grey pixels. A .card file names its picture. */
#include <larder/kinds/image.h>
#include <larder/plugin.h>

#if LARDER_ABI_VERSION != 0x10000
#error "this must be built against the frozen headers"
#endif

typedef struct card {
    larder_ref picture;
    uint32_t width;
    larder_str caption;
} card;
LARDER_STRUCT_TYPE(card_type, card, "frozen.card", LARDER_FIELD(card, picture, larder_type_ref),
                   LARDER_FIELD(card, width, larder_type_u32), LARDER_FIELD(card, caption, larder_type_string))

typedef struct card_settings {
    larder_str caption;
} card_settings;
LARDER_STRUCT_TYPE(settings_type, card_settings, "card",
                   LARDER_FIELD(card_settings, caption, larder_type_string))

static larder_status complain(larder_reporter* reporter, larder_severity severity, const char* code) {
    const larder_problem problem = {.struct_size = sizeof problem,
                                    .severity = severity,
                                    .code = larder_str_from(code),
                                    .line = 1,
                                    .message = LARDER_STR("said by 1.0")};
    reporter->report(reporter, &problem);
    return LARDER_OK;
}

static larder_status LARDER_CALL decode_grey(void* self, larder_decode_cx* cx, void* asset) {
    (void)self;
    uint8_t* pixels = cx->allocate(cx, cx->size, 4, 1, LARDER_MEMORY_UNINITIALISED);
    if (pixels == NULL) {
        return LARDER_FAILED;
    }
    for (uint64_t i = 0; i < cx->size * 4; ++i) {
        pixels[i] = i % 4 < 3 ? cx->bytes.data[i / 4] : 255;
    }
    *(larder_image*)asset = (larder_image){
        .width = (uint32_t)cx->size, .height = 1, .levels = 1, .layers = 1, .pixels = {pixels, cx->size * 4}};
    return LARDER_OK;
}

static larder_status LARDER_CALL encode_grey(void* self, larder_encode_cx* cx, const void* asset) {
    (void)self;
    const larder_image* image = asset;
    larder_status status = image->format == LARDER_PIXEL_RGBA8 ? LARDER_OK : LARDER_FAILED;
    for (uint64_t x = 0; x < image->width && status == LARDER_OK; ++x) {
        status = cx->write(cx, (larder_bytes){&image->pixels.data[x * 4], 1});
    }
    return status;
}

static larder_status LARDER_CALL decode_card(void* self, larder_decode_cx* cx, void* asset) {
    (void)self;
    card* out = asset;
    const larder_ref named = {
        .kind = larder_image_type.name, .path = {(const char*)cx->bytes.data, cx->bytes.count}, .line = 1};
    const void* image = NULL;
    const void* settings = NULL;
    if (cx->decode(cx, &larder_image_type, named.path, &image) != LARDER_OK ||
        cx->settings(cx, &settings_type, &settings) != LARDER_OK ||
        cx->keep_string(cx, ((const card_settings*)settings)->caption, &out->caption) != LARDER_OK) {
        return LARDER_FAILED;
    }
    out->width = ((const larder_image*)image)->width;
    return cx->refer(cx, &named, &out->picture);
}

static larder_status LARDER_CALL validate_card(void* self, larder_validate_cx* cx, const void* value) {
    (void)self;
    return ((const card*)value)->caption.size > cx->limits->max_nesting
               ? complain(cx->reporter, LARDER_SEVERITY_ERROR, "wordy")
               : LARDER_OK;
}

static larder_status LARDER_CALL check_card(void* self, larder_decode_cx* cx, const void* asset) {
    (void)self, (void)asset;
    return cx->exists(cx, larder_str_from("/credits.txt"))
               ? LARDER_OK
               : complain(cx->reporter, LARDER_SEVERITY_WARNING, "uncredited");
}

static larder_status LARDER_CALL start(larder_registrar* registrar, void** state) {
    (void)state;
    const larder_str names[] = {LARDER_STR("grey"), LARDER_STR("card")};
    const card_settings defaults = {LARDER_STR("untitled")};
    const larder_kind kind = {.struct_size = sizeof kind, .layout = &card_type, .validate = validate_card};
    const larder_format grey = {.struct_size = sizeof grey,
                                .id = names[0],
                                .kind = &larder_image_type,
                                .extensions = {&names[0], 1},
                                .decode = decode_grey,
                                .encode = encode_grey};
    const larder_format cards = {.struct_size = sizeof cards,
                                 .flags = LARDER_FORMAT_TEXT,
                                 .id = names[1],
                                 .kind = &card_type,
                                 .extensions = {&names[1], 1},
                                 .decode = decode_card};
    const larder_section section = {
        .struct_size = sizeof section, .layout = &settings_type, .defaults = &defaults};
    const larder_cross_check check = {
        .struct_size = sizeof check, .name = names[1], .kind = &card_type, .run = check_card};
    registrar->add_kind(registrar, LARDER_VERB_REGISTER, &kind);
    registrar->add_format(registrar, LARDER_VERB_REGISTER, &grey, NULL);
    registrar->add_format(registrar, LARDER_VERB_REGISTER, &cards, NULL);
    registrar->add_section(registrar, LARDER_VERB_REGISTER, &section);
    return registrar->add_cross_check(registrar, LARDER_VERB_REGISTER, &check);
}

LARDER_PLUGIN_ENTRY {
    static const larder_plugin plugin = {.struct_size = sizeof plugin,
                                         .abi_version = LARDER_ABI_VERSION,
                                         .id = LARDER_STR("frozen"),
                                         .version = LARDER_STR("1"),
                                         .start = start};
    return &plugin;
}
