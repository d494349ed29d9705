// What holds for every command: usage, sources, limits and output.
#include "cli/fixture.hpp"
#include "support/portable.hpp"

#include <random>

namespace larder::test {
namespace {

TEST_F(Command, HelpHasExamples) {
    const std::string overview = out("larder --help");
    for (const std::string name : {"check", "ls", "cat", "show", "convert", "formats"}) {
        EXPECT_THAT(overview, HasSubstr("\n  " + name + " "));
        EXPECT_THAT(out("larder " + name + " -h"),
                    AllOf(HasSubstr("--plugin"), HasSubstr("Examples:\n  larder " + name)));
    }
    EXPECT_EQ(out("larder help check"), out("larder -j 2 check game.zip --help"));
    EXPECT_THAT(out("larder --version"),
                testing::MatchesRegex("larder " + digits(1) + "+\\." + digits(1) + "+\\." + digits(1) + "+\n"));
}

TEST_F(Command, AWrongNameGetsASuggestion) {
    EXPECT_THAT(err(2, "larder chekc game.zip"), HasSubstr("did you mean 'check'?"));
    EXPECT_THAT(err(2, "larder check game.zip --jsno"), HasSubstr("did you mean '--json'?"));
    EXPECT_THAT(err(2, "larder --plugins=x formats"), HasSubstr("did you mean '--plugin'?"));
    EXPECT_THAT(err(2, "larder check game.zip --kind image"), HasSubstr("did you mean 'larder.image'?"));
    EXPECT_THAT(err(2, "larder check game.zip --cap larder.jsn=1M"), HasSubstr("did you mean 'larder.json'?"));
    EXPECT_THAT(err(2, "larder show hero.png -m game.zip --raw pixles"), HasSubstr("did you mean 'pixels'?"));
}

TEST_F(Command, WrongUsageIsStatusTwoAlsoAsJson) {
    for (const std::string words :
         {"", "check", "show", "show a b", "convert a", "cat a", "ls mod -j 0", "ls mod -j x",
          "check mod --max-memory 1.5G", "check mod --max-memory 99999999999T", "check mod --max-file-size 0",
          "check mod --cap 4M"}) {
        EXPECT_THAT(err(2, "larder " + words), HasSubstr("[usage]"));
        EXPECT_THAT(json(2, "larder " + words), HasSubstr(R"("code":"usage")"));
    }
    EXPECT_THAT(err(2, "larder check mod --kind"), HasSubstr("--kind"));
    EXPECT_THAT(json(2, "larder cat notes.txt -m mod"), HasSubstr("--json"));
    EXPECT_THAT(json(2, "larder show mod/notes.txt --raw text"), HasSubstr("--json"));
}

TEST_F(Command, CommonOptionsMayComeFirst) {
    EXPECT_EQ(out("larder --json -j 1 ls mod"), json(0, "larder ls mod"));
}

TEST_F(Command, ASourceMayHaveAnyName) {
    for (const std::string name : {"[v2] Winter, [HD]", "check", "++", "--json", "--help"}) {
        temp.file(name + "/x", "");
        EXPECT_EQ(out("larder ls " + std::string(name.starts_with('-') ? "-- '" : "'") + name + "'"),
                  "x  0  " + name + "\n");
    }
    EXPECT_EQ(out("larder cat x -m '[v2] Winter, [HD]'"), "");
}

TEST_F(Command, AListOfModsIsReadAsPeopleSaveIt) {
    temp.file("mods/my mods/winter/notes.txt", "winter");
    temp.file("mods/list.txt", "\xEF\xBB\xBF# mine\r\n\r\n  ..\\mod \r\n\"my mods\\winter\\\"\r\n#off");
    EXPECT_THAT(json(0, "larder ls game.zip --mods mods/list.txt"),
                HasSubstr(R"("layer":"winter","hides":["mod","game.zip"])"));
    EXPECT_THAT(json(0, "larder ls --mods mods/list.txt game.zip"),
                HasSubstr(R"("layer":"game.zip","hides":["winter","mod"])"));
    EXPECT_EQ(out("larder cat notes.txt -m game.zip --mods mods/list.txt"), "winter");
}

TEST_F(Command, AListThatCannotBeUsedIsAnError) {
    temp.file("empty.txt", "# nothing yet\n");
    temp.file("wide.txt", std::string("\xFF\xFEm\0", 4));
    EXPECT_THAT(err(1, "larder check mod --mods nowhere.txt"), StartsWith("nowhere.txt: error"));
    EXPECT_THAT(err(1, "larder check mod --mods mod"), HasSubstr("cannot read"));
    EXPECT_THAT(err(1, "larder check mod --mods wide.txt"), AllOf(HasSubstr("wide.txt"), HasSubstr("UTF-8")));
    EXPECT_THAT(err(1, "larder check --mods empty.txt"), HasSubstr("names no source"));
    EXPECT_EQ(err(0, "larder check mod --mods empty.txt"), "");
}

TEST_F(Command, LinksOutOfASourceAreFollowedOnlyOnRequest) {
    create_symlink(temp.file("secret", "outside"), temp / "mod/link");
    EXPECT_THAT(err(1, "larder cat link -m mod"), HasSubstr("link"));
    EXPECT_EQ(out("larder cat link -m mod --follow-links"), "outside");
}

TEST_F(Command, EachLimitHasItsOption) {
    temp.file("a.json", "[[]]" + std::string(1020, ' '));
    EXPECT_THAT(err(1, "larder show a.json --cap larder.json=1023"), HasSubstr("[too-big]"));
    EXPECT_THAT(err(1, "larder show a.json --max-file-size 1023"), HasSubstr("[too-big]"));
    EXPECT_THAT(err(1, "larder show a.json --max-nesting 1"), HasSubstr("[too-big]"));
    EXPECT_THAT(err(1, "larder show hero.png -m game.zip --max-memory 1000"), HasSubstr("[too-big]"));
    EXPECT_THAT(err(1, "larder ls game.zip --max-entries 3"), HasSubstr("game.zip"));
    EXPECT_EQ(err(0, "larder show a.json --cap larder.json=1k --max-file-size 1KiB --max-memory '64 MB'"), "");
}

TEST_F(Command, AFailedWriteIsAnError) {
    for (const std::string words : {"ls mod", "ls mod --json", "cat notes.txt -m mod", "--help"}) {
        EXPECT_THAT(err(1, "larder " + words + " > /dev/full"), HasSubstr("standard output"));
    }
}

TEST_F(Command, AStrangersTextNeverHoldsControlCharacters) {
    const std::string hostile = "\x1B]0;x\x07\x7F\xC2\x9B";
    temp.folder(hostile, {{hostile + ".json", "["}, {"a.txt", hostile}});
    for (const std::string words : {"ls ?]*", "check ?]*", "show a.txt -m ?]*", "?]*"}) {
        for (const char* form : {" 2>&1", " --json 2>&1"}) {
            const std::string said = sh("larder " + words + form).out;
            EXPECT_THAT(said, HasSubstr("]0;x"));
            EXPECT_EQ(said.find_first_of("\x1B\x07\x7F\x9B"), std::string::npos) << words << form;
        }
    }
}

TEST_F(Command, JsonIsValidWhateverBytesAreTyped) {
    std::mt19937 random(1);
    for (int round = 0; round < 10; ++round) {
        std::string name = "x\"\\";
        std::generate_n(std::back_inserter(name), 40, [&] { return static_cast<char>(random() % 255 + 1); });
        const Exit exit = run({LARDER_COMMAND_DIR "/larder", "check", name, "--json"}, temp.path());
        EXPECT_EQ(exit.status, 1);
        EXPECT_TRUE(succeeds(decode_bytes<Json>(host, "out.json", bytes_of(exit.out))));
    }
}

TEST_F(Command, ATerminalGetsColourButNoFilesEscapes) {
    temp.file("mod/title", "\x1B]0;x\x07");
    const auto on_terminal = [&](const std::string& line) {
        return sh("TERM=xterm NO_COLOR= script -qec '" + line + "' /dev/null").out;
    };
    EXPECT_THAT(on_terminal("larder check nowhere"), HasSubstr("\x1B[31merror:"));
    EXPECT_THAT(on_terminal("NO_COLOR=1 larder check nowhere"), Not(HasSubstr("\x1B")));
    EXPECT_EQ(on_terminal("larder cat title -m mod"), "\\x1B]0;x\\x07");
}

} // namespace
} // namespace larder::test
