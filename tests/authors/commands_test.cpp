// `larder plugin new` and `larder plugin check`. outside_test.cpp builds the projects that the first writes.
#include "cli/fixture.hpp"
#include "image/samples.hpp"

namespace larder::test {
namespace {

using PluginNew = Command;

TEST_F(PluginNew, PutsTheNameInEveryFile) {
    for (const std::string language : {"c", "cpp"}) {
        const std::string name = "level_" + language;
        std::string line = "larder plugin new studio." + name;
        line += " --lang " + language;
        EXPECT_THAT(json(0, line), HasSubstr("/samples/first." + name));
        const Files files = read_folder(temp / name);
        EXPECT_EQ(files.size(), 6);
        for (const auto& [path, text] : files) {
            EXPECT_THAT(path + text,
                        Not(testing::AnyOf(HasSubstr("example"), HasSubstr("EXAMPLE"), HasSubstr("acme"))));
        }
        EXPECT_THAT(read_file(temp / name / ("plugin." + language)), HasSubstr("\"studio." + name + '"'));
    }
    out("larder plugin new example_example");
    EXPECT_THAT(read_file(temp / "example_example/plugin.cpp"), HasSubstr("{\"example_example\"}"));
}

TEST_F(PluginNew, OverwritesNothing) {
    temp.file("notes", "mine");
    for (const std::string name : {"mod", "notes"}) {
        EXPECT_THAT(err(1, "larder plugin new " + name), HasSubstr("exists already"));
    }
    EXPECT_EQ(read_file(temp / "notes"), "mine");
    EXPECT_EQ(read_folder(temp / "mod"), (Files{{"notes.txt", "mod"}}));
}

TEST_F(PluginNew, RefusesANameThatWouldNotWork) {
    const Files before = read_folder(temp.path());
    for (const std::string name :
         {"", "Tiles", "my-tiles", "3d", "a b", "../up", "a.b.c", ".a", "a.", "a\"b", "${x}"}) {
        EXPECT_THAT(err(2, "larder plugin new '" + name + "'"), HasSubstr("such as tiles or acme.tiles"))
            << name;
    }
    EXPECT_THAT(err(2, "larder plugin new " + std::string(65, 'a')), HasSubstr("up to 64"));
    EXPECT_THAT(err(2, "larder plugin new larder.tiles"), HasSubstr("kept for Larder"));
    EXPECT_THAT(err(2, "larder plugin new acme.png"), HasSubstr("larder.png already does"));
    EXPECT_THAT(err(2, "larder plugin new tiles --lang rust"), HasSubstr("neither c nor cpp"));
    EXPECT_EQ(read_folder(temp.path()), before);
}

class PluginCheck : public Command {
protected:
    PluginCheck() { temp.folder("in", {{"a.sum", "SUM\3abc"}, {"b.box", "BOX\2hi"}, {"notes.txt", ""}}); }

