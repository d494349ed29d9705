/* Part of a game, as it was shipped for ABI 1.0. Like the headers beside it, it is never edited. */
#include <larder/kinds/image.h>
#include <larder/larder.h>

#if LARDER_ABI_VERSION != 0x10000
#error "this must be built against the frozen headers"
#endif

/* The widths of a game's images added up, loaded as one batch; zero after any failure. */
uint64_t total_width_by_1_0(const char* game) {
    const larder_limits limits = {.struct_size = sizeof limits, .max_image_side = 4096};
    const larder_host_options options = {.struct_size = sizeof options, .limits = &limits};
    const larder_request images = {.struct_size = sizeof images, .layout = &larder_image_type};
    larder_host* host = NULL;
    larder_source* source = NULL;
    larder_content* content = NULL;
    larder_store* store = NULL;
    larder_batch* batch = NULL;
    larder_scope scope = {0};
    larder_progress progress = {.struct_size = sizeof progress};

    /* Each call refuses the NULL that a failed one has left. */
    larder_host_create(&options, &host, NULL);
    larder_source_open(host, larder_str_from(game), NULL, &source, NULL);
    larder_content_create(host, NULL, &content, NULL);
    larder_content_mount(content, source, NULL, NULL, NULL);
    larder_store_create(content, NULL, &store, NULL);
    larder_scope_create(store, scope, larder_str_from("level"), &scope, NULL);
    larder_batch_create(store, scope, 0, &batch, NULL);
    larder_batch_add_folder(batch, &images, 1, NULL);
    if (larder_batch_wait(batch, NULL) == LARDER_OK &&
        larder_store_update(store, NULL, NULL, NULL) == LARDER_OK) {
        larder_batch_progress(batch, &progress);
    }

    uint64_t total = 0;
    for (uint64_t i = 0; i < progress.ended; ++i) {
        larder_handle handle = {0};
        larder_batch_result(batch, i, NULL, &handle, NULL);
        const larder_image* image = larder_store_get(store, handle, &larder_image_type);
        total += image != NULL ? image->width : 0;
    }
    larder_batch_free(batch);
    larder_store_destroy(store);
    larder_content_destroy(content);
    larder_source_release(source);
    larder_host_destroy(host);
    return total;
}
