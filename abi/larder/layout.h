/* How a kind describes itself. A kind is a plain C struct; its layout names the fields, so that the host can
 * verify, print and store an asset that it knows nothing else about.
 *
 *     typedef struct wave { larder_str enemy; uint32_t count; } wave;
 *     LARDER_STRUCT_TYPE(wave_type, wave, "acme.wave",
 *                        LARDER_FIELD(wave, enemy, larder_type_string),
 *                        LARDER_FIELD(wave, count, larder_type_u32))
 *
 * A type cannot contain itself: keep a tree as a flat span with indices. A layout that has been passed with a
 * request, an asset or a handle stays unchanged at its address until that host and its assets are gone.
 *
 * A kind can grow in two ways, and older plugins, programs and cooked files go on working:
 * - Its root gains fields past its old size. Zero in them means what the asset meant before, and they never
 *   change what an older field means. An inner struct cannot grow: give the root a parallel span instead.
 * - An enum gains values at its end, for files and settings that were refused before. Whatever reads an asset
 *   takes a value that it does not know as unsupported. */
#ifndef LARDER_LAYOUT_H
#define LARDER_LAYOUT_H

#include <larder/base.h>

typedef uint32_t larder_type_tag;
enum {
    LARDER_TYPE_BOOL = 1,
    LARDER_TYPE_U8 = 2,
    LARDER_TYPE_U16 = 3,
    LARDER_TYPE_U32 = 4,
    LARDER_TYPE_U64 = 5,
    LARDER_TYPE_I8 = 6,
    LARDER_TYPE_I16 = 7,
    LARDER_TYPE_I32 = 8,
    LARDER_TYPE_I64 = 9,
    LARDER_TYPE_F32 = 10,
    LARDER_TYPE_F64 = 11,
    LARDER_TYPE_ENUM = 12,   /* a uint32_t that holds one of `enumerators` */
    LARDER_TYPE_ARRAY = 13,  /* `count` values of `element`, in place */
    LARDER_TYPE_STRUCT = 14, /* `fields` */
    LARDER_TYPE_STRING = 15, /* a larder_str */
    LARDER_TYPE_SPAN = 16,   /* a LARDER_SPAN of `element` */
    LARDER_TYPE_REF = 17,    /* a larder_ref */
    LARDER_TYPE_OPAQUE = 18  /* a live object that only its owner understands; never a field */
};

typedef struct larder_type larder_type;

typedef struct larder_field {
    uint32_t struct_size;
    larder_str name;
    uint64_t offset;
    const larder_type* type;
} larder_field;

typedef struct larder_enumerator {
    uint32_t struct_size;
    uint32_t value;
    larder_str name;
} larder_enumerator;

struct larder_type {
    uint32_t struct_size;
    larder_type_tag tag;
    larder_str name; /* of a kind's root, the kind's id; of a settings struct, the section's name */
    uint64_t size;
    uint64_t alignment;
    uint64_t count; /* of an array's elements, of `fields` or of `enumerators` */
    const larder_type* element;
    const larder_field* fields; /* in rising order of offset */
    const larder_enumerator* enumerators;
};

typedef uint32_t larder_need;
enum {
    LARDER_NEED_REQUIRED = 0, /* loaded with the asset that refers to it, which fails if it does */
    LARDER_NEED_OPTIONAL = 1, /* loaded with it; a failure is a warning */
    LARDER_NEED_LAZY = 2      /* only a name: checked, but not loaded */
};

/* A reference to another asset. An empty path refers to nothing. */
typedef struct larder_ref {
    larder_str kind;
    larder_str path;  /* from the content's root; may be an id without an extension */
    larder_str label; /* of a part of that file, or empty */
    larder_need need;
    uint32_t line; /* of the file that makes it, for messages; from 1, or 0 if unknown */
} larder_ref;

typedef struct larder_refs LARDER_SPAN(larder_ref) larder_refs;

/* In C++, the overload by which the API and the plugin kit find a struct's layout. */
#ifdef __cplusplus
#define LARDER_ALIGNOF(T) alignof(T)
#define LARDER_LAYOUT_OF(T, type)                             \
    constexpr const larder_type& larder_layout_of(const T*) { \
        return type;                                          \
    }
#else
#ifdef _MSC_VER
#define LARDER_ALIGNOF(T) __alignof(T)
#else
#define LARDER_ALIGNOF(T) __alignof__(T)
#endif
#define LARDER_LAYOUT_OF(T, type)
#endif

