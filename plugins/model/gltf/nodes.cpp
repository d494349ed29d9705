#include "gltf/document.hpp"

#include <numbers>

namespace larder::model::gltf {
namespace {

using sdk::DecodeCx;

constexpr std::string_view lights_extension = "KHR_lights_punctual";

Node read_node(const DecodeCx& cx, const Json& json) {
    Node node = lone_node;
    node.name = keep_text(cx, json);
    node.mesh = optional_index(json, "mesh");
    node.skin = optional_index(json, "skin");
    node.camera = optional_index(json, "camera");
    if (const auto lit = extension(json, lights_extension)) {
        node.light = (*lit)["light"].as<std::uint32_t>();
    }
    read_numbers(json, "translation", node.translation);
    read_numbers(json, "rotation", node.rotation);
    read_numbers(json, "scale", node.scale);
    read_numbers(json, "matrix", node.matrix);
    node.children = keep_numbers<std::uint32_t>(cx, json, "children");
    node.weights = keep_numbers<float>(cx, json, "weights");
    node.extras = keep_extras(cx, json);
    return node;
}

larder_model_camera read_camera(const DecodeCx& cx, const Json& json) {
    larder_model_camera camera{.name = keep_text(cx, json), .extras = keep_extras(cx, json)};
    camera.orthographic = static_cast<larder_bool>(choice(json["type"], {"perspective", "orthographic"}));
    const Json lens = json[json["type"].as<std::string_view>()];
    if (camera.orthographic != 0) {
        camera.half_width = lens["xmag"].as<float>();
        camera.half_height = lens["ymag"].as<float>();
    } else {
        camera.field_of_view = lens["yfov"].as<float>();
        camera.aspect_ratio = lens.get("aspectRatio", 0.0F);
    }
    camera.near_plane = lens["znear"].as<float>();
    camera.far_plane = lens.get("zfar", 0.0F);
    return camera;
}

larder_model_light read_light(const DecodeCx& cx, const Json& json) {
    larder_model_light light{.name = keep_text(cx, json),
                             .shape = choice(json["type"], {"point", "spot", "directional"}),
                             .colour = {1, 1, 1},
                             .intensity = json.get("intensity", 1.0F),
                             .range = json.get("range", 0.0F),
                             .extras = keep_extras(cx, json)};
    read_numbers(json, "color", light.colour);
    if (light.shape == LARDER_LIGHT_SPOT) {
        light.inner_angle = json["spot"].get("innerConeAngle", 0.0F);
        light.outer_angle = json["spot"].get("outerConeAngle", std::numbers::pi_v<float> / 4);
    }
    return light;
}

} // namespace

void read_nodes(const Document& document, Model& model) {
    const DecodeCx& cx = document.cx;
    const Json& root = document.root;

    const std::vector<Json> listed = list(root, "nodes");
    const auto nodes = cx.allocate<Node>(listed.size(), LARDER_MEMORY_UNINITIALISED);
    std::ranges::transform(listed, nodes.begin(), [&](const Json& node) { return read_node(cx, node); });
    for (std::uint32_t parent = 0; parent < nodes.size(); ++parent) {
        for (const std::uint32_t child : sdk::view(nodes[parent].children)) {
            if (child < nodes.size()) {
                nodes[child].parent = parent;
            }
        }
    }
    model.nodes = {nodes.data(), nodes.size()};

    model.scenes = keep_list(cx, root, "scenes", [&](const Json& scene) {
        const auto roots = keep_numbers<std::uint32_t>(cx, scene, "nodes");
        if (roots.count == 0) {
            cx.warn("empty", "a scene has no nodes", scene.place());
        }
        return larder_model_scene{keep_text(cx, scene), roots, keep_extras(cx, scene)};
    });
    model.scene = root.get<std::uint32_t>("scene", model.scenes.count > 0 ? 0 : LARDER_NO_INDEX);
    if (model.scenes.count == 0 && nodes.empty() && model.meshes.count == 0) {
        cx.warn("empty", "it has no scenes, nodes or meshes");
    }

    model.cameras = keep_list(cx, root, "cameras", [&](const Json& camera) { return read_camera(cx, camera); });
    if (const auto lights = extension(root, lights_extension)) {
        model.lights =
            keep_list(cx, *lights, "lights", [&](const Json& light) { return read_light(cx, light); });
    }
}

} // namespace larder::model::gltf
