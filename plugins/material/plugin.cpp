#include "fmat.hpp"

#include <larder/kinds/image.h>
#include <larder/sdk/plugin.hpp>
#include <larder/sdk/validate.hpp>

#include <set>

namespace larder::material {
namespace {

using namespace sdk;

void require_distinct_names(const char* noun, const auto& items) {
    std::set<std::string_view> names;
    for (std::size_t i = 0; i < items.size(); ++i) {
        Item{noun, i}.require(names.insert(view(items[i].name)).second, "has the name of an earlier one");
    }
}

void validate_textures(const Material& material) {
    const auto textures = view(material.textures);
    std::size_t standard = 0;
    std::uint64_t images_used = 0;
    for (std::size_t i = 0; i < textures.size(); ++i) {
        const Texture& texture = textures[i];
        const Item item{"texture", i};
        item.require(texture.image < material.images.count, "has an image out of range");
        item.require(texture.image <= images_used, "has an image out of the order of first use");
        images_used += texture.image == images_used ? 1 : 0;
        if (texture.role != LARDER_TEXTURE_CUSTOM) {
            item.require(i == 0 || rank_of(textures[i - 1].role) < texture.role,
                         "is out of order, or repeats a role");
            item.require(texture.name.size == 0, "has both a role and a name");
            ++standard;
        }
    }
    require_distinct_names("custom texture", textures.subspan(standard));

    for (std::size_t i = 0; i < material.images.count; ++i) {
        const larder_ref& image = material.images.data[i].image;
        const Item item{"image", i};
        item.require(i < images_used, "has no texture");
        item.require(image.path.size == 0 || view(image.kind) == view(larder_image_type.name),
                     "refers to another kind");
    }
}

void validate_material(const Material& material, const Reporter& /*reporter*/) {
    Material bounded = material;
    bounded.attenuation_distance =
        material.attenuation_distance == HUGE_VAL ? 0 : material.attenuation_distance;
    require_finite(bounded);
    validate_textures(material);
    require_distinct_names("parameter", view(material.parameters));
    require_distinct_names("hint", view(material.hints));
    require_tree(material.extras);
    Item{"JSON node", 0}.require(material.extras.nodes.count == 0 ||
                                     material.extras.nodes.data->tag == LARDER_JSON_OBJECT,
                                 "of the extras is not an object");
}

bool sniff_fmat(Bytes prefix) {
    const std::string_view start = as_text(prefix).substr(0, 64);
    return start.find(R"("fmat")") != std::string_view::npos ||
           start.find(R"("f3d.fmat")") != std::string_view::npos;
}

void start(Registrar& registrar) {
    registrar.kind<Material>({.validate = validate_material});
    registrar.format<Material>({
        .id = "larder.fmat",
        .extensions = {"fmat"},
        .flags = LARDER_FORMAT_TEXT,
        .sniff = sniff_fmat,
        .decode = decode_fmat,
        .encode = encode_fmat,
    });
}

} // namespace
} // namespace larder::material

LARDER_PLUGIN("larder.material", LARDER_RELEASE, larder::material::start, "larder.data")
