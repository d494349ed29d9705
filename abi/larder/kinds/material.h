/* The kind larder.material: a physically based surface, and whatever a game's own shader needs besides. */
#ifndef LARDER_KINDS_MATERIAL_H
#define LARDER_KINDS_MATERIAL_H

#include <larder/kinds/data.h>

#include <math.h>

/* A picture that one or more textures sample. */
typedef struct larder_material_image {
    larder_str name;  /* its path as the file gives it; empty if it is embedded */
    larder_ref image; /* optional; to nothing if the path leaves the content */
} larder_material_image;
LARDER_STRUCT_TYPE(larder_material_image_type, larder_material_image, "material_image",
                   LARDER_FIELD(larder_material_image, name, larder_type_string),
                   LARDER_FIELD(larder_material_image, image, larder_type_ref))
typedef struct larder_material_images LARDER_SPAN(larder_material_image) larder_material_images;
LARDER_SPAN_TYPE(larder_material_images_type, larder_material_image_type)

/* What a texture is for. Each uses the channels that it does in glTF. */
typedef uint32_t larder_texture_role;
enum {
    LARDER_TEXTURE_CUSTOM = 0, /* its name says */
    LARDER_TEXTURE_ALBEDO = 1,
    LARDER_TEXTURE_METALLIC_ROUGHNESS = 2,
    LARDER_TEXTURE_NORMAL = 3,
    LARDER_TEXTURE_OCCLUSION = 4,
    LARDER_TEXTURE_EMISSIVE = 5,
    LARDER_TEXTURE_SPECULAR = 6,
    LARDER_TEXTURE_SPECULAR_COLOUR = 7,
    LARDER_TEXTURE_CLEARCOAT = 8,
    LARDER_TEXTURE_CLEARCOAT_ROUGHNESS = 9,
    LARDER_TEXTURE_CLEARCOAT_NORMAL = 10,
    LARDER_TEXTURE_SHEEN_COLOUR = 11,
    LARDER_TEXTURE_SHEEN_ROUGHNESS = 12,
    LARDER_TEXTURE_ANISOTROPY = 13,
    LARDER_TEXTURE_TRANSMISSION = 14,
    LARDER_TEXTURE_THICKNESS = 15,
    LARDER_TEXTURE_IRIDESCENCE = 16,
    LARDER_TEXTURE_IRIDESCENCE_THICKNESS = 17
};
LARDER_ENUM_TYPE(larder_texture_role_type, "texture_role", LARDER_ENUMERATOR("custom", LARDER_TEXTURE_CUSTOM),
                 LARDER_ENUMERATOR("albedo", LARDER_TEXTURE_ALBEDO),
                 LARDER_ENUMERATOR("metallic_roughness", LARDER_TEXTURE_METALLIC_ROUGHNESS),
                 LARDER_ENUMERATOR("normal", LARDER_TEXTURE_NORMAL),
                 LARDER_ENUMERATOR("occlusion", LARDER_TEXTURE_OCCLUSION),
                 LARDER_ENUMERATOR("emissive", LARDER_TEXTURE_EMISSIVE),
                 LARDER_ENUMERATOR("specular", LARDER_TEXTURE_SPECULAR),
                 LARDER_ENUMERATOR("specular_colour", LARDER_TEXTURE_SPECULAR_COLOUR),
                 LARDER_ENUMERATOR("clearcoat", LARDER_TEXTURE_CLEARCOAT),
                 LARDER_ENUMERATOR("clearcoat_roughness", LARDER_TEXTURE_CLEARCOAT_ROUGHNESS),
                 LARDER_ENUMERATOR("clearcoat_normal", LARDER_TEXTURE_CLEARCOAT_NORMAL),
                 LARDER_ENUMERATOR("sheen_colour", LARDER_TEXTURE_SHEEN_COLOUR),
                 LARDER_ENUMERATOR("sheen_roughness", LARDER_TEXTURE_SHEEN_ROUGHNESS),
                 LARDER_ENUMERATOR("anisotropy", LARDER_TEXTURE_ANISOTROPY),
                 LARDER_ENUMERATOR("transmission", LARDER_TEXTURE_TRANSMISSION),
                 LARDER_ENUMERATOR("thickness", LARDER_TEXTURE_THICKNESS),
                 LARDER_ENUMERATOR("iridescence", LARDER_TEXTURE_IRIDESCENCE),
                 LARDER_ENUMERATOR("iridescence_thickness", LARDER_TEXTURE_IRIDESCENCE_THICKNESS))

