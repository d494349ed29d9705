#include "fields.hpp"
#include "fmat.hpp"

#include <larder/kinds/image.h>
#include <larder/sdk/lines.hpp>

#include <fmt/core.h>

namespace larder::material {
namespace {

using namespace sdk;

constexpr auto image_extensions = std::to_array<std::string_view>({".png", ".jpg", ".jpeg", ".ktx2"});

float zero(std::size_t /*index*/) {
    return 0;
}
float one(std::size_t /*index*/) {
    return 1;
}
float black_and_opaque(std::size_t index) {
    return index == 3 ? 1 : 0;
}

bool is_string(const std::optional<Json>& value) {
    return value && value->tag() == LARDER_JSON_STRING;
}

/// The string that an object has under `key`, or else the value itself if that is one.
std::optional<std::string_view> string_or_member(const Json& value, std::string_view key) {
    const auto text = value.tag() == LARDER_JSON_OBJECT ? value.find(key) : value;
    return is_string(text) ? std::optional(text->as<std::string_view>()) : std::nullopt;
}

std::vector<Json> members_of(const std::optional<Json>& object) {
    auto members = object ? object->object() : std::vector<Json>();
    std::erase_if(members, [](const Json& member) { return member.tag() == LARDER_JSON_NULL; });
    return members;
}

// The parser takes comments and trailing commas, which other readers of .fmat refuse and a rewrite would lose.
void require_strict_json(std::string_view text) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '"') {
            for (++i; text[i] != '"'; ++i) {
                i += text[i] == '\\' ? 1 : 0;
            }
        } else if (text[i] == '/' || (text[i] == ',' && std::string_view("]}").find(
                                                            text[text.find_first_not_of(blanks, i + 1)]) !=
                                                            std::string_view::npos)) {
            throw Error("parse", "a material is strict JSON, without comments or trailing commas",
                        {static_cast<std::uint32_t>(std::ranges::count(text.substr(0, i), '\n') + 1)});
        }
    }
}

void check_envelope(Fields& root) {
    const auto format = root.find("format");
    const auto older = root.find("fmat");
    if (format ? !is_string(format) || format->as<std::string_view>() != format_name : !older) {
        throw Error("parse",
                    fmt::format(R"(not a material: it needs "format": "{}" or "fmat": 1)", format_name),
                    format ? format->place() : Place{});
    }
    const auto newer = root.find("version");
    if (const auto& stated = newer ? newer : older) {
        const auto version = stated->as<double>();
        if (version < 1 || version != std::trunc(version)) {
            stated->fail("must be a whole number from 1");
        }
        if (version > format_version) {
            throw Error(
                "unsupported",
                fmt::format("it has version {}, and only version {} is supported", version, format_version),
                stated->place());
        }
    }
    if (const auto required = root.find("requires")) {
        std::string names;
        for (const Json& feature : required->array()) {
            names += fmt::format("{}'{}'", names.empty() ? "" : ", ", feature.as<std::string_view>());
        }
        if (!names.empty()) {
            throw Error("unsupported", "it requires what is not supported: " + names, required->place());
        }
    }
}

/// Where a built-in shader's flag is not the default.
std::optional<bool> built_in_flag(larder_shading shading, larder_bool Shader::* flag) {
    const bool normals = shading == LARDER_SHADING_NORMALS;
    if (((normals || shading == LARDER_SHADING_UNLIT) &&
         (flag == &Shader::material_maps || flag == &Shader::material_parameters)) ||
        (normals && (flag == &Shader::frag_info || flag == &Shader::albedo_texture)) ||
        (shading == LARDER_SHADING_LAMBERT && flag == &Shader::metallic_roughness_map)) {
        return false;
    }
    if (shading == LARDER_SHADING_PBR && (flag == &Shader::metallic || flag == &Shader::environment)) {
        return true;
    }
    return std::nullopt;
}

class Reader {
public:
    Reader(const DecodeCx& cx, Material& material) : cx_(cx), material_(material) {}

    void read(const Json& document) {
        Fields root(cx_, document);
        check_envelope(root);
        material_ = default_material(cx_);
        read_surface(root);
        material_.lighting = shader(root.find("lighting"));
        material_.lighting_model = shader(root.find("lightingModel"));
        for (const Json& slot : members_of(root.find("textures"))) {
            read_slot(slot, role_of_slot(slot.key()));
        }
        read_extensions(root);
        keep_textures(cx_, slots_, material_);
        root.read("parameterBlock", material_.parameter_block);
        read_parameters(root);
        read_hints(root);
        keep_unknown_keys(document);
    }

private:
    void read_surface(Fields& root) {
        root.read("name", material_.name);
        root.read_colour("baseColor", material_.base_colour, black_and_opaque);
        for (const auto& [key, member] : surface_numbers) {
            root.read(key, material_.*member);
        }
        root.read_colour("emissive", material_.emissive, zero);
        root.read("emissiveStrength", material_.emissive_strength);
        root.read_choice("alphaMode", alpha_modes, material_.alpha_mode);
        root.read("alphaCutoff", material_.alpha_cutoff);
        root.read("doubleSided", material_.double_sided);
        root.read("unlit", material_.unlit);
    }

