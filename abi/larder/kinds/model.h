/* The kind larder.model: meshes ready to upload, and the nodes, skins and animations that place them.
 *
 * Conventions are glTF's: right-handed with +y up, front faces anticlockwise, matrices by columns, rotations as
 * x y z w, angles in radians, times in seconds. Every index is in range, or LARDER_NO_INDEX where that is
 * allowed. Every number is finite, those of vertices aside. `extras` holds an author's custom
 * properties, and has no nodes if there are none. */
#ifndef LARDER_KINDS_MODEL_H
#define LARDER_KINDS_MODEL_H

#include <larder/kinds/data.h>

#define LARDER_NO_INDEX UINT32_MAX
/* No chain of nodes is longer, so an engine may recurse. */
#define LARDER_MODEL_MAX_DEPTH 1024

typedef uint32_t larder_semantic;
enum {
    LARDER_VERTEX_CUSTOM = 0,   /* its name says */
    LARDER_VERTEX_POSITION = 1, /* 3 components */
    LARDER_VERTEX_NORMAL = 2,   /* 3 */
    LARDER_VERTEX_TANGENT = 3,  /* 4, the last the sign of the bitangent; 3 in a morph target */
    LARDER_VERTEX_UV = 4,       /* 2, from the image's top left */
    LARDER_VERTEX_COLOUR = 5,   /* 3 or 4 */
    LARDER_VERTEX_JOINTS = 6,   /* 4 of u8 or u16: indices into the joints of the node's skin */
    LARDER_VERTEX_WEIGHTS = 7   /* 4 */
};
LARDER_ENUM_TYPE(larder_semantic_type, "semantic", LARDER_ENUMERATOR("custom", LARDER_VERTEX_CUSTOM),
                 LARDER_ENUMERATOR("position", LARDER_VERTEX_POSITION),
                 LARDER_ENUMERATOR("normal", LARDER_VERTEX_NORMAL),
                 LARDER_ENUMERATOR("tangent", LARDER_VERTEX_TANGENT), LARDER_ENUMERATOR("uv", LARDER_VERTEX_UV),
                 LARDER_ENUMERATOR("colour", LARDER_VERTEX_COLOUR),
                 LARDER_ENUMERATOR("joints", LARDER_VERTEX_JOINTS),
                 LARDER_ENUMERATOR("weights", LARDER_VERTEX_WEIGHTS))

/* In the machine's byte order. */
typedef uint32_t larder_component;
enum {
    LARDER_COMPONENT_F32 = 0,
    LARDER_COMPONENT_I8 = 1,
    LARDER_COMPONENT_U8 = 2,
    LARDER_COMPONENT_I16 = 3,
    LARDER_COMPONENT_U16 = 4,
    LARDER_COMPONENT_U32 = 5,
    LARDER_COMPONENT_F16 = 6
};
LARDER_ENUM_TYPE(larder_component_type, "component", LARDER_ENUMERATOR("f32", LARDER_COMPONENT_F32),
                 LARDER_ENUMERATOR("i8", LARDER_COMPONENT_I8), LARDER_ENUMERATOR("u8", LARDER_COMPONENT_U8),
                 LARDER_ENUMERATOR("i16", LARDER_COMPONENT_I16), LARDER_ENUMERATOR("u16", LARDER_COMPONENT_U16),
                 LARDER_ENUMERATOR("u32", LARDER_COMPONENT_U32), LARDER_ENUMERATOR("f16", LARDER_COMPONENT_F16))

/* Zero for a component that is newer than this header. */
static inline uint32_t larder_component_size(larder_component component) {
    switch (component) {
    case LARDER_COMPONENT_I8:
    case LARDER_COMPONENT_U8: return 1;
    case LARDER_COMPONENT_F32:
    case LARDER_COMPONENT_U32: return 4;
    case LARDER_COMPONENT_I16:
    case LARDER_COMPONENT_U16:
    case LARDER_COMPONENT_F16: return 2;
    default: return 0;
    }
}

/* Vertex i has its value at byte `offset + i * stride` of the model's `vertices`. Both are multiples of 4, so a
 * short value can be read as the next size up. Primitives may share these bytes. */
