/* Prints a layout's names, which a host compares with a plugin's and no compiler sees. */
#include <larder/layout.h>

#include <stdio.h>

static inline void describe(const char* constant, const larder_type* type) {
    printf("%s \"%s\" tag %u count %u\n", constant, type->name.data, (unsigned)type->tag,
           (unsigned)type->count);
    for (uint64_t i = 0; type->fields != NULL && i < type->count; ++i) {
        printf("%s field %s at %u:", constant, type->fields[i].name.data, (unsigned)type->fields[i].offset);
        for (const larder_type* part = type->fields[i].type; part != NULL; part = part->element) {
            printf(" %u \"%s\"", (unsigned)part->tag, part->name.data);
        }
        puts("");
    }
    for (uint64_t i = 0; type->enumerators != NULL && i < type->count; ++i) {
        printf("%s value %s = %u\n", constant, type->enumerators[i].name.data,
               (unsigned)type->enumerators[i].value);
    }
}
