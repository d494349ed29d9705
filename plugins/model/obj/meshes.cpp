// OBJ indexes positions, texture coordinates and normals apart. A GPU needs a vertex for each combination.
#include "obj/obj.hpp"
#include "obj/polygon.hpp"

#include <cmath>

namespace larder::model::obj {
namespace {

/// Numbers distinct corners. Those at one position are chained, so a look-up follows the file's own locality.
class Welder {
public:
    struct Vertex {
        Corner corner;
        std::uint32_t earlier; ///< at the same position
    };

    Welder(const sdk::DecodeCx& cx, std::size_t positions, std::uint64_t corners)
        : latest_(cx.allocate<std::uint32_t>(positions, LARDER_MEMORY_SCRATCH)),
          vertices_(cx.scratch<Vertex>(corners + 1)) {}

    /// Starts numbering from 0 again, and returns where the vertices will be.
    const Vertex* restart() { return vertices_.data() + (first_ = next_); }
    std::uint32_t count() const { return next_ - first_; }

    std::uint32_t add(const Corner& corner) {
        std::uint32_t& latest = latest_[corner.position];
        std::uint32_t known = latest;
        for (int step = 0; known >= first_ && step < longest_search; ++step, known = vertices_[known].earlier) {
            if (vertices_[known].corner == corner) {
                return known - first_;
            }
        }
        vertices_[next_] = {corner, std::exchange(latest, next_)};
        return next_++ - first_;
    }

private:
    // Giving up only repeats a vertex, where searching on would be quadratic at the tip of a cone.
    static constexpr int longest_search = 32;

    std::span<std::uint32_t> latest_;
    std::span<Vertex> vertices_; ///< from 1, so that 0 is none
    std::uint32_t first_ = 1;
    std::uint32_t next_ = 1;
};

class MeshBuilder {
public:
    MeshBuilder(const sdk::DecodeCx& cx, Contents& contents)
        : cx_(cx),
          contents_(contents),
          triangulator_(contents.memory, cx.size()),
          points_(contents.memory),
          face_(contents.memory) {}

    void build(Model& model) {
        make_smooth_normals();
        Welder welder = welder_for([](const Style&) { return true; });
        const auto meshes = cx_.allocate<Mesh>(contents_.parts.size());
        const auto primitives = cx_.allocate<Primitive>(contents_.batches.size());
        std::pmr::vector<const Welder::Vertex*> welded(primitives.size(), contents_.memory);
        std::size_t i = 0;
        for (auto& [style, batch] : contents_.batches) {
            welded[i] = welder.restart();
            for (Corner& corner : batch.corners) {
                corner.position = welder.add(corner); // from here on, its vertex
            }
            primitives[i] = plan(style, batch, welder.count());
            auto& own = meshes[style.part].primitives; // the batches are sorted by part
            own = {own.count > 0 ? own.data : &primitives[i], own.count + 1};
            ++i;
        }

        std::uint8_t* const vertices = vertices_.allocate(cx_, model.vertices);
        std::uint8_t* const indices = indices_.allocate(cx_, model.indices);
        i = 0;
        for (const auto& [style, batch] : contents_.batches) {
            cx_.stop_if_cancelled();
            fill_vertices(primitives[i], welded[i], vertices);
            fill_indices(primitives[i], batch, vertices, indices);
            measure(model, primitives[i++]);
        }
        for (const auto& [part, index] : contents_.parts) {
            meshes[index].name = cx_.keep(part.group.empty() ? part.object : part.group);
        }
        model.meshes = {meshes.data(), meshes.size()};
    }

private:
    Welder welder_for(bool (*wanted)(const Style&)) const {
        std::uint64_t corners = 0;
        for (const auto& [style, batch] : contents_.batches) {
            corners += wanted(style) ? batch.corners.size() : 0;
        }
        if (corners >= INT32_MAX / 3) {
            throw sdk::Error("too-big", "its faces have more corners than 32 bits can count");
        }
        return {cx_, corners > 0 ? contents_.positions.size() : 0, corners};
    }

