#include "model/fixture.hpp"

#include <set>

namespace larder::test {
namespace {

class Gltf : public Models {
protected:
    using Edits = std::initializer_list<std::pair<std::string_view, std::string_view>>;

    /// The sample mill, with some of its text replaced.
    Content edited(Edits edits, Files files = {}) {
        std::string text = read_file(game / "models/mill.gltf");
        for (const auto& [from, to] : edits) {
            EXPECT_NE(text.find(from), std::string::npos) << from;
            text = replaced(text, from, to);
        }
        files.insert(files.begin(), {{"models/mill.gltf", text}, {"models/mill.bin", buffer}});
        return content_of(files);
    }
    Result<Asset<Model>> mill(Edits edits = {}, const Files& files = {}) {
        return decode<Model>(edited(edits, files), "models/mill");
    }

    const std::string buffer = read_file(game / "models/mill.bin");
};

TEST_F(Gltf, SeparatesInterleavedAttributesAndWidensByteIndices) {
    const auto model = mill();
    EXPECT_EQ(model.problems().text(), "");
    EXPECT_THAT(values(**model, LARDER_VERTEX_POSITION),
                ElementsAre(-1, 0, 1, 1, 0, 1, 1, 0, -1, -1, 0, -1, 0, 4, 0));
    EXPECT_THAT(values(**model, LARDER_VERTEX_UV), ElementsAre(0, 1, 1, 1, 1, 1, 0, 1, 0.5, 0));
    EXPECT_THAT(indices(**model), ElementsAre(0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4));
    EXPECT_EQ(primitive(**model).index_size, 2U);
    EXPECT_THAT(primitive(**model).min, ElementsAre(-1, 0, -1));
    EXPECT_THAT(primitive(**model).max, ElementsAre(1, 4, 1));
    EXPECT_EQ(primitive(**model, 1).index_count, 0U);
}

TEST_F(Gltf, ReadsNodesCamerasLightsAndAnimations) {
    const auto model = mill();
    const auto nodes = view(model->nodes);
    EXPECT_THAT(listed(nodes[0].children), ElementsAre(1, 2, 3));
    EXPECT_EQ(nodes[1].parent, 0U);
    EXPECT_THAT(nodes[1].translation, ElementsAre(0, 3, 0.5));
    EXPECT_EQ(larder_json_member(&nodes[0].extras, nodes[0].extras.nodes.data, str("solid"))->integer, 1);
    EXPECT_EQ(view(model->lights)[nodes[2].light].intensity, 20);
    EXPECT_EQ(view(model->cameras)[nodes[3].camera].field_of_view, 0.8F);
    const auto& turn = *model->animations.data;
    EXPECT_EQ(turn.duration, 2);
    EXPECT_EQ(turn.channels.data->property, LARDER_ANIMATED_ROTATION);
    EXPECT_THAT(listed(turn.channels.data->times), ElementsAre(0, 1, 2));
}

TEST_F(Gltf, ReadsQuantizedSparseSkinnedAndMorphedBinary) {
    const Content content = mounted(host, {game});
    const auto slime = decode<Model>(content, "models/slime");
    EXPECT_EQ(slime.problems().text(), "");
    const Primitive& body = primitive(**slime);
    EXPECT_EQ(body.attributes.data->component, LARDER_COMPONENT_I16);
    EXPECT_EQ(body.attributes.data->stride, 8U);
    EXPECT_EQ(values<std::int16_t>(**slime, LARDER_VERTEX_POSITION)[3], -32767);
    EXPECT_THAT(body.min, ElementsAre(-1, 0, -1));
    EXPECT_THAT(indices(**slime), ElementsAre(1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5, 0)); // from a fan

    std::vector<float> squash(18);
    squash[1] = -0.5;
    EXPECT_EQ(values(**slime, body, *body.targets.data->attributes.data), squash);
    EXPECT_EQ(view(slime->meshes.data->morphs.data->name), "squash");
    EXPECT_THAT(listed(slime->animations.data->channels.data->values), ElementsAre(0, 1, 0));
    EXPECT_EQ(view(slime->skins.data->inverse_bind_matrices)[29], -1);

    const auto jelly = material(content, **slime, 0);
    const larder_ref& image = jelly->images.data->image;
    EXPECT_EQ(decode<Image>(content, view(image.path), {.label = view(image.label)})->width,
              decode<ImageInfo>(content, "sprites/slime.png")->width);
}

TEST_F(Gltf, MaterialsAreOfTheStandardKind) {
    const Content content =
        edited({{R"("baseColorTexture": {"index": 0})", R"("baseColorFactor": [1, 0.214041, 0, 0.5],
        "baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"scale": [2, 3], "texCoord": 1}}})"},
                {R"("magFilter": 9728)", R"("magFilter": 9728, "minFilter": 9985, "wrapT": 33648)"}});
    const auto model = decode<Model>(content, "models/mill");
    const auto stone = material(content, **model, 0);
    EXPECT_THAT(stone->base_colour, ElementsAre(1, testing::FloatNear(0.5, 1e-5), 0, 0.5));
    EXPECT_EQ(stone->roughness, 1);
    const auto& albedo = *stone->textures.data;
    EXPECT_THAT((std::array{albedo.mag_linear, albedo.min_linear, albedo.mipmaps, albedo.mip_linear}),
                ElementsAre(0, 1, 1, 0));
    EXPECT_EQ(albedo.wrap_t, LARDER_WRAP_MIRROR);
    EXPECT_EQ(albedo.uv_set, 1U);
    EXPECT_THAT(albedo.scale, ElementsAre(2, 3));
    EXPECT_THAT(material(content, **model, 1)->sheen_colour, ElementsAre(0.5F, 0.5F, 0.4F));
}

TEST_F(Gltf, ABadImageIsAWarningAndTheModelStays) {
    EXPECT_TRUE(reports(checked(edited({})), "missing-file", {"mill.gltf:22: warning", "tiles/meadow.png"}));
    EXPECT_TRUE(
        warns_with(mill({{"../tiles/meadow.png", "data:image/png;base64,AAAA"}}), "no-format", {"image/0"}));
    EXPECT_TRUE(warns_with(mill({{"../tiles", "../.."}}), "outside-root"));
    EXPECT_TRUE(warns_with(mill({{"../tiles", "file:///tiles"}}), "outside-root"));
    const std::string slime = replaced(read_file(game / "models/slime.glb"), "IHDR", "IHDX");
    EXPECT_TRUE(warns_with(decode_bytes<Model>(host, "a.glb", bytes_of(slime)), "parse", {"image/0"}));
}

TEST_F(Gltf, UrisAreDecodedOnceAndStayInTheContent) {
    for (const auto& [uri, name] :
         std::initializer_list<std::pair<const char*, std::string>>{{"a%20b%2520c.bin", "a b%20c.bin"},
                                                                    {"100% + 1.bin", "100% + 1.bin"},
                                                                    {"%C3%A9.bin", "é.bin"},
                                                                    {R"(sub\\a.bin)", "sub/a.bin"}}) {
        EXPECT_TRUE(succeeds(mill({{"mill.bin", uri}}, {{"models/" + name, buffer}}))) << uri;
    }
    for (const char* uri : {"../../mill.bin", "%2E%2E/%2E%2E/mill.bin", "file:///mill.bin", "C:/mill.bin"}) {
        EXPECT_TRUE(fails_with(mill({{"mill.bin", uri}}), "outside-root")) << uri;
    }
    EXPECT_TRUE(fails_with(mill({{"mill.bin", std::string(4097, 'a')}}), "too-big"));
    EXPECT_TRUE(fails_with(mill({{"mill.bin", "gone.bin"}}), "missing-file", {"mill.gltf", "models/gone.bin"}));
    EXPECT_TRUE(fails_with(mill({{"mill.bin", "cut.bin"}}, {{"models/cut.bin", "abc"}}), "parse",
                           {"'cut.bin' has only 3"}));
}

std::string points(std::string_view accessor, std::string_view data = "AACAPwAAAEAAAEBA") {
    return replaced(
        replaced(
            R"({"asset": {"version": "2.0"}, "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 0}]}],
        "accessors": [{"componentType": 5126, "type": "VEC3", ACCESSOR}], "bufferViews": [{"buffer": 0, "byteLength": 12}],
        "buffers": [{"byteLength": 12, "uri": "data:application/octet-stream;base64,DATA"}]})",
            "ACCESSOR", accessor),
        "DATA", data);
}