typedef uint32_t larder_wrap;
enum { LARDER_WRAP_REPEAT = 0, LARDER_WRAP_CLAMP = 1, LARDER_WRAP_MIRROR = 2 };
LARDER_ENUM_TYPE(larder_wrap_type, "wrap", LARDER_ENUMERATOR("repeat", LARDER_WRAP_REPEAT),
                 LARDER_ENUMERATOR("clamp", LARDER_WRAP_CLAMP), LARDER_ENUMERATOR("mirror", LARDER_WRAP_MIRROR))

/* Coordinates start at the image's top left. They are scaled, then rotated, then offset. */
typedef struct larder_material_texture {
    larder_str name; /* of a custom texture; otherwise empty */
    larder_texture_role role;
    uint32_t image; /* an index into `images` */
    uint32_t uv_set;
    larder_wrap wrap_s;
    larder_wrap wrap_t;
    larder_bool mag_linear;
    larder_bool min_linear;
    larder_bool mipmaps;
    larder_bool mip_linear;
    double offset[2];
    double scale[2];
    double rotation; /* radians, anticlockwise */
} larder_material_texture;
LARDER_STRUCT_TYPE(larder_material_texture_type, larder_material_texture, "material_texture",
                   LARDER_FIELD(larder_material_texture, name, larder_type_string),
                   LARDER_FIELD(larder_material_texture, role, larder_texture_role_type),
                   LARDER_FIELD(larder_material_texture, image, larder_type_u32),
                   LARDER_FIELD(larder_material_texture, uv_set, larder_type_u32),
                   LARDER_FIELD(larder_material_texture, wrap_s, larder_wrap_type),
                   LARDER_FIELD(larder_material_texture, wrap_t, larder_wrap_type),
                   LARDER_FIELD(larder_material_texture, mag_linear, larder_type_bool),
                   LARDER_FIELD(larder_material_texture, min_linear, larder_type_bool),
                   LARDER_FIELD(larder_material_texture, mipmaps, larder_type_bool),
                   LARDER_FIELD(larder_material_texture, mip_linear, larder_type_bool),
                   LARDER_FIELD(larder_material_texture, offset, larder_type_f64x2),
                   LARDER_FIELD(larder_material_texture, scale, larder_type_f64x2),
                   LARDER_FIELD(larder_material_texture, rotation, larder_type_f64))
typedef struct larder_material_textures LARDER_SPAN(larder_material_texture) larder_material_textures;
LARDER_SPAN_TYPE(larder_material_textures_type, larder_material_texture_type)

typedef uint32_t larder_shading;
enum {
    LARDER_SHADING_NONE = 0, /* the engine chooses */
    LARDER_SHADING_CUSTOM = 1,
    LARDER_SHADING_UNLIT = 2,
    LARDER_SHADING_LAMBERT = 3,
    LARDER_SHADING_BLINN_PHONG = 4,
    LARDER_SHADING_PBR = 5,
    LARDER_SHADING_TOON = 6,
    LARDER_SHADING_NORMALS = 7
};
LARDER_ENUM_TYPE(larder_shading_type, "shading", LARDER_ENUMERATOR("none", LARDER_SHADING_NONE),
                 LARDER_ENUMERATOR("custom", LARDER_SHADING_CUSTOM),
                 LARDER_ENUMERATOR("unlit", LARDER_SHADING_UNLIT),
                 LARDER_ENUMERATOR("lambert", LARDER_SHADING_LAMBERT),
                 LARDER_ENUMERATOR("blinn_phong", LARDER_SHADING_BLINN_PHONG),
                 LARDER_ENUMERATOR("pbr", LARDER_SHADING_PBR), LARDER_ENUMERATOR("toon", LARDER_SHADING_TOON),
                 LARDER_ENUMERATOR("normals", LARDER_SHADING_NORMALS))