    // At each position, the faces of a smoothing group share the sum of their normals, weighted by area.
    void make_smooth_normals() {
        Welder welder = welder_for([](const Style& style) { return style.normals == Normals::smooth; });
        const auto first = static_cast<std::uint32_t>(contents_.normals.size());
        std::pmr::deque<std::array<double, 3>> sums(contents_.memory);
        for (auto& [style, batch] : contents_.batches) {
            if (style.normals != Normals::smooth) {
                continue;
            }
            auto corner = batch.corners.begin();
            for (const std::uint32_t size : batch.sizes) {
                points_.resize(size);
                std::transform(corner, corner + size, points_.begin(),
                               [&](const Corner& c) { return contents_.positions[c.position]; });
                const auto normal = area_normal(points_);
                for (std::uint32_t i = 0; i < size; ++i, ++corner) {
                    const std::uint32_t index = welder.add({corner->position, 0, corner->normal});
                    auto& sum = index == sums.size() ? sums.emplace_back() : sums[index];
                    std::ranges::transform(sum, normal, sum.begin(), std::plus());
                    corner->normal = first + index;
                }
            }
        }
        for (const auto& [x, y, z] : sums) {
            const double length = std::sqrt((x * x) + (y * y) + (z * z));
            const auto unit = [&](double value) { return static_cast<float>(value / length); };
            contents_.normals.push_back(length > 0 ? Vec3{unit(x), unit(y), unit(z)} : Vec3{0, 1, 0});
        }
    }

    Primitive plan(const Style& style, const Batch& batch, std::uint32_t vertex_count) {
        std::array<Attribute, 4> attributes{};
        std::size_t count = 0;
        const auto add = [&](bool present, larder_semantic semantic, std::uint32_t components) {
            if (const std::uint32_t stride = components * sizeof(float); present) {
                attributes.at(count++) = {.semantic = semantic,
                                          .component = LARDER_COMPONENT_F32,
                                          .components = components,
                                          .offset = vertices_.reserve(std::uint64_t{stride} * vertex_count),
                                          .stride = stride};
            }
        };
        add(true, LARDER_VERTEX_POSITION, 3);
        add(style.normals != Normals::none, LARDER_VERTEX_NORMAL, 3);
        add(style.has_uvs, LARDER_VERTEX_UV, 2);
        add(!contents_.colours.empty(), LARDER_VERTEX_COLOUR, 3);
        const std::uint32_t index_size = index_size_for(vertex_count);
        return {.topology = style.topology,
                .material = style.material,
                .vertex_count = vertex_count,
                .index_count = static_cast<std::uint32_t>(batch.index_count),
                .index_size = index_size,
                .index_offset = indices_.reserve(batch.index_count * index_size),
                .attributes = cx_.keep(std::span(attributes).first(count))};
    }

    void fill_vertices(const Primitive& primitive, const Welder::Vertex* welded, std::uint8_t* buffer) const {
        for (const Attribute& attribute : sdk::view(primitive.attributes)) {
            const auto gather = [&](const auto& values, std::uint32_t Corner::* index) {
                std::uint8_t* out = buffer + attribute.offset;
                for (const Welder::Vertex& vertex : std::span(welded, primitive.vertex_count)) {
                    std::memcpy(out, &values[vertex.corner.*index], sizeof values[0]);
                    out += sizeof values[0];
                }
            };
            switch (attribute.semantic) {
            case LARDER_VERTEX_POSITION: gather(contents_.positions, &Corner::position); break;
            case LARDER_VERTEX_NORMAL: gather(contents_.normals, &Corner::normal); break;
            case LARDER_VERTEX_UV: gather(contents_.uvs, &Corner::uv); break;
            default: gather(contents_.colours, &Corner::position);
            }
        }
    }

    void fill_indices(const Primitive& primitive, const Batch& batch, const std::uint8_t* vertices,
                      std::uint8_t* buffer) {
        IndexWriter write(buffer, primitive);
        auto corner = batch.corners.begin();
        for (const std::uint32_t size : batch.sizes) {
            if (primitive.topology == LARDER_TOPOLOGY_TRIANGLES && size > 3) {
                face_.resize(size);
                points_.resize(size);
                for (std::uint32_t i = 0; i < size; ++i, ++corner) {
                    face_[i] = corner->position;
                    points_[i] =
                        load<Vec3>(vertices + primitive.attributes.data->offset + (face_[i] * sizeof(Vec3)));
                }
                for (const auto& triangle : triangulator_.cut(points_)) {
                    std::ranges::for_each(triangle, [&](std::uint32_t i) { write(face_[i]); });
                }
                continue;
            }
            for (std::uint32_t i = 0; i < size; ++i, ++corner) {
                write(corner->position);
                if (primitive.topology == LARDER_TOPOLOGY_LINES && i > 0 && i + 1 < size) {
                    write(corner->position); // ends one segment and starts the next
                }
            }
        }
    }

    const sdk::DecodeCx& cx_;
    Contents& contents_;
    Triangulator triangulator_;
    std::pmr::vector<Vec3> points_;
    std::pmr::vector<std::uint32_t> face_;
    BufferPlan vertices_;
    BufferPlan indices_;
};

} // namespace

void build_meshes(const sdk::DecodeCx& cx, Contents& contents, Model& model) {
    MeshBuilder(cx, contents).build(model);
}

} // namespace larder::model::obj
