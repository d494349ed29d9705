// What a firmware's build relies on from one run to the next.
#include "rules/fixture.hpp"
#include "support/portable.hpp"

namespace larder::test {
namespace {

const std::string rules = "[txt]\noutExt = txt\nfunc = text\n[json]\noutExt = json\nfunc = json\n"
                          "[bin]\noutExt = bin\nfunc = bin\n";

TEST_F(Rules, TwoInputsMayShareAnOutputOnlyIfTheyAgree) {
    given(rules, {{"a/x.txt", "same\r\n"}, {"b/x.txt", "same\n"}});
    EXPECT_EQ(cooked(), (Files{{"x.txt", "same\n"}}));
    temp.file("in/b/x.txt", "other");
    EXPECT_THAT(err(1, cook), AllOf(HasSubstr("in/a/x.txt"), HasSubstr("in/b/x.txt")));
}

TEST_F(Rules, TheOutputOfADeletedInputGoesAndTheStampSaysSo) {
    given(rules, {{"a.txt", "a"}, {"b.txt", "b"}});
    cooked("-t stamp");
    temp.file("out/by_hand", "kept");
    out("rm stamp; " + cook + "-t stamp; test ! -e stamp");
    temp.file("stamp", "untouched");
    EXPECT_EQ(out(cook + "-t stamp; cat stamp"), "untouched");
    out("mv in/b.txt in/c.txt && rm in/a.txt");
    EXPECT_EQ(cooked("-t stamp"), (Files{{"by_hand", "kept"}, {"c.txt", "b"}}));
    EXPECT_THAT(read_file(temp / "stamp"), testing::MatchesRegex(digits(13) + '\n'));
}

TEST_F(Rules, AnyChangeOfContentRuleOrOptionsIsNoticedWhateverTheTimes) {
    given(rules, {{"d/a.json", "[ 1 ]"}});
    const auto output = [&] {
        out("find in conf -exec touch -d @0 {} +");
        return cooked().at(0).second;
    };
    EXPECT_EQ(output(), shrunk("[1]"));
    temp.file("in/d/a.json", "[ 2 ]");
    EXPECT_EQ(output(), shrunk("[2]"));
    temp.file("in/.opts", "[json]\ncompress = no");
    EXPECT_EQ(output(), "[ 2 ]");
    std::filesystem::remove(temp / "in/.opts");
    EXPECT_EQ(output(), shrunk("[2]"));
    temp.file("conf", "[json]\noutExt = json\nfunc = heatshrink\n");
    EXPECT_EQ(output(), shrunk("[ 2 ]"));
}

TEST_F(Rules, ACookThatIsKilledLeavesNoPartialOutput) {
    given("[x]\noutExt = y\nexec = printf half > %o && $ACT $PPID && echo ' and half' >> %o\n", {{"a.x", ""}});
    EXPECT_NE(sh("ACT='exec kill -KILL' " + cook).status, 0);
    EXPECT_EQ(outputs(), Files());
    out("ACT=true " + cook);
    EXPECT_EQ(outputs(), (Files{{"a.y", "half and half\n"}}));
}

TEST_F(Rules, AnOutputThatCannotBeWrittenWholeIsAnError) {
    given(rules, {{"big.bin", std::string(100'000, 'x')}, {"small.bin", "x"}});
    EXPECT_THAT(err(1, "trap '' XFSZ; ulimit -f 50; " + cook), HasSubstr("out/big.bin: error: "));
    EXPECT_EQ(outputs(), (Files{{"small.bin", "x"}}));
    EXPECT_THAT(err(1, "mkdir out/big.bin; " + cook), HasSubstr("out/big.bin: error: "));
}

TEST_F(Rules, LinksAreFollowedAndADanglingOneMattersOnlyIfARuleWantsIt) {
    given(rules, {{"z.txt", "z"}});
    out("ln -s ../mod in/linked && ln -s nowhere in/a.other");
    EXPECT_EQ(cooked(), (Files{{"notes.txt", "mod"}, {"z.txt", "z"}}));
    EXPECT_THAT(err(1, "ln -s nowhere in/a.txt; echo -n y > in/z.txt; " + cook),
                StartsWith("in/a.txt: error: "));
    EXPECT_EQ(outputs(), (Files{{"notes.txt", "mod"}, {"z.txt", "y"}}));
}

} // namespace
} // namespace larder::test
