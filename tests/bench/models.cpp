// Loading models from a folder. Larder also makes buffers that are ready to upload and decodes embedded images;
// assimp, without post-processing, does neither.
#include "bench/bench.hpp"
#include "support/files.hpp"

#include <larder/larder.hpp>

#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <fmt/core.h>

#include <cmath>
#include <cstring>

namespace larder::bench {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

// The two parse decimals and cut polygons differently, so they are compared by their triangles' count and area.
class Surface {
public:
    /// A flat polygon, which may be concave.
    void add(std::size_t corners, const auto& corner) {
        aiVector3D normal;
        for (std::size_t i = 2; i < corners; ++i, ++triangles_) {
            normal += (corner(i - 1) - corner(0)) ^ (corner(i) - corner(0));
        }
        area_ += normal.Length();
    }

    std::uint64_t summary() const {
        const std::string text = fmt::format("{} {:.2e}", triangles_, area_);
        return digest(text.data(), text.size());
    }

private:
    std::uint64_t triangles_ = 0;
    double area_ = 0;
};

std::uint64_t summary(const aiScene& scene) {
    Surface surface;
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
            surface.add(face.mNumIndices, [&](std::size_t i) { return mesh->mVertices[face.mIndices[i]]; });
        }
    }
    return surface.summary();
}

std::uint64_t summary(const Model& model) {
    Surface surface;
    for (const auto& mesh : view(model.meshes)) {
        for (const auto& drawn : view(mesh.primitives)) {
            const auto corner = [&](std::size_t i) {
                std::size_t vertex = drawn.index_count > 0 ? 0 : i;
                std::memcpy(&vertex, model.indices.data + drawn.index_offset + (i * drawn.index_size),
                            drawn.index_size);
                std::array<float, 3> xyz{};
                std::memcpy(xyz.data(),
                            model.vertices.data + drawn.attributes.data->offset +
                                (vertex * drawn.attributes.data->stride),
                            sizeof xyz);
                return aiVector3D(xyz[0], xyz[1], xyz[2]);
            };
            const std::size_t count = drawn.index_count > 0 ? drawn.index_count : drawn.vertex_count;
            for (std::size_t i = 0; i < count && drawn.topology == LARDER_TOPOLOGY_TRIANGLES; i += 3) {
                surface.add(3, [&](std::size_t next) { return corner(i + next); });
            }
        }
    }
    return surface.summary();
}

void compare_loading(const std::string& title, const fs::path& folder, const Names& names) {
    Assimp::Importer importer; // kept from file to file, as its manual advises
    const auto by_assimp = [&](bool verify) {
        std::uint64_t sum = 0;
        for (const std::string& name : names) {
            const aiScene* scene = importer.ReadFile((folder / name).string(), 0);
            if (scene == nullptr) {
                throw std::runtime_error("assimp: " + name + ": " + importer.GetErrorString());
            }
            sum += verify ? summary(*scene) : scene->mNumMeshes;
            importer.FreeScene();
        }
        return sum;
    };

    const auto by_larder = [&](const Content& content) {
        return [&](bool verify) {
            std::uint64_t sum = 0;
            for (const std::string& name : names) {
                const Asset<Model> model = decode<Model>(content, name).value();
                sum += verify ? summary(*model) : model->meshes.count;
            }
            return sum;
        };
    };
    const Content sources = Content::create(Host::create().value()).value();
    sources.mount(folder).value();
    const test::TempFolder cooked_models;
    std::vector<fs::path> cooked_files;
    for (const std::string& name : names) {
        const std::optional<Blob> file = cook_file(sources, name).value().file;
        cooked_files.push_back(file ? cooked_models.file(name, file->text()) : folder / name);
    }
    const auto read_cooked = [&] {
        std::uint64_t sum = 0;
        for (const fs::path& file : cooked_files) {
            sum += read_plainly(file);
        }
        return sum;
    };
    const Content cooked = Content::create(sources.host()).value();
    cooked.mount(folder).value();
    cooked.mount(cooked_models.path()).value();
    compare(title, {"assimp", 0, by_assimp},
            {{"Larder, one thread", 2, by_larder(sources)},
             {"Larder, cooked", 20, by_larder(cooked)},
             bound("reading the cooked files alone", read_cooked)});
}

/// Rolling ground, as a square of vertices.
struct Terrain {
    explicit Terrain(std::uint32_t side) {
        for (std::uint32_t i = 0; i < side * side; ++i) {
            const std::uint32_t row = i / side;
            const float u = static_cast<float>(i % side) / static_cast<float>(side);
            const float v = static_cast<float>(row) / static_cast<float>(side);
            const aiVector3D normal =
                aiVector3D(-0.4F * std::cos(40 * u), 1, 0.3F * std::sin(30 * v)).Normalize();
            positions.insert(positions.end(), {100 * u, std::sin(40 * u) + std::cos(30 * v), 100 * v});
            normals.insert(normals.end(), {normal.x, normal.y, normal.z});
            uvs.insert(uvs.end(), {u, v});
            if (i % side > 0 && row > 0) {
                indices.insert(indices.end(), {i, i - side, i - 1, i - 1, i - side, i - side - 1});
            }
        }
    }

    std::vector<float> positions;
    std::vector<float> normals;
    std::vector<float> uvs;
    std::vector<std::uint32_t> indices;
};

