#include "isolate/fixture.hpp"
#include "support/process.hpp"

namespace larder::test {
namespace {

using testing::HasSubstr;
using Command = RogueTest;

Exit larder(std::vector<std::string> words) {
    words.insert(words.begin(), LARDER_COMMAND_DIR "/larder");
    return run(words);
}

TEST_F(Command, CheckGoesOnAfterACrash) {
    const std::string game = temp.folder("game", {{"a.rogue", "crash"}, {"b.rogue", "fine"}}).string();
    const Exit checked = larder({"check", game, "--isolate", "--plugin", rogue().string()});
    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.err, HasSubstr("game/a.rogue: error: plugin 'test.rogue' crashed"));
    EXPECT_THAT(checked.out, HasSubstr("1 decoded, 1 failed"));
}

TEST_F(Command, ACookKeepsNothingThatLostAPartToACrash) {
    const std::string game =
        temp.folder("game", {{"a.rogue", "do without b.rogue"}, {"b.rogue", "crash"}}).string();
    const Exit checked = larder({"check", game, "--isolate", "--plugin", rogue().string()});
    EXPECT_THAT(checked.out, HasSubstr("1 decoded, 1 failed"));
    const Exit cooked =
        larder({"cook", "-i", game, "-o", (temp / "out").string(), "--isolate", "--plugin", rogue().string()});
    EXPECT_THAT(cooked.out, HasSubstr("2 failed"));
    EXPECT_FALSE(exists(temp / "out/a.rogue"));
}

TEST_F(Command, ACookHasTheSameKeysAndOutputsWhenIsolated) {
    const std::string game = LARDER_SOURCE_DIR "/samples/game";
    const auto cook = [&](const std::string& name, const std::string& option) {
        const Exit cooked = larder({"cook", "-i", game, "-o", (temp / name).string(), "--cache",
                                    (temp / (name + "-cache")).string(), "--plugin",
                                    built("samples/dialogue").string(), "--json", option});
        EXPECT_EQ(cooked.status, 0) << cooked.err;
        return cooked.out;
    };
    EXPECT_THAT(cook("plain", "-j1"), testing::Not(HasSubstr(R"("updated":0,)")));
    EXPECT_THAT(cook("plain", "--isolate"), HasSubstr(R"("updated":0,"cached":0,)"));
    cook("apart", "--isolate");
    EXPECT_THAT(read_folder(temp / "apart"), testing::UnorderedElementsAreArray(read_folder(temp / "plain")));
}

#ifndef _WIN32
TEST_F(Command, NothingRunsInProcessForWantOfAWorker) {
    const std::filesystem::path plugins = LARDER_PLUGIN_DIR;
    temp.file("lib/liblarder.so.1", read_file(plugins / "../../liblarder.so.1"));
    temp.file("lib/larder/plugins/larder_data.so", read_file(plugins / "larder_data.so"));
    temp.file("a.txt", "text");
    const Exit shown = shell("LD_LIBRARY_PATH=$PWD/lib larder show a.txt --isolate", temp.path());
    EXPECT_EQ(shown.status, 1);
    EXPECT_EQ(shown.out, "");
    EXPECT_THAT(shown.err, HasSubstr("larder-worker does not start"));
}
#endif

} // namespace
} // namespace larder::test
