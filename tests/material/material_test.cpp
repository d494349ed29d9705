#include "support/variants.hpp"

#include <bit>
#include <cmath>
#include <random>
#include <sstream>

namespace larder::test {
namespace {

using testing::ElementsAre;

const std::filesystem::path game = LARDER_SOURCE_DIR "/samples/game";

class Fmat : public testing::Test {
protected:
    Result<Asset<Material>> read_text(std::string_view text, std::string_view name = "looks/a.fmat") const {
        return decode_bytes<Material>(host, name, bytes_of(text));
    }
    Result<Asset<Material>> read(const std::string& members) const {
        return read_text(R"({"fmat": 1, )" + members + "}");
    }
    std::string written(const Material& material) const {
        return std::string(encode(host, material, "a.fmat")->text());
    }

    const Host host = Host::create().value();
};

TEST_F(Fmat, ReadsAMaterialAndKeepsAnUnknownKey) {
    const auto moss =
        read(R"("name": "moss", "lighting": "lambert", "baseColor": [0.3, 0.5, 0.2], "metallic": null,
        "textures": {"detail": {"path": "moss.png", "wrapS": "clampToEdge"}, "albedo": "moss.png"},
        "parameters": {"sway": 0.2}, "hints": {"sway": {"kind": "range", "max": 2}}, "roughnes": 1)");
    ASSERT_TRUE(warns_with(moss, "unknown-name", {"a.fmat:3", "'roughnes'", "did you mean 'roughness'"}));
    EXPECT_EQ(moss.problems().size(), 1U);
    EXPECT_THAT(moss->base_colour, ElementsAre(0.3F, 0.5F, 0.2F, 1));
    EXPECT_EQ(moss->roughness, 0.5);
    EXPECT_EQ(moss->lighting.shading, LARDER_SHADING_LAMBERT);
    EXPECT_EQ(moss->lighting_model.shading, LARDER_SHADING_NONE);
    ASSERT_EQ(moss->images.count, 1U);
    EXPECT_EQ(view(moss->images.data->image.path), "looks/moss.png");
    EXPECT_EQ(view(view(moss->textures)[1].name), "detail");
    EXPECT_EQ(view(moss->textures)[1].wrap_s, LARDER_WRAP_CLAMP);
    EXPECT_EQ(*moss->parameters.data->values.data, 0.2F);
    EXPECT_EQ(moss->hints.data->max, 2);
    EXPECT_EQ(larder_json_member(&moss->extras, moss->extras.nodes.data, str("roughnes"))->integer, 1);
}

TEST_F(Fmat, AMissingImageIsReportedAtItsLine) {
    const TempFolder temp;
    const std::string text = R"({"fmat": 1, "textures": {
        "albedo": "moss.png",
        "normal": {
            "path": "bumps.png"}}})";
    Problems problems;
    check(mounted(host, {temp.folder("game", {{"a.fmat", text}})}), [&](const Outcome<>& outcome) {
        problems.append(outcome.problems);
    }).value();
    EXPECT_TRUE(reports(problems, "missing-file", {"a.fmat:2: warning", "moss.png"}));
    EXPECT_TRUE(reports(problems, "missing-file", {"a.fmat:4: warning", "bumps.png"}));
}

TEST_F(Fmat, NumbersImagesByRoleWhateverTheFilesOrder) {
    const auto material = read(R"("extensions": {"KHR_materials_sheen": {"sheenColorTexture": "s"}},
        "textures": {"z": "z", "y": "y", "normal": "n", "metallicRoughness": "m", "emissive": "m", "albedo": "a"})");
    std::string names;
    for (const auto& image : view(material->images)) {
        names += view(image.name);
    }
    EXPECT_EQ(names, "amnszy");
    EXPECT_EQ(larder_material_find_texture(material.value().get(), LARDER_TEXTURE_EMISSIVE)->image, 1U);
}

TEST_F(Fmat, AShadersDefaultsFollowItsOtherFlags) {
    const auto custom = read(
        R"("lighting": {"shader": "S", "materialMaps": false, "vertexShader": "PolylineVertex"}, "lightingModel": "NORMALS")");
    const auto& shader = custom->lighting;
    EXPECT_EQ(view(shader.label), "S");
    EXPECT_THAT(
        (std::array{shader.light_list, shader.metallic_roughness_map, shader.vertex_morphs, shader.fog_info}),
        ElementsAre(0, 0, 0, 1));
    EXPECT_EQ(custom->lighting_model.fog_info, 0);
    EXPECT_EQ(read(R"("lighting": "pbr")")->lighting.environment, 1);
}

