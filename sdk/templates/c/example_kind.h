/* The kind acme.example: all that a game includes to load it. */
#ifndef EXAMPLE_KIND_H
#define EXAMPLE_KIND_H

#include <larder/layout.h>

typedef struct example_entry {
    larder_str name; /* never empty */
    uint32_t value;
} example_entry;
LARDER_STRUCT_TYPE(example_entry_type, example_entry, "entry",
                   LARDER_FIELD(example_entry, name, larder_type_string),
                   LARDER_FIELD(example_entry, value, larder_type_u32))

typedef struct example_entries LARDER_SPAN(example_entry) example_entries;
LARDER_SPAN_TYPE(example_entries_type, example_entry_type)

typedef struct example_table {
    example_entries entries;
} example_table;
LARDER_STRUCT_TYPE(example_table_type, example_table, "acme.example",
                   LARDER_FIELD(example_table, entries, example_entries_type))

#endif
