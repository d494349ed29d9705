// Names and files as Windows has them.
#include "cli/fixture.hpp"
#include "shared/system_path.hpp"

#include <thread>

namespace larder::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

// Of no one code page, with a character that takes two units of UTF-16.
const std::string unicode = "Żółw 日本語 🐢";

std::string deep_folder() {
    std::string path = unicode;
    while (path.size() < 400) {
        path += "/a folder with quite a long name";
    }
    return path;
}

// Wine does not enforce the limit of 260 characters, so the form that lifts it is checked here.
TEST(SystemPaths, ALongOneTakesTheFormWithoutALimit) {
    const std::string name(250, 'n');
    EXPECT_EQ(os::reachable("C:/short/a").string(), "C:/short/a");
    EXPECT_EQ(os::reachable("C:/a/./b/../" + name).string(), R"(\\?\C:\a\)" + name);
    EXPECT_EQ(os::reachable(name).string(), R"(\\?\)" + (fs::current_path() / name).string());
    EXPECT_EQ(os::UvPath("//server/share/" + name).c_str(), R"(\\?\UNC\server\share\)" + name);
    EXPECT_EQ(os::UvPath("//?/C:/" + name).c_str(), R"(\\?\C:\)" + name);
    EXPECT_EQ(os::utf8(R"(\\server\share\a)"), "//server/share/a");
}

class Paths : public Command, public testing::WithParamInterface<std::string> {
protected:
    const std::string place = GetParam();
    const std::string file = unicode + ".txt";
    const fs::path game = temp.folder(place + "/game", {{file, "text"}, {"hero.png", hero}});
};

TEST_P(Paths, FoldersAndZipsAreMountedAndWatched) {
    const Content content = mounted(host, {game, temp.zip(place + "/mod.zip", {{"b.txt", "zipped"}})});
    EXPECT_EQ(content.read(file)->text(), "text");
    EXPECT_EQ(content.read("b.txt")->text(), "zipped");

    ASSERT_TRUE(succeeds(content.watch(true)));
    const std::string added = unicode + "/below/" + file;
    write_file(game / os::os_path(added), "new");
    for (int tries = 0; tries < 2000 && !content.exists(added); ++tries) {
        std::this_thread::sleep_for(5ms);
    }
    EXPECT_TRUE(content.exists(added));
}

TEST_P(Paths, TheCommandShowsCooksAndPacks) {
    const std::string at = "p='" + place + "'; ";
    EXPECT_EQ(out(at + R"(larder show "$p/game/)" + file + "\" --raw text"), "text");
    out(at + R"(larder cook -i "$p/game" -o "$p/cooked" && larder pack "$p/cooked" "$p/game.zip")");
    EXPECT_EQ(out(at + "larder cat '" + file + R"(' -m "$p/game.zip")"), "text");
    EXPECT_THAT(out(at + R"(larder ls "$p/game.zip")"), HasSubstr(file));
}

TEST_P(Paths, AnExecRuleGetsNamesUnchanged) {
    const std::string name = "it's {a,b} $HOME & %PATH% ^" + unicode;
    temp.file("conf", "[.x]\noutExt = y\nexec = printf '<%%s>' %f > %o && cat %i >> %o\n");
    temp.file(place + "/in/" + name + ".x", "content");
    out("p='" + place + R"('; larder cook -c conf -i "$p/in" -o "$p/out")");
    EXPECT_EQ(read_file(temp / os::os_path(place + "/out/" + name + ".y")), "<" + name + ".x>content");
}

TEST_P(Paths, APluginLoads) {
    const fs::path plugin = temp.file(place + "/waves.dll", read_file(samples + "/waves.dll"));
    ASSERT_TRUE(succeeds(host.load_plugin(plugin.parent_path())));
    EXPECT_TRUE(succeeds(decode_bytes(host, "a.waves", bytes_of("1 slime 2"))));
}

INSTANTIATE_TEST_SUITE_P(, Paths, testing::Values(unicode, deep_folder()),
                         [](const auto& each) { return each.index == 0 ? "Unicode" : "Long"; });

using OnWindows = Command;

TEST_F(OnWindows, BackslashesAndAnotherCaseNameTheSameFolder) {
    temp.file("in/sub/a.txt", "a");
    EXPECT_EQ(out(R"(larder cat a.txt -m '.\IN\sub\')"), "a");
    out(R"(larder cook -i '.\in' -o 'out\deep')");
    EXPECT_EQ(read_file(temp / "out/deep/sub/a.txt"), "a");
    EXPECT_THAT(err(1, "larder cook -i in -o IN"), HasSubstr("the output folder is the input folder"));
}

TEST_F(OnWindows, StandardOutputPassesEveryByte) {
    const std::string bytes("\n\r\n\x1A\0\xFF", 6);
    temp.file("mod/bytes", bytes);
    EXPECT_EQ(out("larder cat bytes -m mod"), bytes);
}

TEST_F(OnWindows, PackingAndCookingReplaceFilesThatAGameHasOpen) {
    const std::string build = "larder cook -i mod -o out && larder pack mod mod.zip";
    out(build);
    const Content packed = mounted(host, {temp / "mod.zip"});
    const Stream cooked = mounted(host, {temp / "out"}).open("notes.txt").value();

    temp.file("mod/notes.txt", "changed");
    out(build);
    EXPECT_EQ(read_file(temp / "out/notes.txt"), "changed");
    ASSERT_TRUE(succeeds(packed.refresh()));
    EXPECT_EQ(packed.read("notes.txt")->text(), "changed");
}

} // namespace
} // namespace larder::test
