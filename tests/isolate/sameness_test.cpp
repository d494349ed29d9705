// An isolated plugin gives what it gives in process, or says why it cannot.
#include "isolate/fixture.hpp"

#include <larder/cook.hpp>
#include <larder/music.hpp>

#include <map>
#include <random>
#include <thread>

namespace larder::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

const fs::path samples = LARDER_SOURCE_DIR "/samples";
const fs::path versatile = built("tests/isolated/versatile");

// By file: its kind, asset, inputs and problems, and its cooked form, which has its parts too.
std::map<std::string, std::string> survey(const Host& host, const std::vector<fs::path>& sources) {
    const Content content = mounted(host, sources);
    std::map<std::string, std::string> found;
    EXPECT_TRUE(succeeds(check(content, [&](const Outcome<>& outcome) {
        std::string& text = found[outcome.path] = outcome.kind + '\n' + outcome.problems.text();
        if (outcome.asset) {
            text += outcome.asset.json()->text();
            for (const Input& input : outcome.asset.inputs()) {
                text += '\n' + input.path;
            }
        }
    })));
    for (auto& [path, text] : found) {
        if (const auto cooked = cook_file(content, path); cooked && cooked->file) {
            text += "\ncooked " + std::to_string(std::hash<std::string_view>()(cooked->file->text()));
        }
    }
    return found;
}

Host host_with(const std::vector<fs::path>& plugins, PluginOptions options, HostOptions host_options = {}) {
    const Host host = Host::create(host_options).value();
    EXPECT_TRUE(succeeds(host.load_plugins(plugins, options)));
    return host;
}

TEST(Sameness, TheSampleGameIsTheSameHoweverItsPluginsRun) {
    const std::vector<fs::path> game = {samples / "game", samples / "mod",
                                        LARDER_SOURCE_DIR "/tests/harness/samples"};
    std::vector<fs::path> plugins = {built("samples/dialogue"), built("samples/waves")};
    const auto expected = survey(host_with(plugins, {}), game);
    ASSERT_THAT(expected.at("dialogue/mill.scene"), HasSubstr("speaker"));

    EXPECT_EQ(survey(host_with(plugins, isolated, {.isolate_standard_plugins = true}), game), expected);

    plugins.insert(plugins.begin(), fs::path(LARDER_PLUGIN_DIR));
    EXPECT_EQ(survey(host_with(plugins, isolated, {.standard_plugins = false}), game), expected);
}

TEST(Sameness, AFileWithTheWrongExtensionGoesToTheFormatThatSniffsIt) {
    const Host host = Host::create({.isolate_standard_plugins = true}).value();
    const Asset<Image> image = decode_disk_file<Image>(host, samples / "game/ui/heart.png").value();
    const Blob dds = encode(host, image, "a.dds").value();
    EXPECT_EQ(view(decode_bytes<Image>(host, "a.png", bytes_of(dds.text())).value().info().format),
              "larder.dds");
    EXPECT_TRUE(fails_with(decode_bytes<Image>(host, "a.png", bytes_of("text")), "parse"));
}

TEST(Sameness, EveryPartOfTheContextWorks) {
    const std::vector<std::array<std::string, 3>> cases = {
        {"plain.memo", "say hello", R"("hello.")"},
        {"styled/a.memo", "say hello", R"("hello!")"},
        {"overdone/a.memo", "say hello", "the suffix is too long"},
        {"read.memo", "read limit.txt", "the memo is long"},
        {"absent.memo", "read nothing.txt", R"("absent.")"},
        {"stream.memo", "stream limit.txt", R"("23456789.")"},
        {"no_stream.memo", "stream nothing.txt", "[missing-file]"},
        {"list.memo", "list styled", "/styled/_folder.meta /styled/a.memo* "},
        {"include.memo", "include plain", R"("hello..")"},
        {"cycle.memo", "include cycle", "[cycle]"},
        {"outside.memo", "include ../outside", "side file '../outside'"},
        {"embed.memo", "embed say deep", R"("deep..")"},
        {"try.memo", "try typo", "warning: unknown verb"},
        {"refer.memo", "refer nothing", "it refers to 'nothing'"},
        {"parts.memo", "parts piece", "cooked"},
        {"thread.memo", "thread run", "run on a thread"},
        {"greet.memo", "greet me", "hello from beside"},
        {"allocate.memo", "allocate much", "[too-big]"},
        {"typo.memo", "inclde plain", "typo.memo:1:1: error: unknown verb; did you mean 'include'?"},
        {"wrong.memo", "say wrong", "the memo is wrong"},
        {"odd.memo", "say odd", "the memo is odd"},
        {"a.huge", "", "without being built"}};
    Files files = {{"limit.txt", "123456789"},
                   {"styled/_folder.meta", R"({"style": {"suffix": "!"}})"},
                   {"overdone/_folder.meta", R"({"style": {"suffix": "!!!!"}})"}};
    for (const auto& [path, text, expected] : cases) {
        files.emplace_back(path, text);
    }
    const TempFolder temp;
    const std::vector game = {temp.folder("game", files)};

    const auto found = survey(host_with({versatile}, isolated), game);
    EXPECT_EQ(found, survey(host_with({versatile}, {}), game));
    for (const auto& [path, text, expected] : cases) {
        EXPECT_THAT(found.at(path), HasSubstr(expected));
    }
}

