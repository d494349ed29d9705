#include "gltf/document.hpp"
#include "gltf/uri.hpp"

#include <larder/kinds/image.h>
#include <larder/sdk/material.hpp>

namespace larder::model::gltf {
namespace {

using sdk::MaterialKey;
using sdk::MaterialSlot;

// OpenGL's names for filters and wraps.
enum : std::uint32_t {
    gl_nearest = 9728,
    gl_linear,
    gl_nearest_mipmap_nearest = 9984,
    gl_linear_mipmap_nearest,
    gl_nearest_mipmap_linear,
    gl_linear_mipmap_linear,
    gl_repeat = 10497,
    gl_clamp_to_edge = 33071,
    gl_mirrored_repeat = 33648,
};

float srgb_encoded(float linear) {
    return static_cast<float>(linear <= 0.0031308F ? 12.92 * linear
                                                   : (1.055 * std::pow(linear, 1 / 2.4)) - 0.055);
}

larder_material_texture read_sampling(const Json& json) {
    larder_material_texture texture = sdk::default_texture;
    if (const auto filter = json.find("magFilter")) {
        texture.mag_linear = static_cast<larder_bool>(choice<std::uint32_t>(*filter, {gl_nearest, gl_linear}));
    }
    if (const auto filter = json.find("minFilter")) {
        const std::uint32_t index = choice<std::uint32_t>(
            *filter, {gl_nearest, gl_linear, gl_nearest_mipmap_nearest, gl_linear_mipmap_nearest,
                      gl_nearest_mipmap_linear, gl_linear_mipmap_linear});
        texture.min_linear = index % 2;
        texture.mipmaps = index >= 2 ? 1 : 0;
        texture.mip_linear = index / 2 != 1 ? 1 : 0;
    }
    const auto wrap = [&](std::string_view key) {
        const auto mode = json.find(key);
        return mode ? choice<std::uint32_t>(*mode, {gl_repeat, gl_clamp_to_edge, gl_mirrored_repeat}) : 0;
    };
    texture.wrap_s = wrap("wrapS");
    texture.wrap_t = wrap("wrapT");
    return texture;
}

/// Refers to nothing, after a warning, if the image cannot be had.
larder_material_image read_image(const Document& document, const Json& json, std::size_t index) {
    const sdk::DecodeCx& cx = document.cx;
    larder_material_image image{};
    cx.attempt([&] {
        const auto uri = json.find("uri");
        if (const auto bytes = uri ? embedded_data(cx, *uri) : at(document.views, json["bufferView"]).bytes) {
            const std::string label = "image/" + std::to_string(index);
            cx.decode_part<larder_image>(label, *bytes);
            image.image = cx.refer<larder_image>("", {.need = LARDER_NEED_OPTIONAL, .label = label});
        } else {
            const std::string name = side_file(*uri);
            image = {cx.keep(name),
                     cx.refer<larder_image>(name, {.need = LARDER_NEED_OPTIONAL, .line = uri->place().line})};
        }
    });
    return image;
}

std::vector<MaterialSlot> read_textures(const Document& document) {
    std::size_t index = 0;
    const auto images = read_list(document.root, "images",
                                  [&](const Json& image) { return read_image(document, image, index++); });
    const auto samplers = read_list(document.root, "samplers", read_sampling);
    return read_list(document.root, "textures", [&](const Json& texture) {
        MaterialSlot slot;
        if (const auto sampler = texture.find("sampler")) {
            slot.texture = at(samplers, *sampler);
        }
        const auto webp = extension(texture, "EXT_texture_webp");
        if (const auto source = webp ? webp->find("source") : texture.find("source")) {
            slot.image = at(images, *source);
        } else {
            document.cx.warn("unsupported", "a texture has no source that is supported, and is left out",
                             texture.place());
        }
        return slot;
    });
}

class MaterialReader {
public:
    MaterialReader(const sdk::DecodeCx& cx, const std::vector<MaterialSlot>& textures,
                   larder_material& material)
        : cx_(cx), textures_(textures), material_(material) {}

