#include "model/fixture.hpp"

#include <larder/sdk/plugin.hpp>

#include <cmath>

namespace larder::test {
namespace {

TEST_F(Models, AnEngineFindsWhatToDraw) {
    const Content content = mounted(host, {game});
    std::uint32_t triangles = 0;

    const Asset<Model> mill = decode<Model>(content, "models/mill").value();
    for (const larder_model_mesh& mesh : view(mill->meshes)) {
        for (const larder_model_primitive& draw : view(mesh.primitives)) {
            triangles += (draw.index_count > 0 ? draw.index_count : draw.vertex_count) / 3;
        }
    }
    const larder_ref& first = view(mill->materials)[0];
    const Asset<Material> stone =
        decode<Material>(content, view(first.path), {.label = view(first.label)}).value();

    EXPECT_EQ(triangles, 6U);
    EXPECT_EQ(view(stone->name), "stone");
}

TEST_F(Models, AreTheSameHoweverTheyWereSaved) {
    const auto variants = [](const char* name) { return as_people_save(read_file(game / "models" / name)); };
    const auto everything = [&](const Content& content, const std::string& gltf, const std::string& obj) {
        const auto signpost = decode<Model>(content, obj);
        const std::string text =
            whole(decode<Model>(content, gltf)) + whole(signpost) + whole(material(content, **signpost, 1));
        return replaced(replaced(text, ".GLTF", ".gltf"), ".OBJ", ".obj");
    };
    const std::string clean = everything(mounted(host, {game}), "models/mill.gltf", "models/signpost.obj");
    const DecimalComma comma;
    for (std::size_t i = 0; i < variants("mill.gltf").size(); ++i) {
        const Content content = content_of({{"models/mill.GLTF", variants("mill.gltf")[i].second},
                                            {"models/mill.bin", read_file(game / "models/mill.bin")},
                                            {"models/signpost.OBJ", variants("signpost.obj")[i].second},
                                            {"models/signpost.mtl", variants("signpost.mtl")[i].second}});
        EXPECT_EQ(everything(content, "models/mill.GLTF", "models/signpost.OBJ"), clean) << i;
    }
}

// A model from any other source, such as cooked bytes, can be wrong in ways that no glTF file can.
TEST_F(Models, TheKindProvesAModelFromAnyFormat) {
    using Spoil = void (*)(Model&, Primitive&, larder_model_attribute&);
    Spoil spoil = nullptr;
    const auto start = [&](sdk::Registrar& registrar) {
        registrar.format<Model>(
            {.id = "test.spoilt", .extensions = {"spoilt"}, .decode = [&](sdk::DecodeCx& cx, Model& model) {
                 auto& position = cx.allocate<larder_model_attribute>(1)[0] = {
                     .semantic = LARDER_VERTEX_POSITION, .components = 3, .stride = 12};
                 const auto twins = cx.allocate<Primitive>(2);
                 twins[0] =
                     twins[1] = {.material = LARDER_NO_INDEX, .vertex_count = 3, .attributes = {&position, 1}};
                 twins[0].index_count = 3;
                 twins[0].index_size = 2;
                 model = {.vertices = {cx.allocate<std::uint8_t>(36, 0, 4).data(), 36},
                          .indices = {cx.allocate<std::uint8_t>(8, 0, 4).data(), 8},
                          .meshes = cx.keep(std::array{larder_model_mesh{.primitives = {twins.data(), 2}}}),
                          .scene = LARDER_NO_INDEX};
                 spoil(model, twins[0], position);
             }});
    };
    host.add_plugin(sdk::describe_plugin("test", "1", &start)).value();
    const auto spoilt = [&](Spoil how) {
        spoil = how;
        return decode_bytes<Model>(host, "a.spoilt", bytes_of("x"));
    };

    EXPECT_TRUE(succeeds(spoilt([](auto&, auto&, auto&) {})));
    for (const auto& [how, words] : std::initializer_list<std::pair<Spoil, const char*>>{
             {[](auto& model, auto&, auto&) { --model.vertices.count; }, "vertex buffer"},
             {[](auto&, auto&, auto& position) { position.offset = UINT64_MAX - 3; }, "vertex buffer"},
             {[](auto&, auto&, auto& position) { position.stride = 0; }, "vertex buffer"},
             {[](auto&, auto&, auto& position) { position.semantic = LARDER_VERTEX_NORMAL; },
              "without positions"},
             {[](auto&, auto& drawn, auto&) { drawn.index_offset = 4; }, "index buffer"},
             {[](auto&, auto& drawn, auto&) { drawn.index_size = 1; }, "wrong size"},
             {[](auto&, auto& drawn, auto&) { drawn.index_count = 4; }, "incomplete"},
             {[](auto&, auto& drawn, auto&) { (&drawn)[1] = drawn; }, "overlap"},
             {[](auto&, auto& drawn, auto&) { drawn.max[1] = HUGE_VALF; }, "'max'"},
             {[](auto& model, auto&, auto&) { model.scene = 0; }, "scene 0"}}) {
        EXPECT_TRUE(fails_with(spoilt(how), "invalid-asset", {words}));
    }
}

} // namespace
} // namespace larder::test
