// Only what differs from its default is written.
#include "fmat.hpp"
#include "json_writer.hpp"

#include <fmt/core.h>

namespace larder::material {
namespace {

using namespace sdk;

[[noreturn]] void refuse(std::string_view what) {
    throw Error("unsupported", fmt::format(".fmat cannot hold {}", what));
}

void require_writable(const Material& material) {
    for (const larder_material_image& image : view(material.images)) {
        if (image.name.size == 0) {
            refuse(fmt::format("the embedded image '{}'; save it as a file first", view(image.image.label)));
        }
    }
    for (const Texture& texture : view(material.textures)) {
        if (texture.uv_set != 0) {
            refuse(fmt::format("a texture that uses UV set {}", texture.uv_set));
        }
        if (role_of_slot(view(texture.name)) != LARDER_TEXTURE_CUSTOM) {
            refuse(fmt::format("a custom texture called '{}'", view(texture.name)));
        }
    }
    if (material.clearcoat_normal_scale != 1 &&
        larder_material_find_texture(&material, LARDER_TEXTURE_CLEARCOAT_NORMAL) == nullptr) {
        refuse("a clearcoat's normal scale without its texture");
    }
    for (const std::string_view key : top_level_keys) {
        if (material.extras.nodes.count > 0 &&
            larder_json_member(&material.extras, material.extras.nodes.data, str(key)) != nullptr) {
            refuse(fmt::format("an extra key called '{}'", key));
        }
    }
}

class Writer {
public:
    explicit Writer(const Material& material) : material_(material) {}

    std::string write() && {
        out_.open_object("");
        out_.string("format", format_name);
        out_.literal("version", std::to_string(format_version));
        out_.literal("requires", "[]");
        out_.string("generator", "larder");
        out_.literal("fmat", std::to_string(format_version));
        shader("lighting", material_.lighting);
        surface();
        shader("lightingModel", material_.lighting_model);
        textures();
        extensions();
        text("parameterBlock", material_.parameter_block, defaults_.parameter_block);
        parameters();
        hints();
        if (material_.extras.nodes.count > 0) {
            out_.members(material_.extras);
        }
        out_.close();
        return out_.text() + '\n';
    }

private:
    void text(std::string_view key, larder_str value, larder_str fallback = {}) {
        if (view(value) != view(fallback)) {
            out_.string(key, view(value));
        }
    }

    void flag(std::string_view key, larder_bool value, bool fallback) {
        if ((value != 0) != fallback) {
            out_.literal(key, fallback ? "false" : "true");
        }
    }

    void number(std::string_view key, double value, double fallback) {
        if (value != fallback) {
            out_.number(key, value);
        }
    }
    void number(std::string_view key, double Material::* member) {
        number(key, material_.*member, defaults_.*member);
    }

    void choice(std::string_view key, std::span<const std::string_view> names, std::uint32_t value) {
        text(key, str(names[value]), str(names[0]));
    }

    void list(std::string_view key, const auto& numbers) {
        out_.open_list(key);
        for (const auto value : numbers) {
            out_.number("", value);
        }
        out_.close();
    }
    void list(std::string_view key, const auto& numbers, const auto& fallback) {
        if (!std::ranges::equal(numbers, fallback)) {
            list(key, numbers);
        }
    }

    void surface() {
        text("name", material_.name);
        list("baseColor", material_.base_colour);
        for (const auto& [key, member] : surface_numbers) {
            number(key, member);
        }
        list("emissive", material_.emissive, defaults_.emissive);
        number("emissiveStrength", &Material::emissive_strength);
        choice("alphaMode", alpha_modes, material_.alpha_mode);
        number("alphaCutoff", &Material::alpha_cutoff);
        flag("doubleSided", material_.double_sided, false);
        flag("unlit", material_.unlit, false);
    }

    void shader(std::string_view key, const Shader& value) {
        if (value.shading >= LARDER_SHADING_UNLIT) {
            out_.string(key, built_in_shaders.at(value.shading - LARDER_SHADING_UNLIT));
        } else if (value.shading == LARDER_SHADING_CUSTOM) {
            out_.open_object(key);
            out_.string("shader", view(value.name));
            text("label", value.label, value.name);
            text("vertexShader", value.vertex_shader);
            for (const ShaderFlag& input : shader_flags) {
                flag(input.name, value.*input.member, input.fallback(value));
            }
            out_.close();
        }
    }