#define LARDER_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define LARDER_DEFINE_TYPE(type, tag, T, name, count, element, fields, enumerators)              \
    LARDER_CONSTANT larder_type type = {sizeof(larder_type), tag,   LARDER_STR(name), sizeof(T), \
                                        LARDER_ALIGNOF(T),   count, element,          fields,    \
                                        enumerators};

#define LARDER_FIELD(T, member, type) {sizeof(larder_field), LARDER_STR(#member), offsetof(T, member), &(type)}
#define LARDER_ENUMERATOR(name, value) {sizeof(larder_enumerator), value, LARDER_STR(name)}

/* Each of these defines the constant `type`, at file scope. */
#define LARDER_STRUCT_TYPE(type, T, name, ...)                                                                 \
    LARDER_CONSTANT larder_field type##_fields[] = {__VA_ARGS__};                                              \
    LARDER_DEFINE_TYPE(type, LARDER_TYPE_STRUCT, T, name, LARDER_COUNT_OF(type##_fields), NULL, type##_fields, \
                       NULL)                                                                                   \
    LARDER_LAYOUT_OF(T, type)
#define LARDER_ENUM_TYPE(type, name, ...)                                                                  \
    LARDER_CONSTANT larder_enumerator type##_values[] = {__VA_ARGS__};                                     \
    LARDER_DEFINE_TYPE(type, LARDER_TYPE_ENUM, uint32_t, name, LARDER_COUNT_OF(type##_values), NULL, NULL, \
                       type##_values)
#define LARDER_ARRAY_TYPE(type, T, count, element) \
    LARDER_DEFINE_TYPE(type, LARDER_TYPE_ARRAY, T[count], "", count, &(element), NULL, NULL)
#define LARDER_SPAN_TYPE(type, element) \
    LARDER_DEFINE_TYPE(type, LARDER_TYPE_SPAN, larder_bytes, "", 0, &(element), NULL, NULL)
#define LARDER_LEAF_TYPE(type, tag, T, name) LARDER_DEFINE_TYPE(type, tag, T, name, 0, NULL, NULL, NULL)
#define LARDER_OPAQUE_TYPE(type, T, name)               \
    LARDER_LEAF_TYPE(type, LARDER_TYPE_OPAQUE, T, name) \
    LARDER_LAYOUT_OF(T, type)

LARDER_LEAF_TYPE(larder_type_bool, LARDER_TYPE_BOOL, larder_bool, "bool")
LARDER_LEAF_TYPE(larder_type_u8, LARDER_TYPE_U8, uint8_t, "u8")
LARDER_LEAF_TYPE(larder_type_u16, LARDER_TYPE_U16, uint16_t, "u16")
LARDER_LEAF_TYPE(larder_type_u32, LARDER_TYPE_U32, uint32_t, "u32")
LARDER_LEAF_TYPE(larder_type_u64, LARDER_TYPE_U64, uint64_t, "u64")
LARDER_LEAF_TYPE(larder_type_i8, LARDER_TYPE_I8, int8_t, "i8")
LARDER_LEAF_TYPE(larder_type_i16, LARDER_TYPE_I16, int16_t, "i16")
LARDER_LEAF_TYPE(larder_type_i32, LARDER_TYPE_I32, int32_t, "i32")
LARDER_LEAF_TYPE(larder_type_i64, LARDER_TYPE_I64, int64_t, "i64")
LARDER_LEAF_TYPE(larder_type_f32, LARDER_TYPE_F32, float, "f32")
LARDER_LEAF_TYPE(larder_type_f64, LARDER_TYPE_F64, double, "f64")
LARDER_LEAF_TYPE(larder_type_string, LARDER_TYPE_STRING, larder_str, "string")
LARDER_LEAF_TYPE(larder_type_ref, LARDER_TYPE_REF, larder_ref, "ref")
LARDER_SPAN_TYPE(larder_type_bytes, larder_type_u8)
LARDER_SPAN_TYPE(larder_type_strings, larder_type_string)
LARDER_SPAN_TYPE(larder_type_refs, larder_type_ref)
LARDER_SPAN_TYPE(larder_type_u32s, larder_type_u32)
LARDER_SPAN_TYPE(larder_type_f32s, larder_type_f32)
LARDER_ARRAY_TYPE(larder_type_f32x3, float, 3, larder_type_f32)
LARDER_ARRAY_TYPE(larder_type_f32x4, float, 4, larder_type_f32)
LARDER_ARRAY_TYPE(larder_type_f32x16, float, 16, larder_type_f32)
LARDER_ARRAY_TYPE(larder_type_f64x2, double, 2, larder_type_f64)

#endif