class Versatile : public testing::Test {
protected:
    Content game(const Files& files) const { return mounted(host, {temp.folder("game", files)}); }

    TempFolder temp;
    Host host = host_with({versatile}, isolated);
};

TEST_F(Versatile, LoadsEncodesAndHasParts) {
    const Content content = game({{"a.memo", "parts piece"}});
    EXPECT_THAT(decode(content, "any/name", {.kind = "test.echo"}).value().json()->text(),
                HasSubstr("any/name"));
    EXPECT_EQ(view(decode<Memo>(content, "a.memo", {.label = "own"})->text), "piece.");
    EXPECT_EQ(encode(host, Memo{str("hi")}, "a.memo", R"({"style": {"suffix": "?"}})")->text(), "hi?");
    EXPECT_TRUE(fails_with(encode(host, Memo{str("wrong")}, "a.memo"), "invalid-asset"));
}

TEST_F(Versatile, FilesOfAnySizeCrossWhole) {
    std::mt19937 random(13);
    for (int round = 0; round < 12; ++round) {
        std::string text(1 + (random() % (2U << (round * 2U))) % (3U << 20U), '\0');
        std::ranges::generate(text, [&] { return static_cast<char>('0' + (random() % 10)); });
        const Content content =
            game({{"a.memo", "stream a.txt"}, {"a.txt", '-' + text}, {"b.memo", "say " + text}});
        EXPECT_TRUE(view(decode<Memo>(content, "a.memo")->text) == text + '.') << text.size();
        EXPECT_TRUE(view(decode<Memo>(content, "b.memo")->text) == text + '.') << text.size();
    }
}

TEST_F(Versatile, DecodesNestOnManyThreadsWithoutDeadlock) {
    Files files = {{"0.memo", "say end"}};
    for (std::size_t i = 1; i < 12; ++i) {
        files.emplace_back(std::to_string(i) + ".memo", "include " + std::to_string(i - 1));
    }
    const auto outcomes = decode_folder<Memo>(game(files), "", {.threads = 4}).value();
    ASSERT_EQ(outcomes.size(), files.size());
    for (const Outcome<Memo>& outcome : outcomes) {
        ASSERT_TRUE(outcome.asset) << outcome.problems.text();
        EXPECT_EQ(view(outcome.asset->text), "end." + std::string(std::stoul(outcome.path), '.'));
    }
}

TEST_F(Versatile, ADecodeCanBeCancelled) {
    std::atomic<bool> cancel = false;
    const std::jthread canceller([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        cancel = true;
    });
    EXPECT_TRUE(
        fails_with(decode_bytes<Memo>(host, "a.memo", bytes_of("wait on"), {.cancel = &cancel}), "cancelled"));
}

TEST_F(Versatile, TimeInTheHostIsNotThePlugins) {
    host = host_with({versatile}, isolated, {.limits = {.max_isolated_milliseconds = 2000}});
    const auto dawdle = [](void*, larder_str kind) -> std::uint64_t {
        std::this_thread::sleep_for(std::chrono::milliseconds(view(kind) == "larder.text" ? 2200 : 0));
        return 0;
    };
    host.watch_decodes({.before = dawdle, .after = [](auto...) {}}).value();
    EXPECT_TRUE(succeeds(decode_bytes<Memo>(host, "a.memo", bytes_of("parts piece"))));
}

TEST(Sameness, WhatCannotBeIsolatedSaysSo) {
    const Host host = Host::create().value();
    EXPECT_TRUE(warns_with(host.load_plugin(versatile, isolated), "not-isolated", {"test.live is opaque"}));
    EXPECT_TRUE(
        fails_with(decode_bytes(host, "a.live", {}), "not-isolated", {"a.live", "test.live is opaque"}));
    EXPECT_TRUE(warns_with(host.load_plugin(built("samples/wad"), isolated), "not-isolated",
                           {"larder.archive_type 'acme.wad' is left out"}));
}

TEST(Sameness, MusicIsRefusedUnlessItsPluginIsLoadedInProcess) {
    const Host host = Host::create({.isolate_standard_plugins = true}).value();
    const std::string wav = read_file(LARDER_SOURCE_DIR "/tests/harness/samples/loop.wav");
    const auto music = [&] { return decode_bytes(host, "a.wav", bytes_of(wav), {.kind = "larder.music"}); };
    EXPECT_TRUE(fails_with(music(), "not-isolated", {"larder.music is opaque"}));

    EXPECT_TRUE(succeeds(host.remove_plugin("larder.audio")));
    EXPECT_TRUE(succeeds(host.load_plugin(LARDER_PLUGIN_DIR "/larder_audio" LARDER_MODULE_SUFFIX)));
    EXPECT_TRUE(succeeds(music()));
}

TEST(Sameness, APluginInProcessDoesNotPassForAnIsolatedOne) {
    const Host host = host_with({versatile}, {});
    EXPECT_TRUE(fails_with(host.load_plugin(versatile, isolated), "duplicate"));
    EXPECT_TRUE(succeeds(host.load_plugin(built("samples/waves"), isolated)));
    const Catalog catalog = host.catalog().value();
    for (const larder_plugin_info& plugin : catalog.plugins()) {
        EXPECT_EQ(plugin.flags == LARDER_LOAD_ISOLATED, view(plugin.id) == "acme.waves");
    }
}

} // namespace
} // namespace larder::test