TEST_F(Fmat, RefusesWhatItCannotUnderstand) {
    EXPECT_TRUE(succeeds(read_text(R"({"format": "f3d.fmat", "version": 1.0, "requires": []})")));
    EXPECT_TRUE(fails_with(read(R"("version": 2)"), "unsupported", {"version 2", "version 1"}));
    EXPECT_TRUE(fails_with(read(R"("requires": ["a", "b"])"), "unsupported", {"'a', 'b'"}));
    EXPECT_TRUE(fails_with(read("\"name\": \"\xFF\""), "not-text"));
    for (const char* text : {"[]", "{}", "{", R"({"fmat": 0})", R"({"fmat": 1.5})", R"({"fmat": "1"})",
                             R"({"fmat": 1,})", "{\"fmat\": 1 // one\n}"}) {
        EXPECT_TRUE(fails_with(read_text(text), "parse")) << text;
    }
    for (const char* members :
         {R"("format": "other")", R"("requires": [1])", R"("name": 1)", R"("unlit": 1)", R"("textures": [])",
          R"("parameters": 1)", R"("textures": {"a": {"path": "a", "mipmaps": "no"}})",
          R"("emissive": [1e39, 0, 0])", R"("hints": {"a": {"kind": "color", "channels": "3"}})",
          R"("hints": {"a": {"kind": "enum", "values": 1}})"}) {
        EXPECT_TRUE(fails_with(read(members), "parse")) << members;
    }
}

TEST_F(Fmat, NamesEachValueThatItDrops) {
    const std::string plain = whole(read(R"("name": null)"));
    for (const auto& [members, named] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"("roughness": "1")", "roughness"},
             {R"("baseColor": [1, 0])", "baseColor"},
             {R"("emissive": [0, "x", 0, 9])", "emissive"},
             {R"("alphaMode": "MASK")", "MASK"},
             {R"("lighting": "acme.Glow")", "acme.Glow"},
             {R"("lightingModel": {})", "lightingModel"},
             {R"("textures": {"albedo": 1})", "albedo"},
             {R"("textures": {"normal": ""})", "normal"},
             {R"("hints": 1)", "hints"},
             {R"("hints": {"a": {"kind": "dial"}})", "dial"},
             {R"("hints": {"sway": "range"})", "sway"},
             {R"("extensions": {"KHR_materials_ior": 1})", "KHR_materials_ior"},
             {R"("extensions": {"ACME": {}})", "ACME"},
             {R"("extensions": {"KHR_materials_ior": {"oir": 1}})", "oir"}}) {
        const auto material = read(members);
        EXPECT_EQ(whole(material), plain) << members;
        EXPECT_THAT(material.problems().text(), testing::HasSubstr(named));
    }
}

TEST_F(Fmat, WritesOnlyWhatIsNotDefaultInAFixedOrder) {
    const auto material = read(
        R"("mine": {"n": [1, 2.0, []]}, "hints": {"c": {"kind": "color", "help": "\"?"}}, "parameters": {"p": 2},
        "extensions": {"KHR_materials_ior": {"ior": 1.5}, "KHR_materials_clearcoat": {"clearcoatNormalTexture": {"path": "n", "scale": 2}}},
        "textures": {"albedo": {"path": "a", "transform": {"scale": [1, 1]}}}, "baseColor": [0.55, 1, 0], "lighting": "toon")");
    EXPECT_EQ(written(**material), R"({
  "format": "f3d.fmat",
  "version": 1,
  "requires": [],
  "generator": "larder",
  "fmat": 1,
  "lighting": "Toon",
  "baseColor": [
    0.55,
    1.0,
    0.0,
    1.0
  ],
  "textures": {
    "albedo": "a"
  },
  "extensions": {
    "KHR_materials_clearcoat": {
      "clearcoatNormalTexture": {
        "path": "n",
        "scale": 2.0
      }
    }
  },
  "parameters": {
    "p": [
      2.0
    ]
  },
  "hints": {
    "c": {
      "kind": "color",
      "channels": 4.0,
      "help": "\"?"
    }
  },
  "mine": {
    "n": [
      1,
      2.0,
      []
    ]
  }
}
)");
}

// In a pattern, # is any float, ? is true or false, @ is a texture, and <...> may be left out.
std::string random_text(std::string_view pattern, std::mt19937& random) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        if (pattern[i] == '#') {
            const auto any = std::bit_cast<float>(static_cast<std::uint32_t>(random()));
            std::ostringstream number;
            number.precision(17);
            number << (std::isfinite(any) && random() % 2 == 0 ? any : static_cast<float>(random() % 3));
            text += number.str();
        } else if (pattern[i] == '?') {
            text += random() % 2 == 0 ? "true" : "false";
        } else if (pattern[i] == '@') {
            text += random_text(R"({<"mipmaps": ?,><"minLinear": ?,><"wrapT": "mirroredRepeat",>
                <"transform": {"offset": [#, #], "scale": [#, #], "rotation": #},> "path": ")",
                                random) +
                    std::to_string(random() % 4) + ".png\"}";
        } else if (pattern[i] == '<') {
            i = random() % 2 == 0 ? i : pattern.find('>', i);
        } else if (pattern[i] != '>') {
            text += pattern[i];
        }
    }
    return text;
}