/* A shader by name, and which inputs it takes. */
typedef struct larder_material_shader {
    larder_shading shading;
    larder_str name;
    larder_str label;
    larder_str vertex_shader; /* empty for the engine's own */
    larder_bool frag_info;
    larder_bool fog_info;
    larder_bool albedo_texture;
    larder_bool material_maps;
    larder_bool metallic_roughness_map;
    larder_bool light_list;
    larder_bool material_parameters;
    larder_bool vertex_morphs;
    larder_bool metallic;
    larder_bool environment;
} larder_material_shader;
LARDER_STRUCT_TYPE(larder_material_shader_type, larder_material_shader, "material_shader",
                   LARDER_FIELD(larder_material_shader, shading, larder_shading_type),
                   LARDER_FIELD(larder_material_shader, name, larder_type_string),
                   LARDER_FIELD(larder_material_shader, label, larder_type_string),
                   LARDER_FIELD(larder_material_shader, vertex_shader, larder_type_string),
                   LARDER_FIELD(larder_material_shader, frag_info, larder_type_bool),
                   LARDER_FIELD(larder_material_shader, fog_info, larder_type_bool),
                   LARDER_FIELD(larder_material_shader, albedo_texture, larder_type_bool),
                   LARDER_FIELD(larder_material_shader, material_maps, larder_type_bool),
                   LARDER_FIELD(larder_material_shader, metallic_roughness_map, larder_type_bool),
                   LARDER_FIELD(larder_material_shader, light_list, larder_type_bool),
                   LARDER_FIELD(larder_material_shader, material_parameters, larder_type_bool),
                   LARDER_FIELD(larder_material_shader, vertex_morphs, larder_type_bool),
                   LARDER_FIELD(larder_material_shader, metallic, larder_type_bool),
                   LARDER_FIELD(larder_material_shader, environment, larder_type_bool))

typedef struct larder_material_parameter {
    larder_str name;
    larder_f32s values;
} larder_material_parameter;
LARDER_STRUCT_TYPE(larder_material_parameter_type, larder_material_parameter, "material_parameter",
                   LARDER_FIELD(larder_material_parameter, name, larder_type_string),
                   LARDER_FIELD(larder_material_parameter, values, larder_type_f32s))
typedef struct larder_material_parameters LARDER_SPAN(larder_material_parameter) larder_material_parameters;
LARDER_SPAN_TYPE(larder_material_parameters_type, larder_material_parameter_type)

typedef struct larder_material_choice {
    larder_str value;
    larder_str label;
} larder_material_choice;
LARDER_STRUCT_TYPE(larder_material_choice_type, larder_material_choice, "material_choice",
                   LARDER_FIELD(larder_material_choice, value, larder_type_string),
                   LARDER_FIELD(larder_material_choice, label, larder_type_string))
typedef struct larder_material_choices LARDER_SPAN(larder_material_choice) larder_material_choices;
LARDER_SPAN_TYPE(larder_material_choices_type, larder_material_choice_type)

typedef uint32_t larder_hint_kind;
enum {
    LARDER_HINT_RANGE = 0,   /* `min`, `max`, and `step` if `has_step` */
    LARDER_HINT_COLOUR = 1,  /* `channels` */
    LARDER_HINT_TEXTURE = 2, /* `extensions` */
    LARDER_HINT_CHOICE = 3   /* `choices` */
};
LARDER_ENUM_TYPE(larder_hint_kind_type, "hint_kind", LARDER_ENUMERATOR("range", LARDER_HINT_RANGE),
                 LARDER_ENUMERATOR("colour", LARDER_HINT_COLOUR),
                 LARDER_ENUMERATOR("texture", LARDER_HINT_TEXTURE),
                 LARDER_ENUMERATOR("choice", LARDER_HINT_CHOICE))

