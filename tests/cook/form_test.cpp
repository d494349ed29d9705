#include "cook/fixture.hpp"

namespace larder::test {

struct Texture {
    std::uint32_t width = 0;
};
LARDER_OPAQUE_TYPE(texture_type, Texture, "test.texture")

struct LongerNote {
    larder_str text;
    larder_str by;
    larder_str title;
};
LARDER_DESCRIBE(LongerNote, "test.note", text, by, title)

namespace {

using testing::IsSupersetOf;

const std::string flip = R"({"image": {"flip": true, "mipmaps": true}})";

const Files rich = {{"a/x.sheet",
                     "read words.txt open /data.bin exists gone.txt exists hero.png list more width hero "
                     "json ../level.json refer hero part lid embed /slime.bin warn careful"},
                    {"a/words.txt", "one\r\ntwo"},
                    {"a/hero.png", hero},
                    {"a/more/1.lua", ""},
                    {"data.bin", "data"},
                    {"slime.bin", slime},
                    {"level.json", "[1, 2]"}};

TEST_F(CookedGame, AnyKindLoadsAsItsSourceWithPartsAndWarningsInEveryCodec) {
    for (const larder_codec codec : {LARDER_CODEC_LZ4, LARDER_CODEC_ZSTD, LARDER_CODEC_NONE}) {
        cook(rich, {.codec = codec});
        EXPECT_TRUE(is_cooked("a/x.sheet"));
        expect_as_source("a/x.sheet");
        expect_as_source("a/x", {}, {.label = "lid"});
        expect_as_source("a/x", {}, {.label = "image"});
        expect_as_source("a/hero");
        expect_as_source("a/hero", {}, {.kind = "larder.image_info"});
    }
    EXPECT_TRUE(warns_with(load("a/x"), "odd", {"cooked/a/x.sheet", "careful"}));
    EXPECT_EQ(view(load("a/hero").value().info().format), "larder.png");
}

TEST_F(CookedGame, TheSameFilesGiveTheSameBytesWhateverTheirPaddingAndLayer) {
    cook(rich);
    const Content elsewhere = mounted(host, {temp.zip("other.zip", rich)});
    EXPECT_EQ(cook_file(elsewhere, "a/x.sheet").value().file.value_or(Blob()).text(), stored("a/x.sheet"));
}

TEST_F(CookedGame, LoadingNeedsTheKindButNoDecoder) {
    cook({{"a.note", "hello"}});
    host = bare_host();
    EXPECT_TRUE(fails_with(load("a.note"), "unknown-name", {"cooked/a.note", "test.note"}));
    ASSERT_TRUE(add(host, "kind", [](sdk::Registrar& registrar) { registrar.kind<Note>(); }));
    EXPECT_EQ(text(decode<Note>(game("cooked"), "a.note")), "hello");
    EXPECT_TRUE(succeeds(load("a.note")));
}

TEST_F(CookedGame, AKindThatHasGrownStillOpensAndAnotherLayoutIsNamed) {
    cook({{"a.note", "hello"}});
    host = bare_host();
    ASSERT_TRUE(add(host, "kind", [](sdk::Registrar& registrar) { registrar.kind<LongerNote>(); }));
    const auto grown = decode<LongerNote>(game("cooked"), "a.note");
    EXPECT_EQ(view(grown->text), "hello");
    EXPECT_EQ(grown->title.size, 0U);

    host = bare_host();
    ASSERT_TRUE(add(host, "kind", [](sdk::Registrar& registrar) { registrar.kind<OtherNote>(); }));
    EXPECT_TRUE(fails_with(load("a.note"), "needs-source", {"another layout of test.note", "'by'"}));
}

TEST_F(CookedGame, Lz4IsLeftOutWhereTheSourceWasAsLargeButZstdIsNot) {
    const Files files = {{"raw.note", std::string(100'000, 'a')}, {"meadow.png", meadow}};
    cook(files);
    EXPECT_GT(stored("raw.note").size(), 100'000U);
    EXPECT_LT(stored("meadow.png").size(), decode<Image>(game("cooked"), "meadow")->pixels.count / 3 * 2);
    cook(files, {.codec = LARDER_CODEC_ZSTD});
    EXPECT_LT(stored("raw.note").size(), 1000U);
}

TEST_F(CookedGame, AChangedInputGivesTheSourcesResultOrNeedsSourceNamingIt) {
    const Files changes = {{"a/words.txt", "three"}, {"data.bin", "more data"}, {"a/gone.txt", ""},
                           {"a/more/2.lua", ""},     {"a/hero.png", meadow},    {"level.json", "[]"},
                           {"slime.bin", hero},      {"_folder.meta", flip},    {"a/x.sheet.META", flip}};
    cook(rich);
    for (const auto& change : changes) {
        const std::string named = change.first == "a/more/2.lua" ? "a/more" : change.first.substr(0, 6);
        EXPECT_TRUE(fails_with(load("a/x", {change}), "needs-source", {"cooked/a/x.sheet", named}))
            << change.first;
    }
    cook(rich, {.keep_source = true});
    for (const auto& change : changes) {
        expect_as_source("a/x", {change});
        expect_as_source("a/x", {change}, {.label = "image"});
    }
}

TEST_F(CookedGame, AModThatChangesNoAnswerLeavesTheCookedAssetInUse) {
    cook(rich);
    expect_as_source("a/x", {{"a/hero.png", hero + "repainted"}});
    expect_as_source("a/x", {{"level.json", "[1,2] // spaced otherwise"}, {"a/words.txt", "one\r\ntwo"}});
    expect_as_source("a/hero", {{"_folder.meta", "{}"}, {"a/hero.png.meta", R"({"image": {}})"}});
}

TEST_F(CookedGame, SettingsAreBakedInAndOthersAreNeverIgnored) {
    cook({{"ui/a.png", hero}, {"ui/_folder.meta", flip}, {"b.png", hero}});
    EXPECT_TRUE(decode<Image>(game("cooked"), "ui/a")->bottom_up);
    expect_as_source("ui/a", {}, {.settings = R"({"image": {"mipmaps": true, "flip": true,}})"});
    expect_as_source("ui/a", {{"_folder.meta", R"({"image": {"premultiply": true}})"}});
    EXPECT_TRUE(
        fails_with(load("b", {}, {.settings = flip}), "needs-source", {"'image' settings", "the request"}));
    EXPECT_TRUE(fails_with(load("ui/a", {{"ui/_folder.meta", "{}"}}), "needs-source", {"without settings"}));
    EXPECT_TRUE(fails_with(load("b", {{"b.png.meta", "{"}}), "parse", {"mod.zip/b.png.meta"}));

    EXPECT_TRUE(decode_bytes<Image>(host, "a.png", bytes_of(stored("ui/a.png")))->bottom_up);
    EXPECT_TRUE(
        fails_with(decode_bytes(host, "b.png", bytes_of(stored("b.png")), {.settings = flip}), "needs-source"));
}

TEST_F(CookedGame, WhatWasCheckedBecomesTheLoadedAssetsInputs) {
    cook(rich);
    EXPECT_THAT(load("a/x.sheet").value().inputs(),
                IsSupersetOf(decode(game("source"), "a/x.sheet").value().inputs()));
}

TEST_F(CookedGame, AModsPlainFilesWinAndFindTheirSideFiles) {
    cook(rich);
    expect_as_source("a/hero", {{"a/hero.png", slime}});
    expect_as_source("a/y", {{"a/y.sheet", rich[0].second}});
    const Files reads_an_image = {{"y.sheet", "embed a/hero.png open a/hero.png"}};
    EXPECT_TRUE(fails_with(load("y", reads_an_image), "needs-source", {"cooked/a/hero.png"}));
    cook(rich, {.keep_source = true});
    expect_as_source("y", reads_an_image);
}

TEST_F(CookedGame, ASideFileThatIsCookedItselfCountsAsItsSource) {
    cook({{"x.sheet", "read a.note"}, {"a.note", "hello"}});
    EXPECT_TRUE(is_cooked("a.note"));
    expect_as_source("x");
    expect_as_source("x", {{"a.note", "hello"}});
    EXPECT_TRUE(fails_with(load("x", {{"a.note", "jello"}}), "needs-source", {"mod.zip/a.note"}));
}

TEST_F(CookedGame, CookedBytesAreReadRawButNeverPassForTheSource) {
    cook({{"a.note", "hello"}});
    EXPECT_EQ(game("cooked").read("a.note")->text(), stored("a.note"));
    for (const std::string_view kind : {"larder.bytes", "larder.text"}) {
        EXPECT_TRUE(fails_with(load("a.note", {}, {.kind = kind}), "needs-source", {kind, "--keep-source"}));
    }
    cook({{"a.note", "hello"}}, {.keep_source = true});
    expect_as_source("a.note", {}, {.kind = "larder.bytes"});
    expect_as_source("a.note", {}, {.kind = "larder.text"});
}

TEST_F(CookedGame, MountedElsewhereItsPathsMoveAsTheSourcesWould) {
    cook({{"a/x.sheet", "read ../w.txt list . refer hero warn careful"},
          {"a/y.sheet", "refer /hero"},
          {"a/z.sheet", "exists /a/hero refer hero"},
          {"w.txt", "words"}});
    const auto moved = [&](const std::string& folder, std::string_view path) {
        const Content content = mounted(host, {});
        content.mount(temp / folder, {.prefix = "dlc/one"}).value();
        return decode(content, path);
    };
    for (const std::string_view path : {"dlc/one/a/x", "dlc/one/a/y"}) {
        EXPECT_TRUE(succeeds(moved("cooked", path)));
        EXPECT_EQ(outcome(moved("cooked", path)), outcome(moved("source", path)));
    }
    EXPECT_TRUE(fails_with(moved("cooked", "dlc/one/a/z"), "needs-source", {"moved"}));
}

TEST_F(CookedGame, WhatDoesNotPayIsShippedAsItIs) {
    std::vector<std::uint8_t> pixels(std::size_t{256} * 256 * 4);
    for (std::size_t i = 0; i < pixels.size(); ++i) { // smooth, but with no two pixels alike
        pixels[i] = static_cast<std::uint8_t>(i % 4 == 3 ? 255 : i >> (2 + (8 * (i % 2))));
    }
    const Image photo{
        .width = 256, .height = 256, .levels = 1, .layers = 1, .pixels = {pixels.data(), pixels.size()}};
    cook({{"a.png", hero}});
    const Files files = {{"photo.jpg", std::string(encode(host, photo, "photo.jpg")->text())},
                         {"a.txt", "text"},
                         {"a.json", "{}"},
                         {"a.lua", ""},
                         {"again.png", stored("a.png")}};
    cook(files);
    for (const auto& [path, bytes] : files) {
        EXPECT_EQ(stored(path), bytes) << path;
    }
}

TEST_F(CookedGame, AnOpaqueKindGetsItsFileOrWhatItDecodesOfIt) {
    cook({{"a.png", hero}});
    ASSERT_TRUE(add_format<Texture>(host, {.id = "texture",
                                           .extensions = {"png"},
                                           .flags = LARDER_FORMAT_STREAMED,
                                           .priority = -1,
                                           .decode = [](sdk::DecodeCx& cx, Texture& texture) {
                                               texture.width = cx.decode<Image>("").width;
                                           }}));
    EXPECT_EQ(decode<Texture>(game("cooked"), "a")->width, decode<Image>(game("source"), "a")->width);
    cook({{"a.png", hero}});
    EXPECT_FALSE(is_cooked("a.png"));
}

TEST_F(CookedGame, AFileThatIsAlsoJsonStaysJsonAndKeepsItsChosenKind) {
    ASSERT_TRUE(
        add_format<Note>(host, {.id = "memo",
                                .extensions = {"json"},
                                .sniff = [](Bytes start) { return text_of(start).starts_with("[\"memo"); },
                                .decode = note_format("memo", {}).decode}));
    cook({{"a.json", R"(["memo"])"}, {"b.json", "[1]"}});
    EXPECT_TRUE(is_cooked("a.json"));
    EXPECT_FALSE(is_cooked("b.json"));
    expect_as_source("a.json");
    expect_as_source("a.json", {}, {.kind = "larder.json"});
}

TEST_F(CookedGame, ACapThatTheSourcePassesDoesNotRefuseWhatIsShipped) {
    host.set_format_cap("larder.png", hero.size()).value();
    host.set_format_cap("note", 5).value();
    cook({{"a.png", hero}, {"a.note", "hello"}});
    EXPECT_GT(stored("a.png").size(), hero.size());
    expect_as_source("a.png");
    expect_as_source("a.note");
}

TEST_F(CookedGame, ABrokenSourceFailsAndNamesItself) {
    EXPECT_TRUE(fails_with(cook_file(mounted(host, {temp.zip("g.zip", {{"a.note", "not note"}})}), "a.note"),
                           "parse", {"g.zip/a.note"}));
}

TEST_F(CookedGame, FrozenFilesOfVersionOneStillLoad) {
    const std::filesystem::path frozen = LARDER_SOURCE_DIR "/tests/cook/frozen-v1";
    host.load_plugin(LARDER_BINARY_DIR "/samples/dialogue" LARDER_MODULE_SUFFIX).value();
    const Content sources = mounted(host, {frozen / "sources"});
    for (const std::string codec : {"lz4", "zstd"}) {
        const Content cooked = mounted(host, {frozen / codec});
        for (const auto& [path, kind] : Files{{"hero.png", "larder.image"},
                                              {"hero.png", "larder.image_info"},
                                              {"ui/heart.png", "larder.image"},
                                              {"ui/panel.png", "larder.bytes"},
                                              {"dialogue/mill.scene", "acme.scene"}}) {
            EXPECT_TRUE(cooked.read(path)->text().starts_with("\x89LARDER\n\x01"));
            EXPECT_TRUE(succeeds(decode(cooked, path, {.kind = kind})));
            EXPECT_EQ(outcome(decode(cooked, path, {.kind = kind})),
                      outcome(decode(sources, path, {.kind = kind})));
        }
    }
}

} // namespace
} // namespace larder::test