TEST_F(Fmat, WhatItWritesReadsBackEqual) {
    std::mt19937 random(1);
    for (int round = 0; round < 300; ++round) {
        const auto first = read(
            random_text(R"(<"name": "é\n\u0000",><"baseColor": [#, #, #, #],><"metallic": #,><"roughness": #,>
            <"normalScale": #,><"occlusionStrength": #,><"emissive": [#, #, #],><"emissiveStrength": #,><"alphaMode": "mask",>
            <"alphaCutoff": #,><"doubleSided": ?,><"unlit": ?,><"lightingModel": "blinnphong",><"parameterBlock": "",>
            "lighting": {<"label": "",><"fragInfo": ?,><"fogInfo": ?,><"materialMaps": ?,><"lightList": ?,><"metallic": ?,>
                <"vertexShader": "PolylineVertex",><"vertexMorphs": ?,> "shader": "Pbr"},
            "textures": {<"": @,><"normal": @,><"specularTexture": @,><"metallicRoughness": @,> "albedo": @},
            "extensions": {<"KHR_materials_specular": {"specularTexture": @, "specularColorFactor": [#, #, #]},>
                <"KHR_materials_volume": {"attenuationDistance": #, "thicknessTexture": @},>
                "KHR_materials_clearcoat": {"clearcoatNormalTexture": {"path": "0.png", "scale": #}}},
            "parameters": {<"a": #,><"b": [],> "c": [#, #, #, #, #]},
            <"own": [{"a": #, "b": [null, ?]}, 18446744073709551615, {}],>
            "hints": {<"a": {"kind": "range", "min": #, "step": #, "label": "A"},><"b": {"kind": "texture"},>
                <"c": {"kind": "texture", "extensions": []},> "d": {"kind": "enum", "values": ["x", {"value": "y", "label": "Y"}]}})",
                        random));
        ASSERT_TRUE(succeeds(first));
        const auto second = read_text(written(**first));
        ASSERT_EQ(whole(second), whole(first));
        ASSERT_EQ(second.problems().size(), first->extras.nodes.count > 0 ? 1U : 0U);
    }
}

TEST_F(Fmat, RefusesToWriteAnEmbeddedImageOrAnUnsoundMaterial) {
    const Content content = mounted(host, {game});
    const auto jelly = decode<Material>(content, "models/slime.glb", {.label = "material/0"});
    EXPECT_TRUE(fails_with(encode(host, **jelly, "a.fmat"), "unsupported", {"image/0"}));

    const auto stone = decode<Material>(content, "models/mill.gltf", {.label = "material/0"});
    EXPECT_EQ(whole(read_text(written(**stone), "models/stone.fmat")), whole(stone));

    Material broken = **stone;
    broken.images.count = 0;
    EXPECT_TRUE(fails_with(encode(host, broken, "a.fmat"), "invalid-asset", {"texture 0", "out of range"}));
    broken = **stone;
    broken.ior = std::nan("");
    EXPECT_TRUE(fails_with(encode(host, broken, "a.fmat"), "invalid-asset", {"ior"}));
}

TEST_F(Fmat, IsTheSameHoweverItWasSaved) {
    const std::string text = read_file(game / "materials/water.fmat");
    const auto clean = read_text(text);
    const std::string clean_json = whole(clean);
    const std::string clean_file = written(**clean);
    const DecimalComma comma;
    for (const auto& [how, saved] : as_people_save(text)) {
        EXPECT_EQ(whole(read_text(saved, "looks/A.FMAT")), clean_json) << how;
    }
    EXPECT_EQ(written(**clean), clean_file);
}

TEST_F(Fmat, ReadsTheCorpusFromAFolderAndAZip) {
    SKIP_WITHOUT_CORPUS();
    const TempFolder temp;
    for (const auto& source : {corpus("fmat"), temp.zip("fmat.zip", read_folder(corpus("fmat")))}) {
        const Content content = mounted(host, {source});
        const auto brass = decode<Material>(content, "brass");
        EXPECT_EQ(brass.problems().text(), "");
        EXPECT_EQ(brass->roughness, 0.375);
        EXPECT_EQ(view(brass->images.data->image.path), "brass_albedo.png");
        const auto hatch = decode<Material>(content, "hatch_at_1");
        EXPECT_TRUE(warns_with(hatch, "unknown-name", {"materialVersion"}));
        EXPECT_EQ(hatch.problems().size(), 1U);
        EXPECT_EQ(whole(read_text(written(**hatch))), whole(hatch));
    }
}

} // namespace
} // namespace larder::test
