#include "support/formats.hpp"
#include "support/variants.hpp"

#include <cmath>
#include <cstring>
#include <random>

namespace larder::test {
namespace {

using std::uint32_t;
using testing::ElementsAre;
using testing::FieldsAre;

class Atlases : public FormatTest {
protected:
    Result<Asset<Atlas>> load(const std::string& name, const std::string& text) {
        return decode<Atlas>(game({{name, text}, {"page.png", sample("page.png")}}), name);
    }

    const std::string json = sample("atlas.json");
    const std::string xml = sample("atlas.xml");
};

TEST_F(Atlases, APictureThatCannotBeLoadedIsReportedAtItsLine) {
    const std::string whole = sample("page.png");
    const Content content =
        game({{"a.json", json}, {"b.xml", xml}, {"page.png", whole.substr(0, whole.size() - 20)}});
    const Store store = Store::create(content).value();
    const Scope scope = store.scope("level");
    EXPECT_TRUE(fails_with(scope.load<Atlas>("a.json"), "dependency", {"a.json:11:", "page.png"}));
    EXPECT_TRUE(fails_with(scope.load<Atlas>("b.xml"), "dependency", {"b.xml:3:", "page.png"}));
}

TEST_F(Atlases, JsonAndXmlGiveTrimRotationAndPivots) {
    for (const auto& atlas : {load("a.json", json), load("a.xml", xml)}) {
        ASSERT_TRUE(succeeds(atlas));
        EXPECT_TRUE(atlas.problems().empty());
        ASSERT_EQ(atlas->frames.count, 2U);
        const larder_page& page = atlas->pages.data[0];
        EXPECT_THAT(std::tuple(view(page.image.path), page.width, page.height), FieldsAre("page.png", 32, 16));
        const larder_atlas_frame& walk = atlas->frames.data[0];
        EXPECT_THAT(std::tuple(walk.width, walk.height, walk.rotated, walk.offset_x, walk.offset_y,
                               walk.source_width, walk.source_height, walk.pivot_x, walk.pivot_y,
                               walk.has_pivot),
                    FieldsAre(6, 20, 1, 1, 2, 8, 32, 0.25, 1, 1));
        const larder_atlas_frame& panel = atlas->frames.data[1];
        EXPECT_THAT(
            std::tuple(panel.x, panel.y, panel.source_width, panel.duration, panel.pivot_x, panel.has_pivot),
            FieldsAre(20, 4, 12, 100, 0.5, 0));
        EXPECT_EQ(larder_atlas_find(atlas.value().get(), str("walk")), &walk);
        EXPECT_EQ(larder_atlas_find(atlas.value().get(), str("wal")), nullptr);
    }
}

TEST_F(Atlases, JsonGivesTagsSlicesAndAnimations) {
    const auto atlas = load("a.json", json).value();
    EXPECT_EQ(atlas->scale, 0.5);
    EXPECT_EQ(atlas->frames.data[0].duration, 250U);
    EXPECT_THAT(atlas->frames.data[1].centre, FieldsAre(1, 2, 8, 6));
    const larder_atlas_tag& tag = view(atlas->tags)[0];
    EXPECT_THAT(std::tuple(view(tag.name), view(tag.data), tag.from, tag.to, tag.direction, tag.repeat),
                FieldsAre("all", "note", 0, 1, LARDER_ATLAS_PINGPONG_REVERSE, 3));
    EXPECT_THAT(view(view(atlas->slices)[0].keys)[0],
                FieldsAre(1, FieldsAre(-1, 2, 5, 6), FieldsAre(1, 1, 3, 4), 2, 3, 1));
    EXPECT_THAT(view(view(atlas->animations)[0].frames), ElementsAre(1, 0, 1));
}

TEST_F(Atlases, SeveralTexturesBecomePages) {
    const std::string texture =
        R"({"image": "page.png", "frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]})";
    const auto atlas =
        decode(game({{"a.json", "{\"textures\": [" + texture + ',' + edited(texture, "\"a\"", "\"b\"") + "]}"},
                     {"page.png", sample("page.png")}}),
               "a.json")
            .value()
            .as<Atlas>();
    ASSERT_TRUE(atlas);
    EXPECT_EQ(larder_atlas_find(atlas.get(), str("b"))->page, 1U);
}

