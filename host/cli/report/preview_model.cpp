#include "report/clay.hpp"
#include "report/preview.hpp"
#include "text.hpp"

#include <fmt/core.h>

namespace larder::cli::report {
namespace {

Point point_at(const float* values) {
    return {values[0], values[1], values[2]};
}

Transform transform_of(const larder_model_node& node) {
    const auto [x, y, z, w] = node.rotation;
    const Transform turn{{{{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)},
                           {2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)},
                           {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)},
                           point_at(node.translation)}}};
    const Transform stretch{{{{node.scale[0], 0, 0}, {0, node.scale[1], 0}, {0, 0, node.scale[2]}, {}}}};
    const float* m = node.matrix;
    return Transform{{point_at(m), point_at(m + 4), point_at(m + 8), point_at(m + 12)}} * turn * stretch;
}

void place(const Model& model, std::uint32_t index, const Transform& parent, std::vector<Instance>& instances) {
    const larder_model_node& node = model.nodes.data[index];
    const Transform world = parent * transform_of(node);
    if (node.mesh != LARDER_NO_INDEX) {
        instances.push_back({node.mesh, world});
    }
    for (const std::uint32_t child : view(node.children)) {
        place(model, child, world, instances);
    }
}

// Those of the model's scene; failing that of all its nodes; failing that, each mesh once.
std::vector<Instance> instances_in(const Model& model) {
    std::set<std::uint32_t> roots;
    if (model.scene != LARDER_NO_INDEX) {
        const auto nodes = view(model.scenes.data[model.scene].nodes);
        roots.insert(nodes.begin(), nodes.end());
    }
    std::vector<Instance> instances;
    for (std::uint32_t node = 0; node < model.nodes.count; ++node) {
        if (roots.empty() ? model.nodes.data[node].parent == LARDER_NO_INDEX : roots.contains(node)) {
            place(model, node, {}, instances);
        }
    }
    if (instances.empty()) {
        for (std::uint32_t mesh = 0; mesh < model.meshes.count; ++mesh) {
            instances.push_back({mesh});
        }
    }
    return instances;
}

} // namespace

void draw(const Subject& subject, const Model& model, Preview& preview) {
    std::uint64_t triangles = 0;
    std::uint64_t vertices = 0;
    std::vector<Box> boxes;
    for (const larder_model_mesh& mesh : view(model.meshes)) {
        Box& box = boxes.emplace_back();
        for (const larder_model_primitive& primitive : view(mesh.primitives)) {
            triangles += triangles_in(primitive);
            vertices += primitive.vertex_count;
            box.add(point_at(primitive.min));
            box.add(point_at(primitive.max));
        }
    }
    const std::vector<Instance> instances = instances_in(model);
    Box bounds;
    for (const Instance& instance : instances) {
        bounds.add(boxes[instance.mesh], instance.transform);
    }

    preview.caption = counted(triangles, "triangle");
    for (const auto& [name, count] : {std::pair{"Triangles", triangles},
                                      {"Vertices", vertices},
                                      {"Meshes", model.meshes.count},
                                      {"Materials", model.materials.count},
                                      {"Nodes", model.nodes.count},
                                      {"Skins", model.skins.count},
                                      {"Animations", model.animations.count}}) {
        preview.facts.emplace_back(name, std::to_string(count));
    }
    if (!bounds.empty()) {
        const auto text = [](const Point& p) {
            return fmt::format("({:.4g}, {:.4g}, {:.4g})", p[0], p[1], p[2]);
        };
        preview.facts.emplace_back("Bounds", text(bounds.low) + " to " + text(bounds.high));
    }

    const std::uint32_t side = subject.allowance.side;
    if (triangles == 0) {
        preview.note = "It has no triangles to draw.";
    } else if (const auto clay = draw_in_clay(model, instances, 2 * side)) { // shrinking smooths its edges
        preview.drawing.emplace_back("clay", picture(clay->image(), side));
    } else {
        preview.note = "It is too complex to draw.";
    }
}

} // namespace larder::cli::report
