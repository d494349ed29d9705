// Every primitive is given its place in the buffers first. They are then allocated, once, and filled.
#include "gltf/document.hpp"

#include <fmt/core.h>

#include <charconv>

namespace larder::model::gltf {
namespace {

enum Mode : std::uint32_t { points, lines, line_loop, line_strip, triangles, triangle_strip, triangle_fan };

constexpr std::array<larder_topology, 7> topologies = {
    LARDER_TOPOLOGY_POINTS,     LARDER_TOPOLOGY_LINES,     LARDER_TOPOLOGY_LINE_STRIP,
    LARDER_TOPOLOGY_LINE_STRIP, LARDER_TOPOLOGY_TRIANGLES, LARDER_TOPOLOGY_TRIANGLE_STRIP,
    LARDER_TOPOLOGY_TRIANGLES};

// In the order of larder_semantic. Those that end in an underscore take the number of a set.
constexpr auto semantics = std::to_array<std::string_view>(
    {"", "POSITION", "NORMAL", "TANGENT", "TEXCOORD_", "COLOR_", "JOINTS_", "WEIGHTS_"});

Attribute named_attribute(const sdk::DecodeCx& cx, std::string_view name) {
    const std::string_view stem =
        name.substr(0, name.find('_') != std::string_view::npos ? name.find('_') + 1 : name.size());
    const auto semantic = static_cast<larder_semantic>(std::ranges::find(semantics, stem) - semantics.begin());
    const char* const end = name.data() + name.size();
    std::uint32_t set = 0;
    if (semantic < semantics.size() &&
        (!stem.ends_with('_') ||
         std::from_chars(name.data() + stem.size(), end, set) == std::from_chars_result{end, {}})) {
        return {.semantic = semantic, .set = set};
    }
    return {.name = cx.keep(name)};
}

class MeshReader {
public:
    explicit MeshReader(const Document& document)
        : document_(document), cx_(document.cx), placed_(document.accessors.size()) {}

    void read(Model& model) {
        model.meshes =
            keep_list(cx_, document_.root, "meshes", [&](const Json& mesh) { return plan_mesh(mesh); });

        std::uint8_t* const vertices = vertices_.allocate(cx_, model.vertices);
        std::uint8_t* const indices = indices_.allocate(cx_, model.indices);
        for (std::size_t i = 0; i < placed_.size(); ++i) {
            if (const Accessor& accessor = document_.accessors[i]; placed_[i].offset) {
                accessor.copy_to(vertices + *placed_[i].offset, padded(accessor.value_size()));
            }
        }
        for (const Draw& draw : draws_) {
            cx_.stop_if_cancelled();
            fill_bounds(model, draw);
            fill_indices(draw, indices);
        }
    }

private:
    /// Of an accessor, which primitives may share.
    struct Placed {
        std::optional<std::uint64_t> offset;
        const Primitive* measured = nullptr;
    };

    struct Draw {
        Primitive* primitive;
        Mode mode;
        const Accessor* positions;
        const Accessor* indices;
    };

    Placed& placed(const Accessor& accessor) {
        return placed_[static_cast<std::size_t>(&accessor - document_.accessors.data())];
    }

    Mesh plan_mesh(const Json& mesh) {
        const std::vector<Json> listed = mesh["primitives"].array();
        const auto primitives = cx_.allocate<Primitive>(listed.size());
        std::size_t count = 0;
        std::size_t morph_count = 0;
        for (const Json& primitive : listed) {
            if (primitive["attributes"].find("POSITION")) {
                plan_primitive(primitive, primitives[count]);
                morph_count = std::max(morph_count, sdk::view(primitives[count++].targets).size());
            } else {
                cx_.warn("empty", "a primitive has no POSITION, and is left out", primitive.place());
            }
        }
        return {keep_text(cx_, mesh),
                {primitives.data(), count},
                morphs(mesh, morph_count),
                keep_extras(cx_, mesh)};
    }

    larder_model_morphs morphs(const Json& mesh, std::size_t count) const {
        const auto weights = read_list(mesh, "weights", [](const Json& weight) { return weight.as<float>(); });
        if (!weights.empty() && weights.size() != count) {
            mesh["weights"].fail(fmt::format("must have one number for each of the {} morph targets", count));
        }
        if (count == 0) {
            return {};
        }
        // By custom, not by the standard: whatever else is there stays in the extras.
        const auto extras = mesh.find("extras");
        const auto listed =
            extras && extras->tag() == LARDER_JSON_OBJECT ? extras->find("targetNames") : std::nullopt;
        const auto names = listed && listed->tag() == LARDER_JSON_ARRAY ? listed->array() : std::vector<Json>();
        const auto kept = cx_.allocate<larder_model_morph>(count);
        for (std::size_t i = 0; i < count; ++i) {
            kept[i].weight = weights.empty() ? 0 : weights[i];
            if (i < names.size() && names[i].tag() == LARDER_JSON_STRING) {
                kept[i].name = cx_.keep(names[i].as<std::string_view>());
            }
        }
        return {kept.data(), kept.size()};
    }