    Shader shader(const std::optional<Json>& value) const {
        if (!value) {
            return {};
        }
        if (!string_or_member(*value, "shader")) {
            complain(cx_, *value, "is neither a shader's name nor an object with a 'shader'; it is ignored");
            return {};
        }
        return is_string(value) ? built_in_shader(*value) : custom_shader(*value);
    }

    Shader built_in_shader(const Json& value) const {
        const auto typed = value.as<std::string_view>();
        const auto known = std::ranges::find_if(
            built_in_shaders, [&](std::string_view name) { return equal_ignoring_case(name, typed); });
        if (known == built_in_shaders.end()) {
            complain(cx_, value,
                     fmt::format("names the unknown shader '{}', and is ignored{}", typed,
                                 cx_.suggest(typed, built_in_shaders)));
            return {};
        }
        const larder_str name = cx_.keep(*known);
        Shader made{static_cast<larder_shading>(known - built_in_shaders.begin()) + LARDER_SHADING_UNLIT, name,
                    name};
        for (const ShaderFlag& flag : shader_flags) {
            made.*flag.member = built_in_flag(made.shading, flag.member).value_or(flag.fallback(made)) ? 1 : 0;
        }
        return made;
    }

    Shader custom_shader(const Json& object) const {
        Fields fields(cx_, object);
        Shader made{LARDER_SHADING_CUSTOM};
        fields.read("shader", made.name);
        made.label = made.name;
        fields.read("label", made.label);
        fields.read("vertexShader", made.vertex_shader);
        for (const ShaderFlag& flag : shader_flags) {
            made.*flag.member = flag.fallback(made) ? 1 : 0;
            fields.read(flag.name, made.*flag.member);
        }
        fields.finish();
        return made;
    }

    void read_slot(const Json& value, larder_texture_role role) {
        const std::string_view path = string_or_member(value, "path").value_or("");
        if (path.empty()) {
            complain(cx_, value, "is neither a path nor an object with a 'path'; the texture is dropped");
            return;
        }
        auto& [texture, image] = slots_.emplace_back();
        const std::uint32_t line = (is_string(value) ? value : value["path"]).place().line;
        image = {cx_.keep(path), cx_.refer<larder_image>(path, {.need = LARDER_NEED_OPTIONAL, .line = line})};
        texture.role = role;
        texture.name = role == LARDER_TEXTURE_CUSTOM ? cx_.keep(value.key()) : larder_str{};
        if (value.tag() != LARDER_JSON_OBJECT) {
            return;
        }
        Fields fields(cx_, value);
        fields.find("path");
        for (const auto& [key, member] : filters) {
            fields.read(key, texture.*member);
        }
        fields.read_choice("wrapS", wraps, texture.wrap_s);
        fields.read_choice("wrapT", wraps, texture.wrap_t);
        if (auto transform = fields.object("transform")) {
            transform->read_pair("offset", texture.offset);
            transform->read_pair("scale", texture.scale);
            transform->read("rotation", texture.rotation);
            transform->finish();
        }
        if (role == LARDER_TEXTURE_CLEARCOAT_NORMAL) {
            fields.read("scale", material_.clearcoat_normal_scale);
        }
        fields.finish();
    }

    void read_extensions(Fields& root) {
        auto extensions = root.object("extensions");
        if (!extensions) {
            return;
        }
        for (const auto& [name, keys] : material_extensions()) {
            if (auto fields = extensions->object(name)) {
                for (const MaterialKey& key : keys) {
                    read_extension_key(*fields, key);
                }
                fields->finish();
            }
        }
        extensions->finish();
    }

    void read_extension_key(Fields& fields, const MaterialKey& key) {
        if (const auto* number = std::get_if<MaterialKey::Number>(&key.target)) {
            fields.read(key.name, material_.**number);
        } else if (const auto* colour = std::get_if<MaterialKey::Colour>(&key.target)) {
            fields.read_colour(key.name, material_.**colour, one);
        } else if (const auto slot = fields.find(key.name)) {
            read_slot(*slot, std::get<larder_texture_role>(key.target));
        }
    }