TEST_F(Gltf, ReadsADataUri) {
    const auto read = [&](std::string_view data) {
        return decode_bytes<Model>(host, "a.gltf", bytes_of(points(R"("bufferView": 0, "count": 1)", data)));
    };
    for (const char* data : {"AACAPwAAAEAAAEBA", "AACAPwAAAEAAAEBAAA==", "AACAPwAAAEAAAEBAAAA"}) {
        EXPECT_THAT(values(**read(data), LARDER_VERTEX_POSITION), ElementsAre(1, 2, 3));
    }
    EXPECT_TRUE(fails_with(read("AACAPwAAAEAAAEB="), "parse", {"only 11"}));
    EXPECT_TRUE(fails_with(read("AACAPwAA*EAAAEBA"), "parse", {"base64"}));
}

TEST_F(Gltf, AHugeAccessorIsRefusedBeforeItIsAllocated) {
    const auto read = [&](std::string_view accessor) {
        return decode_bytes<Model>(host, "a.gltf", bytes_of(points(accessor)));
    };
    EXPECT_TRUE(fails_with(read(R"("count": 4000000000)"), "too-big"));
    EXPECT_TRUE(
        fails_with(read(R"("count": 4000000000, "bufferView": 0)"), "parse", {"accessors[0]", "48000000000"}));
    EXPECT_TRUE(
        fails_with(read(R"("count": 1, "bufferView": 0, "byteOffset": 18446744073709551612)"), "parse"));
    EXPECT_TRUE(fails_with(read(R"("count": 1, "sparse": {"count": 1, "values": {"bufferView": 0},
        "indices": {"bufferView": 0, "componentType": 5125}})"),
                           "parse", {"replaces value"}));
}