TEST_F(Atlases, EveryMistakeIsNamedWithItsLine) {
    const auto two = load("a.json", edited(edited(json, "\"w\": 12", "\"w\": 13"), "\"w\": 6", "\"w\": 0"));
    EXPECT_TRUE(fails_with(two, "parse", {"a.json:3", "'walk'", "zero"}));
    EXPECT_TRUE(fails_with(two, "parse", {"a.json:6", "'panel'", "outside 'page.png', which is 32 x 16"}));
    EXPECT_TRUE(fails_with(load("a.json", edited(json, "true", "false")), "parse", {"'walk'", "outside"}));
    EXPECT_TRUE(
        fails_with(load("a.json", edited(json, "\"x\": 20", "\"x\": 4294967295")), "parse", {"outside"}));
    EXPECT_TRUE(
        fails_with(load("a.json", edited(json, "\"panel\"", "\"walk\"")), "duplicate", {"a.json:6", "'walk'"}));
    EXPECT_TRUE(
        fails_with(load("a.json", edited(json, "\"to\": 1", "\"to\": 2")), "parse", {"a.json:13", "'all'"}));
    EXPECT_TRUE(fails_with(load("a.json", edited(json, "pingpong_reverse", "up")), "parse", {"direction"}));
    EXPECT_TRUE(fails_with(load("a.json", edited(json, "[\"panel\"", "[\"door\"")), "unknown-name",
                           {"'blink'", "'door'"}));
    EXPECT_TRUE(fails_with(load("a.json", edited(json, "page.png", "gone.png")), "missing-file",
                           {"a.json", "gone.png"}));
    EXPECT_TRUE(
        fails_with(load("a.xml", edited(xml, "x=\"20\"", "x=\"left\"")), "parse", {"a.xml:6", "'left'"}));
    EXPECT_TRUE(fails_with(load("a.xml", edited(xml, "</TextureAtlas>", "")), "parse", {"not valid XML"}));
    EXPECT_TRUE(fails_with(load("a.xml", "<TextureAtlas imagePath='page.png'/>"), "parse", {"no frames"}));

    const std::string frame = R"("a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}},)";
    EXPECT_TRUE(fails_with(load("page.json", "{\"frames\": {" + frame + '\n' + frame + "}}"), "duplicate",
                           {"page.json:2: error", "'a'"}));
}

TEST_F(Atlases, ARenamedPictureIsFoundBesideItsAtlas) {
    EXPECT_TRUE(warns_with(load("page.json", edited(json, "page.png", "old.png")), "missing-file",
                           {"old.png", "page.png"}));
    EXPECT_TRUE(succeeds(load("a.json", edited(json, "page.png", R"(C:\\art\\page.png)"))));
}

TEST_F(Atlases, OnlyAnAtlasIsTakenForOneAndABrokenOneIsAnError) {
    for (const char* text :
         {R"({"frames": [1, 2]})", R"({"frames": 12, "meta": {"author": "x"}})",
          R"({"frames": [{"frame": 3}]})", R"({"level": {"frames": [{"frame": {"w": 1}}]}})"}) {
        EXPECT_EQ(kind_of("a.json", text), "larder.json") << text;
    }
    EXPECT_EQ(kind_of("a.xml", "<map><TextureAtlas/></map>"), "");
    EXPECT_EQ(kind_of("spine.atlas", "hero.png\nsize: 64,64\n"), "");

    const std::string long_note = R"("note": ")" + std::string(5000, 'x') + "\",";
    for (const std::string& text :
         {json.substr(0, 200), std::string(R"({"frames": {}, "meta": {"image": "a.png"}})"),
          edited(json, "\"rotated\"", long_note + "\"rotated\""),
          R"({"meta": {"frameTags": [], )" + long_note + "}}"}) {
        EXPECT_EQ(kind_of("a.json", text), "larder.atlas") << text.substr(0, 100);
    }
}

TEST_F(Atlases, HoweverItIsSavedItIsTheSame) {
    const Files files = {{"a.json", json},
                         {"a.xml", xml},
                         {"a.atlas", "{\n \"folder\": \".\",\n \"trim\": true\n}\n"},
                         {"page.png", sample("page.png")}};
    for (const char* name : {"a.json", "a.xml", "a.atlas"}) {
        expect_same_however_saved(host, files, name);
    }
}

