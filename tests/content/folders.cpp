#include "content/fixture.hpp"

#include <array>

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace larder::test {
namespace {

using Folders = ContentTest;

TEST_F(Folders, LitterIsHiddenInEverySource) {
    const Files files = {{".DS_Store", ""}, {"art/Thumbs.db", ""}, {"__MACOSX/._a", ""}, {".git/config", ""},
                         {"x/.svn/y", ""},  {".hg/z", ""},         {".gitignore", ""},   {"art/a", ""}};
    for (const fs::path& source : {temp.folder("base", files), temp.zip("base.zip", files)}) {
        EXPECT_EQ(paths_in(mounted(host, {source})), (Paths{".gitignore", "art/a"}));
    }
}

TEST_F(Folders, ASourceIsNamedByTheLastPartOfItsPath) {
    const fs::path base = temp.folder("base", {{"a", ""}});
    for (const fs::path& path : {base, base / "", base / "."}) {
        const Listing listing = mounted(host, {path}).list().value();
        EXPECT_EQ(view(listing[0].layer_name), "base") << path;
    }
    EXPECT_TRUE(fails_with(content.mount(temp / "nowhere"), "missing-file", {"nowhere"}));
}

TEST_F(Folders, RefreshingListsWhatIsThereNow) {
    const fs::path base = temp.folder("base", {{"edited", "old"}, {"deleted", ""}});
    content.mount(base).value();
    temp.folder("base", {{"edited", "longer"}, {"new/file", ""}});
    fs::remove(base / "deleted");
    EXPECT_EQ(paths_in(content), (Paths{"deleted", "edited"}));
    EXPECT_EQ(text_at(content, "edited"), "longer");
    EXPECT_TRUE(fails_with(content.read("deleted"), "missing-file", {"base/deleted"}));

    EXPECT_TRUE(succeeds(content.refresh()));
    EXPECT_EQ(paths_in(content), (Paths{"edited", "new/file"}));
    fs::remove_all(base);
    EXPECT_TRUE(warns_with(content.refresh(), "missing-file", {"base"}));
    EXPECT_EQ(paths_in(content), Paths{});
}

TEST_F(Folders, AStreamNeverMixesTwoVersionsOfAFile) {
    content.mount(temp.folder("base", {{"a", "old"}})).value();
    Stream stream = content.open("a").value();
    temp.file("base/a", "newer");
    std::array<std::uint8_t, 2> bytes{};
    EXPECT_TRUE(fails_with(stream.read(0, bytes), "changed", {"base/a"}));
}

TEST_F(Folders, AFileOverTheLimitIsNotReadWholeButStillStreams) {
    restart({.max_file_size = 4});
    content.mount(temp.folder("base", {{"four", "1234"}, {"five", "12345"}})).value();
    EXPECT_EQ(text_at(content, "four"), "1234");
    EXPECT_TRUE(fails_with(content.read("five"), "too-big", {"base/five", "5 bytes", "max_file_size"}));
    EXPECT_EQ(content.open("five")->size(), 5U);
}

#ifndef _WIN32

TEST_F(Folders, LinksWithinTheFolderAreFollowed) {
    const fs::path base = temp.folder("base", {{"real/a", "a"}});
    fs::create_symlink("real/a", base / "relative");
    fs::create_symlink(base / "real/a", base / "absolute");
    fs::create_directory_symlink("real", base / "alias");
    fs::create_directory_symlink(base, temp / "way-in");
    EXPECT_EQ(content.mount(temp / "way-in").problems().text(), "");
    EXPECT_EQ(paths_in(content), (Paths{"absolute", "alias/a", "real/a", "relative"}));
    EXPECT_EQ(text_at(content, "alias/a"), "a");
}

TEST_F(Folders, LinksOutOfTheFolderAreLeftOutUnlessAllowed) {
    const fs::path mod = temp.folder("mod", {{"a", ""}});
    fs::create_symlink(temp.file("mod-private/key", "secret"), mod / "file");
    fs::create_directory_symlink("../mod-private", mod / "folder");
    const auto layer = content.mount(mod);
    EXPECT_TRUE(warns_with(layer, "outside-root", {"mod/file", "link"}));
    EXPECT_TRUE(warns_with(layer, "outside-root", {"mod/folder"}));
    EXPECT_EQ(paths_in(content), Paths{"a"});

    content.mount(Source::open(host, mod, {.follow_outside_links = true}).value()).value();
    EXPECT_EQ(text_at(content, "file") + text_at(content, "folder/key"), "secretsecret");
}

TEST_F(Folders, ALinkOrAPipeSwappedInAfterMountingIsRefused) {
    const fs::path mod = temp.folder("mod", {{"file", "public"}, {"folder/key", "public"}, {"pipe", ""}});
    content.mount(mod).value();
    fs::remove_all(mod);
    fs::create_directory(mod);
    fs::create_symlink(temp.file("private/key", "secret"), mod / "file");
    fs::create_directory_symlink(temp / "private", mod / "folder");
    ASSERT_EQ(mkfifo((mod / "pipe").c_str(), 0600), 0);
    EXPECT_TRUE(fails_with(content.read("file"), "outside-root", {"mod/file"}));
    EXPECT_TRUE(fails_with(content.open("folder/key"), "outside-root", {"mod/folder/key"}));
    EXPECT_TRUE(fails_with(content.read("pipe"), "not-a-file", {"mod/pipe"}));
}

TEST_F(Folders, LoopsPipesDevicesAndBadNamesAreLeftOutAndReported) {
    const fs::path mod = temp.folder("mod", {{"a/file", ""}, {"b/file", ""}, {"caf\xE9", ""}});
    fs::create_symlink("self", mod / "self");
    fs::create_symlink("nothing", mod / "dangling");
    fs::create_symlink("/dev/zero", mod / "device");
    fs::create_directory_symlink("..", mod / "a/up");
    fs::create_directory_symlink("../b", mod / "a/to-b");
    fs::create_directory_symlink("../a", mod / "b/to-a");
    ASSERT_EQ(mkfifo((mod / "pipe").c_str(), 0600), 0);

    const auto source = Source::open(host, mod, {.follow_outside_links = true});
    for (const char* link : {"mod/self", "mod/dangling", "mod/a/up", "mod/a/to-b/to-a"}) {
        EXPECT_TRUE(warns_with(source, "bad-link", {link}));
    }
    EXPECT_TRUE(warns_with(source, "not-a-file", {"mod/pipe"}));
    EXPECT_TRUE(warns_with(source, "not-a-file", {"mod/device"}));
    EXPECT_TRUE(warns_with(source, "bad-path", {"mod/caf\\xE9"}));
    content.mount(*source).value();
    EXPECT_EQ(paths_in(content), (Paths{"a/file", "a/to-b/file", "b/file", "b/to-a/file"}));
    EXPECT_TRUE(fails_with(content.mount(mod / "pipe"), "not-a-file", {"pipe"}));
}

TEST_F(Folders, LinksCannotMultiplyIntoBillionsOfPaths) {
    for (int level = 0; level < 30; ++level) {
        const fs::path folder = temp.folder("mod/" + std::to_string(level), {{"file", ""}});
        fs::create_directory_symlink("../" + std::to_string(level + 1), folder / "left");
        fs::create_directory_symlink("../" + std::to_string(level + 1), folder / "right");
    }
    EXPECT_TRUE(warns_with(content.mount(temp / "mod"), "bad-link", {"already listed"}));
    EXPECT_LT(paths_in(content).size(), 200U);

    restart({.max_archive_entries = 50});
    EXPECT_TRUE(fails_with(content.mount(temp / "mod"), "too-big", {"mod", "max_archive_entries"}));
}

#endif

} // namespace
} // namespace larder::test
