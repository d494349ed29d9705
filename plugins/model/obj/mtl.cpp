// MTL, with the usual additions for physically based shading. Only the materials that the model uses are read.
#include "obj/obj.hpp"
#include "obj/scanner.hpp"

#include <larder/kinds/image.h>
#include <larder/sdk/lines.hpp>
#include <larder/sdk/material.hpp>

#include <fmt/core.h>

#include <set>

namespace larder::model::obj {
namespace {

using Material = larder_material;
using Numbers = std::vector<float>;

constexpr double glossiest_exponent = 1000;

// Keywords are matched in lower case.
const std::map<std::string_view, double Material::*> numbers = {{"ni", &Material::ior},
                                                                {"pr", &Material::roughness},
                                                                {"pm", &Material::metallic},
                                                                {"pc", &Material::clearcoat},
                                                                {"pcr", &Material::clearcoat_roughness},
                                                                {"aniso", &Material::anisotropy},
                                                                {"anisor", &Material::anisotropy_rotation}};

const std::map<std::string_view, larder_texture_role> roles = {{"map_kd", LARDER_TEXTURE_ALBEDO},
                                                               {"map_ke", LARDER_TEXTURE_EMISSIVE},
                                                               {"map_ks", LARDER_TEXTURE_SPECULAR_COLOUR},
                                                               {"map_ps", LARDER_TEXTURE_SHEEN_COLOUR},
                                                               {"norm", LARDER_TEXTURE_NORMAL}};

// The options of a texture that the kind has no place for, and whether each takes numbers rather than a word.
const std::map<std::string_view, bool> ignored_options = {
    {"-blendu", false}, {"-blendv", false}, {"-cc", false}, {"-colorspace", false}, {"-imfchan", false},
    {"-type", false},   {"-boost", true},   {"-mm", true},  {"-t", true},           {"-texres", true}};

bool is_texture(std::string_view keyword) {
    return keyword.starts_with("map_") || keyword == "norm" || keyword == "bump" || keyword == "disp" ||
           keyword == "decal" || keyword == "refl";
}

struct Library {
    std::string name;
    /// Of the OBJ file, which names it. That is the file that makes its references.
    std::uint32_t line;

    std::string_view folder() const { return std::string_view(name).substr(0, name.rfind('/') + 1); }
};

/// One `newmtl` and the statements after it.
class MaterialReader {
public:
    MaterialReader(const sdk::DecodeCx& cx, Scanner& in, const Library& library, Material& material)
        : cx_(cx), in_(in), library_(library), material_(material) {}

    void statement(std::string_view keyword) {
        const std::string key = sdk::lower_case(keyword);
        if (is_texture(key)) {
            texture(key == "map_bump" ? "bump" : key == "map_kn" ? "norm" : key);
            return;
        }
        const Numbers values = read_numbers(SIZE_MAX);
        if (!in_.more() && !values.empty()) {
            values_[key] = values;
        } else if (!values.empty() || in_.at_digit()) {
            in_.refuse("a number");
        } else {
            cx_.warn("unsupported", fmt::format("this '{}' statement is ignored", keyword), in_.place());
        }
    }

    void finish() {
        apply_colours();
        const auto transparency = take("tr");
        const auto opacity = take("d");
        material_.base_colour[3] = opacity ? opacity->front() : transparency ? 1 - transparency->front() : 1;
        material_.alpha_mode =
            material_.base_colour[3] < 1 || slots_.contains("map_d") ? LARDER_ALPHA_BLEND : LARDER_ALPHA_OPAQUE;
        if (const auto exponent = values_.find("ns"); exponent != values_.end()) {
            material_.roughness =
                1 - std::sqrt(std::clamp(exponent->second.front() / glossiest_exponent, 0.0, 1.0));
        }
        for (const auto& [key, member] : numbers) {
            if (const auto value = take(key)) {
                material_.*member = value->front();
            }
        }

        std::vector<larder_material_parameter> parameters;
        parameters.reserve(values_.size());
        for (const auto& [key, values] : values_) {
            parameters.push_back({cx_.keep(key), cx_.keep(values)});
        }
        material_.parameters = cx_.keep(parameters);
        const auto listed = std::views::values(slots_);
        std::vector slots(listed.begin(), listed.end());
        sdk::keep_textures(cx_, slots, material_);
    }

private:
    Numbers read_numbers(std::size_t most) {
        Numbers values;
        for (std::optional<float> next; values.size() < most && in_.more() && (next = in_.try_number());) {
            values.push_back(*next);
        }
        return values;
    }

    std::optional<Numbers> take(std::string_view key) {
        auto node = values_.extract(std::string(key));
        return node ? std::optional(std::move(node.mapped())) : std::nullopt;
    }

    void apply_colours() {
        const auto apply = [&](std::string_view key, float* colour) {
            if (const auto values = take(key)) { // one number is a grey
                for (std::size_t i = 0; i < 3; ++i) {
                    colour[i] = (*values)[i < values->size() ? i : 0];
                }
            }
        };
        if (slots_.contains("map_ke")) {
            std::ranges::fill(material_.emissive, 1.0F);
        }
        apply("kd", material_.base_colour);
        apply("ks", material_.specular_colour);
        apply("ke", material_.emissive);
        apply("ps", material_.sheen_colour);
    }

