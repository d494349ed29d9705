#include "support/process.hpp"
#include "support/support.hpp"

namespace larder::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

TEST(Quickstart, LoadsALevel) {
    const Exit exit = run({LARDER_BINARY_DIR "/samples/quickstart"}, LARDER_SOURCE_DIR "/samples");
    EXPECT_EQ(exit.status, 0) << exit.err;
    EXPECT_THAT(exit.out, testing::StartsWith("the hero is 16 x 16\nsprites/hero as larder.image\n"));
    EXPECT_THAT(exit.out, HasSubstr("levels/1 as larder.json\n"));
}

TEST(Viewer, LoadsItsLevelAndShowsASave) {
    const fs::path viewer = LARDER_BINARY_DIR "/samples/viewer";
    if (!fs::exists(viewer)) {
        GTEST_SKIP() << "the viewer was not built: it needs SDL2";
    }
    const TempFolder temp;
    fs::copy(LARDER_SOURCE_DIR "/samples", temp.path(), fs::copy_options::recursive);
    const Exit exit = shell("SDL_VIDEODRIVER=dummy '" + viewer.string() + R"(' game mod >log 2>&1 &
        viewer=$!
        await() { until grep -q "$1" log; do kill -0 $viewer || exit 9; sleep 0.02; done; }
        await 'loaded 6 assets'
        cp mod/tiles/meadow.png game/tiles
        await 'reloaded tiles/meadow'
        echo broken >game/sprites/hero.png
        await 'kept the old sprites/hero'
        kill $viewer
        wait $viewer)",
                            temp.path());
    EXPECT_EQ(exit.status, 0) << read_file(temp / "log");
    EXPECT_THAT(read_file(temp / "log"), HasSubstr("game/sprites/hero.png: error:"));
}

} // namespace
} // namespace larder::test
