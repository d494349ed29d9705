// Rules that run other programs: exec and cfun.
#include "rules/fixture.hpp"
#include "support/portable.hpp"

namespace larder::test {
namespace {

namespace fs = std::filesystem;

// A shell that took any of these for code would make a file called `run` in the test's folder.
const std::vector<std::string> hostile_names = {"$(touch run)",
                                                "`touch run`",
                                                "a; touch run; b",
                                                "'; touch run; '",
                                                "\"; touch run; \"",
                                                "a\ntouch run\n",
                                                "two  blanks ",
                                                "*",
                                                "$HOME",
                                                "-n",
                                                "back\\slash\\",
                                                "%i %o %%",
                                                "caf\xC3\xA9 \xFF"};

std::string exec_rule(const std::string& command) {
    return "[.x]\noutExt = .y.z\nexec = " + command + '\n';
}

TEST_F(Rules, ACommandGetsAllSixPlaceholdersAndTheCallersSurroundings) {
    given(
        exec_rule(
            R"(echo %i %f %a %b 100%% %%i %z $WORD $(cat conf | wc -l) $(basename %o) > %o && echo said && echo moaned >&2)"),
        {{"d/a.x", ""}});
    const Exit exit = sh("WORD=inherited larder cook -c conf -i ./in/ -o out");
    EXPECT_EQ(outputs(), (Files{{"a.y.z", "./in/d/a.x a.x x y.z 100% %i %z inherited 3 a.y.z\n"}}));
    EXPECT_THAT(exit.out, StartsWith("said\n"));
    EXPECT_EQ(exit.err, "moaned\n");
}

TEST_F(Rules, ACommandRunsAgainWhenWhatItDependsOnChangesAndIsCachedMeanwhile) {
    given(exec_rule("cat %i tool 'a table'/* > %o\ndepends = tool\ndepends = a table"), {{"a.x", "a"}});
    temp.folder(".", {{"tool", "1"}, {"a table/row", "r"}});
    EXPECT_EQ(cooked(), (Files{{"a.y.z", "a1r"}}));
    EXPECT_EQ(out("touch tool; " + cook), "");
    temp.file("tool", "2");
    EXPECT_EQ(cooked(), (Files{{"a.y.z", "a2r"}}));
    temp.file("a table/second", "s");
    EXPECT_EQ(cooked(), (Files{{"a.y.z", "a2rs"}}));
    EXPECT_EQ(out("rm 'a table/second'; " + cook), "1 file updated, 1 from the cache\n");
    EXPECT_EQ(outputs(), (Files{{"a.y.z", "a2r"}}));
}

TEST_F(Rules, WhatACommandDependsOnMustBeThereAndStayAsItIs) {
    given(exec_rule("echo more >> tool && cp %i %o\ndepends = tool"), {{"a.x", "a"}});
    EXPECT_THAT(err(1, cook), HasSubstr("conf:1: error: the rule depends on tool: there is no such file"));
    temp.file("tool", "");
    EXPECT_THAT(err(1, cook), HasSubstr("tool: error: it changed during the cook"));
    EXPECT_EQ(outputs(), Files{});
    given("[x]\noutExt = y\nfunc = bin\ndepends = tool", {});
    EXPECT_THAT(err(1, cook), HasSubstr("only exec takes"));
}

TEST_F(Rules, AnInputThatIsSavedWhileItsCommandRunsIsNotCachedAsTheOldOne) {
    temp.file("tool", "");
    for (const std::string saved : {"in/a.x", "in/a.opts"}) {
        given(exec_rule("(test -e calm || echo new > " + saved + ") && cat %i in/a.opts > %o\ndepends = tool"),
              {{"a.x", "a"}, {"a.opts", "o"}});
        EXPECT_THAT(err(1, "rm -f calm; " + cook), HasSubstr(saved + ": error: it changed during the cook"));
        temp.folder(".", {{"calm", ""}, {"in/a.x", "a"}, {"in/a.opts", "o"}});
        EXPECT_EQ(cooked(), (Files{{"a.y.z", "ao"}}));
    }
}

TEST_F(Rules, WatchingSeesWhatACommandDependsOn) {
    given(exec_rule("cat tools/* > %o\ndepends = tools"), {{"a.x", "a"}});
    temp.file("tools/one", "1");
    out(until_true + cook + R"(--watch >log & trap "kill $!" EXIT
        until_true 'grep -qs 1 out/a.y.z'
        echo -n 2 >saved; mv saved tools/one; until_true 'grep -qs 2 out/a.y.z'
        echo 3 >saved; mv saved tools/two; until_true 'grep -qs 23 out/a.y.z')");
}

TEST_F(Rules, AFileNameIsDataHoweverItsPlaceholderIsQuoted) {
    Files inputs;
    Files expected;
    for (const std::string& name : hostile_names) {
        if (on_windows && name.find_first_of("\"\n*\\\xFF") != std::string::npos) {
            continue; // no file there can have it
        }
        inputs.emplace_back((on_windows ? "$(touch run) '/" : "$(touch run) '\"/") + name + ".x", "content");
        expected.emplace_back(name + ".y.z", "<" + name + ".x>content");
    }
    std::ranges::sort(expected);
    for (const char* command : {
             R"(printf '<%%s>' %f > %o && cat %i >> %o)",
             R"(printf '<%%s>' "%f" > "%o" && cat "%i" >> "%o")",
             R"(printf '<%%s>' '%f' > '%o' && cat '%i' >> '%o')",
             R"((printf %%s "<%f"'>' && cat < %i) > %o)",
             R"-(: "it's" \\' && printf %%s '<%f>' "$(cat %i)" > %o)-",
             R"-(: '"' && printf %%s \\<\\%f\\> "$(cat "%i")" > %o)-",
             R"-(printf %%s "$(printf '<%%s>' '%f')`cat %i`" > %o)-",
             R"(sh -c 'printf "<%%s>" "$1" && cat "$LARDER_INPUT"' sh %f > %o)",
         }) {
        given(exec_rule(command), inputs);
        EXPECT_EQ(cooked(), expected) << command;
        EXPECT_FALSE(exists(temp / "run")) << command;
    }
}

TEST_F(Rules, ANameThatWouldBecomeAnotherInterpretersCodeIsRefused) {
    for (const char* command :
         {R"(sh -c 'cat %i' > %o)", R"(/bin/bash -e -c "cat %i" > %o)", R"(eval cat %i > %o)"}) {
        given(exec_rule(command), {{"plain.x", "plain"}, {"$(touch run).x", ""}});
        EXPECT_THAT(err(1, cook), AllOf(HasSubstr("in/$(touch run).x: error: "), HasSubstr("LARDER_INPUT")));
        EXPECT_EQ(outputs(), (Files{{"plain.y.z", "plain"}})) << command;
        EXPECT_FALSE(exists(temp / "run")) << command;
    }
}

TEST_F(Rules, ACommandThatFailsOrWritesNothingLeavesNoOutputAndRunsAgain) {
    for (const auto& [command, complaint] :
         Files{{"echo half > %o && exit 3", "ended with status 3"},
               {"echo half > %o && kill $$", on_windows ? "ended with status" : "was ended by signal 15"},
               {"true", "wrote no output"}}) {
        given(exec_rule("cp %i %o"), {{"a.x", "good"}});
        EXPECT_EQ(cooked().size(), 1);
        temp.file("conf", exec_rule(command));
        for (int run = 0; run < 2; ++run) {
            EXPECT_THAT(err(1, cook), AllOf(StartsWith("in/a.x: error: "), HasSubstr(complaint)));
            EXPECT_EQ(outputs(), Files());
        }
    }
}

TEST_F(Rules, ACommandRunsAgainWhenItsOptionsFileChanges) {
    given(exec_rule("cat in/.opts > %o"), {{"a.x", ""}, {".opts", "one"}});
    cooked();
    EXPECT_EQ(out(cook), "");
    temp.file("in/.opts", "two");
    EXPECT_EQ(cooked(), (Files{{"a.y.z", "two"}}));
}

// With stand-ins for the cross compiler, which record how they were called.
class Cfun : public Rules {
protected:
    Cfun() {
        given("[bin]\noutExt = bin\nfunc = bin\n[cfun]\noutExt = cfun.bin\nfunc = cfun\n",
              {{source, "source"}});
        tool("gcc", R"(printf '%s\n' "$@" > called; ! grep -q wrong "$8" && cp "$8" "$2")");
        tool("objdump", R"(echo listing)");
        tool("objcopy", R"(tr a-z A-Z < "$3" > "$4")");
    }

