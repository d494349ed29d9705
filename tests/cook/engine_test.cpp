#include "cook/default_plan.hpp"
#include "cook/engine.hpp"
#include "cook/fixture.hpp"
#include "cook/folders.hpp"
#include "support/portable.hpp"

#include <random>
#include <thread>

namespace larder::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;
using testing::Pair;

class Engine : public testing::Test {
protected:
    cook::Summary run(const cook::Options& how) {
        reasons.clear();
        return cook::run(host, how, planner, [&](const cook::Event& event) {
            reasons[std::string(event.output)] = event.reason;
            EXPECT_LE(event.done, event.total);
        });
    }

    cook::Summary succeed() {
        cook::Summary summary = run(options);
        EXPECT_EQ(summary.problems.text(), "");
        return summary;
    }

    Contents clean_cook() const {
        const TempFolder elsewhere;
        fs::copy(options.input, elsewhere / "sources", fs::copy_options::recursive);
        cook::run(host, {.input = elsewhere / "sources", .output = elsewhere / "result", .threads = 1},
                  planner);
        return contents_of(elsewhere / "result");
    }

    /// Gives every input the output that `name` says, made by `produce`.
    void plan(std::string (*name)(const std::string&), decltype(cook::Recipe::produce) produce,
              std::string key = "") {
        planner = [name, recipe = std::make_shared<cook::Recipe>(
                             cook::Recipe{std::move(key), true, std::move(produce)})](const cook::Tree& tree) {
            cook::Plan steps;
            for (const cook::TreeFile& file : tree.files) {
                steps.push_back({file.path, name(file.path), recipe});
            }
            return Result<cook::Plan>({LARDER_OK, {}}, steps);
        };
    }
    static std::string flat(const std::string& path) { return fs::path(path).filename().string(); }
    static void echo(const cook::Step& /*step*/, cook::Work& work) { work.write(work.input()); }

    void put(const Files& files) const { temp.folder("in", files); }
    Contents output() const { return contents_of(options.output); }

    TempFolder temp;
    const Host host = sheet_host();
    cook::DefaultRules rules;
    cook::Planner planner = [&](const cook::Tree& tree) { return cook::default_plan(host, rules, tree); };
    cook::Options options{.input = temp.folder("in", {{"a.txt", "a"}}), .output = temp / "out", .threads = 3};
    Contents reasons;
};

TEST_F(Engine, ARunWithNothingToDoDecodesNothingAndTouchesNothing) {
    put({{"x.sheet", "read a.txt"}, {"deep/hero.png", hero}});
    options.stamp = temp / "stamp";
    EXPECT_EQ(succeed().updated, 3U);
    EXPECT_THAT(read_file(options.stamp), testing::MatchesRegex(digits(13) + '\n'));

    const auto times = [&] {
        std::map<fs::path, fs::file_time_type> all;
        for (const auto& entry : fs::recursive_directory_iterator(temp.path())) {
            all[entry.path()] = entry.last_write_time();
        }
        return all;
    };
    const auto before = times();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    EXPECT_EQ(succeed().unchanged, 3U);
    EXPECT_THAT(reasons, IsEmpty());
    EXPECT_EQ(times(), before);

    put({{"deep/hero.png", hero}}); // saved again, unchanged
    EXPECT_EQ(succeed().unchanged, 3U);
}

TEST_F(Engine, EachRunSaysWhy) {
    put({{"x.sheet", "read a.txt"}, {"ui/hero.png", hero}});
    succeed();
    EXPECT_EQ(reasons["x.sheet"], "it is new");
    put({{"a.txt", "b"}, {"_folder.META", R"({"image": {"flip": true}})"}});
    succeed();
    EXPECT_THAT(reasons["x.sheet"], HasSubstr("in/a.txt changed"));
    EXPECT_THAT(reasons["ui/hero.png"], HasSubstr("in/_folder.meta appeared"));

    fs::remove(temp / "in/_folder.META");
    fs::remove(temp / "out/a.txt");
    temp.file("out/x.sheet", "edited");
    succeed();
    EXPECT_THAT(reasons, ElementsAre(Key("_folder.META"), Pair("a.txt", "the output is missing"),
                                     Pair("ui/hero.png", HasSubstr("is gone")),
                                     Pair("x.sheet", "the output was changed")));
    rules.codec = LARDER_CODEC_ZSTD;
    succeed();
    EXPECT_THAT(reasons["x.sheet"], HasSubstr("its rule"));
    EXPECT_EQ(output(), clean_cook());
}

