/* The kinds larder.bytes, larder.text and larder.json. */
#ifndef LARDER_KINDS_DATA_H
#define LARDER_KINDS_DATA_H

#include <larder/layout.h>

/* Any file, as it is. */
typedef struct larder_binary {
    larder_bytes bytes;
} larder_binary;
LARDER_STRUCT_TYPE(larder_binary_type, larder_binary, "larder.bytes",
                   LARDER_FIELD(larder_binary, bytes, larder_type_bytes))

/* UTF-8 without a byte order mark, its lines ended by \n alone. */
typedef struct larder_text {
    larder_str text;
} larder_text;
LARDER_STRUCT_TYPE(larder_text_type, larder_text, "larder.text",
                   LARDER_FIELD(larder_text, text, larder_type_string))

typedef uint32_t larder_json_tag;
enum {
    LARDER_JSON_NULL = 0,
    LARDER_JSON_BOOL = 1,    /* `integer` is 0 or 1 */
    LARDER_JSON_INTEGER = 2, /* `integer` is exact, `number` the nearest */
    LARDER_JSON_NUMBER = 3,  /* `number`, which is finite */
    LARDER_JSON_STRING = 4,  /* `string` */
    LARDER_JSON_ARRAY = 5,   /* `first` and `count` */
    LARDER_JSON_OBJECT = 6,  /* the same, in the file's order; each child has a `key` of its own */
    LARDER_JSON_UNSIGNED = 7 /* above INT64_MAX: `(uint64_t)integer` is exact, `number` the nearest */
};
LARDER_ENUM_TYPE(larder_json_tag_type, "json_tag", LARDER_ENUMERATOR("null", LARDER_JSON_NULL),
                 LARDER_ENUMERATOR("bool", LARDER_JSON_BOOL), LARDER_ENUMERATOR("integer", LARDER_JSON_INTEGER),
                 LARDER_ENUMERATOR("number", LARDER_JSON_NUMBER),
                 LARDER_ENUMERATOR("string", LARDER_JSON_STRING), LARDER_ENUMERATOR("array", LARDER_JSON_ARRAY),
                 LARDER_ENUMERATOR("object", LARDER_JSON_OBJECT),
                 LARDER_ENUMERATOR("unsigned", LARDER_JSON_UNSIGNED))

typedef struct larder_json_node {
    larder_json_tag tag;
    uint32_t first; /* the index of its first child, which is greater than its own; the others follow */
    uint32_t count;
    uint32_t line; /* on which it, or its key, starts; from 1, or 0 if unknown */
    larder_str key;
    larder_str string;
    int64_t integer;
    double number;
} larder_json_node;
LARDER_STRUCT_TYPE(larder_json_node_type, larder_json_node, "json_node",
                   LARDER_FIELD(larder_json_node, tag, larder_json_tag_type),
                   LARDER_FIELD(larder_json_node, first, larder_type_u32),
                   LARDER_FIELD(larder_json_node, count, larder_type_u32),
                   LARDER_FIELD(larder_json_node, line, larder_type_u32),
                   LARDER_FIELD(larder_json_node, key, larder_type_string),
                   LARDER_FIELD(larder_json_node, string, larder_type_string),
                   LARDER_FIELD(larder_json_node, integer, larder_type_i64),
                   LARDER_FIELD(larder_json_node, number, larder_type_f64))

typedef struct larder_json_nodes LARDER_SPAN(larder_json_node) larder_json_nodes;
LARDER_SPAN_TYPE(larder_json_nodes_type, larder_json_node_type)

/* A document as a flat tree. The root is the first node, and every other has one parent.
 * Other kinds hold this struct, so it never grows. */
typedef struct larder_json {
    larder_json_nodes nodes;
} larder_json;
LARDER_STRUCT_TYPE(larder_json_type, larder_json, "larder.json",
                   LARDER_FIELD(larder_json, nodes, larder_json_nodes_type))

/* The member of `object` with this key, or NULL; also if `object` is NULL or no object. */
static inline const larder_json_node* larder_json_member(const larder_json* json,
                                                         const larder_json_node* object, larder_str key) {
    const uint32_t count = object && object->tag == LARDER_JSON_OBJECT ? object->count : 0;
    for (uint32_t i = 0; i < count; ++i) {
        const larder_json_node* member = &json->nodes.data[object->first + i];
        if (larder_str_equal(member->key, key)) {
            return member;
        }
    }
    return NULL;
}

#endif
