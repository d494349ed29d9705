#include "cli/fixture.hpp"
#include "cook/folders.hpp"
#include "support/portable.hpp"

namespace larder::test {
namespace {

class CookCommand : public Command {
protected:
    /// Images of many sizes, and files to copy.
    void make_game(int count) const {
        for (int i = 0; i < count; ++i) {
            const std::string name = "in/" + std::to_string(i % 7) + '/' + std::to_string(i);
            temp.file(name + ".png", hero);
            temp.file(name + ".lua", std::string(static_cast<std::size_t>(i) * 500, 'x'));
        }
        out("larder cook -i in -o clean -j 1");
    }

    Contents contents(const std::string& folder) const { return contents_of(temp / folder); }

    void expect_only_whole_outputs() const {
        Contents clean = contents("clean");
        for (const auto& [path, bytes] : contents("out")) {
            EXPECT_TRUE(path.ends_with('/') || (clean.contains(path) && clean[path] == bytes)) << path;
        }
    }
};

TEST_F(CookCommand, SaysWhatItDidAndNothingWhenThereIsNothingToDo) {
    temp.folder("in", {{"hero.png", hero}, {"a.txt", "a"}});
    EXPECT_EQ(out("larder cook -iin -o out/deep -vj1"),
              "copied a.txt: it is new\ncooked hero.png: it is new\n2 files updated\n");
    EXPECT_EQ(out("larder cook -i in/ -o ./out/deep/ -v"), "");
    EXPECT_EQ(out("rm in/a.txt out/deep/hero.png; larder cook -i in -o out/deep"),
              "1 file updated, 1 from the cache, 1 removed\n");
    EXPECT_THAT(json(0, "larder cook -i in -o out/deep"), HasSubstr(R"("unchanged":1)"));
    EXPECT_EQ(out("larder show out/deep/hero.png --raw pixels"), out("larder show in/hero.png --raw pixels"));
    EXPECT_EQ(out("larder cat hero.png -m out/deep"), read_file(temp / "out/deep/hero.png"));
}

TEST_F(CookCommand, APackedGameLoadsWithoutInflatingItsCookedFiles) {
    temp.folder("in", {{"hero.png", hero}});
    out("larder cook -i in -o out && larder pack out out.zip && larder check out.zip");
    EXPECT_THAT(read_file(temp / "out.zip"), HasSubstr(read_file(temp / "out/hero.png")));
}

TEST_F(CookCommand, WrongUsageAndAMissingPluginTouchNothing) {
    EXPECT_THAT(err(2, "larder cook -i mod"), HasSubstr("-o is missing"));
    EXPECT_THAT(err(2, "larder cook -i mod -o out --codec zsdt"), HasSubstr("zstd"));
    EXPECT_THAT(err(1, "larder cook -i mod -o out --plugin nowhere.so"), HasSubstr("nowhere.so"));
    EXPECT_THAT(err(1, "larder cook -i nowhere -o out"), HasSubstr("nowhere: error: there is no such folder"));
    EXPECT_THAT(json(1, "larder cook -i game.zip -o out"),
                AllOf(HasSubstr(R"("unsupported")"), HasSubstr("unpack")));
    EXPECT_FALSE(exists(temp / "out"));
}

TEST_F(CookCommand, AForgottenPluginIsNamedIfThatChangesAnOutput) {
    const std::string scene = read_file(LARDER_SOURCE_DIR "/samples/game/dialogue/mill.scene");
    temp.folder("in", {{"a.scene", scene}, {"b.scene", scene}, {"hero.png", hero}, {"notes.txt", "old"}});
    temp.file("in/words.txt", read_file(LARDER_SOURCE_DIR "/samples/game/dialogue/words.txt"));
    const std::string cook = "larder cook -i in -o out ";
    const std::string dialogue = "--plugin " + samples + "/dialogue.* ";
    out(cook + dialogue + "--plugin " + samples + "/waves.*");
    out("echo new >in/notes.txt; " + cook + dialogue);
    EXPECT_THAT(err(0, cook), AllOf(HasSubstr("out/a.scene: warning: it is now a plain copy"),
                                    HasSubstr("1 more"), HasSubstr("'acme.dialogue'"), HasSubstr("--plugin")));
    out(cook + dialogue);
}

TEST_F(CookCommand, AMissingStampIsWrittenThoughThereIsNoWork) {
    out("larder cook -i mod -o out");
    EXPECT_THAT(out("larder cook -i mod -o out -t stamp; cat stamp"), testing::MatchesRegex(digits(13) + '\n'));
}

TEST_F(CookCommand, WhatWasCookedUnderOneLimitDoesNotPassUnderAnother) {
    temp.folder("in", {{"deep.json", "[[[1]]]"}, {"hero.png", hero}});
    out("larder cook -i in -o out");
    EXPECT_THAT(err(1, "larder cook -i in -o out --max-nesting 2"), HasSubstr("deep.json"));
}

TEST_F(CookCommand, KilledAtAnyMomentItLeavesOnlyWholeFilesAndTheNextRunFinishes) {
    make_game(60);
    // The pipe's reader kills the cook when it has told of that many files.
    for (const int after : {1, 2, 15, 40, 80, 120}) {
        sh("rm -rf out stamp .out.larder; mkfifo fifo; larder cook -i in -o out -t stamp -v >fifo & "
           "{ head -" +
           std::to_string(after) + "; kill -9 $!; } <fifo; wait; rm fifo");
        expect_only_whole_outputs();
        EXPECT_EQ(
            sh("mv in/0 away; larder cook -i in -o out -t stamp && test -e stamp -a ! -e out/0/0.png").status,
            0);
        out("mv away in/0; larder cook -i in -o out");
        EXPECT_TRUE(contents("out") == contents("clean")) << after;
    }
}

TEST_F(CookCommand, WhenWritesFailItSaysSoLeavesNoPartAndRecovers) {
    make_game(40);
    for (const std::string kibibytes : {"1", "4", "16"}) {
        const Exit exit = sh("rm -rf out .out.larder; (trap '' XFSZ; ulimit -f " + kibibytes +
                             "; exec larder cook -i in -o out) 2>&1 | cat");
        EXPECT_EQ(exit.status, 1);
        EXPECT_THAT(exit.out, HasSubstr("out/4/39.lua: error: cannot write it"));
        expect_only_whole_outputs();
        out("larder cook -i in -o out");
        EXPECT_TRUE(contents("out") == contents("clean")) << kibibytes;
    }
}

TEST_F(CookCommand, CooksAtOnceMayShareASmallCacheAndEvenAnOutput) {
    make_game(40);
    out("for o in a b c c; do larder cook -i in -o $o --cache shared --cache-size 64K -j 3 & pids+=($!); done; "
        "for pid in ${pids[@]}; do wait $pid || exit 1; done");
    for (const std::string folder : {"a", "b", "c"}) {
        EXPECT_TRUE(contents(folder) == contents("clean")) << folder;
    }
    EXPECT_LE(contents("shared").size(), 16U);
}

TEST_F(CookCommand, WatchKeepsCookingThroughErrors) {
    temp.folder("in", {{"a.json", "1"}});
    const Exit exit = sh(until_true + R"(
        larder cook -i in -o out --watch 2>log & trap "kill $!" EXIT
        until_true 'grep -qs 1 out/a.json'
        echo '[' >in/a.json; until_true 'grep -q parse log'
        mkdir in/d; echo 2 >in/d/b.json; rm in/a.json; until_true 'grep -qs 2 out/d/b.json')");
    EXPECT_EQ(exit.status, 0) << exit.err;
    EXPECT_EQ(contents("out"), (Contents{{"d/b.json", "2\n"}}));
}

TEST_F(CookCommand, TheCMakeFunctionCooksTheSampleGame) {
    EXPECT_THAT(out("cd " + samples + "; larder check cooked --plugin dialogue.* --plugin waves.*"),
                HasSubstr("no problems"));
    EXPECT_THAT(read_file(samples + "/cooked/dialogue/mill.scene"), StartsWith("\x89LARDER"));
}

} // namespace
} // namespace larder::test