TEST_F(Atlases, TheKindRefusesAnAtlasThatContradictsItself) {
    const auto sound = load("a.json", json).value();
    const auto with = [&](auto member, auto change, std::string_view word) {
        Atlas atlas = *sound;
        std::vector items(view(atlas.*member).begin(), view(atlas.*member).end());
        change(items[0]);
        (atlas.*member).data = items.data();
        expect_invalid(atlas, word);
    };
    const uint32_t two = 2;
    with(&Atlas::frames, [](auto& frame) { frame.page = 1; }, "on a page");
    with(&Atlas::frames, [](auto& frame) { frame.x = UINT32_MAX; }, "on a page");
    with(&Atlas::frames, [](auto& frame) { frame.pivot_x = NAN; }, "finite");
    with(&Atlas::by_name, [](auto& index) { index = 2; }, "by_name");
    with(&Atlas::by_name, [](auto& index) { index = 0; }, "by_name");
    with(&Atlas::tags, [](auto& tag) { tag.to = 2; }, "tag");
    with(&Atlas::animations, [&](auto& animation) { animation.frames = {&two, 1}; }, "animation");
    with(&Atlas::pages, [](auto& page) { page.image.kind = str("larder.text"); }, "image");
}

TEST_F(Atlases, TheCorpusGivesItsListedFramesAndTags) {
    SKIP_WITHOUT_CORPUS();
    for (const Content& content : corpus_both_ways("atlas")) {
        for (const auto& row : read_table(corpus("atlas") / "expected.tsv")) {
            SCOPED_TRACE(row[0]);
            const auto any = decode(content, row[0]);
            ASSERT_TRUE(succeeds(any));
            const auto atlas = any.value().as<Atlas>();
            ASSERT_TRUE(atlas);
            const auto count = [&](auto holds) {
                return std::to_string(std::ranges::count_if(view(atlas->frames), holds));
            };
            EXPECT_EQ(std::to_string(atlas->frames.count), row[3]);
            EXPECT_EQ(count([](auto& frame) { return frame.rotated; }), row[4]);
            EXPECT_EQ(count([](auto& frame) {
                          return frame.width != frame.source_width || frame.height != frame.source_height;
                      }),
                      row[5]);
            std::string tags;
            for (const larder_atlas_tag& tag : view(atlas->tags)) {
                tags += (tags.empty() ? "" : ",") + std::string(view(tag.name)) + ':' +
                        std::to_string(tag.from) + '-' + std::to_string(tag.to) + ':' +
                        larder_atlas_direction_type_values[tag.direction].name.data;
            }
            EXPECT_EQ(tags.empty() ? "-" : tags, row[6]);
            const larder_page& page = atlas->pages.data[0];
            EXPECT_EQ(view(page.image.path), edited(row[0], ".json", ".png"));
            EXPECT_EQ(std::to_string(page.width) + 'x' + std::to_string(page.height), row[8]);
        }
    }
}

class Packing : public FormatTest {
protected:
    struct Picture {
        uint32_t width;
        uint32_t height;
        std::vector<uint32_t> pixels;
    };

    /// Opaque noise within a transparent margin.
    Picture random_picture(uint32_t margin) {
        Picture picture{2 * margin + 1 + static_cast<uint32_t>(random() % 24),
                        2 * margin + 1 + static_cast<uint32_t>(random() % 24)};
        picture.pixels.resize(std::size_t{picture.width} * picture.height);
        for (uint32_t y = margin; y < picture.height - margin; ++y) {
            std::generate_n(&picture.pixels[y * picture.width + margin], picture.width - 2 * margin,
                            [&] { return random() | 0xFF0000FFU; });
        }
        return picture;
    }

    std::string saved(const Picture& picture, std::string_view name = "a.png") const {
        const Image image{.width = picture.width,
                          .height = picture.height,
                          .levels = 1,
                          .layers = 1,
                          .pixels = {reinterpret_cast<const std::uint8_t*>(picture.pixels.data()),
                                     picture.pixels.size() * 4}};
        return std::string(encode(host, image, name)->text());
    }

    /// A frame's source as an engine would draw it, and `beyond` pixels more on each side of what was kept.
    static std::vector<uint32_t> cut_out(const Content& content, const Atlas& atlas,
                                         const larder_atlas_frame& frame, uint32_t beyond = 0) {
        const larder_ref& ref = atlas.pages.data[frame.page].image;
        const auto page = decode<Image>(content, view(ref.path), {.label = view(ref.label)}).value();
        std::vector<uint32_t> pixels(std::size_t{frame.source_width + 2 * beyond} *
                                     (frame.source_height + 2 * beyond));
        for (uint32_t y = 0; y < frame.height + 2 * beyond; ++y) {
            std::memcpy(
                &pixels[(static_cast<uint32_t>(frame.offset_y) + y) * (frame.source_width + 2 * beyond) +
                        static_cast<uint32_t>(frame.offset_x)],
                page->pixels.data + std::size_t{4} * ((frame.y + y - beyond) * page->width + frame.x - beyond),
                std::size_t{4} * (frame.width + 2 * beyond));
        }
        return pixels;
    }

    std::mt19937 random{7};
};