typedef struct larder_model_attribute {
    larder_str name; /* of a custom attribute; otherwise empty */
    larder_semantic semantic;
    uint32_t set; /* tells apart those of one semantic, from 0 */
    larder_component component;
    uint32_t components; /* 1 to 4 */
    uint64_t offset;
    uint32_t stride;
    larder_bool normalised; /* an integer's range stands for 0 to 1, or -1 to 1 */
} larder_model_attribute;
LARDER_STRUCT_TYPE(larder_model_attribute_type, larder_model_attribute, "model_attribute",
                   LARDER_FIELD(larder_model_attribute, name, larder_type_string),
                   LARDER_FIELD(larder_model_attribute, semantic, larder_semantic_type),
                   LARDER_FIELD(larder_model_attribute, set, larder_type_u32),
                   LARDER_FIELD(larder_model_attribute, component, larder_component_type),
                   LARDER_FIELD(larder_model_attribute, components, larder_type_u32),
                   LARDER_FIELD(larder_model_attribute, offset, larder_type_u64),
                   LARDER_FIELD(larder_model_attribute, stride, larder_type_u32),
                   LARDER_FIELD(larder_model_attribute, normalised, larder_type_bool))
typedef struct larder_model_attributes LARDER_SPAN(larder_model_attribute) larder_model_attributes;
LARDER_SPAN_TYPE(larder_model_attributes_type, larder_model_attribute_type)

/* What one morph adds to a primitive's vertices at a weight of 1. */
typedef struct larder_model_target {
    larder_model_attributes attributes;
} larder_model_target;
LARDER_STRUCT_TYPE(larder_model_target_type, larder_model_target, "model_target",
                   LARDER_FIELD(larder_model_target, attributes, larder_model_attributes_type))
typedef struct larder_model_targets LARDER_SPAN(larder_model_target) larder_model_targets;
LARDER_SPAN_TYPE(larder_model_targets_type, larder_model_target_type)

/* Those that every graphics API draws. */
typedef uint32_t larder_topology;
enum {
    LARDER_TOPOLOGY_TRIANGLES = 0,
    LARDER_TOPOLOGY_TRIANGLE_STRIP = 1,
    LARDER_TOPOLOGY_LINES = 2,
    LARDER_TOPOLOGY_LINE_STRIP = 3,
    LARDER_TOPOLOGY_POINTS = 4
};
LARDER_ENUM_TYPE(larder_topology_type, "topology", LARDER_ENUMERATOR("triangles", LARDER_TOPOLOGY_TRIANGLES),
                 LARDER_ENUMERATOR("triangle_strip", LARDER_TOPOLOGY_TRIANGLE_STRIP),
                 LARDER_ENUMERATOR("lines", LARDER_TOPOLOGY_LINES),
                 LARDER_ENUMERATOR("line_strip", LARDER_TOPOLOGY_LINE_STRIP),
                 LARDER_ENUMERATOR("points", LARDER_TOPOLOGY_POINTS))

/* One draw call. */
typedef struct larder_model_primitive {
    larder_topology topology;
    uint32_t material; /* or none */
    uint32_t vertex_count;
    uint32_t index_count;  /* 0 to draw the vertices in order */
    uint32_t index_size;   /* 2 or 4 bytes; 0 without indices */
    uint64_t index_offset; /* in bytes into the model's `indices`; a multiple of 4 */
    float min[3];          /* the box around the positions, before morphs and skinning */
    float max[3];
    larder_model_attributes attributes; /* the position first */
    larder_model_targets targets;       /* one for each of the mesh's morphs, or none */
    larder_json extras;
} larder_model_primitive;
LARDER_STRUCT_TYPE(larder_model_primitive_type, larder_model_primitive, "model_primitive",
                   LARDER_FIELD(larder_model_primitive, topology, larder_topology_type),
                   LARDER_FIELD(larder_model_primitive, material, larder_type_u32),
                   LARDER_FIELD(larder_model_primitive, vertex_count, larder_type_u32),
                   LARDER_FIELD(larder_model_primitive, index_count, larder_type_u32),
                   LARDER_FIELD(larder_model_primitive, index_size, larder_type_u32),
                   LARDER_FIELD(larder_model_primitive, index_offset, larder_type_u64),
                   LARDER_FIELD(larder_model_primitive, min, larder_type_f32x3),
                   LARDER_FIELD(larder_model_primitive, max, larder_type_f32x3),
                   LARDER_FIELD(larder_model_primitive, attributes, larder_model_attributes_type),
                   LARDER_FIELD(larder_model_primitive, targets, larder_model_targets_type),
                   LARDER_FIELD(larder_model_primitive, extras, larder_json_type))
typedef struct larder_model_primitives LARDER_SPAN(larder_model_primitive) larder_model_primitives;
LARDER_SPAN_TYPE(larder_model_primitives_type, larder_model_primitive_type)