TEST_F(Gltf, NamesWhatItLacks) {
    EXPECT_TRUE(fails_with(
        mill({{R"("scene": 0)", R"("extensionsRequired": ["KHR_texture_transform", "ACME_a", "ACME_b"])"}}),
        "unsupported", {"requires ACME_a, ACME_b"}));
    EXPECT_TRUE(warns_with(mill({{"KHR_materials_sheen", "ACME_fur"}}), "unsupported", {"ACME_fur"}));
    EXPECT_TRUE(
        warns_with(mill({{R"("path": "rotation")", R"("path": "pointer")"}}), "unsupported", {"pointer"}));
    EXPECT_TRUE(fails_with(mill({{"2.0", "1.0"}}), "unsupported", {"1.0"}));
    EXPECT_TRUE(warns_with(mill({{R"({"nodes": [0]})", "{}"}}), "empty"));
    EXPECT_TRUE(warns_with(mill({{R"("count": 12)", R"("count": 11)"}}), "bad-value", {"incomplete"}));
}

TEST_F(Gltf, RefusesWhatWouldLeadAnEngineAstray) {
    EXPECT_TRUE(fails_with(mill({{"[1, 2, 3]", "[0, 1, 2, 3]"}}), "invalid-asset", {"cycle"}));
    EXPECT_TRUE(fails_with(mill({{"[1, 2, 3]", "[1, 1]"}}), "invalid-asset", {"twice"}));
    EXPECT_TRUE(fails_with(mill({{"[1, 2, 3]", "[4]"}}), "invalid-asset", {"child"}));
    EXPECT_TRUE(
        fails_with(mill({{R"("mesh": 1)", R"("children": [2])"}}), "invalid-asset", {"more than one parent"}));
    EXPECT_TRUE(fails_with(mill({{R"("mesh": 1)", R"("mesh": 2)"}}), "invalid-asset", {"node 1", "mesh"}));
    EXPECT_TRUE(fails_with(mill({{R"("material": 1)", R"("material": 2)"}}), "invalid-asset", {"material"}));
    EXPECT_TRUE(fails_with(mill({{R"("count": 5)", R"("count": 4)"}}), "invalid-asset", {"vertex 4"}));
    EXPECT_TRUE(
        fails_with(mill({{R"("path": "rotation")", R"("path": "scale")"}}), "invalid-asset", {"values"}));
    EXPECT_TRUE(fails_with(mill({{R"("TEXCOORD_0": 1)", R"("NORMAL": 1)"}}), "invalid-asset", {"wrong type"}));
    EXPECT_TRUE(fails_with(mill({{R"("TEXCOORD_0": 1)", R"("NORMAL": 3)"}}), "parse", {"6 values for 5"}));
    const std::string slime = replaced(read_file(game / "models/slime.glb"), "[1,2]", "[1]  ");
    EXPECT_TRUE(fails_with(decode_bytes<Model>(host, "a.glb", bytes_of(slime)), "invalid-asset", {"joint"}));
}