/* How an editor should offer a parameter, which need not exist. It never limits a value. */
typedef struct larder_material_hint {
    larder_str name;
    larder_str label;
    larder_str help;
    larder_hint_kind kind;
    uint32_t channels;
    larder_bool has_step;
    double min;
    double max;
    double step;
    larder_strs extensions;
    larder_material_choices choices;
} larder_material_hint;
LARDER_STRUCT_TYPE(larder_material_hint_type, larder_material_hint, "material_hint",
                   LARDER_FIELD(larder_material_hint, name, larder_type_string),
                   LARDER_FIELD(larder_material_hint, label, larder_type_string),
                   LARDER_FIELD(larder_material_hint, help, larder_type_string),
                   LARDER_FIELD(larder_material_hint, kind, larder_hint_kind_type),
                   LARDER_FIELD(larder_material_hint, channels, larder_type_u32),
                   LARDER_FIELD(larder_material_hint, has_step, larder_type_bool),
                   LARDER_FIELD(larder_material_hint, min, larder_type_f64),
                   LARDER_FIELD(larder_material_hint, max, larder_type_f64),
                   LARDER_FIELD(larder_material_hint, step, larder_type_f64),
                   LARDER_FIELD(larder_material_hint, extensions, larder_type_strings),
                   LARDER_FIELD(larder_material_hint, choices, larder_material_choices_type))
typedef struct larder_material_hints LARDER_SPAN(larder_material_hint) larder_material_hints;
LARDER_SPAN_TYPE(larder_material_hints_type, larder_material_hint_type)

typedef uint32_t larder_alpha_mode;
enum { LARDER_ALPHA_OPAQUE = 0, LARDER_ALPHA_MASK = 1, LARDER_ALPHA_BLEND = 2 };
LARDER_ENUM_TYPE(larder_alpha_mode_type, "alpha_mode", LARDER_ENUMERATOR("opaque", LARDER_ALPHA_OPAQUE),
                 LARDER_ENUMERATOR("mask", LARDER_ALPHA_MASK), LARDER_ENUMERATOR("blend", LARDER_ALPHA_BLEND))

/* The numbers mean what they do in glTF and its KHR_materials extensions. Nothing is clamped, but all are
 * finite, `attenuation_distance` aside. Colours are linear, `base_colour` aside. Within each list, no role or
 * name comes twice. */