typedef struct larder_model_morph {
    larder_str name;
    float weight; /* at rest */
} larder_model_morph;
LARDER_STRUCT_TYPE(larder_model_morph_type, larder_model_morph, "model_morph",
                   LARDER_FIELD(larder_model_morph, name, larder_type_string),
                   LARDER_FIELD(larder_model_morph, weight, larder_type_f32))
typedef struct larder_model_morphs LARDER_SPAN(larder_model_morph) larder_model_morphs;
LARDER_SPAN_TYPE(larder_model_morphs_type, larder_model_morph_type)

typedef struct larder_model_mesh {
    larder_str name;
    larder_model_primitives primitives;
    larder_model_morphs morphs;
    larder_json extras;
} larder_model_mesh;
LARDER_STRUCT_TYPE(larder_model_mesh_type, larder_model_mesh, "model_mesh",
                   LARDER_FIELD(larder_model_mesh, name, larder_type_string),
                   LARDER_FIELD(larder_model_mesh, primitives, larder_model_primitives_type),
                   LARDER_FIELD(larder_model_mesh, morphs, larder_model_morphs_type),
                   LARDER_FIELD(larder_model_mesh, extras, larder_json_type))
typedef struct larder_model_meshes LARDER_SPAN(larder_model_mesh) larder_model_meshes;
LARDER_SPAN_TYPE(larder_model_meshes_type, larder_model_mesh_type)

/* The transform to its parent's space is matrix * translation * rotation * scale. A file gives either the
 * matrix or the other three, and the rest is the identity. Nodes form trees, in the file's order: a parent may
 * come after its children. */
typedef struct larder_model_node {
    larder_str name;
    uint32_t parent; /* or none, as the next four may be */
    uint32_t mesh;
    uint32_t skin;
    uint32_t camera;
    uint32_t light;
    float translation[3];
    float rotation[4];
    float scale[3];
    float matrix[16];
    larder_u32s children;
    larder_f32s weights; /* in place of those of the mesh's morphs, or empty */
    larder_json extras;
} larder_model_node;
LARDER_STRUCT_TYPE(larder_model_node_type, larder_model_node, "model_node",
                   LARDER_FIELD(larder_model_node, name, larder_type_string),
                   LARDER_FIELD(larder_model_node, parent, larder_type_u32),
                   LARDER_FIELD(larder_model_node, mesh, larder_type_u32),
                   LARDER_FIELD(larder_model_node, skin, larder_type_u32),
                   LARDER_FIELD(larder_model_node, camera, larder_type_u32),
                   LARDER_FIELD(larder_model_node, light, larder_type_u32),
                   LARDER_FIELD(larder_model_node, translation, larder_type_f32x3),
                   LARDER_FIELD(larder_model_node, rotation, larder_type_f32x4),
                   LARDER_FIELD(larder_model_node, scale, larder_type_f32x3),
                   LARDER_FIELD(larder_model_node, matrix, larder_type_f32x16),
                   LARDER_FIELD(larder_model_node, children, larder_type_u32s),
                   LARDER_FIELD(larder_model_node, weights, larder_type_f32s),
                   LARDER_FIELD(larder_model_node, extras, larder_json_type))
typedef struct larder_model_nodes LARDER_SPAN(larder_model_node) larder_model_nodes;
LARDER_SPAN_TYPE(larder_model_nodes_type, larder_model_node_type)

typedef struct larder_model_scene {
    larder_str name;
    larder_u32s nodes; /* without parents */
    larder_json extras;
} larder_model_scene;
LARDER_STRUCT_TYPE(larder_model_scene_type, larder_model_scene, "model_scene",
                   LARDER_FIELD(larder_model_scene, name, larder_type_string),
                   LARDER_FIELD(larder_model_scene, nodes, larder_type_u32s),
                   LARDER_FIELD(larder_model_scene, extras, larder_json_type))
typedef struct larder_model_scenes LARDER_SPAN(larder_model_scene) larder_model_scenes;
LARDER_SPAN_TYPE(larder_model_scenes_type, larder_model_scene_type)

typedef struct larder_model_skin {
    larder_str name;
    uint32_t skeleton;                 /* the node at the root of the joints, or none */
    larder_u32s joints;                /* nodes */
    larder_f32s inverse_bind_matrices; /* 16 for each joint */
    larder_json extras;
} larder_model_skin;
LARDER_STRUCT_TYPE(larder_model_skin_type, larder_model_skin, "model_skin",
                   LARDER_FIELD(larder_model_skin, name, larder_type_string),
                   LARDER_FIELD(larder_model_skin, skeleton, larder_type_u32),
                   LARDER_FIELD(larder_model_skin, joints, larder_type_u32s),
                   LARDER_FIELD(larder_model_skin, inverse_bind_matrices, larder_type_f32s),
                   LARDER_FIELD(larder_model_skin, extras, larder_json_type))
