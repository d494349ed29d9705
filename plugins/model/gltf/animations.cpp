#include "gltf/document.hpp"

namespace larder::model::gltf {
namespace {

constexpr std::size_t matrix_size = 16;

// In the order of larder_animated.
constexpr auto properties = std::to_array<std::string_view>({"translation", "rotation", "scale", "weights"});

larder_model_skin read_skin(const Document& document, const Json& json) {
    const sdk::DecodeCx& cx = document.cx;
    const auto joints = keep_numbers<std::uint32_t>(cx, json, "joints");
    std::span<float> matrices;
    if (const auto index = json.find("inverseBindMatrices")) {
        const Accessor& accessor = at(document.accessors, *index);
        if (accessor.components != matrix_size || accessor.count < joints.count) {
            index->fail("must be an accessor with a MAT4 for each joint");
        }
        matrices = accessor.keep_as_floats(cx);
    } else {
        matrices = cx.allocate<float>(joints.count * matrix_size, LARDER_MEMORY_UNINITIALISED);
        for (std::size_t i = 0; i < matrices.size(); i += matrix_size) {
            std::ranges::copy(lone_node.matrix, &matrices[i]);
        }
    }
    return {keep_text(cx, json),
            optional_index(json, "skeleton"),
            joints,
            {matrices.data(), joints.count * matrix_size},
            keep_extras(cx, json)};
}

struct Sampler {
    const Accessor* times;
    const Accessor* values;
    larder_interpolation interpolation;
};

Sampler read_sampler(const Document& document, const Json& json) {
    const auto interpolation = json.find("interpolation");
    const Accessor& times = at(document.accessors, json["input"]);
    if (times.components != 1) {
        json["input"].fail("must be an accessor of single numbers");
    }
    return {&times, &at(document.accessors, json["output"]),
            interpolation ? choice(*interpolation, {"LINEAR", "STEP", "CUBICSPLINE"}) : 0};
}

larder_model_animation read_animation(const Document& document, const Json& json) {
    const sdk::DecodeCx& cx = document.cx;
    const auto samplers =
        read_list(json, "samplers", [&](const Json& sampler) { return read_sampler(document, sampler); });
    std::vector<larder_model_channel> channels;
    float duration = 0;
    for (const Json& channel : list(json, "channels")) {
        const Json target = channel["target"];
        const auto path = target["path"].as<std::string_view>();
        const auto property =
            static_cast<larder_animated>(std::ranges::find(properties, path) - properties.begin());
        const auto node = target.find("node");
        if (!node || property == properties.size()) {
            cx.warn("unsupported",
                    "a channel that animates '" + std::string(path) +
                        "' is left out: it is not a node's transform or weights",
                    target.place());
            continue;
        }
        const Sampler& sampler = at(samplers, channel["sampler"]);
        const auto times = sampler.times->keep_as_floats(cx);
        const auto values = sampler.values->keep_as_floats(cx);
        channels.push_back({node->as<std::uint32_t>(),
                            property,
                            sampler.interpolation,
                            {times.data(), times.size()},
                            {values.data(), values.size()}});
        duration = std::max(duration, times.back());
    }
    return {keep_text(cx, json), duration, cx.keep(channels), keep_extras(cx, json)};
}

} // namespace

void read_animations(const Document& document, Model& model) {
    model.skins = keep_list(document.cx, document.root, "skins",
                            [&](const Json& skin) { return read_skin(document, skin); });
    model.animations = keep_list(document.cx, document.root, "animations",
                                 [&](const Json& animation) { return read_animation(document, animation); });
}

} // namespace larder::model::gltf
