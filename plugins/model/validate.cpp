// Proves what <larder/kinds/model.h> promises, in time that is linear in the model's size.
#include "model.hpp"

#include <larder/sdk/validate.hpp>

#include <map>
#include <tuple>

namespace larder::model {
namespace {

using sdk::Item;
using sdk::require_tree;
using sdk::view;

bool in_range_or_none(std::uint32_t index, std::uint64_t count) {
    return index < count || index == LARDER_NO_INDEX;
}

bool fits(larder_bytes buffer, std::uint64_t offset, std::uint64_t size) {
    return offset % 4 == 0 && offset <= buffer.count && size <= buffer.count - offset;
}

template <class Integer>
std::uint32_t largest(const std::uint8_t* values, std::size_t count) {
    Integer most = 0;
    for (std::size_t i = 0; i < count; ++i) {
        most = std::max(most, load<Integer>(values + (i * sizeof most)));
    }
    return most;
}

bool has_its_shape(const Attribute& attribute, bool in_target) {
    const std::uint32_t count = attribute.components;
    switch (attribute.semantic) {
    case LARDER_VERTEX_POSITION:
    case LARDER_VERTEX_NORMAL: return count == 3;
    case LARDER_VERTEX_TANGENT: return count == (in_target ? 3 : 4);
    case LARDER_VERTEX_UV: return count == 2;
    case LARDER_VERTEX_COLOUR: return count == 3 || count == 4;
    case LARDER_VERTEX_JOINTS:
        return count == 4 && !in_target && attribute.normalised == 0 &&
               (attribute.component == LARDER_COMPONENT_U8 || attribute.component == LARDER_COMPONENT_U16);
    case LARDER_VERTEX_WEIGHTS: return count == 4;
    default: return count >= 1 && count <= 4;
    }
}

class Validator {
public:
    explicit Validator(const Model& model) : model_(model), joints_needed_(view(model.meshes).size()) {}

    void validate() {
        sdk::require_finite(model_);
        require_tree(model_.extras);
        Item{"scene", model_.scene}.require(in_range_or_none(model_.scene, model_.scenes.count),
                                            "is the default, but does not exist");
        for (std::size_t i = 0; i < model_.materials.count; ++i) {
            const larder_ref& material = model_.materials.data[i];
            Item{"material", i}.require(material.path.size > 0 &&
                                            view(material.kind) == view(larder_material_type.name),
                                        "does not refer to a material");
        }
        each("mesh", model_.meshes, &Validator::check_mesh);
        each("skin", model_.skins, &Validator::check_skin);
        each("node", model_.nodes, &Validator::check_node);
        check_trees();
        each("scene", model_.scenes, &Validator::check_scene);
        each("animation", model_.animations, &Validator::check_animation);
        for (const auto& camera : view(model_.cameras)) {
            require_tree(camera.extras);
        }
        for (const auto& light : view(model_.lights)) {
            require_tree(light.extras);
        }
    }

private:
    void each(const char* noun, const auto& items, auto check) {
        for (std::size_t i = 0; i < items.count; ++i) {
            require_tree(items.data[i].extras);
            (this->*check)(items.data[i], Item{noun, i});
        }
    }

    void check_mesh(const Mesh& mesh, Item item) {
        for (const Primitive& primitive : view(mesh.primitives)) {
            require_tree(primitive.extras);
            item.require(in_range_or_none(primitive.material, model_.materials.count),
                         "has a material that does not exist");
            item.require(primitive.vertex_count > 0 && primitive.attributes.count > 0 &&
                             primitive.attributes.data->semantic == LARDER_VERTEX_POSITION,
                         "has a primitive without positions");
            check_attributes(primitive.attributes, primitive.vertex_count, false, item);
            item.require(primitive.targets.count == 0 || primitive.targets.count == mesh.morphs.count,
                         "has primitives that differ in their number of morph targets");
            for (const larder_model_target& target : view(primitive.targets)) {
                check_attributes(target.attributes, primitive.vertex_count, true, item);
            }
            check_indices(primitive, item);
        }
    }

