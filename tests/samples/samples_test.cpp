#include "dialogue/dialogue.h"
#include "support/process.hpp"
#include "support/support.hpp"

namespace larder::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

const fs::path game = LARDER_SOURCE_DIR "/samples/game";
const fs::path mod = LARDER_SOURCE_DIR "/samples/mod";
const fs::path built = LARDER_BINARY_DIR "/samples";

class Samples : public testing::Test {
protected:
    Samples() { host.load_plugin(built).value(); }

    /// What checking finds in the game, with these files on top.
    Problems problems_with(const Files& files) const {
        Problems problems;
        check(mounted(host, {game, temp.folder("extra", files)}), [&](const Outcome<>& outcome) {
            problems.append(outcome.problems);
        }).value();
        return problems;
    }

    TempFolder temp;
    Host host = Host::create().value();
};

TEST_F(Samples, EveryFileOfTheGameAndItsModIsUsedAndSound) {
    for (const Content& content : {mounted(host, {game}), mounted(host, {game, mod})}) {
        std::size_t decoded = 0;
        std::vector<std::string> skipped;
        std::vector<std::string> read;
        const auto visit = [&](const Outcome<>& outcome) {
            EXPECT_EQ(outcome.problems.text(), "");
            if (outcome.kind.empty()) {
                skipped.push_back(outcome.path);
                return;
            }
            ++decoded;
            for (const Input& input : outcome.asset ? outcome.asset.inputs() : std::vector<Input>()) {
                read.push_back(input.path);
            }
        };
        EXPECT_TRUE(succeeds(check(content, visit)));
        EXPECT_GE(decoded, 13);
        EXPECT_THAT(skipped, testing::IsSubsetOf(read));
    }
}

TEST_F(Samples, TheModOverridesTheHeroByAnotherExtension) {
    EXPECT_EQ(view(decode<Image>(mounted(host, {game, mod}), "sprites/hero").value().info().file),
              "mod/sprites/hero.tga");
}

TEST_F(Samples, DialogueTakesItsWordsFromASideFileThatAModCanReplace) {
    EXPECT_EQ(view(decode<acme_scene>(mounted(host, {game}), "dialogue/mill")->lines.data[0].text),
              "Is this the road to Mossgate?");

    const auto scene = decode<acme_scene>(mounted(host, {game, mod}), "dialogue/mill").value();
    ASSERT_EQ(scene->lines.count, 2);
    EXPECT_EQ(view(scene->lines.data[1].speaker), "miller");
    EXPECT_EQ(view(scene->lines.data[1].text), "It is, but mind the ice by the pond.");
    EXPECT_EQ(view(scene->lines.data[1].portrait.path), "sprites/miller");
}

TEST_F(Samples, DialogueHeedsItsSettings) {
    const std::string line = "wren: " + std::string(60, 'a');
    const Content content = mounted(
        host, {temp.folder("extra", {{"a.scene", line},
                                     {"b.scene", line},
                                     {"b.scene.meta", R"({"dialogue": {"letters_per_second": 20}})"}})});
    EXPECT_EQ(decode<acme_scene>(content, "a")->lines.data[0].seconds, 2);
    EXPECT_EQ(decode<acme_scene>(content, "b")->lines.data[0].seconds, 3);
    EXPECT_TRUE(
        fails_with(decode<acme_scene>(content, "a", {.settings = R"({"dialogue": {"letters_per_second": 0}})"}),
                   "bad-value"));
}

TEST_F(Samples, DialogueReportsEveryMistake) {
    const Problems problems = problems_with({{"a.scene", "wren: {tonw}\nhello\n"},
                                             {"b.scene", "\n[/sprites/ghost]\nghost: Boo."},
                                             {"empty.scene", ""}});
    EXPECT_TRUE(reports(problems, "unknown-name", {"extra/a.scene:1", "tonw"}));
    EXPECT_TRUE(reports(problems, "parse", {"extra/a.scene:2"}));
    EXPECT_TRUE(reports(problems, "missing-file", {"extra/b.scene", "sprites/ghost"}));
    EXPECT_TRUE(reports(problems, "unknown-name", {"extra/b.scene:3", "'ghost' is not in characters.json"}));
    EXPECT_EQ(problems.size(), 4) << problems.text();
}

TEST_F(Samples, WavesDescribeThemselves) {
    const auto waves = decode(mounted(host, {game}), "levels/2.waves").value();
    EXPECT_THAT(std::string(waves.json()->text()), HasSubstr(R"({"seconds":12.5,"enemy":"slime","count":3})"));
    EXPECT_TRUE(reports(problems_with({{"a.waves", "1 slime many"}}), "parse", {"a.waves:1:9"}));
    EXPECT_TRUE(reports(problems_with({{"a.waves", "+-1 slime 2"}}), "parse", {"a.waves:1:1"}));
    EXPECT_TRUE(reports(problems_with({{"a.waves", "1 slime 2 3"}}), "parse", {"a.waves:1:11"}));
}

TEST_F(Samples, TheReplacementForPngGivesTheSameImages) {
    const auto ours = decode_folder<Image>(mounted(Host::create().value(), {game}), "").value();
    ASSERT_FALSE(ours.empty());
    for (const auto& expected : ours) {
        const auto theirs = decode<Image>(mounted(host, {game}), expected.path).value();
        EXPECT_EQ(view(theirs.info().format), "acme.libpng");
        EXPECT_EQ(theirs.json()->text(), expected.asset.json()->text());
    }
    EXPECT_TRUE(reports(problems_with({{"cut.png", read_file(game / "ui/heart.png").substr(0, 60)}}), "parse",
                        {"cut.png"}));
}

TEST_F(Samples, ANewImageFormatServesAsAnAtlasPage) {
    const std::string picture = read_file(LARDER_SOURCE_DIR "/tests/harness/samples/a.ff");
    const std::string atlas =
        R"(<TextureAtlas imagePath="a.ff"><SubTexture name="b" x="1" y="0" width="1" height="1"/></TextureAtlas>)";
    const Content content = mounted(host, {temp.folder("game", {{"a.ff", picture}, {"a.xml", atlas}})});
    EXPECT_EQ(text_of(view(decode<Image>(content, "a.ff")->pixels)),
              std::string("\xFF\0\0\xFF\x12\x56\x9A\x80", 8));
    EXPECT_EQ(decode<Atlas>(content, "a.xml")->pages.data->width, 2U);
    EXPECT_TRUE(reports(problems_with({{"cut.ff", picture.substr(0, 31)}}), "parse", {"cut.ff", "cut short"}));
}

TEST_F(Samples, TheCProgramDecodesAnImage) {
    const std::string image_size = (built / "image_size").string();
    EXPECT_EQ(run({image_size, "tiles/meadow", game.string(), mod.string()}).out, "64 x 16\n");
    const Exit missing = run({image_size, "tiles/desert", game.string()});
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.err, HasSubstr("[missing-file]"));
}

} // namespace
} // namespace larder::test