    // Options may come before or after the name, which may hold spaces.
    void texture(const std::string& key) {
        sdk::MaterialSlot slot;
        std::string_view name;
        while (in_.more()) {
            if (const std::string_view word = in_.word(); !option(word, key, slot.texture)) {
                name = {name.empty() ? word.data() : name.data(), word.data() + word.size()};
            }
        }
        if (name.empty()) {
            cx_.warn("bad-value", fmt::format("'{}' names no file", key), in_.place());
            return;
        }
        std::string path =
            std::string(name.starts_with('/') ? "" : library_.folder()).append(in_.as_text(name));
        std::ranges::replace(path, '\\', '/');
        slot.image = {cx_.keep(path),
                      cx_.refer<larder_image>(path, {.need = LARDER_NEED_OPTIONAL, .line = library_.line})};
        if (const auto role = roles.find(key); role != roles.end()) {
            slot.texture.role = role->second;
        } else {
            slot.texture.name = cx_.keep(key);
        }
        slot.texture.offset[1] = 1 - slot.texture.scale[1] - slot.texture.offset[1]; // as v has been flipped
        if (!slots_.insert_or_assign(key, slot).second) {
            cx_.warn("duplicate", fmt::format("'{}' comes twice in a material; the last one counts", key),
                     in_.place());
        }
    }

    bool option(std::string_view word, const std::string& key, larder_material_texture& texture) {
        if (word == "-o" || word == "-s") {
            const Numbers values = read_numbers(3);
            std::copy_n(values.begin(), std::min<std::size_t>(values.size(), 2),
                        word == "-o" ? texture.offset : texture.scale);
        } else if (word == "-clamp") {
            texture.wrap_s = texture.wrap_t = in_.word() == "on" ? LARDER_WRAP_CLAMP : LARDER_WRAP_REPEAT;
        } else if (word == "-bm" && key == "norm") {
            material_.normal_scale = in_.number();
        } else if (word == "-bm") {
            values_[key] = {in_.number()};
        } else if (const auto ignored = ignored_options.find(word); ignored != ignored_options.end()) {
            ignored->second ? void(read_numbers(3)) : void(in_.word());
            cx_.warn("unsupported", fmt::format("the texture option '{}' is ignored", word), in_.place());
        } else {
            return false;
        }
        return true;
    }

    const sdk::DecodeCx& cx_;
    Scanner& in_;
    const Library& library_;
    Material& material_;
    std::map<std::string, Numbers> values_;
    std::map<std::string, sdk::MaterialSlot> slots_;
};

/// A name may hold spaces, escaped or not, so only one after ".mtl" starts the next.
std::vector<std::string> library_names(std::string_view list) {
    std::vector<std::string> names(1);
    for (std::size_t i = 0; i < list.size(); ++i) {
        std::string& name = names.back();
        if (list[i] != ' ' && list[i] != '\t') {
            name += list.substr(i).starts_with("\\ ") ? list[++i] : list[i] == '\\' ? '/' : list[i];
        } else if (name.size() >= 4 &&
                   sdk::equal_ignoring_case(std::string_view(name).substr(name.size() - 4), ".mtl")) {
            names.emplace_back();
        } else if (!name.empty()) {
            name += list[i];
        }
    }
    std::erase_if(names, [](const std::string& name) { return name.empty() || name.starts_with('#'); });
    return names;
}

/// The materials that have been used, but not yet found. The first definition of each counts.
using Wanted = std::pmr::map<std::string_view, Material*>;

void read_library(const sdk::DecodeCx& cx, const Library& library, Wanted& wanted) {
    std::string_view text;
    if (!cx.attempt([&] { text = sdk::as_text(cx.read(library.name)); })) {
        return;
    }
    Scanner in(cx, text, library.name);
    for (auto keyword = in.next_statement(); !keyword.empty();) {
        const auto begins_material = [&] { return sdk::equal_ignoring_case(keyword, "newmtl"); };
        const auto found = begins_material() ? wanted.extract(in.name()) : Wanted::node_type();
        keyword = in.next_statement();
        if (found) {
            MaterialReader reader(cx, in, library, *found.mapped());
            for (; !keyword.empty() && !begins_material(); keyword = in.next_statement()) {
                reader.statement(keyword);
            }
            reader.finish();
        }
    }
}

} // namespace

void read_materials(const sdk::DecodeCx& cx, const Contents& contents, Model& model) {
    const auto references = cx.allocate<larder_ref>(contents.materials.size());
    Wanted wanted(contents.memory);
    for (const auto& [name, index] : contents.materials) {
        (wanted[name] = &add_material(cx, index, references[index]))->name = cx.keep(name);
    }
    model.materials = {references.data(), references.size()};

    std::set<std::string> read;
    for (const LibraryList& list : contents.library_lists) {
        for (const std::string& name : library_names(list.names)) {
            if (read.insert(name).second) {
                read_library(cx, {name, list.line}, wanted);
            }
        }
    }
    for (const auto& [name, material] : wanted) {
        cx.warn("unknown-name",
                fmt::format("no library defines the material '{}'; it has every default", name));
    }
}

} // namespace larder::model::obj
