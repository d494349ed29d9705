/* Loads a sample as a game would. Usage: load_test PLUGIN SAMPLES */
#include "example_kind.h"

#include <larder/asset.h>

#include <stdio.h>

static larder_str text(const char* characters) {
    return (larder_str){characters, strlen(characters)};
}

int main(int argc, char** argv) {
    if (argc != 3) {
        return 2;
    }
    const larder_str plugin = text(argv[1]);
    const larder_request request = {
        .struct_size = sizeof request, .path = text("first"), .layout = &example_table_type};
    larder_problems* problems = NULL;
    larder_host* host = NULL;
    larder_source* source = NULL;
    larder_content* content = NULL;
    larder_asset* asset = NULL;
    int is_right = 0;
    if (larder_host_create(NULL, &host, &problems) == LARDER_OK &&
        larder_host_load_plugins(host, (larder_strs){&plugin, 1}, 0, &problems) == LARDER_OK &&
        larder_source_open(host, text(argv[2]), NULL, &source, &problems) == LARDER_OK &&
        larder_content_create(host, NULL, &content, &problems) == LARDER_OK &&
        larder_content_mount(content, source, NULL, NULL, &problems) == LARDER_OK &&
        larder_decode(content, &request, &asset, &problems) == LARDER_OK) {
        const example_table* table = larder_asset_data(asset, &example_table_type);
        const example_entries entries = table->entries;
        is_right = entries.count == 2 && larder_str_equal(entries.data[1].name, text("pears")) &&
                   entries.data[1].value == 12;
    }

    for (uint64_t i = 0; i < larder_problems_count(problems); ++i) {
        fprintf(stderr, "%s\n", larder_problems_line(problems, i));
    }
    larder_asset_release(asset);
    larder_content_destroy(content);
    larder_source_release(source);
    larder_host_destroy(host);
    larder_problems_free(problems);
    return is_right ? 0 : 1;
}