    void read(const Json& json) {
        material_.name = keep_text(cx_, json);
        material_.metallic = material_.roughness = 1;
        if (const auto pbr = json.find("pbrMetallicRoughness")) {
            read_pbr(*pbr);
        }
        if (const auto normal = read_slot(json, "normalTexture", LARDER_TEXTURE_NORMAL)) {
            material_.normal_scale = normal->get("scale", 1.0);
        }
        if (const auto occlusion = read_slot(json, "occlusionTexture", LARDER_TEXTURE_OCCLUSION)) {
            material_.occlusion_strength = occlusion->get("strength", 1.0);
        }
        read_slot(json, "emissiveTexture", LARDER_TEXTURE_EMISSIVE);
        read_numbers(json, "emissiveFactor", material_.emissive);
        if (const auto mode = json.find("alphaMode")) {
            material_.alpha_mode = choice(*mode, {"OPAQUE", "MASK", "BLEND"});
        }
        material_.alpha_cutoff = json.get("alphaCutoff", material_.alpha_cutoff);
        material_.double_sided = json.get("doubleSided", false) ? 1 : 0;
        if (const auto extensions = json.find("extensions")) {
            read_extensions(*extensions);
        }
        sdk::keep_textures(cx_, slots_, material_);

        if (const auto extras = json.find("extras")) {
            material_.extras =
                extras->tag() == LARDER_JSON_OBJECT ? extras->keep(cx_) : json.keep(cx_, {&*extras, 1});
        }
    }

private:
    void read_pbr(const Json& pbr) {
        read_numbers(pbr, "baseColorFactor", material_.base_colour);
        std::ranges::transform(std::span(material_.base_colour).first(3), material_.base_colour, srgb_encoded);
        material_.metallic = pbr.get("metallicFactor", 1.0);
        material_.roughness = pbr.get("roughnessFactor", 1.0);
        read_slot(pbr, "baseColorTexture", LARDER_TEXTURE_ALBEDO);
        read_slot(pbr, "metallicRoughnessTexture", LARDER_TEXTURE_METALLIC_ROUGHNESS);
    }

    void read_extensions(const Json& extensions) {
        material_.unlit = extensions.find("KHR_materials_unlit") ? 1 : 0;
        if (const auto strength = extensions.find("KHR_materials_emissive_strength")) {
            material_.emissive_strength = strength->get("emissiveStrength", 1.0);
        }
        for (const auto& [name, keys] : sdk::material_extensions()) {
            if (const auto object = extensions.find(name)) {
                for (const MaterialKey& key : keys) {
                    read_key(*object, key);
                }
            }
        }
    }

    void read_key(const Json& object, const MaterialKey& key) {
        if (const auto* number = std::get_if<MaterialKey::Number>(&key.target)) {
            material_.** number = object.get(key.name, material_.**number);
        } else if (const auto* colour = std::get_if<MaterialKey::Colour>(&key.target)) {
            read_numbers(object, key.name, material_.**colour);
        } else {
            const auto role = std::get<larder_texture_role>(key.target);
            if (const auto info = read_slot(object, key.name, role);
                info && role == LARDER_TEXTURE_CLEARCOAT_NORMAL) {
                material_.clearcoat_normal_scale = info->get("scale", 1.0);
            }
        }
    }

    std::optional<Json> read_slot(const Json& object, std::string_view key, larder_texture_role role) {
        const auto info = object.find(key);
        if (!info) {
            return info;
        }
        MaterialSlot slot = at(textures_, (*info)["index"]);
        slot.texture.role = role;
        slot.texture.uv_set = info->get<std::uint32_t>("texCoord", 0);
        if (const auto transform = extension(*info, "KHR_texture_transform")) {
            read_numbers(*transform, "offset", slot.texture.offset);
            read_numbers(*transform, "scale", slot.texture.scale);
            slot.texture.rotation = transform->get("rotation", 0.0);
            slot.texture.uv_set = transform->get("texCoord", slot.texture.uv_set);
        }
        if (slot.image.image.path.size > 0) {
            slots_.push_back(slot);
        }
        return info;
    }

    const sdk::DecodeCx& cx_;
    const std::vector<MaterialSlot>& textures_;
    larder_material& material_;
    std::vector<MaterialSlot> slots_;
};

} // namespace

void read_materials(const Document& document, Model& model) {
    const std::vector<MaterialSlot> textures = read_textures(document);
    std::size_t index = 0;
    model.materials = keep_list(document.cx, document.root, "materials", [&](const Json& material) {
        larder_ref reference{};
        MaterialReader(document.cx, textures, add_material(document.cx, index++, reference)).read(material);
        return reference;
    });
}

} // namespace larder::model::gltf
