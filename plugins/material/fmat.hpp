// The vocabulary of .fmat, which its decoder and its encoder share.
#pragma once

#include <larder/sdk/material.hpp>

#include <array>

namespace larder::material {

using Material = larder_material;
using Shader = larder_material_shader;
using Texture = larder_material_texture;
using Hint = larder_material_hint;

inline constexpr std::string_view format_name = "f3d.fmat";
inline constexpr int format_version = 1;

inline constexpr auto top_level_keys = std::to_array<std::string_view>(
    {"format",        "version",          "requires",   "generator",      "fmat",        "lighting",
     "name",          "baseColor",        "metallic",   "roughness",      "normalScale", "occlusionStrength",
     "emissive",      "emissiveStrength", "alphaMode",  "alphaCutoff",    "doubleSided", "unlit",
     "lightingModel", "textures",         "extensions", "parameterBlock", "parameters",  "hints"});

// Each of these is in the order of its enum.
inline constexpr auto alpha_modes = std::to_array<std::string_view>({"opaque", "mask", "blend"});
inline constexpr auto wraps = std::to_array<std::string_view>({"repeat", "clampToEdge", "mirroredRepeat"});
inline constexpr auto hint_kinds = std::to_array<std::string_view>({"range", "color", "texture", "enum"});
inline constexpr auto built_in_shaders = // from LARDER_SHADING_UNLIT
    std::to_array<std::string_view>({"Unlit", "Lambert", "BlinnPhong", "Pbr", "Toon", "Normals"});

template <class T>
struct Named {
    std::string_view name;
    T value;
};

inline constexpr auto standard_slots =
    std::to_array<Named<larder_texture_role>>({{"albedo", LARDER_TEXTURE_ALBEDO},
                                               {"normal", LARDER_TEXTURE_NORMAL},
                                               {"metallicRoughness", LARDER_TEXTURE_METALLIC_ROUGHNESS},
                                               {"occlusion", LARDER_TEXTURE_OCCLUSION},
                                               {"emissive", LARDER_TEXTURE_EMISSIVE}});

inline larder_texture_role role_of_slot(std::string_view name) {
    const auto slot = std::ranges::find(standard_slots, name, &Named<larder_texture_role>::name);
    return slot != standard_slots.end() ? slot->value : larder_texture_role{LARDER_TEXTURE_CUSTOM};
}

inline constexpr auto surface_numbers =
    std::to_array<Named<double Material::*>>({{"metallic", &Material::metallic},
                                              {"roughness", &Material::roughness},
                                              {"normalScale", &Material::normal_scale},
                                              {"occlusionStrength", &Material::occlusion_strength}});

inline constexpr auto filters =
    std::to_array<Named<larder_bool Texture::*>>({{"magLinear", &Texture::mag_linear},
                                                  {"minLinear", &Texture::min_linear},
                                                  {"mipmaps", &Texture::mipmaps},
                                                  {"mipLinear", &Texture::mip_linear}});

/// One of a shader's inputs. Its default may follow what comes before it in the file's order.
struct ShaderFlag {
    std::string_view name;
    larder_bool Shader::* member;
    bool (*fallback)(const Shader&) = [](const Shader&) { return true; };
};

inline const auto shader_flags = std::to_array<ShaderFlag>({
    {"fragInfo", &Shader::frag_info},
    {"albedoTexture", &Shader::albedo_texture},
    {"materialMaps", &Shader::material_maps},
    {"materialParameters", &Shader::material_parameters},
    {"metallicRoughnessMap", &Shader::metallic_roughness_map,
     [](const Shader& s) { return s.material_maps != 0; }},
    {"lightList", &Shader::light_list, [](const Shader& s) { return s.material_maps != 0; }},
    {"fogInfo", &Shader::fog_info, [](const Shader& s) { return s.frag_info != 0; }},
    {"vertexMorphs", &Shader::vertex_morphs,
     [](const Shader& s) { return sdk::view(s.vertex_shader) != "PolylineVertex"; }},
    {"metallic", &Shader::metallic, [](const Shader&) { return false; }},
    {"environment", &Shader::environment, [](const Shader&) { return false; }},
});

void decode_fmat(sdk::DecodeCx& cx, Material& material);
void encode_fmat(sdk::EncodeCx& cx, const Material& material);

} // namespace larder::material
