/* Mounts a game and its mods, and decodes one image: image_size sprites/hero game mod */
#include <larder/kinds/image.h>
#include <larder/larder.h>

#include <inttypes.h>
#include <stdio.h>

static larder_status mount(larder_host* host, larder_content* content, const char* path,
                           larder_problems** problems) {
    larder_source* source = NULL;
    larder_status status = larder_source_open(host, larder_str_from(path), NULL, &source, problems);
    if (status == LARDER_OK) {
        status = larder_content_mount(content, source, NULL, NULL, problems);
        larder_source_release(source);
    }
    return status;
}

static larder_status print_size(larder_content* content, const char* id, larder_problems** problems) {
    const larder_request request = {
        .struct_size = sizeof request, .path = larder_str_from(id), .layout = &larder_image_type};
    larder_asset* asset = NULL;
    const larder_status status = larder_decode(content, &request, &asset, problems);
    if (status == LARDER_OK) {
        const larder_image* image = larder_asset_data(asset, &larder_image_type);
        printf("%" PRIu32 " x %" PRIu32 "\n", image->width, image->height);
        larder_asset_release(asset);
    }
    return status;
}

int main(int argc, char** argv) {
    if (argc < 3) {
        fputs("usage: image_size IMAGE SOURCE...\n", stderr);
        return 2;
    }

    larder_problems* problems = NULL;
    larder_host* host = NULL;
    larder_content* content = NULL;
    larder_status status = larder_host_create(NULL, &host, &problems);
    if (status == LARDER_OK) {
        status = larder_content_create(host, NULL, &content, &problems);
    }
    for (int i = 2; i < argc && status == LARDER_OK; ++i) {
        status = mount(host, content, argv[i], &problems);
    }
    if (status == LARDER_OK) {
        status = print_size(content, argv[1], &problems);
    }

    for (uint64_t i = 0; i < larder_problems_count(problems); ++i) {
        fprintf(stderr, "%s\n", larder_problems_line(problems, i));
    }
    larder_problems_free(problems);
    larder_content_destroy(content);
    larder_host_destroy(host);
    return status == LARDER_OK ? 0 : 1;
}
