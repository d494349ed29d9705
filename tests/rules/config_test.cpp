// Config files, options files, and processors from other plugins.
#include "rules/fixture.hpp"

namespace larder::test {
namespace {

const std::string text_rule = "[.txt]\noutExt = out\nfunc = bin\n";
const std::string test_plugin = "--plugin " LARDER_BINARY_DIR "/tests/test_processors" LARDER_MODULE_SUFFIX;

TEST_F(Rules, TheFirmwaresAssetsCookToExactlyWhatItsOwnToolMakes) {
    SKIP_WITHOUT_CORPUS();
    const std::string root = corpus("swadge").generic_string();
    out("larder cook -c " + root + "/assets.conf -i " + root + "/assets/ -o ./out/ -t ./.assets_ts");
    EXPECT_EQ(out("diff -r out " + root + "/expected"), "");
    EXPECT_GT(outputs().size(), 200);
}

TEST_F(Rules, TheFirstRuleWhoseSuffixFitsTakesAFileAndTheTreeIsFlattened) {
    given("[.big.txt]\noutExt = ..a.b\nfunc = bin\n" + text_rule, {{"d/e/x.big.txt", "1"},
                                                                   {".git/y.txt", "2"},
                                                                   {"bigbig.txt", "3"},
                                                                   {"z.TXT", ""},
                                                                   {"ztxt", ""},
                                                                   {".txt", "4"}});
    EXPECT_EQ(cooked(), (Files{{".out", "4"}, {"bigbig.out", "3"}, {"x.a.b", "1"}, {"y.out", "2"}}));
}

TEST_F(Rules, ARuleThatAnEarlierOneHidesIsPointedOut) {
    given(text_rule + "[big.txt]\noutExt = big\nfunc = bin\n", {{"x.big.txt", "1"}});
    EXPECT_THAT(err(0, cook), HasSubstr("conf:4: warning: the rule for .txt on line 1"));
    EXPECT_EQ(outputs(), (Files{{"x.big.out", "1"}}));
}

TEST_F(Rules, AConfigMeansTheSameHoweverItWasSavedOrSpelled) {
    for (const char* config : {
             "[txt]\noutExt=out\nfunc=bin",
             "\xEF\xBB\xBF; rules\r\n\r\n[.txt]\r\n\toutExt\t=\tout\t\r\n  func : bin\r\n\r\n",
             "[.txt]\routExt = out\rfunc = bin\r",
             "[Text files] INEXT = .txt ; not .text\nOutExt = .o\\ut#put\nFUNC = bin\n",
             "[txt]\noutExt = first\nexec = false\n[txt]\noutExt = out\nfunc = bin\\",
         }) {
        given(config, {{"a.txt", "a"}});
        EXPECT_EQ(cooked(), (Files{{"a.out", "a"}})) << config;
    }
}

TEST_F(Rules, ABadConfigIsAnErrorNamingTheLineAndTouchesNothing) {
    given(text_rule, {{"a.txt", "a"}});
    const Files before = cooked();
    for (const auto& [config, complaint] : Files{
             {"[txt]\noutExt = out\nfunc = binn\n", "conf:3: error: unknown func 'binn'; did you mean 'bin'?"},
             {"[txt]\noutExt = out\n\n[md]\nfunc = bin\n",
              "conf:1: error: the rule [txt] has neither func nor exec"},
             {"[txt]\noutExt = out\n\n[md]\nfunc = bin\n", "conf:4: error: the rule [md] has no outExt"},
             {"[txt]\nout Ext = out\n", "conf:2: error: expected `key = value`"},
             {"[txt]\noutExt = ; none\n", "conf:2: error: 'outExt' has no value"},
             {"\n[txt\n", "conf:2: error: the section's name has no closing ]"},
             {"[txt]\noutExt = x/../y\nfunc = bin\n", "conf:2: error: 'x/../y' is no extension"},
             {"[ txt ]\noutExt = y\nfunc = bin\n", "conf:1: error: ' txt ' is no extension"},
             {text_rule + "keepTree = maybe\n", "conf:4: error: keepTree is yes or no"},
             {text_rule + "kind = larder.text\n", "only `func = convert`"},
             {"\xFF\xFE[\0t\0"s, "UTF-16"},
             {"; nothing\n", "the config has no rules"},
             {std::string(5 << 20, '\n'), "limit of 4 MiB"},
         }) {
        temp.file("conf", config);
        EXPECT_THAT(err(1, cook), HasSubstr(complaint));
    }
    EXPECT_THAT(err(1, "rm conf; " + cook),
                HasSubstr("conf: error: cannot read this config file: No such file"));
    EXPECT_EQ(outputs(), before);
}

TEST_F(Rules, AnUnknownKeyIsAWarning) {
    given(text_rule + "keepTre = yes\n", {{"d/a.txt", "a"}});
    EXPECT_THAT(err(0, cook), HasSubstr("conf:4: warning: unknown key 'keepTre'; did you mean 'keepTree'?"));
    EXPECT_EQ(outputs(), (Files{{"a.out", "a"}}));
}

TEST_F(Rules, AConfigMayHaveManyRulesAndLongValues) {
    std::string config;
    for (int i = 0; i < 300; ++i) {
        config += "[e" + std::to_string(i) + "]\noutExt = long_extension\nfunc = bin\n";
    }
    given(config + "[txt]\noutExt = out\nexec = echo " + std::string(2000, 'x') + " > %o",
          {{"a.txt", ""}, {"b.e299", "b"}});
    EXPECT_EQ(cooked(), (Files{{"a.out", std::string(2000, 'x') + '\n'}, {"b.long_extension", "b"}}));
}

TEST_F(Rules, PathsMayBeWrittenInAnyWay) {
    given("[json]\noutExt = json\nfunc = json\n", {{"d/a.json", "[ ]"}});
    for (const char* line :
         {"-c conf -i in/ -o ./out", "-cconf -i./in -oout/", "-vc $PWD/conf -o x -i $PWD/in/ -o $PWD/out"}) {
        out("rm -rf out; larder cook "s + line);
        EXPECT_EQ(outputs(), (Files{{"a.json", shrunk("[]")}})) << line;
    }
}

TEST_F(Rules, KeepTheTreeAndConvertBetweenRegisteredFormats) {
    given("[png]\noutExt = qoi\nfunc = convert\nkeepTree = yes\n"
          "[thumb]\noutExt = png\nfunc = convert\nkind = larder.image\nsettings = {\"image\": {\"max_size\": "
          "4}}\n",
          {{"a/hero.png", hero}, {"b/hero.png", hero}, {"b/small.thumb", hero}});
    EXPECT_EQ(cooked().size(), 3);
    EXPECT_THAT(read_file(temp / "out/a/hero.qoi"), StartsWith("qoif"));
    EXPECT_EQ(out("larder show out/b/hero.qoi --raw pixels"), out("larder show in/b/hero.png --raw pixels"));
    EXPECT_EQ(decode_disk_file<Image>(host, temp / "out/small.png")->width, 4);

    temp.file("in/a/hero.png.meta", R"({"image": {"max_size": 8}})");
    EXPECT_EQ(out(cook), "1 file updated\n");
    EXPECT_EQ(decode_disk_file<Image>(host, temp / "out/a/hero.qoi")->width, 8);

    temp.file("conf", "[png]\noutExt = xyz\nfunc = convert\nkeepTree = yes\n");
    EXPECT_THAT(err(1, cook), HasSubstr("no format of larder.image writes the extension '.xyz'"));
}

TEST_F(Rules, OnlyTheNearestOptionsFileApplies) {
    given("[a.x]\noutExt = y\nfunc = echo\n",
          {{".opts", "[echo]\ntitle = root\noffset = 5\n"},
           {"d/e/1.a.x", ""},
           {"f/.opts", "[echo]\ntitle = folder\n"},
           {"f/g/2.a.x", ""},
           {"f/3.a.x", ""},
           {"f/3.opts", "[echo]\ntitle = own\n[wsg]\ndither = 1\n[echo]\ntitle = late"},
           {"f/4.a.x", ""},
           {"f/4.opts", ""}});
    EXPECT_EQ(cooked(test_plugin), (Files{{"1.y", "d/e/1.a.x 5 1 calm root"},
                                          {"2.y", "f/g/2.a.x -1 1 calm folder"},
                                          {"3.y", "f/3.a.x -1 1 calm own"},
                                          {"4.y", "f/4.a.x -1 1 calm none"}}));
}

TEST_F(Rules, OptionsAreTypedAndWhatIsWrongLeavesTheDefaultWithAWarning) {
    given("[x]\noutExt = y\nfunc = echo\n",
          {{"a.x", ""},
           {"a.opts",
            "\xEF\xBB\xBF[echo]\r\n\toffset = +12\r\n\r\nscale: 0.5\r\nmood = angry\r\ntitle = a\\; b"}});
    EXPECT_EQ(cooked(test_plugin), (Files{{"a.y", "a.x 12 0.5 angry a; b"}}));
    for (const auto& [options, complaint] : Files{
             {"[echo]\noffset = 40000", "in/a.opts:2: warning: '40000' is ignored for offset"},
             {"[echo]\nmood = angyr", "did you mean 'angry'?"},
             {"[echo]\nScale = 2", "unknown option 'Scale'; did you mean 'scale'?"},
             {"[ECHO]\nscale = 2", "under [echo]"},
             {"scale = 2", "under [echo]"},
             {"[echo]\nscale = 2\nmood", "in/a.opts:3: warning: expected `key = value`"},
         }) {
        temp.file("in/a.opts", options);
        EXPECT_THAT(err(0, cook + test_plugin), HasSubstr(complaint));
        EXPECT_EQ(outputs(), (Files{{"a.y", "a.x -1 1 calm none"}}));
    }
}

TEST_F(Rules, AFaultInAFoldersOptionsIsToldOnce) {
    given("[json]\noutExt = json\nfunc = json\n",
          {{"a.json", "1"}, {"b.json", "2"}, {".opts", "[json]\ncompres = no"}});
    EXPECT_EQ(err(0, cook),
              "in/.opts:2: warning: unknown option 'compres'; did you mean 'compress'? [unknown-key]\n");
}

TEST_F(Rules, AProcessorTakesLinesAStreamOrADecodedAsset) {
    given(
        "[txt]\noutExt = 1\nfunc = strings\n[bin]\noutExt = 2\nfunc = tail\n[cfg]\noutExt = 3\nfunc = nodes\n",
        {{"a.txt", "\xEF\xBB\xBFone\r\n\r\nthree"},
         {"a.opts", "[strings]\nnumbered = On"},
         {"a.bin", "abcdef"},
         {"a.cfg", "[1, 2]"}});
    const std::string plugins = test_plugin + " --plugin " + samples + "/strings" LARDER_MODULE_SUFFIX;
    EXPECT_EQ(cooked(plugins), (Files{{"a.1", "1 one\n2 \n3 three\n"}, {"a.2", "def"}, {"a.3", "3"}}));

    temp.folder("in", {{"a.opts", "[strings]\nwidth = 4"}, {"a.cfg", "[1,\n?]"}});
    EXPECT_THAT(err(1, cook + plugins),
                AllOf(HasSubstr("in/a.txt:3: error: the phrase"), HasSubstr("in/a.cfg:2:1: error")));
    EXPECT_EQ(outputs(), (Files{{"a.2", "def"}}));
}

TEST_F(Rules, AProcessorThatMisbehavesFailsOnlyItsOwnFiles) {
    given("[a]\noutExt = 1\nfunc = throws\n[b]\noutExt = 2\nfunc = mute\n" + text_rule,
          {{"x.a", ""}, {"x.b", ""}, {"x.txt", "x"}});
    EXPECT_THAT(err(1, cook + test_plugin), AllOf(HasSubstr("in/x.a: error: out of ideas"),
                                                  HasSubstr("in/x.b: error: the processor 'mute' failed")));
    EXPECT_EQ(outputs(), (Files{{"x.out", "x"}}));
    temp.file("conf", "[a]\noutExt = 1\nfunc = unsettable\n");
    EXPECT_THAT(err(1, cook + test_plugin),
                HasSubstr("conf:1: error: the processor 'unsettable' of test.processors"));
}

} // namespace
} // namespace larder::test