TEST_F(Engine, AKindWhoseLayoutHasChangedIsCookedAgainWhateverItsRevision) {
    const auto key_with = []<class Kind>(Kind /*kind*/) {
        const Host one = bare_host();
        add(one, "kind", [](sdk::Registrar& registrar) { registrar.kind<Kind>(); }).value();
        return cook::decoding_key(one);
    };
    EXPECT_NE(key_with(Note()), key_with(OtherNote()));
}

TEST_F(Engine, AnEditThatKeepsSizeAndTimeIsSeen) {
    for (const std::string text : {"b", "c", "d"}) {
        put({{"a.txt", text}});
        fs::last_write_time(temp / "in/a.txt", fs::file_time_type());
        succeed();
        EXPECT_EQ(output()["a.txt"], text);
    }
}

TEST_F(Engine, RandomEditsRenamesAndDeletionsEndAsACleanCookWould) {
    const std::vector<std::string> folders = {"", "d/", "d/e/", "a.txt/"};
    const std::vector<std::pair<std::string, std::vector<std::string>>> menu = {
        {"a.txt", {"one", "two", ""}},
        {"A.TXT", {"loud"}},
        {"hero.png", {hero, slime, meadow, "broken"}},
        {"hero.png.meta", {"{}", R"({"image": {"flip": true}})"}},
        {"_folder.meta", {R"({"image": {"mipmaps": true}})", "{"}},
        {"x.sheet",
         {"read a.txt", "width hero warn w", "list . exists /hero.png", "embed hero.png", "read /d/a.txt"}}};
    std::mt19937 random(11); // NOLINT(cert-msc51-cpp): the same cases every time
    const auto any = [&](const auto& list) { return list[random() % list.size()]; };
    for (int round = 0; round < 40; ++round) {
        for (int edit = 0; edit < 4; ++edit) {
            const auto [name, versions] = any(menu);
            const fs::path path = options.input / any(folders) / name;
            std::error_code in_the_way;
            if (const auto choice = random() % 8; choice == 0) {
                fs::remove_all(path, in_the_way);
            } else if (choice == 1) {
                fs::rename(path, options.input / any(folders) / name, in_the_way);
            } else if (fs::create_directories(path.parent_path(), in_the_way);
                       !in_the_way && !is_directory(path)) {
                write_file(path, any(versions));
            }
        }
        run(options);
        ASSERT_EQ(output(), clean_cook()) << "round " << round;
    }
}

TEST_F(Engine, OnlyItsOwnUnchangedFilesAreRemoved) {
    put({{"d/e/gone.txt", "1"}, {"kept/gone.txt", "2"}, {"edited.txt", "3"}});
    succeed();
    temp.folder("out", {{"kept/mine.txt", "mine"}, {"edited.txt", "by hand"}});
    for (const char* path : {"d", "kept", "edited.txt"}) {
        fs::remove_all(options.input / path);
    }
    EXPECT_TRUE(reports(run(options).problems, "conflict", {"out/edited.txt", "left alone"}));
    EXPECT_THAT(output(), ElementsAre(Key("a.txt"), Pair("edited.txt", "by hand"), Key("kept/mine.txt")));
    succeed();
}

TEST_F(Engine, AForeignFileInTheWayIsAnErrorUnlessItIsTheSame) {
    put({{"same.txt", "same"}});
    temp.folder("out", {{"a.txt", "precious"}, {"same.txt", "same"}});
    for (int again = 0; again < 2; ++again) {
        EXPECT_TRUE(reports(run(options).problems, "conflict", {"out/a.txt", "did not write it"}));
        EXPECT_EQ(output()["a.txt"], "precious");
    }
    EXPECT_EQ(run(options).unchanged, 1U);
}

TEST_F(Engine, AFailedStepLosesItsOldOutputAndTheOthersGoOn) {
    put({{"hero.png", hero}});
    succeed();
    put({{"hero.png", "broken"}, {"a.txt", "new"}});
    for (int again = 0; again < 2; ++again) {
        EXPECT_TRUE(reports(run(options).problems, "parse", {(temp / "in/hero.png").generic_string()}));
        EXPECT_THAT(output(), ElementsAre(Pair("a.txt", "new")));
    }
}

