#include "content/fixture.hpp"
#include "content/raw_zip.hpp"
#include "support/portable.hpp"

#include <atomic>
#include <fstream>
#include <functional>
#include <map>
#include <set>
#include <thread>

#ifdef __linux__
#include <sched.h>
#endif

namespace larder::test {
namespace {

using namespace std::chrono_literals;
using Sizes = std::map<std::string, std::uint64_t>;

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + 10s;
    while (!condition() && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(1ms);
    }
    return condition();
}

class Watching : public ContentTest {
protected:
    void SetUp() override {
        content.mount(base).value();
        ASSERT_TRUE(succeeds(content.watch(true)));
    }

    Sizes listed() const {
        Sizes sizes;
        const Listing listing = content.list().value();
        for (const FileInfo& file : listing) {
            sizes.emplace(view(file.path), file.size);
        }
        return sizes;
    }

    testing::AssertionResult comes_to_list(const Sizes& expected) const {
        return testing::AssertionResult(eventually([&] { return listed() == expected; }))
               << testing::PrintToString(listed());
    }

    // Every listing that can be seen from the start of `save` until "a" has this size.
    std::set<Sizes> seen_during(const std::function<void()>& save, std::uint64_t size) const {
        std::set<Sizes> seen = {listed()};
        std::thread editor(save);
        eventually([&] { return seen.insert(listed()).first->contains("a") && seen.contains({{"a", size}}); });
        editor.join();
        return seen;
    }