TEST_F(Gltf, NodesNestOnlySoDeep) {
    const auto chain = [&](int length) {
        std::string text = R"({"asset": {"version": "2.0"}, "nodes": [)";
        for (int i = 1; i < length; ++i) {
            text += R"({"children": [)" + std::to_string(i) + "]},";
        }
        return decode_bytes<Model>(host, "a.gltf", bytes_of(text + "{}]}"));
    };
    EXPECT_TRUE(succeeds(chain(LARDER_MODEL_MAX_DEPTH)));
    EXPECT_TRUE(fails_with(chain(LARDER_MODEL_MAX_DEPTH + 1), "invalid-asset", {"deeper"}));
}

TEST_F(Gltf, CountsInTheCorpusMatchFromAFolderAndAZip) {
    SKIP_WITHOUT_CORPUS();
    const auto rows = read_table(corpus("gltf") / "expected.tsv");
    ASSERT_EQ(rows.size(), 47U);
    for (const auto& source : {corpus("gltf"), temp.zip("gltf.zip", read_folder(corpus("gltf")))}) {
        const Content content = mounted(host, {source});
        for (const auto& row : rows) {
            SCOPED_TRACE(row[0]);
            const auto model = decode<Model>(content, row[0]);
            if (row[14] == "KHR_draco_mesh_compression") {
                EXPECT_TRUE(fails_with(model, "unsupported", {row[14]}));
                continue;
            }
            ASSERT_EQ(model.problems().text(), "");
            std::array<std::uint64_t, 4> sums{}; // primitives, vertices, indices, targets
            for (const auto& mesh : view(model->meshes)) {
                for (const Primitive& drawn : view(mesh.primitives)) {
                    sums = {sums[0] + 1, sums[1] + drawn.vertex_count, sums[2] + drawn.index_count,
                            sums[3] + drawn.targets.count};
                }
            }
            sums[2] -= row[0].starts_with("MeshPrimitiveModes")
                           ? 1 + 10
                           : 0; // a loop is closed, and a fan of 8 becomes 18
            std::set<std::string> images;
            for (std::size_t i = 0; i < model->materials.count; ++i) {
                const auto part = material(content, **model, i);
                for (const auto& [name, image] : view(part->images)) {
                    EXPECT_TRUE(
                        succeeds(decode<Image>(content, view(image.path), {.label = view(image.label)})));
                    images.insert(std::string(view(name)).append(view(image.label)));
                }
            }
            const std::array<std::uint64_t, 11> counts = {model->scenes.count,
                                                          model->nodes.count,
                                                          model->meshes.count,
                                                          sums[0],
                                                          sums[1],
                                                          sums[2],
                                                          model->materials.count,
                                                          images.size(),
                                                          model->skins.count,
                                                          model->animations.count,
                                                          sums[3]};
            for (std::size_t i = 0; i < counts.size(); ++i) {
                EXPECT_EQ(std::to_string(counts[i]), row[i + 1]) << "column " << i + 1;
            }
        }
    }
}

} // namespace
} // namespace larder::test