TEST_F(Engine, ItNeverCooksOutputsNorWritesAmongInputs) {
    options.output = temp / "in/other";
    succeed();
    options = {
        .input = temp / "in", .output = temp / "in/out", .stamp = temp / "in/stamp", .cache = temp / "in/c"};
    put({{"hero.png", hero}});
    fs::create_directory(options.output);
    if constexpr (!on_windows) {
        fs::create_directory_symlink("out", temp / "in/link");
    }
    succeed();
    EXPECT_EQ(succeed().updated, 0U);
    EXPECT_THAT(output(), ElementsAre(Key("a.txt"), Key("hero.png")));

    EXPECT_TRUE(reports(run({.input = temp / "in", .output = temp / "in/./"}).problems, "conflict"));
    EXPECT_TRUE(
        reports(run({.input = temp / "in", .output = temp / "o", .cache = temp / "o/c"}).problems, "conflict"));
    for (const fs::path& stamp : {temp / "in/hero.png", temp / "in"}) {
        EXPECT_TRUE(
            reports(run({.input = temp / "in", .output = temp / "o", .stamp = stamp}).problems, "conflict"));
    }
    const fs::path inner = temp.folder("outer/src", {{"src/a.txt", "inner"}, {"a.txt", "input"}});
    EXPECT_TRUE(
        reports(run({.input = inner, .output = temp / "outer"}).problems, "conflict", {"among the inputs"}));
    EXPECT_EQ(read_file(inner / "a.txt"), "input");
    plan([](const std::string& path) { return "../" + path; }, echo);
    EXPECT_TRUE(reports(run(options).problems, "outside-root"));
}

TEST_F(Engine, AMissingInputFolderRemovesNothing) {
    succeed();
    fs::remove_all(options.input);
    EXPECT_TRUE(reports(run(options).problems, "missing-file"));
    EXPECT_THAT(output(), ElementsAre(Key("a.txt")));
}

TEST_F(Engine, LitterAndBadLinksAreLeftOut) {
    put({{".git/config", ""}, {".hidden", ""}, {"bad\xFF.png", "odd name"}});
    fs::create_symlink(temp.file("secret", "s"), temp / "in/outside");
    fs::create_symlink("nowhere", temp / "in/dangling");
    fs::create_symlink(".", temp / "in/loop");
    fs::create_symlink("a.txt", temp / "in/b.txt");
    const Problems problems = run(options).problems;
    EXPECT_TRUE(reports(problems, "outside-root", {"warning", "in/outside"}));
    EXPECT_TRUE(reports(problems, "not-a-file", {"warning", "in/dangling"}));
    EXPECT_TRUE(reports(problems, "bad-link", {"warning", "in/loop"}));
    EXPECT_THAT(output(), ElementsAre(Key(".hidden"), Key("a.txt"), Pair("b.txt", "a"), Key("bad\xFF.png")));
    options.follow_outside_links = true;
    run(options);
    EXPECT_EQ(output()["outside"], "s");
}

TEST_F(Engine, GlobsChooseWhatIsCopied) {
    put({{"a.note", "n"}, {"d/B.NOTE", "n"}, {"d/e/c.note", "n"}});
    for (const auto& [glob, copied] : Files{{"*.note", "111"},
                                            {"b.note", "010"},
                                            {"d/*.note", "010"},
                                            {"d/", "011"},
                                            {"d\\**\\?.note", "011"},
                                            {"./a.*", "100"},
                                            {"**", "111"},
                                            {"e", "001"}}) {
        rules.copy = {glob};
        succeed();
        std::string seen;
        for (const auto& [path, bytes] : output()) {
            seen += path == "a.txt" ? "" : std::to_string(static_cast<int>(bytes == "n"));
        }
        EXPECT_EQ(seen, copied) << glob;
    }
    rules.keep_source = {"*.obj"};
    EXPECT_TRUE(reports(run(options).problems, "no-match", {"*.obj"}));
}

TEST_F(Engine, StepsMayShareAnOutputOnlyIfTheyAgree) {
    plan(flat, echo);
    put({{"d/a.txt", "a"}});
    succeed();
    put({{"d/a.txt", "other"}});
    EXPECT_TRUE(reports(run(options).problems, "duplicate-name", {"in/a.txt", "in/d/a.txt"}));
    EXPECT_THAT(output(), IsEmpty());
}