TEST_F(Packing, EverySpriteComesBackWholeAndApart) {
    for (const char* options : {R"("trim": true, "max_size": 64, "padding": 3)",
                                R"("power_of_two": true, "extrude": 1, "padding": 3)"}) {
        Files files = {{"ui/all.atlas", R"({"folder": "../art/", )" + std::string(options) + '}'},
                       {"art/notes.txt", "not an image"},
                       {"art/deep/_folder.meta", R"({"image": {"flip": true}})"}};
        std::map<std::string, Picture> pictures;
        for (uint32_t i = 0; i < 40; ++i) {
            const std::string name = (i % 2 == 0 ? "deep/" : "v1.") + std::to_string(i);
            files.emplace_back("art/" + name + ".png", saved(pictures[name] = random_picture(i % 3)));
        }
        const Content content = game(files);
        EXPECT_EQ(problems_in(content).text(), "");
        const auto atlas = decode<Atlas>(content, "ui/all").value();
        ASSERT_EQ(atlas->frames.count, pictures.size());
        for (const larder_atlas_frame& a : view(atlas->frames)) {
            EXPECT_EQ(cut_out(content, *atlas, a), pictures.at(std::string(view(a.name))).pixels);
            EXPECT_EQ(std::ranges::count_if(view(atlas->frames),
                                            [&](const larder_atlas_frame& b) {
                                                return a.page == b.page && a.x < b.x + b.width + 3 &&
                                                       b.x < a.x + a.width + 3 && a.y < b.y + b.height + 3 &&
                                                       b.y < a.y + a.height + 3;
                                            }),
                      1);
        }
        const larder_page& page = atlas->pages.data[0];
        const larder_atlas_frame& margined = *larder_atlas_find(atlas.get(), str("v1.1"));
        const bool trimmed = options[1] == 't';
        EXPECT_EQ(margined.source_width - margined.width, trimmed ? 2 : 0);
        EXPECT_TRUE(trimmed ? atlas->pages.count > 1 && page.width <= 64 && page.height <= 64
                            : std::has_single_bit(page.width) && std::has_single_bit(page.height));
    }
}

TEST_F(Packing, ExtrudingRepeatsTheEdges) {
    const uint32_t a = 0xFF1111FF;
    const uint32_t b = 0xFF2222FF;
    const Content content =
        game({{"a.atlas", R"({"folder": "art", "extrude": 1})"}, {"art/x.png", saved({2, 1, {a, b}})}});
    const auto atlas = decode<Atlas>(content, "a").value();
    EXPECT_THAT(cut_out(content, *atlas, atlas->frames.data[0], 1),
                ElementsAre(a, a, b, b, a, a, b, b, a, a, b, b));
}

TEST_F(Packing, AModReplacesASpriteInAnyFormat) {
    const Picture theirs = random_picture(0);
    const Content content =
        game({{"a.atlas", R"({"folder": "art"})"}, {"art/x.png", saved(random_picture(0))}});
    ASSERT_TRUE(succeeds(content.mount(temp.zip("mod.zip", {{"art/x.qoi", saved(theirs, "x.qoi")}}))));
    const auto atlas = decode<Atlas>(content, "a").value();
    ASSERT_EQ(atlas->frames.count, 1U);
    EXPECT_EQ(cut_out(content, *atlas, atlas->frames.data[0]), theirs.pixels);
}

TEST_F(Packing, WhatCannotBePackedIsNamed) {
    const auto pack = [&](const std::string& recipe, const Files::value_type& extra = {"b.txt", ""}) {
        return decode(game({{"a.atlas", recipe},
                            {"art/x.png", saved({65, 1, std::vector(65, 0U)})},
                            {"art/y.png", sample("page.png")},
                            extra}),
                      "a.atlas");
    };
    EXPECT_TRUE(fails_with(pack(R"({"folder": "arts"})"), "missing-file", {"a.atlas", "'arts'"}));
    EXPECT_TRUE(fails_with(pack(R"({"foldr": "art"})"), "unknown-name", {"'foldr'"}));
    EXPECT_TRUE(fails_with(pack(R"({"folder": "art", "max_size": 64})"), "too-big", {"art/x", "65"}));
    EXPECT_TRUE(fails_with(pack(R"({"folder": "art"})", {"art/z.png", "no"}), "parse", {"art/z.png"}));
    EXPECT_TRUE(
        fails_with(pack(R"({"folder": "art"})", {"art/y.png.meta", R"({"image": {"premultiply": true}})"}),
                   "unsupported", {"art/y", "premultiply"}));
}

} // namespace
} // namespace larder::test