typedef struct larder_material {
    larder_str name;
    float base_colour[4]; /* sRGB-encoded, with linear alpha */
    float emissive[3];
    larder_alpha_mode alpha_mode;
    double alpha_cutoff;
    double metallic;
    double roughness;
    double normal_scale;
    double occlusion_strength;
    double emissive_strength;
    larder_bool double_sided;
    larder_bool unlit;

    float specular_colour[3];
    float sheen_colour[3];
    float attenuation_colour[3];
    double ior;
    double specular;
    double clearcoat;
    double clearcoat_roughness;
    double clearcoat_normal_scale;
    double sheen_roughness;
    double anisotropy;
    double anisotropy_rotation;
    double transmission;
    double thickness;
    double attenuation_distance;
    double dispersion;
    double iridescence;
    double iridescence_ior;
    double iridescence_thickness_min;
    double iridescence_thickness_max;

    larder_material_images images;     /* in order of first use */
    larder_material_textures textures; /* by rising role, and then the custom ones */

    larder_material_shader lighting;       /* the document's */
    larder_material_shader lighting_model; /* the surface's */
    larder_str parameter_block;            /* the uniform block that takes the parameters */
    larder_material_parameters parameters;
    larder_material_hints hints;
    larder_json extras; /* what else the file says, as an object; or no nodes */
} larder_material;
LARDER_STRUCT_TYPE(larder_material_type, larder_material, "larder.material",
                   LARDER_FIELD(larder_material, name, larder_type_string),
                   LARDER_FIELD(larder_material, base_colour, larder_type_f32x4),
                   LARDER_FIELD(larder_material, emissive, larder_type_f32x3),
                   LARDER_FIELD(larder_material, alpha_mode, larder_alpha_mode_type),
                   LARDER_FIELD(larder_material, alpha_cutoff, larder_type_f64),
                   LARDER_FIELD(larder_material, metallic, larder_type_f64),
                   LARDER_FIELD(larder_material, roughness, larder_type_f64),
                   LARDER_FIELD(larder_material, normal_scale, larder_type_f64),
                   LARDER_FIELD(larder_material, occlusion_strength, larder_type_f64),
                   LARDER_FIELD(larder_material, emissive_strength, larder_type_f64),
                   LARDER_FIELD(larder_material, double_sided, larder_type_bool),
                   LARDER_FIELD(larder_material, unlit, larder_type_bool),
                   LARDER_FIELD(larder_material, specular_colour, larder_type_f32x3),
                   LARDER_FIELD(larder_material, sheen_colour, larder_type_f32x3),
                   LARDER_FIELD(larder_material, attenuation_colour, larder_type_f32x3),
                   LARDER_FIELD(larder_material, ior, larder_type_f64),
                   LARDER_FIELD(larder_material, specular, larder_type_f64),
                   LARDER_FIELD(larder_material, clearcoat, larder_type_f64),
                   LARDER_FIELD(larder_material, clearcoat_roughness, larder_type_f64),
                   LARDER_FIELD(larder_material, clearcoat_normal_scale, larder_type_f64),
                   LARDER_FIELD(larder_material, sheen_roughness, larder_type_f64),
                   LARDER_FIELD(larder_material, anisotropy, larder_type_f64),
                   LARDER_FIELD(larder_material, anisotropy_rotation, larder_type_f64),
                   LARDER_FIELD(larder_material, transmission, larder_type_f64),
                   LARDER_FIELD(larder_material, thickness, larder_type_f64),
                   LARDER_FIELD(larder_material, attenuation_distance, larder_type_f64),
                   LARDER_FIELD(larder_material, dispersion, larder_type_f64),
                   LARDER_FIELD(larder_material, iridescence, larder_type_f64),
                   LARDER_FIELD(larder_material, iridescence_ior, larder_type_f64),
                   LARDER_FIELD(larder_material, iridescence_thickness_min, larder_type_f64),
                   LARDER_FIELD(larder_material, iridescence_thickness_max, larder_type_f64),
                   LARDER_FIELD(larder_material, images, larder_material_images_type),
                   LARDER_FIELD(larder_material, textures, larder_material_textures_type),
                   LARDER_FIELD(larder_material, lighting, larder_material_shader_type),
                   LARDER_FIELD(larder_material, lighting_model, larder_material_shader_type),
                   LARDER_FIELD(larder_material, parameter_block, larder_type_string),
                   LARDER_FIELD(larder_material, parameters, larder_material_parameters_type),
                   LARDER_FIELD(larder_material, hints, larder_material_hints_type),
                   LARDER_FIELD(larder_material, extras, larder_json_type))

/* What a material is until its file says otherwise. Its strings are literals. */
static inline larder_material larder_material_default(void) {
    const larder_str block = LARDER_STR("MaterialParams");
    larder_material material;
    memset(&material, 0, sizeof material);
    for (int i = 0; i < 3; ++i) {
        material.base_colour[i] = material.specular_colour[i] = material.attenuation_colour[i] = 1;
    }
    material.base_colour[3] = 1;
    material.alpha_cutoff = material.roughness = 0.5;
    material.normal_scale = material.occlusion_strength = material.emissive_strength = 1;
    material.ior = 1.5;
    material.specular = material.clearcoat_normal_scale = 1;
    material.attenuation_distance = HUGE_VAL;
    material.iridescence_ior = 1.3;
    material.iridescence_thickness_min = 100;
    material.iridescence_thickness_max = 400;
    material.parameter_block = block;
    return material;
}

/* The first texture with this role, or NULL. */
static inline const larder_material_texture* larder_material_find_texture(const larder_material* material,
                                                                          larder_texture_role role) {
    for (uint64_t i = 0; i < material->textures.count; ++i) {
        if (material->textures.data[i].role == role) {
            return &material->textures.data[i];
        }
    }
    return NULL;
}

#endif
