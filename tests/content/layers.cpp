#include "content/fixture.hpp"
#include "content/raw_zip.hpp"

#include <array>
#include <atomic>
#include <map>
#include <thread>

namespace larder::test {
namespace {

using PathSyntax = ContentTest;
using Layers = ContentTest;

const std::string composed = "caf\u00E9";
const std::string decomposed = "cafe\u0301";

TEST_F(PathSyntax, EverySpellingOfAPathFindsTheFile) {
    content.mount(temp.folder("base", {{"art/hero.png", "hero"}})).value();
    for (const char* path : {"art/hero.png", "/art/hero.png", "art\\hero.png", "./art//./hero.png",
                             "art/x/../hero.png", "\\art\\hero.png", "art/hero.png/"}) {
        EXPECT_TRUE(content.exists(path)) << path;
        EXPECT_EQ(text_at(content, path), "hero") << path;
    }
}

TEST_F(PathSyntax, APathThatLeavesTheRootOrIsNotTextIsRefused) {
    temp.file("secret", "secret");
    content.mount(temp.folder("base", {{"a", "a"}})).value();
    for (const char* path : {"../secret", "x/../../secret", "..\\secret", "/../base/a"}) {
        EXPECT_TRUE(fails_with(content.read(path), "outside-root", {path}));
        EXPECT_EQ(larder_content_find(content.raw(), str(path), nullptr), LARDER_NOT_FOUND);
    }
    EXPECT_TRUE(fails_with(content.read("caf\xE9"), "bad-path", {"caf\\xE9"}));
    EXPECT_TRUE(fails_with(content.read(std::string_view("a\0b", 3)), "bad-path"));
    std::string accents = "e";
    for (int i = 0; i < 100'000; ++i) {
        accents += "\u0301\u0323";
    }
    EXPECT_TRUE(fails_with(content.read(accents), "bad-path", {"longer"}));
}

TEST_F(PathSyntax, RandomPathsAgreeWithASimpleModel) {
    const std::map<std::string, std::string> files = {
        {"a/a", "1"}, {"a/.b/a", "2"}, {composed + "/a", "3"}, {".b", "4"}};
    content.mount(temp.zip("base.zip", {files.begin(), files.end()})).value();
    const Paths segments = {"a", "a", ".b", ".", "..", "", composed, decomposed};
    Dice dice(1);
    int hits = 0;
    for (int round = 0; round < 5000; ++round) {
        std::string typed;
        std::string meant;
        bool escapes = false;
        for (std::size_t left = 1 + dice.below(5); left-- > 0;) {
            const std::string& segment = dice.pick(segments);
            typed += segment + (left > 0 ? dice.pick(Paths{"/", "\\"}) : "");
            if (segment == "..") {
                escapes |= meant.empty();
                meant.resize(meant.empty() ? 0 : meant.rfind('/'));
            } else if (segment != "." && !segment.empty()) {
                meant += '/' + (segment == decomposed ? composed : segment);
            }
        }
        const auto file = meant.empty() || escapes ? files.end() : files.find(meant.substr(1));
        ASSERT_EQ(content.exists(typed), file != files.end()) << typed;
        if (file != files.end()) {
            ++hits;
            ASSERT_EQ(text_at(content, typed), file->second) << typed;
        } else {
            ASSERT_TRUE(fails_with(content.read(typed), escapes ? "outside-root" : "missing-file")) << typed;
        }
    }
    EXPECT_GT(hits, 100);
}

TEST_F(PathSyntax, NamesCompareInNfcInEverySource) {
    const Files files = {{decomposed + ".txt", "mac"}};
    for (const fs::path& source : {temp.folder("base", files), temp.zip("base.zip", files)}) {
        content = mounted(host, {source});
        EXPECT_EQ(paths_in(content), Paths{composed + ".txt"});
        EXPECT_EQ(text_at(content, composed + ".txt"), "mac");
        EXPECT_EQ(text_at(content, decomposed + ".txt"), "mac");
    }
}

TEST_F(PathSyntax, CaseIsExactAndAMissGivesTheRealSpelling) {
    content.mount(temp.zip("base.zip", {{"Art/Hero.png", ""}, {"\u00C9lan.txt", ""}})).value();
    EXPECT_FALSE(content.exists("art/hero.png"));
    EXPECT_EQ(content.read("art/hero.png").status(), LARDER_NOT_FOUND);
    EXPECT_TRUE(
        fails_with(content.read("art/hero.png"), "missing-file", {"art/hero.png", "'Art/Hero.png'", "case"}));
    EXPECT_TRUE(fails_with(content.read("art/hero"), "missing-file", {"'Art/Hero.png'", "case"}));
    EXPECT_TRUE(fails_with(content.read("\u00E9lan.txt"), "missing-file", {"'\u00C9lan.txt'"}));
    EXPECT_TRUE(fails_with(content.list("art"), "missing-file", {"'Art'"}));
    EXPECT_TRUE(fails_with(content.read("Art/Hreo.png"), "missing-file", {"did you mean 'Art/Hero.png'"}));
    EXPECT_FALSE(fails_with(content.read("Art/villain.ogg"), "missing-file", {"did you mean"}));
}

TEST_F(PathSyntax, CaseBlindContentResolvesClashesOneWayAndReportsThemOnce) {
    restart({}, {.ignore_case = true});
    content
        .mount(temp.zip("base.zip",
                        {{"art/b", "small"}, {"Art/B", "big"}, {"ART/\u00C9", "accent"}, {"art/c", "base"}}))
        .value();
    EXPECT_EQ(text_at(content, "ART/b"), "big");
    EXPECT_EQ(text_at(content, "art/\u00E9"), "accent");
    content.mount(temp.zip("mod.zip", {{"Data/ART/C", "mod"}}), {.subfolder = "data"}).value();
    EXPECT_EQ(text_at(content, "art/c"), "mod");
    EXPECT_TRUE(content.exists("Art\\c"));
    EXPECT_EQ(paths_in(content, "aRt"), (Paths{"ART/C", "ART/\u00C9", "Art/B"}));
    EXPECT_TRUE(warns_with(content.check_layers(), "case-clash", {"base.zip/Art/B", "base.zip/art/b"}));
    EXPECT_EQ(times_logged("base.zip/art/b"), 1U);
}

TEST_F(Layers, TheLastMountedSuppliesAFileAndTheOthersCanStillBeRead) {
    const Layer base = content.mount(temp.folder("base", {{"table", "base"}, {"only", ""}})).value();
    const Layer first = content.mount(temp.zip("first.pk3", {{"table", "first"}})).value();
    const Layer second = content.mount(temp.zip("second.love", {{"table", "second!"}})).value();
    std::uint64_t size = 0;
    EXPECT_EQ(larder_content_find(content.raw(), str("table"), &size), LARDER_OK);
    EXPECT_EQ(size, 7U);
    EXPECT_EQ(text_at(content, "table"), "second!");
    EXPECT_EQ(text_at(content, "table", first), "first");
    EXPECT_EQ(content.open("table", base)->size(), 4U);
    EXPECT_TRUE(fails_with(content.read("only", second), "missing-file", {"only"}));

    const Listing listing = content.list("table").value();
    Paths names;
    for (const FileInfo* version = &listing[0]; version != nullptr; version = version->hides) {
        names.emplace_back(view(version->layer_name));
    }
    EXPECT_EQ(names, (Paths{"second.love", "first.pk3", "base"}));
}

TEST_F(Layers, AGameCanMergeEveryModsVersionOfATable) {
    const fs::path game = temp.folder("game", {{"items.txt", "sword\n"}});
    const fs::path mod = temp.zip("lasers.zip", {{"items.txt", "laser\n"}});

    content.mount(game).value();
    content.mount(mod).value();

    std::string items;
    const larder::Listing listing = content.list("items.txt").value();
    for (const larder::FileInfo* version = &listing[0]; version != nullptr; version = version->hides) {
        items += content.read("items.txt", version->layer)->text();
    }

    EXPECT_EQ(items, "laser\nsword\n");
}

TEST_F(Layers, AListingIsTheSortedUnionOfAFolderOrATree) {
    EXPECT_EQ(paths_in(content), Paths{});
    content.mount(temp.zip("base.zip", {{"b/z", ""}, {"b/c/d", ""}, {"b.txt", ""}, {"e/f/g", ""}})).value();
    content.mount(temp.zip("mod.zip", {{"b/a", ""}, {"b/z", ""}, {"b0", ""}})).value();
    EXPECT_EQ(paths_in(content, "b/"), (Paths{"b/a", "b/c/d", "b/z"}));
    EXPECT_EQ(paths_in(content, "b", Depth::folder), (Paths{"b/a", "b/z"}));
    EXPECT_EQ(paths_in(content, "", Depth::folder), (Paths{"b.txt", "b0"}));
    EXPECT_EQ(paths_in(content, "e", Depth::folder), Paths{});
    EXPECT_TRUE(fails_with(content.list("nowhere"), "missing-file", {"nowhere"}));
}

TEST_F(Layers, AMountTakesASubfolderAndPutsItUnderAPrefix) {
    const fs::path zip = temp.zip("mod.zip", {{"mod/data/a", "a"}, {"mod/data2/b", ""}, {"readme", ""}});
    content.mount(zip, {.subfolder = "mod\\data/", .prefix = "/dlc"}).value();
    EXPECT_EQ(paths_in(content), Paths{"dlc/a"});
    EXPECT_EQ(text_at(content, "dlc/a"), "a");
    EXPECT_TRUE(fails_with(content.mount(zip, {.subfolder = "Mod"}), "missing-file", {"mod.zip", "'mod'"}));
    EXPECT_TRUE(fails_with(content.mount(zip, {.prefix = "../up"}), "outside-root"));
}

TEST_F(Layers, AModInAWrappingFolderIsWarnedOfOnceAndNotUnwrapped) {
    content.mount(temp.folder("base", {{"art/hero.png", "base"}, {"hero.png", ""}, {"_folder.meta", "{}"}}))
        .value();
    content.mount(temp.zip("good.zip", {{"art/hero.png", "good"}})).value();
    content.mount(temp.zip("new.zip", {{"levels/ten.txt", ""}, {"levels/_folder.meta", "{}"}})).value();
    EXPECT_EQ(content.check_layers().problems().text(), "");

    content.mount(temp.zip("mod.zip", {{"Cool/v2/art/hero.png", "mod"}, {"README", ""}, {"__MACOSX/x/y", ""}}))
        .value();
    EXPECT_EQ(text_at(content, "art/hero.png"), "good");
    EXPECT_TRUE(warns_with(content.check_layers(), "wrapping-folder",
                           {"mod.zip", "subfolder 'Cool/v2'", "good.zip/art/hero.png"}));
    content.mount(temp.folder("more", {})).value();
    EXPECT_TRUE(content.exists("README"));
    EXPECT_EQ(times_logged("wrapping-folder"), 1U);
}

TEST_F(Layers, AFileThatMissesALowerOneByCaseAloneIsWarnedOf) {
    const Paths spellings = {"art/\u00E9a", "Art/\u00E9a", "art/\u00C9a", "ART/\u00C9A"};
    for (const std::string& games : spellings) {
        for (const std::string& mods : spellings) {
            restart();
            content.mount(temp.zip("base.zip", {{games, ""}, {"own", ""}, {"Own", ""}})).value();
            content.mount(temp.zip("mod.zip", {{mods, ""}, {"New", ""}, {"new", ""}})).value();
            const auto checked = content.check_layers();
            EXPECT_EQ(checked.problems().size(), games == mods ? 0U : 1U) << games << ' ' << mods;
            EXPECT_TRUE(games == mods || warns_with(checked, "case-clash", {mods, "name it '" + games + "'"}));
        }
    }
    content.mount(temp.zip("plain.zip", {{"a", ""}, {"B", ""}})).value();
    content.mount(temp.zip("swapped.zip", {{"A", ""}, {"b", ""}})).value();
    EXPECT_EQ(content.check_layers().problems().size(), 2U);
    EXPECT_EQ(times_logged("name it 'B'"), 1U);

    content.mount(temp.zip("art.zip", {{"art/a", ""}})).value();
    content.mount(temp.zip("misspelt.zip", {{"Art/a", ""}})).value();
    EXPECT_THAT(content.check_layers().problems().text(),
                testing::Not(testing::HasSubstr("misspelt.zip: warning: its files are inside")));
}

TEST_F(Layers, ListingsAndStreamsOutliveTheirLayerAndContent) {
    const Layer layer = content.mount(temp.zip("base.zip", {{"a", "abc"}})).value();
    const Listing listing = content.list().value();
    Stream stream = content.open("a").value();
    content.unmount(layer).value();
    EXPECT_TRUE(fails_with(content.unmount(layer), "unknown-layer"));
    EXPECT_TRUE(fails_with(content.move(layer, 0), "unknown-layer"));
    restart();
    std::array<std::uint8_t, 2> bytes{};
    EXPECT_TRUE(succeeds(stream.read(1, bytes)));
    EXPECT_EQ(text_of(bytes), "bc");
    EXPECT_TRUE(fails_with(stream.read(2, bytes), "invalid-argument", {"base.zip/a", "past the end"}));
    EXPECT_EQ(view(listing[0].layer_name), "base.zip");
}

TEST_F(Layers, RandomMountsUnmountsAndMovesAgreeWithAMap) {
    const Paths names = {"a", "a.b", "b/a", "b/c/d", "b0", "c", "d/e", "d/f"};
    std::vector<std::pair<Layer, Paths>> model;
    Dice dice(2);
    for (int step = 0; step < 400; ++step) {
        const auto chosen = model.begin() + static_cast<std::ptrdiff_t>(dice.below(model.size() + 1));
        if (chosen == model.end() || dice.below(4) == 0) {
            const Paths files = {names[dice.below(3)], names[3 + dice.below(5)]};
            model.emplace_back(mount_bytes(raw_zip({stored(files[0], "x"), stored(files[1], "x")})).value(),
                               files);
        } else {
            const auto taken = std::move(*chosen);
            model.erase(chosen);
            if (const std::size_t to = dice.below(model.size() + 3); dice.below(2) == 0) {
                content.move(taken.first, to).value();
                model.insert(model.begin() + static_cast<std::ptrdiff_t>(std::min(to, model.size())), taken);
            } else {
                content.unmount(taken.first).value();
            }
        }

        std::map<std::string, std::vector<Layer>> expected;
        for (const auto& [layer, files] : model) {
            for (const std::string& file : files) {
                expected[file].insert(expected[file].begin(), layer);
            }
        }
        std::map<std::string, std::vector<Layer>> actual;
        const Listing listing = content.list().value();
        for (const FileInfo& file : listing) {
            for (const FileInfo* version = &file; version != nullptr; version = version->hides) {
                actual[std::string(view(file.path))].push_back(version->layer);
            }
        }
        ASSERT_EQ(actual, expected) << "step " << step;
        ASSERT_TRUE(std::ranges::is_sorted(paths_in(content)));
    }
}

TEST_F(Layers, ManyThreadsReadWhileAModComesAndGoes) {
    Files files;
    for (unsigned i = 0; i < 16; ++i) {
        files.emplace_back(std::to_string(i), noise(std::size_t{3000} * i, i));
    }
    content.mount(temp.zip("base.zip", files)).value();
    const Source mod = Source::open(host, temp.folder("mod", files)).value();
    std::atomic<int> running = 6;
    std::vector<std::thread> readers;
    readers.reserve(6);
    for (unsigned seed = 0; seed < 6; ++seed) {
        readers.emplace_back([&, seed] {
            Dice dice(seed);
            for (int i = 0; i < 300; ++i) {
                const auto& [path, text] = dice.pick(files);
                EXPECT_TRUE(content.exists(path) && text_at(content, path) == text &&
                            paths_in(content).size() == 16);
            }
            --running;
        });
    }
    while (running > 0) {
        const Layer layer = content.mount(mod).value();
        content.refresh().value();
        content.unmount(layer).value();
    }
    for (std::thread& reader : readers) {
        reader.join();
    }
}

TEST_F(Layers, NullArgumentsAreRefused) {
    EXPECT_EQ(larder_content_find(nullptr, str("a"), nullptr), LARDER_INVALID_ARGUMENT);
    EXPECT_EQ(larder_content_mount(content.raw(), nullptr, nullptr, nullptr, nullptr), LARDER_INVALID_ARGUMENT);
    EXPECT_EQ(larder_content_read(content.raw(), str("a"), 0, nullptr, nullptr), LARDER_INVALID_ARGUMENT);
    EXPECT_EQ(larder_content_open(content.raw(), str("a"), 0, nullptr, nullptr), LARDER_INVALID_ARGUMENT);
    EXPECT_EQ(larder_listing_at(nullptr, 0), nullptr);
}

} // namespace
} // namespace larder::test