    void check_attributes(larder_model_attributes attributes, std::uint32_t vertex_count, bool in_target,
                          Item item) {
        for (const Attribute& attribute : view(attributes)) {
            item.require(has_its_shape(attribute, in_target),
                         "has an attribute of the wrong type for what it means");
            item.require(value_size(attribute) > 0,
                         "has an attribute whose component is newer than this version of Larder");
            item.require(reinterpret_cast<std::uintptr_t>(model_.vertices.data) % 4 == 0 &&
                             attribute.stride % 4 == 0 && attribute.stride >= value_size(attribute) &&
                             fits(model_.vertices, attribute.offset,
                                  (std::uint64_t{attribute.stride} * (vertex_count - 1)) +
                                      padded(value_size(attribute))),
                         "has an attribute that is misaligned or lies outside the vertex buffer");
            if (attribute.semantic == LARDER_VERTEX_JOINTS) {
                joints_needed_[item.index] =
                    std::max(joints_needed_[item.index], joints_used(attribute, vertex_count, item));
            }
        }
    }

    static std::uint32_t value_size(const Attribute& attribute) {
        return attribute.components * larder_component_size(attribute.component);
    }

    std::uint32_t joints_used(const Attribute& joints, std::uint32_t vertex_count, Item item) {
        const auto [known, added] =
            joints_seen_.try_emplace({joints.offset, joints.stride, joints.component, vertex_count}, 0);
        if (added) {
            joint_bytes_ += std::uint64_t{vertex_count} * value_size(joints);
            item.require(joint_bytes_ <= model_.vertices.count, "has joints that overlap others");
            for (std::size_t i = 0; i < vertex_count; ++i) {
                const std::uint8_t* four = model_.vertices.data + joints.offset + (i * joints.stride);
                const std::uint32_t most = joints.component == LARDER_COMPONENT_U8
                                               ? largest<std::uint8_t>(four, 4)
                                               : largest<std::uint16_t>(four, 4);
                known->second = std::max(known->second, most + 1);
            }
        }
        return known->second;
    }

    void check_indices(const Primitive& primitive, Item item) {
        const std::uint32_t count = primitive.index_count;
        item.require((count > 0 ? count : primitive.vertex_count) % group_size(primitive.topology) == 0,
                     "has an incomplete triangle or line");
        item.require(count > 0 ? primitive.index_size == 2 || primitive.index_size == 4
                               : primitive.index_size == 0,
                     "has indices of the wrong size");
        if (count == 0) {
            return;
        }
        const std::uint64_t size = std::uint64_t{count} * primitive.index_size;
        item.require(reinterpret_cast<std::uintptr_t>(model_.indices.data) % 4 == 0 &&
                         fits(model_.indices, primitive.index_offset, size),
                     "has indices that are misaligned or lie outside the index buffer");
        index_bytes_ += size;
        item.require(index_bytes_ <= model_.indices.count, "has indices that overlap others");
        const std::uint8_t* indices = model_.indices.data + primitive.index_offset;
        const std::uint32_t most = primitive.index_size == 2 ? largest<std::uint16_t>(indices, count)
                                                             : largest<std::uint32_t>(indices, count);
        if (most >= primitive.vertex_count) {
            item.fail("uses vertex " + std::to_string(most) + " of a primitive that has only " +
                      std::to_string(primitive.vertex_count));
        }
    }

    void check_skin(const larder_model_skin& skin, Item item) const {
        item.require(in_range_or_none(skin.skeleton, model_.nodes.count), "has a skeleton that does not exist");
        item.require(skin.inverse_bind_matrices.count == skin.joints.count * 16,
                     "lacks a matrix for each joint");
        for (const std::uint32_t joint : view(skin.joints)) {
            item.require(joint < model_.nodes.count, "has a joint that does not exist");
        }
    }

    std::uint64_t morphs_of(const Node& node) const {
        return node.mesh != LARDER_NO_INDEX ? model_.meshes.data[node.mesh].morphs.count : 0;
    }

