// For formats that make a larder.material, as their asset or as a part of it.
#pragma once

#include <larder/kinds/material.h>
#include <larder/sdk/context.hpp>

#include <map>
#include <variant>

namespace larder::sdk {

/// A material with every default, fit to be kept in an asset.
inline larder_material default_material(const DecodeCx& cx) {
    larder_material material = larder_material_default();
    material.parameter_block = cx.keep(view(material.parameter_block));
    return material;
}

/// Repeated, filtered in every way, and not transformed.
inline constexpr larder_material_texture default_texture = {
    .mag_linear = 1, .min_linear = 1, .mipmaps = 1, .mip_linear = 1, .scale = {1, 1}};

/// A texture with its image, which has no index yet. Their strings have been kept.
struct MaterialSlot {
    larder_material_texture texture = default_texture;
    larder_material_image image{};
};

/// Puts textures in the order that the kind demands.
constexpr std::uint32_t rank_of(larder_texture_role role) {
    return role == LARDER_TEXTURE_CUSTOM ? UINT32_MAX : role;
}

/// Sets a material's `textures`, in order, and its `images`, each once.
inline void keep_textures(const DecodeCx& cx, std::span<MaterialSlot> slots, larder_material& material) {
    std::ranges::stable_sort(slots, {}, [](const MaterialSlot& slot) { return rank_of(slot.texture.role); });
    std::map<std::pair<std::string_view, std::string_view>, std::uint32_t> indices;
    std::vector<larder_material_image> images;
    std::vector<larder_material_texture> textures;
    for (const auto& [texture, image] : slots) {
        const auto [known, added] = indices.try_emplace({view(image.name), view(image.image.label)},
                                                        static_cast<std::uint32_t>(images.size()));
        if (added) {
            images.push_back(image);
        }
        textures.emplace_back(texture).image = known->second;
    }
    if (!slots.empty()) {
        material.images = cx.keep(images);
        material.textures = cx.keep(textures);
    }
}

/// A key of one of glTF's material extensions, and where the kind keeps its value.
struct MaterialKey {
    using Number = double larder_material::*;
    using Colour = float (larder_material::*)[3];

    std::string_view name;
    std::variant<Number, Colour, larder_texture_role> target;
};

struct MaterialExtension {
    std::string_view name;
    std::vector<MaterialKey> keys;
};

/// The clearcoat's normal texture also has a "scale", which is `clearcoat_normal_scale`.
inline const std::vector<MaterialExtension>& material_extensions() {
    using M = larder_material;
    using Role = larder_texture_role;
    static const std::vector<MaterialExtension> extensions = {
        {"KHR_materials_ior", {{"ior", &M::ior}}},
        {"KHR_materials_specular",
         {{"specularFactor", &M::specular},
          {"specularTexture", Role{LARDER_TEXTURE_SPECULAR}},
          {"specularColorFactor", &M::specular_colour},
          {"specularColorTexture", Role{LARDER_TEXTURE_SPECULAR_COLOUR}}}},
        {"KHR_materials_clearcoat",
         {{"clearcoatFactor", &M::clearcoat},
          {"clearcoatTexture", Role{LARDER_TEXTURE_CLEARCOAT}},
          {"clearcoatRoughnessFactor", &M::clearcoat_roughness},
          {"clearcoatRoughnessTexture", Role{LARDER_TEXTURE_CLEARCOAT_ROUGHNESS}},
          {"clearcoatNormalTexture", Role{LARDER_TEXTURE_CLEARCOAT_NORMAL}}}},
        {"KHR_materials_sheen",
         {{"sheenColorFactor", &M::sheen_colour},
          {"sheenColorTexture", Role{LARDER_TEXTURE_SHEEN_COLOUR}},
          {"sheenRoughnessFactor", &M::sheen_roughness},
          {"sheenRoughnessTexture", Role{LARDER_TEXTURE_SHEEN_ROUGHNESS}}}},
        {"KHR_materials_anisotropy",
         {{"anisotropyStrength", &M::anisotropy},
          {"anisotropyRotation", &M::anisotropy_rotation},
          {"anisotropyTexture", Role{LARDER_TEXTURE_ANISOTROPY}}}},
        {"KHR_materials_transmission",
         {{"transmissionFactor", &M::transmission},
          {"transmissionTexture", Role{LARDER_TEXTURE_TRANSMISSION}}}},
        {"KHR_materials_volume",
         {{"thicknessFactor", &M::thickness},
          {"thicknessTexture", Role{LARDER_TEXTURE_THICKNESS}},
          {"attenuationDistance", &M::attenuation_distance},
          {"attenuationColor", &M::attenuation_colour}}},
        {"KHR_materials_dispersion", {{"dispersion", &M::dispersion}}},
        {"KHR_materials_iridescence",
         {{"iridescenceFactor", &M::iridescence},
          {"iridescenceTexture", Role{LARDER_TEXTURE_IRIDESCENCE}},
          {"iridescenceIor", &M::iridescence_ior},
          {"iridescenceThicknessMinimum", &M::iridescence_thickness_min},
          {"iridescenceThicknessMaximum", &M::iridescence_thickness_max},
          {"iridescenceThicknessTexture", Role{LARDER_TEXTURE_IRIDESCENCE_THICKNESS}}}},
    };
    return extensions;
}

} // namespace larder::sdk