    void read_parameters(Fields& root) {
        std::vector<larder_material_parameter> parameters;
        for (const Json& value : members_of(root.find("parameters"))) {
            std::span<float> numbers;
            if (value.is_number()) {
                numbers = cx_.allocate<float>(1);
                numbers[0] = value.as<float>();
            } else if (value.tag() == LARDER_JSON_ARRAY) {
                numbers = cx_.allocate<float>(value.array().size());
                read_numbers(cx_, value, numbers, zero);
            } else {
                complain(cx_, value, "is neither a number nor a list; the parameter is left empty");
            }
            parameters.push_back({cx_.keep(value.key()), {numbers.data(), numbers.size()}});
        }
        material_.parameters = cx_.keep(parameters);
    }

    void read_hints(Fields& root) {
        std::vector<Hint> hints;
        for (const Json& value : members_of(root.object("hints") ? root.find("hints") : std::nullopt)) {
            const std::string_view kind = is_string(value) ? "" : string_or_member(value, "kind").value_or("");
            if (const auto known = std::ranges::find(hint_kinds, kind); known != hint_kinds.end()) {
                hints.push_back(hint(value, static_cast<larder_hint_kind>(known - hint_kinds.begin())));
            } else {
                complain(cx_, value,
                         fmt::format(
                             "is dropped: a hint is an object whose 'kind' is range, color, texture or enum{}",
                             kind.empty() ? "" : fmt::format(", not '{}'", kind)));
            }
        }
        material_.hints = cx_.keep(hints);
    }

    Hint hint(const Json& object, larder_hint_kind kind) const {
        Fields fields(cx_, object);
        Hint made{.name = cx_.keep(object.key()), .kind = kind};
        fields.find("kind");
        fields.read("label", made.label);
        fields.read("help", made.help);
        if (kind == LARDER_HINT_RANGE) {
            made.max = 1;
            fields.read("min", made.min);
            fields.read("max", made.max);
            made.has_step = fields.read("step", made.step) ? 1 : 0;
        } else if (kind == LARDER_HINT_COLOUR) {
            const auto channels = fields.find("channels");
            made.channels = channels ? channels->as<std::uint32_t>() : 4;
        } else if (kind == LARDER_HINT_TEXTURE) {
            made.extensions = hinted_extensions(fields.find("extensions"));
        } else if (const auto values = fields.find("values")) {
            made.choices = choices(*values);
        }
        fields.finish();
        return made;
    }

    larder_strs hinted_extensions(const std::optional<Json>& list) const {
        std::vector<larder_str> kept;
        if (list && list->tag() == LARDER_JSON_ARRAY) {
            for (const Json& item : list->array()) {
                is_string(item) ? kept.push_back(cx_.keep(item.as<std::string_view>()))
                                : complain(cx_, *list, "has an item that is not a string; it is skipped");
            }
            return cx_.keep(kept);
        }
        if (list) {
            complain(cx_, *list, "is not a list; its default is used");
        }
        for (const std::string_view extension : image_extensions) {
            kept.push_back(cx_.keep(extension));
        }
        return cx_.keep(kept);
    }

    larder_material_choices choices(const Json& list) const {
        std::vector<larder_material_choice> kept;
        for (const Json& item : list.array()) {
            const auto value = string_or_member(item, "value");
            if (!value) {
                complain(cx_, list,
                         "has an item that is neither a string nor an object with a 'value'; it is skipped");
                continue;
            }
            larder_material_choice& choice = kept.emplace_back();
            choice.label = choice.value = cx_.keep(*value);
            if (!is_string(item)) {
                Fields fields(cx_, item);
                fields.find("value");
                fields.read("label", choice.label);
                fields.finish();
            }
        }
        return cx_.keep(kept);
    }

    void keep_unknown_keys(const Json& document) {
        std::vector<Json> unknown = document.object();
        std::erase_if(unknown,
                      [](const Json& member) { return std::ranges::count(top_level_keys, member.key()) > 0; });
        for (const Json& member : unknown) {
            cx_.warn("unknown-name",
                     fmt::format("the key '{}' is unknown, and is only kept{}", member.key(),
                                 cx_.suggest(member.key(), top_level_keys)),
                     member.place());
        }
        if (!unknown.empty()) {
            material_.extras = document.keep(cx_, unknown);
        }
    }

    const DecodeCx& cx_;
    Material& material_;
    std::vector<MaterialSlot> slots_;
};

} // namespace

void decode_fmat(DecodeCx& cx, Material& material) {
    const Json document = Json::of(cx, cx.bytes());
    require_strict_json(cx.text());
    Reader(cx, material).read(document);
}

} // namespace larder::material