    void check_node(const Node& node, Item item) const {
        item.require(in_range_or_none(node.mesh, model_.meshes.count), "has a mesh that does not exist");
        item.require(in_range_or_none(node.skin, model_.skins.count), "has a skin that does not exist");
        item.require(in_range_or_none(node.camera, model_.cameras.count), "has a camera that does not exist");
        item.require(in_range_or_none(node.light, model_.lights.count), "has a light that does not exist");
        item.require(node.weights.count == 0 || node.weights.count == morphs_of(node),
                     "lacks one weight for each morph of its mesh");
        item.require(node.mesh == LARDER_NO_INDEX || node.skin == LARDER_NO_INDEX ||
                         joints_needed_[node.mesh] <= model_.skins.data[node.skin].joints.count,
                     "has a mesh that uses a joint that its skin lacks");
        for (const std::uint32_t child : view(node.children)) {
            item.require(child < model_.nodes.count, "has a child that does not exist");
            Item{"node", child}.require(model_.nodes.data[child].parent == item.index,
                                        "has more than one parent");
        }
    }

    void check_trees() const {
        const auto nodes = view(model_.nodes);
        std::vector<std::uint16_t> depths(nodes.size());
        std::vector<std::size_t> reached;
        reached.reserve(nodes.size());
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            if (nodes[i].parent == LARDER_NO_INDEX) {
                depths[i] = 1;
                reached.push_back(i);
            }
        }
        for (std::size_t i = 0; i < reached.size(); ++i) {
            const std::uint16_t depth = depths[reached[i]];
            for (const std::uint32_t child : view(nodes[reached[i]].children)) {
                const Item item{"node", child};
                item.require(depths[child] == 0, "is listed twice as a child");
                if (depth == LARDER_MODEL_MAX_DEPTH) {
                    item.fail("is nested deeper than the limit of " + std::to_string(LARDER_MODEL_MAX_DEPTH));
                }
                depths[child] = depth + 1;
                reached.push_back(child);
            }
        }
        const auto unreached = static_cast<std::size_t>(std::ranges::find(depths, 0) - depths.begin());
        Item{"node", unreached}.require(unreached == nodes.size(),
                                        "is under no root: its parents form a cycle, or do not list it");
    }

    void check_scene(const larder_model_scene& scene, Item item) const {
        std::vector roots(view(scene.nodes).begin(), view(scene.nodes).end());
        std::ranges::sort(roots);
        item.require(std::ranges::adjacent_find(roots) == roots.end(), "lists a node twice");
        for (const std::uint32_t root : roots) {
            item.require(root < model_.nodes.count, "has a node that does not exist");
            item.require(model_.nodes.data[root].parent == LARDER_NO_INDEX,
                         "has a node that is another's child");
        }
    }

    void check_animation(const larder_model_animation& animation, Item item) const {
        for (const larder_model_channel& channel : view(animation.channels)) {
            item.require(channel.node < model_.nodes.count, "moves a node that does not exist");
            const auto times = view(channel.times);
            item.require(!times.empty() && std::ranges::is_sorted(times) && times.back() <= animation.duration,
                         "has times that are missing, out of order or past its end");
            const std::uint64_t width = channel.property == LARDER_ANIMATED_WEIGHTS
                                            ? morphs_of(model_.nodes.data[channel.node])
                                        : channel.property == LARDER_ANIMATED_ROTATION ? 4
                                                                                       : 3;
            const std::uint64_t per_time =
                width * (channel.interpolation == LARDER_INTERPOLATION_CUBIC ? 3 : 1);
            item.require(width > 0 && channel.values.count % per_time == 0 &&
                             channel.values.count / per_time == times.size(),
                         "has a channel whose values do not match its times and what it moves");
        }
    }

    const Model& model_;
    std::vector<std::uint32_t> joints_needed_; ///< by each mesh
    std::map<std::tuple<std::uint64_t, std::uint32_t, larder_component, std::uint32_t>, std::uint32_t>
        joints_seen_;
    // Overlapping ranges could otherwise make the same bytes be read without end.
    std::uint64_t joint_bytes_ = 0;
    std::uint64_t index_bytes_ = 0;
};

} // namespace

void validate_model(const Model& model, const sdk::Reporter& /*reporter*/) {
    Validator(model).validate();
}

} // namespace larder::model