    void tool(const std::string& name, const std::string& script) const {
        fs::permissions(temp.file("bin/riscv32-esp-elf-" + name, "#!/bin/sh\n" + script), fs::perms::owner_all);
    }

    void compiled(std::string_view content, std::chrono::seconds later) const {
        fs::last_write_time(temp.file("in/" + output, content),
                            fs::last_write_time(temp / "in" / source) + later);
    }

    const std::string source = "a b,$(touch run).cfun";
    const std::string output = source + ".bin";
    const std::string cook_with_tools = "PATH=$PWD/bin:$PATH; IDF_PATH=idf " + cook;
};

TEST_F(Cfun, ACompanionThatIsUpToDateIsCopiedWithoutACompiler) {
    compiled("prebuilt", std::chrono::seconds(0));
    EXPECT_EQ(out("IDF_PATH= " + cook), "1 file updated\n");
    EXPECT_EQ(outputs(), (Files{{output, "prebuilt"}}));
    compiled("changed", std::chrono::seconds(1));
    EXPECT_EQ(cooked(), (Files{{output, "changed"}}));
}

TEST_F(Cfun, AStaleCompanionIsRebuiltInTheInputTree) {
    compiled("stale", std::chrono::seconds(-2));
    EXPECT_THAT(err(1, "IDF_PATH= " + cook), HasSubstr("IDF_PATH is not set"));
    EXPECT_EQ(outputs(), Files());

    out(cook_with_tools);
    EXPECT_EQ(outputs(), (Files{{output, "SOURCE"}}));
    EXPECT_EQ(files_under(temp / "in"), (Files{{source, "source"},
                                               {output, "SOURCE"},
                                               {source + ".elf", "source"},
                                               {source + ".lst", "listing\n"}}));
    EXPECT_THAT(read_file(temp / "called"),
                HasSubstr(fs::canonical(temp.path()).string() + "/tools/ch32v003comp/ch32v003.ld\n"));
    EXPECT_EQ(out(cook_with_tools), "");
    EXPECT_FALSE(exists(temp / "run"));
}

TEST_F(Cfun, AFailedBuildNamesTheToolAndLeavesNoCompanion) {
    temp.file("in/" + source, "wrong");
    EXPECT_THAT(err(1, cook_with_tools), HasSubstr("riscv32-esp-elf-gcc ended with status 1"));
    fs::remove_all(temp / "bin");
    EXPECT_THAT(err(1, cook_with_tools), HasSubstr("riscv32-esp-elf-gcc "));
    EXPECT_FALSE(exists(temp / "in" / output));
}

} // namespace
} // namespace larder::test
