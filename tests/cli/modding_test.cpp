// The mistakes of a first mod, and what the command says of them.
#include "cli/fixture.hpp"

namespace larder::test {
namespace {

using testing::ContainsRegex;
using testing::EndsWith;

class Modding : public Command {
protected:
    /// What `ls` warns of, with these files as a mod over the game.
    std::string warnings_of(const Files& files) const {
        temp.zip("try.zip", files);
        return err(0, "larder ls game.zip try.zip");
    }
};

TEST_F(Modding, AFileInTheWrongCaseIsWarnedOfOnceWithTheGamesSpelling) {
    EXPECT_EQ(
        warnings_of({{"Hero.PNG", hero}, {"other.qoi", ""}}),
        "try.zip/Hero.PNG: warning: it does not override 'game.zip/hero.png', because letter case matters; "
        "name it 'hero.png' [case-clash]\n");
    EXPECT_THAT(warnings_of({{"Hero.webp", ""}}), HasSubstr("name it 'hero.webp' [case-clash]"));
    EXPECT_EQ(err(0, "larder ls game.zip try.zip --ignore-case"), "");
    EXPECT_EQ(warnings_of({{"Hero.ogg", ""}, {"other.wav", ""}, {"other.qoi", ""}}), "");
}

TEST_F(Modding, AReplacementInAnotherFormatIsShownAndIsNoProblem) {
    temp.file("mod/hero.webp", hero);
    EXPECT_THAT(
        out("larder ls game.zip mod"),
        AllOf(ContainsRegex("hero.png .* replaced by hero.webp, except where 'hero.png' is asked for\n"),
              ContainsRegex("hero.webp .* replaces hero.png where 'hero' is asked for\n")));
    EXPECT_THAT(json(0, "larder ls game.zip mod"), HasSubstr(R"("hides":[],"replaced_by":"hero.webp"})"));
    EXPECT_THAT(
        out("larder check game.zip mod"),
        AllOf(StartsWith("note: mod/hero.webp is loaded for 'hero', but whatever names 'hero.png' still"),
              EndsWith("no problems\n")));
}

TEST_F(Modding, OnlyWhatARequestWouldGetIsCalledAReplacement) {
    for (const Files& files :
         {Files{{"hero.json", "[]"}, {"other.qoi", ""}}, Files{{"level.xml", "<a/>"}},
          Files{{"hero.qoi", ""}, {"hero.tga", ""}}, Files{{"hero.qoi", ""}, {"hero", ""}}}) {
        temp.zip("try.zip", files);
        EXPECT_THAT(out("larder ls game.zip try.zip"), Not(HasSubstr("replace"))) << files.front().first;
    }
    temp.zip("try.zip", {{"level.jsonc", "[]"}});
    EXPECT_THAT(out("larder ls game.zip try.zip"), HasSubstr("replaces level.json "));
}

TEST_F(Modding, AFileThatTakesTheIdOfAnotherKindIsWarnedOf) {
    temp.file("old/cast.atlas", "{}");
    temp.file("new/cast.JSON", "1");
    EXPECT_THAT(
        err(0, "larder ls old new"),
        HasSubstr(
            "new/cast.JSON: warning: it takes the id 'cast' from old/cast.atlas, but is no larder.atlas"));
}

TEST_F(Modding, SettingsThatStayWithAReplacedFileAreWarnedOf) {
    EXPECT_THAT(warnings_of({{"hero.webp", ""}, {"hero.png.meta", "{}"}}),
                AllOf(HasSubstr("'hero.png.meta' does not apply"), HasSubstr("'hero.webp.meta'")));
    EXPECT_EQ(warnings_of({{"hero.webp", ""}, {"hero.png.meta", "{}"}, {"hero.webp.meta", "{}"}}), "");
}

TEST_F(Modding, AWrappingFolderIsSeenWhateverTheFormatOrCaseOfItsFiles) {
    for (const char* path : {"Mod/v2/hero.webp", "Mod/v2/Hero.png", "Mod/v2/HERO.tga"}) {
        const std::string said = warnings_of({{path, ""}, {"Mod/v2/new.qoi", ""}, {"readme.txt", ""}});
        EXPECT_THAT(said, AllOf(HasSubstr("add '/Mod/v2'"), EndsWith("[wrapping-folder]\n")));
        EXPECT_EQ(std::ranges::count(said, '\n'), 1) << said;
    }
    EXPECT_EQ(warnings_of({{"sounds/hero.wav", ""}, {"sounds/new.ogg", ""}}), "");
    EXPECT_EQ(warnings_of({{"faces/hero.webp", ""}, {"levels/2.json", ""}}), "");
}

TEST_F(Modding, AFolderInAnArchiveIsASource) {
    temp.zip("two.zip", {{"My Mod/a/notes.txt", "a"}, {"My Mod/b/notes.txt", "b"}});
    temp.file("list.txt", "two.zip\\My Mod\\b\\\r\n");
    EXPECT_EQ(out("larder cat notes.txt -m game.zip -m 'two.zip/My Mod/a'"), "a");
    EXPECT_EQ(out("larder ls 'two.zip/My Mod/a/' --mods list.txt"),
              "notes.txt  1  two.zip/My Mod/b  hides two.zip/My Mod/a\n");
    EXPECT_THAT(err(1, "larder ls 'two.zip/my mod'"), HasSubstr("did you mean 'My Mod'"));
    EXPECT_THAT(err(1, "larder ls mod/nowhere"), HasSubstr("no such folder or archive"));
}

TEST_F(Modding, AMisnamedSettingsFileIsToldItsRightName) {
    temp.folder("mod", {{"hero.meta", "{}"}, {"hera.meta", "{}"}, {"nothing.meta", "{}"}});
    EXPECT_THAT(
        err(0, "larder check game.zip mod"),
        AllOf(HasSubstr("'hero' for these settings; they take their file's whole name, as in 'hero.png.meta'"),
              HasSubstr("'hera' for these settings; did you mean 'hero.png'?"),
              HasSubstr("'nothing' for these settings [")));
}

TEST_F(Modding, AHintOfAnotherKindSaysSo) {
    for (const std::string id : {"hero", "hera", "Hero"}) {
        EXPECT_THAT(err(1, "larder show " + id + " --kind larder.sound -m game.zip"),
                    HasSubstr("there is 'hero.png', but no format of larder.sound takes"));
    }
    temp.file("mod/hero.wav", "");
    EXPECT_THAT(err(1, "larder show hera --kind larder.sound -m game.zip -m mod"),
                HasSubstr("did you mean 'hero.wav'?"));
}

TEST_F(Modding, OneBadSettingsFileIsOneError) {
    temp.folder("mod", {{"a.png", hero}, {"b.png", hero}, {"_folder.meta", R"({"image": {"mipmap": true}})"}});
    const Exit exit = sh("larder check game.zip mod");
    EXPECT_THAT(exit.err, HasSubstr("(mod/a.png and 2 other files cannot be loaded because of this)"));
    EXPECT_THAT(exit.out, EndsWith("4 failed, 1 skipped: 1 error, 0 warnings\n"));
}

TEST_F(Modding, CheckGivesNoSizeForWhatItDidNotBuild) {
    temp.file("mod/coin.wav", read_file(LARDER_SOURCE_DIR "/samples/game/audio/coin.wav"));
    EXPECT_THAT(out("larder check mod"), ContainsRegex("larder.sound +1 +0 +not measured\n"));
}

TEST_F(Modding, ACookedFileThatNoFormatClaimsIsCheckedAsItsKind) {
    temp.folder("in", {{"hero.png", hero}, {"door.scene", ""}, {"characters.json", "{}"}});
    out("larder cook -i in -o out --plugin '" + samples +
        "/dialogue" LARDER_MODULE_SUFFIX "' && mv out/hero.png out/hero.sprite");
    EXPECT_THAT(err(0, "larder check out"),
                ContainsRegex("out/door.scene: warning: it is a cooked .*no plugin"));
    EXPECT_THAT(out("larder check out --kind larder.image"), HasSubstr("1 decoded, 0 failed"));
    EXPECT_THAT(err(1, "echo >> out/hero.sprite && larder check out"), HasSubstr("out/hero.sprite: error: "));
}

} // namespace
} // namespace larder::test
