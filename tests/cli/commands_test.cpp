// What each command does.
#include "cli/fixture.hpp"

namespace larder::test {
namespace {

TEST_F(Command, CheckWritesATraceOfEachDecode) {
    out("larder check game.zip --trace loads.json");
    EXPECT_TRUE(succeeds(decode_disk_file<Json>(host, temp / "loads.json")));
    EXPECT_THAT(read_file(temp / "loads.json"), HasSubstr(R"("name":"game.zip/hero.png")"));
}

TEST_F(Command, CheckSummarisesByKind) {
    EXPECT_THAT(out("larder check game.zip mod"),
                AllOf(testing::ContainsRegex("larder.image +1 +0"),
                      HasSubstr("3 decoded, 0 failed, 1 skipped: no problems")));
    EXPECT_THAT(json(0, "larder check game.zip --kind larder.image"),
                StartsWith(R"({"decoded":1,"failed":0,"skipped":3,)"));
}

TEST_F(Command, CheckReportsEveryBrokenFile) {
    temp.folder("bad", {{"cut.png", hero.substr(0, 60)}, {"level.json", "[1,\n x]"}, {"notes.txt.meta", "{"}});
    EXPECT_THAT(err(1, "larder check game.zip bad"),
                AllOf(StartsWith("bad/cut.png: error: "), HasSubstr("\nbad/level.json:2:2: error: "),
                      HasSubstr("\nbad/notes.txt.meta:1")));
    EXPECT_THAT(
        json(1, "larder check game.zip bad"),
        AllOf(
            StartsWith(R"({"decoded":2,"failed":3,"skipped":1,)"),
            HasSubstr(
                R"({"severity":"error","code":"parse","file":"bad/level.json","line":2,"column":2,"message":)")));
}

TEST_F(Command, CheckPassesWithWarnings) {
    temp.file("mod/level.json", R"({"a": 1, "a": 2})");
    EXPECT_THAT(err(0, "larder check game.zip mod"), StartsWith("mod/level.json:1: warning: "));
}

TEST_F(Command, CheckGoesOnWithoutASourceOrAPluginThatFails) {
    temp.file("cut.zip", read_file(temp / "game.zip").substr(0, 100));
    temp.file("fake.so", "no library");
    EXPECT_THAT(json(1, "larder check nowhere cut.zip game.zip --plugin fake.so"),
                AllOf(StartsWith(R"({"decoded":3,)"), HasSubstr("nowhere"), HasSubstr("cut.zip"),
                      HasSubstr("fake.so")));
}

TEST_F(Command, CheckWarnsOnceOfAModInsideAWrappingFolder) {
    temp.zip("wrapped.zip", {{"winter/notes.txt", "wrapped"}});
    const std::string warnings = err(0, "larder check game.zip wrapped.zip mod");
    EXPECT_THAT(warnings, AllOf(HasSubstr("wrapped.zip"), HasSubstr("warning")));
    EXPECT_EQ(std::ranges::count(warnings, '\n'), 1) << warnings;
    EXPECT_THAT(json(0, "larder check game.zip wrapped.zip"), HasSubstr(R"("severity":"warning")"));
    EXPECT_THAT(err(0, "larder cat notes.txt -m game.zip -m wrapped.zip"), HasSubstr("wrapped.zip"));
}

TEST_F(Command, CheckSaysTheSameOnAnyNumberOfThreads) {
    Files files;
    for (std::size_t i = 0; i < 200; ++i) {
        files.emplace_back(std::to_string(i) + ".json",
                           std::string(i % 7 * 20'000, ' ') + (i % 3 == 0 ? "[]" : "["));
    }
    temp.zip("many.zip", files);
    EXPECT_EQ(sh("larder check many.zip -j1 2>&1").out, sh("larder check many.zip -j 8 2>&1").out);
    EXPECT_THAT(json(1, "larder check many.zip -j8"), StartsWith(R"({"decoded":67,"failed":133,)"));
}

TEST_F(Command, LsNamesEachFilesLayerAndThoseItHides) {
    EXPECT_THAT(out("larder ls game.zip mod"), testing::ContainsRegex("notes.txt +3  mod +hides game.zip\n"));
    EXPECT_THAT(json(0, "larder ls mod game.zip"),
                HasSubstr(R"({"path":"notes.txt","size":4,"layer":"game.zip","hides":["mod"]})"));
}

TEST_F(Command, LayersOfOneNameAreToldApart) {
    temp.file("a/data/x", "");
    temp.file("b/data/x", "");
    EXPECT_EQ(out("larder ls a/data b/data/"), "x  0  b/data  hides a/data\n");
}

TEST_F(Command, CatWritesTheTopmostVersionUnchanged) {
    const std::string large = std::string(3 << 20, '\r') + hero;
    temp.zip("large.zip", {{"large", large}});
    EXPECT_EQ(out("larder cat notes.txt -m game.zip -m mod"), "mod");
    EXPECT_EQ(out("larder cat -m mod -m game.zip notes.txt"), "game");
    EXPECT_TRUE(out("larder cat large -m large.zip") == large);
    EXPECT_THAT(err(1, "larder cat NOTES.txt -m mod"), HasSubstr("[missing-file]"));
    EXPECT_EQ(out("larder cat NOTES.txt -m mod --ignore-case"), "mod");
}

TEST_F(Command, NoFileIsGivenIfALayerAboveItIsMissing) {
    EXPECT_EQ(sh("larder cat notes.txt -m game.zip -m nowhere").out, "");
    EXPECT_THAT(err(1, "larder convert hero.png out.qoi -m game.zip -m nowhere"), HasSubstr("nowhere"));
    EXPECT_FALSE(exists(temp / "out.qoi"));
}

TEST_F(Command, ShowSummarisesLongSpans) {
    temp.file("hero.png", hero);
    EXPECT_THAT(out("larder show hero.png"),
                AllOf(HasSubstr("larder.image"), HasSubstr("\n  \"width\": 16,\n")));
    EXPECT_THAT(json(0, "larder show hero -m game.zip --kind larder.image"),
                AllOf(HasSubstr(R"("kind":"larder.image","format":")"), HasSubstr(R"("count":1024)"),
                      HasSubstr(R"("problems":[])")));
    EXPECT_THAT(err(1, "larder show hero.png --label head"), HasSubstr("head"));
}

TEST_F(Command, ShowWritesOneFieldRaw) {
    const auto flipped =
        decode_bytes<Image>(host, "hero.png", bytes_of(hero), {.settings = R"({"image": {"flip": true}})"})
            .value();
    EXPECT_EQ(out(R"(larder show hero.png -m game.zip --raw pixels --settings '{"image": {"flip": true}}')"),
              text_of(view(flipped->pixels)));

    temp.file("a.json", R"(["first", "second"])");
    EXPECT_EQ(out("larder show a.json --raw nodes.2.string"), "second");
    EXPECT_THAT(err(2, "larder show a.json --raw nodes.3"), HasSubstr("below 3"));
    EXPECT_THAT(err(2, "larder show a.json --raw nodes"), HasSubstr("not plain bytes"));
}

TEST_F(Command, ConvertKeepsThePixels) {
    EXPECT_EQ(out("larder convert hero.png hero.QOI -m game.zip"), "");
    EXPECT_THAT(read_file(temp / "hero.QOI"), StartsWith("qoif"));
    EXPECT_EQ(out("larder show hero.QOI --raw pixels"), out("larder show hero.png -m game.zip --raw pixels"));
}

TEST_F(Command, ConvertAppliesImportSettingsUnlessTheyAreSetAside) {
    temp.file("mod/hero.png.meta", R"({"image": {"premultiply": true}})");
    EXPECT_THAT(err(1, "larder convert hero.png out.png -m game.zip -m mod"), HasSubstr("premultiplied"));
    EXPECT_EQ(out(R"(larder convert hero.png out.png -m game.zip -m mod --settings '{"image": {}}')"), "");
}

TEST_F(Command, AConversionThatFailsLeavesNothingBehind) {
    temp.folder(
        "work",
        {{"cut.png", hero.substr(0, 60)}, {"hero.png", hero}, {"old.qoi", "old"}, {"folder.qoi/x", ""}});
    EXPECT_THAT(err(1, "larder convert work/cut.png work/old.qoi"), HasSubstr("cut.png"));
    EXPECT_THAT(err(1, "larder convert work/hero.png work/hero.xyz"), HasSubstr("xyz"));
    EXPECT_THAT(err(1, "larder convert work/hero.png work/folder.qoi"), HasSubstr("cannot write"));
    EXPECT_THAT(err(1, "larder convert work/hero.png work/none/a.qoi"), HasSubstr("No such file"));
    EXPECT_THAT(out("(trap '' XFSZ; ulimit -f 0; ! larder convert work/hero.png work/old.qoi) 2>&1 | cat"),
                HasSubstr("too large"));
    EXPECT_EQ(out("ls -A work && cat work/old.qoi"), "cut.png\nfolder.qoi\nhero.png\nold.qoi\nold");
}

TEST_F(Command, FormatsSaysWhoReplacedWhat) {
    EXPECT_THAT(out("larder formats"), AllOf(HasSubstr("larder.json"), Not(HasSubstr("acme"))));
    EXPECT_THAT(out("larder formats --plugin '" + samples + "'"),
                testing::ContainsRegex("acme.replace_png +replaces larder.png"));
    EXPECT_THAT(json(0, "larder formats --plugin '" + samples + "'"),
                HasSubstr(R"("replaces":["larder.png"])"));
}

} // namespace
} // namespace larder::test
