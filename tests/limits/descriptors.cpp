#include "limits/descriptors.hpp"

#include "content/raw_zip.hpp"
#include "support/formats.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace larder::test {
namespace {

/// While it lives, the process can open only so many more files.
class Scarcity {
public:
    explicit Scarcity(std::size_t left) {
        getrlimit(RLIMIT_NOFILE, &before_);
        const rlimit few{256, before_.rlim_max};
        setrlimit(RLIMIT_NOFILE, &few);
        for (int taken = 0; (taken = dup(STDERR_FILENO)) >= 0;) {
            taken_.push_back(taken);
        }
        give_back(left);
    }
    Scarcity(const Scarcity&) = delete;
    ~Scarcity() {
        give_back(taken_.size());
        setrlimit(RLIMIT_NOFILE, &before_);
    }

private:
    void give_back(std::size_t count) {
        for (; count > 0; --count) {
            close(taken_.back());
            taken_.pop_back();
        }
    }

    rlimit before_{};
    std::vector<int> taken_;
};

class Descriptors : public FormatTest {
protected:
    /// With none left and then with more and more, `work` must say what it lacks, until it succeeds.
    static void expect_clear_until_enough(const std::function<Problems()>& work, std::ptrdiff_t kept = 0) {
        const std::ptrdiff_t before = open_descriptors();
        for (std::size_t left = 0; left < 16; ++left) {
            const std::string problems = (Scarcity(left), work().text());
            if (problems.empty()) {
                EXPECT_GT(left, 0U);
                EXPECT_LE(open_descriptors(), before + kept);
                return;
            }
            EXPECT_THAT(problems, testing::ContainsRegex("oo many (open files|files are open)")) << left;
        }
        ADD_FAILURE() << "it never succeeded";
    }

    const Files files = read_folder(LARDER_SOURCE_DIR "/samples/game");
};

TEST_F(Descriptors, AHostSaysThatItLacksThem) {
    expect_clear_until_enough([] { return Host::create({.log = {.level = LARDER_LOG_ERROR}}).problems(); });
}

TEST_F(Descriptors, MountingAndCheckingSayThatTheyLackThem) {
    for (const auto& path : {temp.folder("game", files), temp.zip("game.zip", files)}) {
        expect_clear_until_enough([&] {
            const Content content = Content::create(host).value();
            const auto layer = content.mount(path);
            return layer ? problems_in(content) : layer.problems();
        });
    }
}

TEST_F(Descriptors, ARefreshWithoutThemKeepsTheListing) {
    const Content content = game(files);
    expect_clear_until_enough([&] {
        const auto refreshed = content.refresh();
        EXPECT_EQ(content.list()->size(), files.size());
        return refreshed.problems();
    });
    expect_clear_until_enough([&] { return decode(content, "models/mill.gltf").problems(); });
}

TEST_F(Descriptors, WatchingSaysThatItLacksThem) {
    const std::filesystem::path folder = temp.folder("game", files);
    const auto never = [](void*, larder_log_level, larder_str line) { ADD_FAILURE() << view(line); };
    const Content content = mounted(Host::create({.log = {.write = never}}).value(), {folder});
    const auto watch_briefly = [&] {
        Problems problems = content.watch().problems();
        content.watch(false).value();
        return problems;
    };
    expect_clear_until_enough(watch_briefly, 16); // libuv keeps a few, once
    const std::ptrdiff_t before = open_descriptors();
    EXPECT_EQ(watch_briefly().text(), "");
    EXPECT_EQ(open_descriptors(), before);
}

TEST_F(Descriptors, AThousandZipsAreCheckedOnManyThreadsAndAllAreClosed) {
    std::vector<std::filesystem::path> zips;
    zips.reserve(1000);
    for (int i = 0; i < 1000; ++i) {
        zips.push_back(temp.file(std::to_string(i), raw_zip({deflated(std::to_string(i) + ".json", "[1]")})));
    }
    const std::ptrdiff_t before = open_descriptors();
    int decoded = 0;
    {
        const Scarcity scarcity(200);
        const auto count = [&](const Outcome<>& outcome) { decoded += outcome.asset ? 1 : 0; };
        EXPECT_TRUE(succeeds(check(mounted(host, zips), count, {.threads = 16})));
    }
    EXPECT_EQ(decoded, 1000);
    EXPECT_EQ(open_descriptors(), before);
}

} // namespace
} // namespace larder::test
