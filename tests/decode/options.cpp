// What a format may add to plain decoding.
#include "decode/fixture.hpp"

namespace larder::test {
namespace {

using FormatOptions = DecodeTest;
using testing::ElementsAre;

TEST_F(FormatOptions, ASharedExtensionIsClaimedOnlyForWhatIsSniffed) {
    auto format = note_format("x", {"x"});
    format.flags = LARDER_FORMAT_ONLY_IF_SNIFFED;
    format.sniff = [](Bytes prefix) { return sdk::as_text(prefix).starts_with("mine"); };
    ASSERT_TRUE(succeeds(add_format(host, format)));
    const Content content = layers({{"mine.x", "mine, but not x"}, {"other.x", "other"}});

    EXPECT_TRUE(fails_with(decode(content, "mine.x"), "parse"));
    EXPECT_TRUE(fails_with(decode(content, "other.x"), "no-format"));
    EXPECT_EQ(text(decode<Note>(content, "other.x")), "other");
    EXPECT_EQ(problems_in(content).size(), 1U);
}

TEST_F(FormatOptions, ACheckStandsInForTheDecodeUnlessTheAssetIsNeeded) {
    auto format = note_format("x", {"x"});
    format.check = [](sdk::DecodeCx& cx) {
        cx.text() == "bad" ? cx.error("parse", "checked") : cx.warn("odd", "checked");
    };
    ASSERT_TRUE(succeeds(add_format(host, format)));
    const Content content = layers({{"bad.x", "bad"}, {"good.x", "good"}});
    EXPECT_TRUE(reports(problems_in(content), "parse", {"game/bad.x", "checked"}));
    EXPECT_TRUE(reports(problems_in(content), "odd", {"game/good.x", "checked"}));

    std::vector<std::string> seen;
    ASSERT_TRUE(succeeds(add(host, "checker", [&](sdk::Registrar& registrar) {
        registrar.cross_check<Note>(
            "look", [&](sdk::DecodeCx&, const Note& note) { seen.emplace_back(view(note.text)); });
    })));
    EXPECT_TRUE(problems_in(content, {.threads = 1}).empty());
    EXPECT_THAT(seen, ElementsAre("bad", "good"));
}

TEST_F(FormatOptions, ADecoderCanAskWhatAKindClaims) {
    decoder([](sdk::DecodeCx& cx, Note&) {
        EXPECT_TRUE(cx.claims<Note>("absent.X"));
        EXPECT_FALSE(cx.claims<Note>("f.x.meta"));
    });
    EXPECT_TRUE(succeeds(decode(layers({{"f.x", ""}}), "f.x")));
}

TEST_F(FormatOptions, AKindAdjustsPartsToo) {
    ASSERT_TRUE(succeeds(add(host, "kind", [](sdk::Registrar& registrar) {
        registrar.kind<Note>({.adjust = [](sdk::DecodeCx& cx, Note& note) { note.by = cx.keep("adjusted"); }});
    })));
    decoder([](sdk::DecodeCx& cx, Note&) { cx.add_part<Note>("part"); });
    EXPECT_EQ(maker(decode<Note>(layers({{"f.x", ""}}), "f.x", {.label = "part"})), "adjusted");
}

TEST(Skimming, GivesThePathOfEveryWholeValue) {
    std::vector<std::string> seen;
    const std::string text =
        "\xEF\xBB\xBF/* { */ {\"a\": [1.5, {\"b\\\"\": \"]\"}], // :\r\n\"c\": true, \"d\": \"cu";
    sdk::skim_json(bytes_of(text), [&](sdk::JsonPath path, std::string_view value) {
        std::string& line = seen.emplace_back();
        for (const std::string_view key : path) {
            line.append(key).push_back('/');
        }
        line.append(value);
    });
    EXPECT_THAT(seen, ElementsAre("{", "a/[", "a//1.5", "a//{", R"(a//b\"/"]")", "c/true"));
    EXPECT_TRUE(sdk::json_has(bytes_of(text), {"c"}));
    EXPECT_FALSE(sdk::json_has(bytes_of(text), {"*", "c"}));
}

} // namespace
} // namespace larder::test