    void slot(std::string_view key, const Texture& texture) {
        const std::string_view path = view(view(material_.images)[texture.image].name);
        out_.open_object(key);
        out_.string("path", path);
        for (const auto& [name, member] : filters) {
            flag(name, texture.*member, true);
        }
        choice("wrapS", wraps, texture.wrap_s);
        choice("wrapT", wraps, texture.wrap_t);
        out_.open_object("transform");
        list("offset", texture.offset, default_texture.offset);
        list("scale", texture.scale, default_texture.scale);
        number("rotation", texture.rotation, 0);
        out_.close_unless_empty();
        if (texture.role == LARDER_TEXTURE_CLEARCOAT_NORMAL) {
            number("scale", &Material::clearcoat_normal_scale);
        }
        if (out_.count() > 1) {
            out_.close();
        } else {
            out_.take_back();
            out_.string(key, path);
        }
    }

    void slot(std::string_view key, larder_texture_role role) {
        if (const Texture* texture = larder_material_find_texture(&material_, role)) {
            slot(key, *texture);
        }
    }

    void textures() {
        out_.open_object("textures");
        for (const auto& [key, role] : standard_slots) {
            slot(key, role);
        }
        for (const Texture& texture : view(material_.textures)) {
            if (texture.role == LARDER_TEXTURE_CUSTOM) {
                slot(view(texture.name), texture);
            }
        }
        out_.close_unless_empty();
    }

    void extensions() {
        out_.open_object("extensions");
        for (const auto& [name, keys] : material_extensions()) {
            out_.open_object(name);
            for (const auto& [key, target] : keys) {
                if (const auto* member = std::get_if<MaterialKey::Number>(&target)) {
                    number(key, *member);
                } else if (const auto* colour = std::get_if<MaterialKey::Colour>(&target)) {
                    list(key, material_.**colour, defaults_.**colour);
                } else {
                    slot(key, std::get<larder_texture_role>(target));
                }
            }
            out_.close_unless_empty();
        }
        out_.close_unless_empty();
    }

    void parameters() {
        out_.open_object("parameters");
        for (const auto& [name, values] : view(material_.parameters)) {
            list(view(name), view(values));
        }
        out_.close_unless_empty();
    }

    void hints() {
        out_.open_object("hints");
        for (const Hint& hint : view(material_.hints)) {
            out_.open_object(view(hint.name));
            out_.string("kind", hint_kinds.at(hint.kind));
            switch (hint.kind) {
            case LARDER_HINT_RANGE: range(hint); break;
            case LARDER_HINT_COLOUR: out_.number("channels", static_cast<double>(hint.channels)); break;
            case LARDER_HINT_TEXTURE: hinted_extensions(hint); break;
            default: choices(hint);
            }
            text("label", hint.label);
            text("help", hint.help);
            out_.close();
        }
        out_.close_unless_empty();
    }

    void range(const Hint& hint) {
        out_.number("min", hint.min);
        out_.number("max", hint.max);
        if (hint.has_step != 0) {
            out_.number("step", hint.step);
        }
    }

    void hinted_extensions(const Hint& hint) {
        out_.open_list("extensions");
        for (const larder_str extension : view(hint.extensions)) {
            out_.string("", view(extension));
        }
        out_.close();
    }

    void choices(const Hint& hint) {
        out_.open_list("values");
        for (const auto& [value, label] : view(hint.choices)) {
            if (view(label) == view(value)) {
                out_.string("", view(value));
            } else {
                out_.open_object("");
                out_.string("value", view(value));
                out_.string("label", view(label));
                out_.close();
            }
        }
        out_.close();
    }

    const Material& material_;
    const Material defaults_ = larder_material_default();
    JsonWriter out_;
};

} // namespace

void encode_fmat(EncodeCx& cx, const Material& material) {
    require_writable(material);
    cx.write(Writer(material).write());
}

} // namespace larder::material