std::string obj_text(const Terrain& terrain) {
    std::string text;
    for (std::size_t i = 0; i < terrain.uvs.size() / 2; ++i) {
        const float* p = &terrain.positions[i * 3];
        const float* n = &terrain.normals[i * 3];
        text += fmt::format("v {:.6f} {:.6f} {:.6f}\nvn {:.4f} {:.4f} {:.4f}\nvt {:.6f} {:.6f}\n", p[0], p[1],
                            p[2], n[0], n[1], n[2], terrain.uvs[i * 2], terrain.uvs[(i * 2) + 1]);
    }
    for (std::size_t i = 0; i < terrain.indices.size(); i += 3) {
        text += fmt::format("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n", terrain.indices[i] + 1,
                            terrain.indices[i + 1] + 1, terrain.indices[i + 2] + 1);
    }
    return text;
}

/// A GLB file with this many meshes, each a terrain with data of its own and a node.
std::string glb_bytes(const Terrain& terrain, std::size_t meshes) {
    const auto raw = [](const auto& values) {
        return std::string(reinterpret_cast<const char*>(values.data()), values.size() * 4);
    };
    std::string binary;
    std::array<std::string, 5> lists; // views, accessors, meshes, nodes, roots
    const auto add = [&](std::size_t list, const std::string& item) {
        lists.at(list) += (lists.at(list).empty() ? "" : ",") + item;
    };
    std::size_t accessors = 0;
    const auto accessor = [&](const auto& values, std::size_t width, std::string_view type) {
        add(0,
            fmt::format(R"({{"buffer":0,"byteOffset":{},"byteLength":{}}})", binary.size(), values.size() * 4));
        add(1, fmt::format(R"({{"bufferView":{},"count":{},{}}})", accessors, values.size() / width, type));
        binary += raw(values);
        return accessors++;
    };
    for (std::size_t i = 0; i < meshes; ++i) {
        const std::array at = {
            accessor(terrain.positions, 3,
                     R"("componentType":5126,"type":"VEC3","min":[0,-2,0],"max":[100,2,100])"),
            accessor(terrain.normals, 3, R"("componentType":5126,"type":"VEC3")"),
            accessor(terrain.uvs, 2, R"("componentType":5126,"type":"VEC2")"),
            accessor(terrain.indices, 1, R"("componentType":5125,"type":"SCALAR")")};
        add(2,
            fmt::format(
                R"({{"name":"tile {}","primitives":[{{"attributes":{{"POSITION":{},"NORMAL":{},"TEXCOORD_0":{}}},"indices":{}}}]}})",
                i, at[0], at[1], at[2], at[3]));
        add(3, fmt::format(R"({{"name":"place {0}","mesh":{0},"translation":[{0}.5,0,1.25]}})", i));
        add(4, std::to_string(i));
    }
    std::string json = fmt::format(
        R"({{"asset":{{"version":"2.0"}},"bufferViews":[{}],"accessors":[{}],"meshes":[{}],"nodes":[{}],)"
        R"("scene":0,"scenes":[{{"nodes":[{}]}}],"buffers":[{{"byteLength":{}}}]}})",
        lists[0], lists[1], lists[2], lists[3], lists[4], binary.size());
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto number = [&](std::size_t value) { return raw(std::array{static_cast<std::uint32_t>(value)}); };
    return "glTF" + number(2) + number(28 + json.size() + binary.size()) + number(json.size()) + "JSON" + json +
           number(binary.size()) + "BIN" + '\0' + binary;
}

void models(const fs::path& data) {
    const fs::path real = "/usr/share/assimp/models"; // Debian's assimp-testmodels
    compare_loading("Load assimp's OBJ models of over 10 KB", real / "OBJ",
                    {"WusonOBJ.obj", "spider.obj", "regr01.obj", "empty_mat.obj"});
    compare_loading("Load assimp's glTF models of over 10 KB", real / "glTF2",
                    {"2CylinderEngine-glTF-Binary/2CylinderEngine.glb", "ClearCoat-glTF/ClearCoatTest.gltf"});
    compare_loading("Load assimp's tiny OBJ models", real / "OBJ",
                    {"box.obj", "cube_usemtl.obj", "cube_with_vertexcolors.obj", "space_in_material_name.obj"});
    compare_loading("Load assimp's tiny glTF models", real / "glTF2",
                    {"BoxTextured-glTF/BoxTextured.gltf", "BoxTexcoords-glTF/boxTexcoords.gltf",
                     "cameras/Cameras.gltf", "simple_skin/simple_skin.gltf",
                     "textureTransform/TextureTransformTest.gltf",
                     "glTF-Sample-Models/AnimatedMorphCube-glTF/AnimatedMorphCube.gltf"});

    const fs::path made = data / "models";
    if (!fs::exists(made / "tiles.glb")) {
        test::write_file(made / "terrain.obj", obj_text(Terrain(400)));
        test::write_file(made / "terrain.glb", glb_bytes(Terrain(1000), 1));
        test::write_file(made / "tiles.glb", glb_bytes(Terrain(8), 5000));
    }
    compare_loading("Load an OBJ of 320,000 triangles", made, {"terrain.obj"});
    compare_loading("Load a GLB of 2,000,000 triangles", made, {"terrain.glb"});
    compare_loading("Load a GLB of 5,000 small meshes", made, {"tiles.glb"});
}

const Benchmark models_benchmark("models", models);

} // namespace
} // namespace larder::bench