typedef struct larder_model_skins LARDER_SPAN(larder_model_skin) larder_model_skins;
LARDER_SPAN_TYPE(larder_model_skins_type, larder_model_skin_type)

typedef uint32_t larder_animated;
enum {
    LARDER_ANIMATED_TRANSLATION = 0, /* 3 numbers to a value */
    LARDER_ANIMATED_ROTATION = 1,    /* 4 */
    LARDER_ANIMATED_SCALE = 2,       /* 3 */
    LARDER_ANIMATED_WEIGHTS = 3      /* one for each morph of the node's mesh */
};
LARDER_ENUM_TYPE(larder_animated_type, "animated",
                 LARDER_ENUMERATOR("translation", LARDER_ANIMATED_TRANSLATION),
                 LARDER_ENUMERATOR("rotation", LARDER_ANIMATED_ROTATION),
                 LARDER_ENUMERATOR("scale", LARDER_ANIMATED_SCALE),
                 LARDER_ENUMERATOR("weights", LARDER_ANIMATED_WEIGHTS))

typedef uint32_t larder_interpolation;
enum {
    LARDER_INTERPOLATION_LINEAR = 0, /* spherical, for a rotation */
    LARDER_INTERPOLATION_STEP = 1,
    LARDER_INTERPOLATION_CUBIC = 2 /* three values to a time: tangent in, value, tangent out */
};
LARDER_ENUM_TYPE(larder_interpolation_type, "interpolation",
                 LARDER_ENUMERATOR("linear", LARDER_INTERPOLATION_LINEAR),
                 LARDER_ENUMERATOR("step", LARDER_INTERPOLATION_STEP),
                 LARDER_ENUMERATOR("cubic", LARDER_INTERPOLATION_CUBIC))

typedef struct larder_model_channel {
    uint32_t node;
    larder_animated property;
    larder_interpolation interpolation;
    larder_f32s times; /* at least one; never falling */
    larder_f32s values;
} larder_model_channel;
LARDER_STRUCT_TYPE(larder_model_channel_type, larder_model_channel, "model_channel",
                   LARDER_FIELD(larder_model_channel, node, larder_type_u32),
                   LARDER_FIELD(larder_model_channel, property, larder_animated_type),
                   LARDER_FIELD(larder_model_channel, interpolation, larder_interpolation_type),
                   LARDER_FIELD(larder_model_channel, times, larder_type_f32s),
                   LARDER_FIELD(larder_model_channel, values, larder_type_f32s))
typedef struct larder_model_channels LARDER_SPAN(larder_model_channel) larder_model_channels;
LARDER_SPAN_TYPE(larder_model_channels_type, larder_model_channel_type)

typedef struct larder_model_animation {
    larder_str name;
    float duration; /* no channel has a later time */
    larder_model_channels channels;
    larder_json extras;
} larder_model_animation;
LARDER_STRUCT_TYPE(larder_model_animation_type, larder_model_animation, "model_animation",
                   LARDER_FIELD(larder_model_animation, name, larder_type_string),
                   LARDER_FIELD(larder_model_animation, duration, larder_type_f32),
                   LARDER_FIELD(larder_model_animation, channels, larder_model_channels_type),
                   LARDER_FIELD(larder_model_animation, extras, larder_json_type))
typedef struct larder_model_animations LARDER_SPAN(larder_model_animation) larder_model_animations;
LARDER_SPAN_TYPE(larder_model_animations_type, larder_model_animation_type)

/* Looks along its node's -z. */
typedef struct larder_model_camera {
    larder_str name;
    larder_bool orthographic;
    float field_of_view; /* vertical; perspective only */
    float aspect_ratio;  /* perspective only; 0 for the viewport's */
    float half_width;    /* orthographic only, as is the next */
    float half_height;
    float near_plane;
    float far_plane; /* 0 for none */
    larder_json extras;
} larder_model_camera;
LARDER_STRUCT_TYPE(larder_model_camera_type, larder_model_camera, "model_camera",
                   LARDER_FIELD(larder_model_camera, name, larder_type_string),
                   LARDER_FIELD(larder_model_camera, orthographic, larder_type_bool),
                   LARDER_FIELD(larder_model_camera, field_of_view, larder_type_f32),
                   LARDER_FIELD(larder_model_camera, aspect_ratio, larder_type_f32),
                   LARDER_FIELD(larder_model_camera, half_width, larder_type_f32),
                   LARDER_FIELD(larder_model_camera, half_height, larder_type_f32),
                   LARDER_FIELD(larder_model_camera, near_plane, larder_type_f32),
                   LARDER_FIELD(larder_model_camera, far_plane, larder_type_f32),
                   LARDER_FIELD(larder_model_camera, extras, larder_json_type))