    void plan_primitive(const Json& json, Primitive& primitive) {
        const Json attributes = json["attributes"];
        const Accessor& positions = at(document_.accessors, attributes["POSITION"]);
        if (positions.components != 3) {
            attributes["POSITION"].fail("must be an accessor of VEC3");
        }
        primitive.vertex_count = positions.count;
        primitive.attributes = plan_attributes(attributes, positions.count);
        primitive.targets = keep_list(cx_, json, "targets", [&](const Json& target) {
            return larder_model_target{plan_attributes(target, positions.count)};
        });
        primitive.material = optional_index(json, "material");
        primitive.extras = keep_extras(cx_, json);

        Draw draw{&primitive, triangles, &positions};
        if (const auto mode = json.find("mode")) {
            draw.mode = Mode{choice<std::uint32_t>(
                *mode, {points, lines, line_loop, line_strip, triangles, triangle_strip, triangle_fan})};
        }
        if (const auto indices = json.find("indices")) {
            draw.indices = &at(document_.accessors, *indices);
            draw.indices->require_indices(*indices);
        }
        plan_indices(json, draw);
        draws_.push_back(draw);
    }

    larder_model_attributes plan_attributes(const Json& object, std::uint32_t vertex_count) {
        const std::vector<Json> members = object.object();
        const auto attributes = cx_.allocate<Attribute>(members.size());
        for (std::size_t i = 0; i < members.size(); ++i) {
            const Accessor& accessor = at(document_.accessors, members[i]);
            if (accessor.count != vertex_count) {
                members[i].fail(fmt::format("has {} values for {} vertices", accessor.count, vertex_count));
            }
            Attribute& attribute = attributes[i] = named_attribute(cx_, members[i].key());
            attribute.component = accessor.component;
            attribute.components = accessor.components;
            attribute.normalised = accessor.normalised ? 1 : 0;
            attribute.stride = static_cast<std::uint32_t>(padded(accessor.value_size()));
            auto& offset = placed(accessor).offset;
            offset = attribute.offset =
                offset ? *offset : vertices_.reserve(std::uint64_t{attribute.stride} * vertex_count);
        }
        std::ranges::sort(attributes, {}, [](const Attribute& attribute) {
            return std::tuple(attribute.semantic == LARDER_VERTEX_CUSTOM, attribute.semantic, attribute.set,
                              sdk::view(attribute.name));
        });
        return {attributes.data(), attributes.size()};
    }

    void plan_indices(const Json& json, const Draw& draw) {
        Primitive& primitive = *draw.primitive;
        primitive.topology = topologies.at(draw.mode);
        const std::uint32_t given = draw.indices != nullptr ? draw.indices->count : primitive.vertex_count;
        if (given < group_size(primitive.topology)) {
            json.fail("has too few vertices to draw anything");
        }
        const std::uint64_t count = draw.mode == triangle_fan ? (given - std::uint64_t{2}) * 3
                                    : draw.mode == line_loop  ? given + std::uint64_t{1}
                                                             : given - (given % group_size(primitive.topology));
        if (count > UINT32_MAX) {
            throw sdk::Error("too-big", "a primitive may have at most 4,294,967,295 indices", json.place());
        }
        if (count < given) {
            cx_.warn("bad-value", "a primitive ends in an incomplete triangle or line, which is left out",
                     json.place());
        }
        if (draw.indices != nullptr || count != given) {
            primitive.index_count = static_cast<std::uint32_t>(count);
            primitive.index_size =
                draw.indices != nullptr ? std::max(draw.indices->value_size(), 2U) : index_size_for(given);
            primitive.index_offset = indices_.reserve(count * primitive.index_size);
        }
    }

    void fill_bounds(const Model& model, const Draw& draw) {
        if (const Primitive* same = std::exchange(placed(*draw.positions).measured, draw.primitive)) {
            std::ranges::copy(same->min, draw.primitive->min);
            std::ranges::copy(same->max, draw.primitive->max);
        } else if (!measure(model, *draw.primitive)) {
            cx_.warn("bad-value", "some positions are not finite numbers", draw.positions->json.place());
        }
    }

    void fill_indices(const Draw& draw, std::uint8_t* buffer) const {
        const Primitive& primitive = *draw.primitive;
        IndexWriter write(buffer, primitive);
        const std::uint32_t size = draw.indices != nullptr ? draw.indices->value_size() : 0;
        if (size > 0 && size == primitive.index_size && draw.indices->count == primitive.index_count) {
            draw.indices->copy_to(buffer + primitive.index_offset, size);
            return;
        }
        std::span<std::uint8_t> given;
        if (draw.indices != nullptr) {
            given = cx_.scratch<std::uint8_t>(std::uint64_t{draw.indices->count} * size);
            draw.indices->copy_to(given.data(), size);
        }
        for (std::size_t i = 0; i < primitive.index_count; ++i) {
            std::size_t source = i;
            if (draw.mode == triangle_fan) {
                source = i % 3 == 2 ? 0 : (i / 3) + (i % 3) + 1;
            } else if (draw.mode == line_loop && i + 1 == primitive.index_count) {
                source = 0;
            }
            write(size > 0 ? load_index(&given[source * size], size) : static_cast<std::uint32_t>(source));
        }
    }

    const Document& document_;
    const sdk::DecodeCx& cx_;
    std::vector<Placed> placed_;
    std::vector<Draw> draws_;
    BufferPlan vertices_;
    BufferPlan indices_;
};

} // namespace

void read_meshes(const Document& document, Model& model) {
    MeshReader(document).read(model);
}

} // namespace larder::model::gltf