TEST_F(Engine, AStepMayWriteItsOutputItselfButMustWriteOne) {
    plan(flat, [](const cook::Step&, cook::Work& work) {
        write_file(work.output_file(), work.output_file().filename().string());
    });
    succeed();
    EXPECT_THAT(output(), ElementsAre(Pair("a.txt", "a.txt")));
    plan(flat, [](const cook::Step&, cook::Work& work) { work.output_file(); }, "another rule");
    EXPECT_TRUE(reports(run(options).problems, "no-output", {"in/a.txt"}));
}

TEST_F(Engine, AFileThatChangesDuringTheCookIsNotTakenForItsOldSelf) {
    put({{"side", "old"}});
    options.threads = 1;
    plan(flat, [&](const cook::Step&, cook::Work& work) {
        put({{"side", "newer"}});
        work.write(work.read("side").value_or(Bytes()));
    });
    EXPECT_TRUE(reports(run(options).problems, "changed", {"in/side"}));
}

TEST_F(Engine, TheCacheServesOtherFoldersAndEachVersionOfASideFile) {
    options.cache = temp / "cache";
    put({{"x.sheet", "read a.txt warn careful"}});
    for (const auto& [text, fetched] :
         {std::pair("1", 0U), {"2", 0U}, {"3", 0U}, {"1", 1U}, {"3", 1U}, {"2", 1U}}) {
        put({{"a.txt", text}});
        options.output += "x";
        const cook::Summary summary = run(options);
        EXPECT_EQ(summary.fetched, fetched);
        EXPECT_TRUE(reports(summary.problems, "odd", {(temp / "in/x.sheet").generic_string(), "careful"}));
        EXPECT_EQ(output(), clean_cook());
    }
}

TEST_F(Engine, ADamagedCacheOrJournalCostsOnlyTime) {
    put({{"hero.png", hero}, {"slime.png", slime}, {"meadow.png", meadow}});
    succeed();
    const Contents expected = output();
    std::size_t count = 0;
    for (auto [path, bytes] : contents_of(temp / ".out.larder")) {
        bytes =
            ++count % 2 == 0 ? bytes.substr(0, bytes.size() / 2) : bytes.replace(bytes.size() / 2, 1, "?!", 2);
        temp.file(".out.larder/" + path, bytes);
    }
    fs::remove(temp / "out/hero.png");
    EXPECT_EQ(succeed().fetched, 0U);
    EXPECT_EQ(output(), expected);
    fs::remove(temp / "out/hero.png");
    EXPECT_EQ(succeed().fetched, 1U);

    options.cache = temp.file("not a folder", "");
    fs::remove_all(options.output);
    EXPECT_TRUE(reports(run(options).problems, "io", {"warning", "cache"}));
    EXPECT_EQ(output(), expected);
}

TEST_F(Engine, TheCacheAndTheJournalStayBounded) {
    plan(flat, echo);
    options.cache = temp.folder("cache", {{"mine.txt", "mine"}});
    options.cache_size = 40'000;
    Files files(30);
    std::uintmax_t first_journal = 0;
    for (std::size_t round = 0; round < 12; ++round) {
        for (std::size_t i = 0; i < files.size(); ++i) {
            files[i] = {std::to_string(i), std::string(3000 + round, 'x')};
        }
        put(files);
        succeed();
        first_journal = round == 0 ? file_size(temp / ".out.larder/journal") : first_journal;
    }
    EXPECT_EQ(contents_of(options.cache).size(), 1 + (40'000 / 4096));
    EXPECT_EQ(read_file(options.cache / "mine.txt"), "mine");
    EXPECT_LT(file_size(temp / ".out.larder/journal"), 5 * first_journal);
    EXPECT_EQ(succeed().updated, 0U);
}

TEST_F(Engine, TheLargestInputsAreStartedFirst) {
    put({{"b", std::string(300'000, 'b')}, {"c", "small"}, {"d", std::string(900'000, 'd')}});
    options.threads = 1;
    std::vector<std::string> started;
    plan(flat, [&](const cook::Step& step, cook::Work&) { started.push_back(step.input); });
    succeed();
    EXPECT_THAT(started, ElementsAre("d", "b", "a.txt", "c"));
}

TEST_F(Engine, ALargeFileIsCopiedWhole) {
    const std::string film = std::string(2'500'000, 'a') + "end";
    put({{"film.mkv", film}});
    succeed();
    EXPECT_TRUE(output()["film.mkv"] == film);
}

} // namespace
} // namespace larder::test