    fs::path base = temp.folder("deep/down/base", {{"a", "1"}});
};

TEST_F(Watching, EachWayOfSavingIsOneChange) {
    using Save = std::function<void(const std::string&)>;
    const std::vector<Save> saves = {[&](const std::string& text) { write_file(base / "a", text); },
                                     [&](const std::string& text) {
                                         write_file(base / "a.tmp", text);
                                         fs::rename(base / "a.tmp", base / "a");
                                     },
                                     [&](const std::string& text) {
                                         fs::remove(base / "a");
                                         std::this_thread::sleep_for(60ms);
                                         write_file(base / "a", text);
                                     },
                                     [&](const std::string& text) {
                                         fs::rename(base / "a", base / "a~");
                                         write_file(base / "a", text);
                                         fs::remove(base / "a~");
                                     },
                                     [&](const std::string& text) {
                                         std::ofstream file(base / "a");
                                         std::this_thread::sleep_for(60ms);
                                         file << text.front() << std::flush << text.substr(1);
                                     }};
    for (std::size_t size = 2; const Save& save : saves) {
        const std::string text(size, 'x');
        EXPECT_EQ(seen_during([&] { save(text); }, size), (std::set<Sizes>{{{"a", size - 1}}, {{"a", size}}}));
        ++size;
    }
}

TEST_F(Watching, NewSubfoldersAreWatchedToo) {
    write_file(base / "x/b", "1");
    ASSERT_TRUE(comes_to_list({{"a", 1}, {"x/b", 1}}));
    write_file(base / "x/b", "12");
    ASSERT_TRUE(comes_to_list({{"a", 1}, {"x/b", 2}}));
    fs::rename(base / "x", base / "z");
    ASSERT_TRUE(comes_to_list({{"a", 1}, {"z/b", 2}}));
    fs::remove_all(base / "z");
    ASSERT_TRUE(comes_to_list({{"a", 1}}));
}

TEST_F(Watching, RenamedSubfoldersAreWatchedToo) {
    write_file(base / "x/y/b", "12");
    ASSERT_TRUE(comes_to_list({{"a", 1}, {"x/y/b", 2}}));
    fs::rename(base / "x", base / "z");
    ASSERT_TRUE(comes_to_list({{"a", 1}, {"z/y/b", 2}}));
    write_file(base / "z/y/y", "123");
    ASSERT_TRUE(comes_to_list({{"a", 1}, {"z/y/b", 2}, {"z/y/y", 3}}));
    fs::remove_all(base / "z");
    write_file(base / "z/y/c", "1");
    ASSERT_TRUE(comes_to_list({{"a", 1}, {"z/y/c", 1}}));
    write_file(base / "z/y/c", "12");
    ASSERT_TRUE(comes_to_list({{"a", 1}, {"z/y/c", 2}}));
}

TEST_F(Watching, AMountedFolderMayBeDeletedAndMadeAgain) {
    fs::remove_all(base);
    write_file(base / "b", "1");
    ASSERT_TRUE(comes_to_list({{"b", 1}}));
    fs::remove_all(temp / "deep");
    ASSERT_TRUE(comes_to_list({}));
    write_file(base / "c", "1");
    ASSERT_TRUE(comes_to_list({{"c", 1}}));
    write_file(base / "c", "12");
    ASSERT_TRUE(comes_to_list({{"c", 2}}));
}

TEST_F(Watching, ALaterMountIsCaughtUpAndWatched) {
    const Source mod = Source::open(host, temp.folder("mod", {})).value();
    temp.file("mod/b", "1");
    const Layer layer = content.mount(mod).value();
    ASSERT_TRUE(comes_to_list({{"a", 1}, {"b", 1}}));
    temp.file("mod/b", "12");
    ASSERT_TRUE(comes_to_list({{"a", 1}, {"b", 2}}));
    temp.file("mod/b", "123");
    content.unmount(layer).value();
    write_file(base / "a", "12");
    ASSERT_TRUE(comes_to_list({{"a", 2}}));
}

TEST_F(Watching, AReplacedZipIsReopenedAndAHalfWrittenOneKeepsItsListing) {
    const fs::path zip = temp.file("mod.zip", raw_zip({stored("b", "1")}));
    content.mount(zip).value();
    replace_open_file(temp.file("download", raw_zip({stored("b", "12")})), zip, temp);
    ASSERT_TRUE(comes_to_list({{"a", 1}, {"b", 2}}));

    const std::string third = raw_zip({stored("c", "123")});
    write_file(zip, third.substr(0, 40));
    EXPECT_TRUE(eventually([&] { return times_logged("mod.zip: error: the zip is cut short") == 1; }));
    EXPECT_EQ(listed(), (Sizes{{"a", 1}, {"b", 2}}));
    std::ofstream(zip, std::ios::binary | std::ios::app) << third.substr(40);
    ASSERT_TRUE(comes_to_list({{"a", 1}, {"c", 3}}));
    EXPECT_EQ(text_at(content, "c"), "123");
}

TEST_F(Watching, AFileThatNeverRestsHoldsUpNoOther) {
    std::atomic<bool> done = false;
    std::thread logger([&] {
        for (std::ofstream log(base / "log"); !done; std::this_thread::sleep_for(1ms)) {
            log << '.' << std::flush;
        }
    });
    write_file(base / "a", "12");
    EXPECT_TRUE(eventually([&] { return listed()["a"] == 2; }));
    done = true;
    logger.join();
}

TEST_F(Watching, ItStopsWhenToldAndCatchesUpWhenStartedAgain) {
    ASSERT_TRUE(succeeds(content.watch(false)));
    write_file(base / "b", "1");
    std::this_thread::sleep_for(100ms);
    EXPECT_FALSE(content.exists("b"));
    ASSERT_TRUE(succeeds(content.watch(true)));
    EXPECT_TRUE(content.exists("b"));
}

TEST_F(Watching, RandomEditsEndInTheListingOfAFreshMount) {
    const Paths folders = {"p", "p/q", "r", "r/p", "caf\u00E9", "cafe\u0301"};
    Dice dice(5);
    for (int round = 0; round < 4; ++round) {
        for (int edit = 0; edit < 40; ++edit) {
            const fs::path folder = base / dice.pick(folders);
            std::error_code refused; // as many random renames are
            switch (dice.below(5)) {
            case 0: fs::remove_all(folder); break;
            case 1: fs::rename(folder, base / dice.pick(folders), refused); break;
            default: write_file(folder / std::to_string(dice.below(3)), noise(1 + dice.below(50)));
            }
            std::this_thread::sleep_for(1ms * dice.below(6));
        }
        const Content watched = std::exchange(content, mounted(host, {base}));
        const Sizes fresh = listed();
        content = watched;
        ASSERT_TRUE(comes_to_list(fresh)) << "round " << round;
    }
}

#ifdef __linux__

TEST_F(Watching, LinksFollowTheirTargetsAndStillCannotLeadOut) {
    write_file(base / "x/key", "1");
    fs::create_symlink("a", base / "link");
    ASSERT_TRUE(comes_to_list({{"a", 1}, {"link", 1}, {"x/key", 1}}));
    fs::rename(temp.file("saved", "12"), base / "a");
    write_file(base / "x/key", "12");
    fs::remove_all(base / "x");
    fs::create_directory_symlink(temp.folder("private", {{"key", "secret"}}), base / "x");
    ASSERT_TRUE(comes_to_list({{"a", 2}, {"link", 2}}));
    EXPECT_TRUE(eventually([&] { return times_logged("outside-root") == 1; }));
}

using Watches = ContentTest;

TEST_F(Watches, RunningOutOfThemIsAClearProblem) {
    content.mount(temp.folder("base", {{"a/1", ""}, {"b/2", ""}, {"c/3", ""}})).value();
    // A child in a user namespace of its own can lower the limit for itself alone.
    constexpr int cannot_test = 77;
    const auto watch_with_two = [&] {
        if (unshare(CLONE_NEWUSER) != 0 ||
            !(std::ofstream("/proc/sys/user/max_inotify_watches") << 2 << std::flush)) {
            std::_Exit(cannot_test);
        }
        std::_Exit(fails_with(content.watch(true), "cannot-watch", {"base", "max_user_watches"}) ? 0 : 1);
    };
    bool tested = true;
    const auto passed_or_skipped = [&](int status) {
        tested = !testing::ExitedWithCode(cannot_test)(status);
        return !tested || testing::ExitedWithCode(0)(status);
    };
    EXPECT_EXIT(watch_with_two(), passed_or_skipped, "");
    if (!tested) {
        GTEST_SKIP() << "no user namespace can be made here";
    }
}

#endif

} // namespace
} // namespace larder::test