    const std::string folder = LARDER_BINARY_DIR "/tests/faulty/";
    const std::string check = "larder plugin check " + folder + "faulty" LARDER_MODULE_SUFFIX;
};

TEST_F(PluginCheck, PassesASoundPluginWhateverItPrints) {
    EXPECT_THAT(out("FAULT=chatter " + check + " in"),
                AllOf(HasSubstr("2 samples read; 1 file cross-checked\n"),
                      HasSubstr("cut         passed   13 versions of 2 samples, 13 refused\n"),
                      testing::EndsWith("\n10 passed, 0 failed, 0 skipped\n"), Not(HasSubstr("decoding"))));
    EXPECT_THAT(out(check + " in/b.box --only round-trip"), HasSubstr("passed   1 sample written"));
}

TEST_F(PluginCheck, SkipsWhatItCannotTry) {
    EXPECT_THAT(json(0, check),
                AllOf(HasSubstr(R"("passed":4,"failed":0,"skipped":6)"),
                      HasSubstr(R"("cut","result":"skipped","detail":"no samples were named")")));
    EXPECT_THAT(
        json(1, "FAULT=crash-at-start " + check + " in"),
        AllOf(HasSubstr(R"("passed":1,"failed":1,"skipped":8)"), HasSubstr("fail as 'descriptor' did")));
    EXPECT_THAT(json(1, "larder plugin check game.zip"),
                AllOf(HasSubstr(R"("passed":0,"failed":1,"skipped":9)"), HasSubstr("no shared library")));
}

TEST_F(PluginCheck, FailsOnSamplesThatAreBrokenOrOfNoUse) {
    EXPECT_THAT(json(1, check + " mod"), HasSubstr("no file is one for test.box, test.sum"));
    temp.file("in/bad.sum", "MUS");
    EXPECT_THAT(json(1, check + " in --only samples"), HasSubstr("bad.sum: error: it is damaged"));
}

TEST_F(PluginCheck, FindsASymbolThatShouldBeHidden) {
    EXPECT_THAT(json(1, "larder plugin check --only exports " + folder + "leaky" LARDER_MODULE_SUFFIX),
                HasSubstr("faulty_helper"));
}

TEST_F(PluginCheck, RepeatsAFailureInOneProcessAndSavesItsFile) {
    const Exit exit = sh("FAULT=crash-if-cut " + check + " in --debug cut --save crash.sum");
    EXPECT_NE(exit.status, 0);
    EXPECT_THAT(exit.out, testing::EndsWith("[trying] a.sum cut to 2 bytes\n"));
    EXPECT_EQ(read_file(temp / "crash.sum"), "SU");
    EXPECT_THAT(err(2, check + " in --debug cut --save in/a.sum"), HasSubstr("damaged file in 'in'"));
    EXPECT_THAT(err(2, check + " in --debug cut --save in/new.sum"), HasSubstr("damaged file in 'in'"));
    EXPECT_EQ(sh("FAULT=silent " + check + " in --debug cut").status, 1);
}

TEST_F(PluginCheck, AnEncoderMustWriteSomeSample) {
    const Exit exit = sh("FAULT=never-writes " + check + " in/a.sum --only round-trip");
    EXPECT_EQ(exit.status, 1);
    EXPECT_THAT(exit.out, HasSubstr("it writes none of its samples"));
}

TEST_F(PluginCheck, ALossyFormatNeedOnlyReadBack) {
    EXPECT_THAT(out("FAULT=drops-a-term " + check + " in --only round-trip --lossy test.sum"),
                HasSubstr("1 not compared"));
}

TEST_F(PluginCheck, IsolatesThePluginIfAsked) {
    // A worker does not inherit the variable.
    EXPECT_THAT(out("FAULT=crash-at-start " + check + " in --isolate --rounds 8"), HasSubstr("10 passed"));
}

TEST_F(PluginCheck, ExplainsWrongUsage) {
    EXPECT_THAT(err(2, "larder plugin"), HasSubstr("new, check"));
    EXPECT_THAT(err(2, "larder plugin chekc x"), HasSubstr("did you mean 'plugin check'?"));
    EXPECT_THAT(err(2, "larder plugin check"), HasSubstr("FILE is missing"));
    EXPECT_THAT(err(2, check + " --only thread"), HasSubstr("did you mean 'threads'?"));
    EXPECT_THAT(err(1, check + " nowhere"), HasSubstr("nowhere: error: there is no such"));
    EXPECT_EQ(out("larder plugin --help"), out("larder --help"));
}

struct Fault {
    std::string name;
    std::string check;
    std::vector<std::string> words;
};

const Fault faults[] = {
    {"future", "descriptor", {"[abi-version]"}},
    {"no-version", "descriptor", {"it has no version"}},
    {"empty", "descriptor", {"it registers nothing"}},
    {"crash-at-start", "descriptor", {"loading the plugin: the process "}},
    {"overlap", "layouts", {"'total' overlaps"}},
    {"gap", "layouts", {"no field describes bytes 0 to 3 of 'test.sum'"}},
    {"crash-always", "samples", {"reading a.sum: the process "}},
    {"crash-in-cross-check", "samples", {"a.sum, cross-checked: the process "}},
    {"silent-cross-check", "samples", {"a.sum, cross-checked: ", "'test.fussy'", "without saying why"}},
    {"global-state", "twice", {"a.sum, once the other host has ended: the process "}},
    {"counter", "repeatable", {"a.sum, read again: 'serial' differs"}},
    {"unwritten", "repeatable", {"held other bytes: 'terms.2' differs"}},
    {"shared-total", "threads", {"on 8 threads: 'total' differs"}},
    {"crash-if-cut", "cut", {"a.sum cut to 2 bytes: the process "}},
    {"hang-if-cut", "cut --timeout 3", {"a.sum cut to 2 bytes: the process hung for 3 s"}},
    {"quit-if-cut", "cut", {"a.sum cut to 2 bytes: the process ended early"}},
    {"silent", "cut", {"a.sum cut to 0 bytes: ", "without saying why"}},
    {"trusts-directory", "cut", {"b.box cut to 4 bytes: "}},
    {"crash-if-altered", "altered", {"a.sum with byte", " replaced by ", ": the process "}},
    {"drops-a-term", "round-trip", {"a.sum, written and read back: 'total' has changed"}},
    {"drops-a-byte", "round-trip", {"b.box, written and read back: 'only' has changed"}},
    {"stamps-output", "round-trip", {"writing it again gives other bytes"}},
};

TEST_F(PluginCheck, FindsEachFault) {
    for (const Fault& fault : faults) {
        SCOPED_TRACE(fault.name);
        const Exit exit = sh("FAULT=" + fault.name + ' ' + check + " in --only " + fault.check);
        EXPECT_EQ(exit.status, 1);
        EXPECT_THAT(exit.out, testing::EndsWith("\n0 passed, 1 failed, 0 skipped\n"));
        for (const std::string& words : fault.words) {
            EXPECT_THAT(exit.out, HasSubstr(words));
        }
    }
}

TEST_F(PluginCheck, PassesEveryStandardAndSamplePlugin) {
    temp.folder("all", every_format(host));
    temp.folder("all", read_folder(LARDER_SOURCE_DIR "/samples/game"));
    temp.folder("all", read_folder(LARDER_SOURCE_DIR "/tests/harness/samples"));
    temp.folder("lumps", {{"PLAYPAL", "red"}, {"flats/GRASS", "green"}, {"maps/E1M1/THINGS", "imp"}});
    out("larder pack mod all/a.rpack");
    out("larder pack lumps all/a.wad --plugin " + samples + "/wad" LARDER_MODULE_SUFFIX);

    std::vector<std::string> plugins;
    for (const larder_plugin_info& plugin : host.catalog()->plugins()) {
        plugins.emplace_back(view(plugin.os_path));
    }
    for (const auto& entry : std::filesystem::directory_iterator(samples)) {
        if (entry.path().extension() == LARDER_MODULE_SUFFIX) {
            plugins.push_back(entry.path().generic_string());
        }
    }
    ASSERT_GE(plugins.size(), 14);
    for (const std::string& plugin : plugins) {
        // JPEG loses detail, and JSON the lines that its values were on. tests/harness runs more rounds.
        const Exit exit =
            sh("larder plugin check '" + plugin + "' all --rounds 8 --lossy larder.jpeg --lossy larder.json");
        EXPECT_EQ(exit.status, 0) << plugin << '\n' << exit.out;
        EXPECT_THAT(exit.out, Not(HasSubstr("none for"))) << plugin;
    }
}

} // namespace
} // namespace larder::test
