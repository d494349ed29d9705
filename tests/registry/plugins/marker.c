/* One source for many real plugins. Each claims the extension "mark" unless told otherwise, and signs what it
 * decodes with its id. */
#include <larder/plugin.h>

#ifndef EXTENSION
#define EXTENSION "mark"
#endif
#ifndef VERB
#define VERB LARDER_VERB_REGISTER
#endif
#ifndef ABI_VERSION
#define ABI_VERSION LARDER_ABI_VERSION
#endif
#ifndef SIGNATURE
#define SIGNATURE ID
#endif

typedef struct marker {
    larder_str by;
#ifdef OTHER_LAYOUT
    float size;
#else
    uint32_t size;
#endif
} marker;

#ifdef OTHER_LAYOUT
#define SIZE_TYPE larder_type_f32
#else
#define SIZE_TYPE larder_type_u32
#endif
LARDER_STRUCT_TYPE(marker_type, marker, "test.marker", LARDER_FIELD(marker, by, larder_type_string),
                   LARDER_FIELD(marker, size, SIZE_TYPE))

static larder_status LARDER_CALL decode(void* self, larder_decode_cx* cx, void* asset) {
    const larder_str signature = LARDER_STR(SIGNATURE);
    marker* out = asset;
    (void)self;
#ifdef UNRESOLVED
    extern void from_a_missing_library(void);
    from_a_missing_library();
#endif
    out->size = (uint8_t)cx->size;
    return cx->keep_string(cx, signature, &out->by);
}

static larder_status LARDER_CALL start(larder_registrar* registrar, void** state) {
    const larder_str extension = LARDER_STR(EXTENSION);
    const larder_format format = {.struct_size = sizeof format,
                                  .id = LARDER_STR(ID ".format"),
                                  .kind = &marker_type,
                                  .extensions = {&extension, 1},
                                  .decode = decode};
    (void)state;
    return registrar->add_format(registrar, VERB, &format, NULL);
}

LARDER_PLUGIN_ENTRY {
    static larder_plugin plugin = {.struct_size = sizeof plugin,
                                   .abi_version = ABI_VERSION,
                                   .id = LARDER_STR(ID),
                                   .version = LARDER_STR("1"),
                                   .start = start};
#ifdef NEEDS
    static const larder_str needed = LARDER_STR(NEEDS);
    plugin.needs = (larder_strs){&needed, 1};
#endif
    return &plugin;
}