typedef struct larder_model_cameras LARDER_SPAN(larder_model_camera) larder_model_cameras;
LARDER_SPAN_TYPE(larder_model_cameras_type, larder_model_camera_type)

typedef uint32_t larder_light_shape;
enum { LARDER_LIGHT_POINT = 0, LARDER_LIGHT_SPOT = 1, LARDER_LIGHT_DIRECTIONAL = 2 };
LARDER_ENUM_TYPE(larder_light_shape_type, "light_shape", LARDER_ENUMERATOR("point", LARDER_LIGHT_POINT),
                 LARDER_ENUMERATOR("spot", LARDER_LIGHT_SPOT),
                 LARDER_ENUMERATOR("directional", LARDER_LIGHT_DIRECTIONAL))

/* Shines along its node's -z. */
typedef struct larder_model_light {
    larder_str name;
    larder_light_shape shape;
    float colour[3];   /* linear */
    float intensity;   /* candela; lux if directional */
    float range;       /* 0 for no limit */
    float inner_angle; /* of a spot, from its axis */
    float outer_angle;
    larder_json extras;
} larder_model_light;
LARDER_STRUCT_TYPE(larder_model_light_type, larder_model_light, "model_light",
                   LARDER_FIELD(larder_model_light, name, larder_type_string),
                   LARDER_FIELD(larder_model_light, shape, larder_light_shape_type),
                   LARDER_FIELD(larder_model_light, colour, larder_type_f32x3),
                   LARDER_FIELD(larder_model_light, intensity, larder_type_f32),
                   LARDER_FIELD(larder_model_light, range, larder_type_f32),
                   LARDER_FIELD(larder_model_light, inner_angle, larder_type_f32),
                   LARDER_FIELD(larder_model_light, outer_angle, larder_type_f32),
                   LARDER_FIELD(larder_model_light, extras, larder_json_type))
typedef struct larder_model_lights LARDER_SPAN(larder_model_light) larder_model_lights;
LARDER_SPAN_TYPE(larder_model_lights_type, larder_model_light_type)

typedef struct larder_model {
    larder_bytes vertices; /* one vertex buffer for all primitives, aligned to 4 bytes at least */
    larder_bytes indices;  /* one index buffer, likewise */
    larder_model_meshes meshes;
    larder_refs materials; /* to larder.material; the file's own are its parts "material/0" and on */
    larder_model_nodes nodes;
    larder_model_scenes scenes;
    larder_model_skins skins;
    larder_model_animations animations;
    larder_model_cameras cameras;
    larder_model_lights lights;
    larder_str copyright;
    larder_json extras;
    uint32_t scene; /* the one to show, or none */
} larder_model;
LARDER_STRUCT_TYPE(larder_model_type, larder_model, "larder.model",
                   LARDER_FIELD(larder_model, vertices, larder_type_bytes),
                   LARDER_FIELD(larder_model, indices, larder_type_bytes),
                   LARDER_FIELD(larder_model, meshes, larder_model_meshes_type),
                   LARDER_FIELD(larder_model, materials, larder_type_refs),
                   LARDER_FIELD(larder_model, nodes, larder_model_nodes_type),
                   LARDER_FIELD(larder_model, scenes, larder_model_scenes_type),
                   LARDER_FIELD(larder_model, skins, larder_model_skins_type),
                   LARDER_FIELD(larder_model, animations, larder_model_animations_type),
                   LARDER_FIELD(larder_model, cameras, larder_model_cameras_type),
                   LARDER_FIELD(larder_model, lights, larder_model_lights_type),
                   LARDER_FIELD(larder_model, copyright, larder_type_string),
                   LARDER_FIELD(larder_model, extras, larder_json_type),
                   LARDER_FIELD(larder_model, scene, larder_type_u32))

/* A primitive's or a target's attribute, or NULL. */
static inline const larder_model_attribute*
larder_model_find_attribute(larder_model_attributes attributes, larder_semantic semantic, uint32_t set) {
    for (uint64_t i = 0; i < attributes.count; ++i) {
        if (attributes.data[i].semantic == semantic && attributes.data[i].set == set) {
            return &attributes.data[i];
        }
    }
    return NULL;
}

#endif
