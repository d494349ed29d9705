// Which file, which kind and which format.
#include "decode/fixture.hpp"

#include <thread>

namespace larder::test {
namespace {

using testing::ElementsAre;
using Strings = std::vector<std::string>;

struct Other {
    std::uint32_t size;
};
LARDER_DESCRIBE(Other, "test.other", size)

auto containing(std::string word) {
    return [word = std::move(word)](Bytes prefix) {
        return sdk::as_text(prefix).find(word) != std::string_view::npos;
    };
}

class Choosing : public DecodeTest {
protected:
    void format(std::string_view id, std::vector<std::string_view> extensions,
                std::function<bool(Bytes)> sniff = {}, std::uint64_t cap = 0) const {
        auto made = note_format(id, std::move(extensions));
        made.sniff = std::move(sniff);
        made.max_file_size = cap;
        ASSERT_TRUE(succeeds(add_format(host, made)));
    }

    void other(std::vector<std::string_view> extensions, std::function<bool(Bytes)> sniff,
               std::int32_t priority) const {
        const auto decode = [](sdk::DecodeCx& cx, Other&) {
            if (cx.text().ends_with("broken")) {
                throw sdk::Error("parse", "a broken other");
            }
        };
        ASSERT_TRUE(succeeds(add_format<Other>(host, {.id = "other",
                                                      .extensions = std::move(extensions),
                                                      .priority = priority,
                                                      .sniff = std::move(sniff),
                                                      .decode = decode})));
    }

    Result<Asset<Note>> note(std::string_view name, std::string_view contents) const {
        return decode_bytes<Note>(host, name, bytes_of(contents));
    }

    std::string kind_of(std::string_view name, std::string_view contents) const {
        const auto asset = decode_bytes(host, name, bytes_of(contents));
        return asset ? std::string(view(asset->info().layout->name)) : asset.problems().text();
    }
};

TEST_F(Choosing, SniffsGoInListOrderAndThenTheExtensionsOwner) {
    format("owner", {"own"});
    format("early", {}, containing("sniff"));
    format("late", {}, containing("sniff"));
    EXPECT_EQ(maker(note("f.own", "sniff")), "early");
    EXPECT_EQ(maker(note("f.own", "sniff, not early")), "late");
    EXPECT_EQ(maker(note("f.own", "sniff, not early, not late")), "owner");
    EXPECT_EQ(maker(note("f.own", "plain")), "owner");
    EXPECT_EQ(maker(note("f.wrong", "sniff")), "early");
    EXPECT_EQ(note("f.own", "sniff, not early, not late, not owner").problems().text(),
              "f.own: error: refused by early [parse]\n");
}

TEST_F(Choosing, AnOwnerThatSniffsIsTriedOnce) {
    int tries = 0;
    ASSERT_TRUE(add_format<Note>(
        host,
        {.id = "a", .extensions = {"a"}, .sniff = containing(""), .decode = [&](sdk::DecodeCx& cx, Note&) {
             ++tries, cx.error("parse", "no");
         }}));
    EXPECT_FALSE(note("f.a", "x"));
    EXPECT_EQ(tries, 1);
}

TEST_F(Choosing, NoCandidateNamesTheExtensionAndTheFormats) {
    format("a", {"png"});
    format("b", {"jpg", "jpeg"});
    EXPECT_TRUE(fails_with(note("f.bmp", ""), "no-format",
                           {"f.bmp:", "'.bmp'", "test.note", "a (png), b (jpg, jpeg)"}));
    EXPECT_TRUE(fails_with(decode_bytes(host, "f.bmp", {}), "no-format", {"'.bmp'"}));
    EXPECT_TRUE(fails_with(decode_bytes(host, "f.png", {}, {.kind = "note"}), "unknown-name",
                           {"did you mean 'test.note'"}));
}

TEST_F(Choosing, ExtensionsIgnoreCaseAndTheLongestClaimOwns) {
    format("plain", {"PNG"});
    format("font", {"font.png"});
    EXPECT_EQ(maker(note("f.pNg", "")), "plain");
    EXPECT_EQ(maker(note("f.Font.PNG", "")), "font");
    EXPECT_EQ(maker(note("ui/font.png", "")), "plain");
    EXPECT_EQ(maker(note("myfont.png", "")), "plain");
    EXPECT_TRUE(fails_with(note(".png", ""), "no-format", {"without an extension"}));
    EXPECT_TRUE(fails_with(note("ui/.png", ""), "no-format"));
}

TEST_F(Choosing, ASniffSeesABoundedPrefix) {
    std::size_t seen = 0;
    format("a", {"a"}, [&](Bytes prefix) { return seen = prefix.size(), true; });
    EXPECT_EQ(text(decode<Note>(layers({{"f.b", std::string(10000, 'x')}}), "f.b")).size(), 10000U);
    EXPECT_EQ(seen, LARDER_SNIFF_SIZE);
}

TEST_F(Choosing, ACandidatesCapIsTheSmallerOfItsOwnAndTheHosts) {
    host = bare_host({.limits = {.max_file_size = 8}});
    format("small", {"s"}, {}, 4);
    format("large", {"l"}, {}, 100);
    EXPECT_TRUE(succeeds(note("f.s", "1234")));
    EXPECT_TRUE(fails_with(note("f.s", "12345"), "too-big", {"5 bytes", "4 bytes", "--cap small=SIZE"}));
    EXPECT_TRUE(succeeds(note("f.l", "12345678")));
    EXPECT_TRUE(
        fails_with(note("f.l", "123456789"), "too-big", {"9 bytes", "8 bytes", "large", "max_file_size"}));
    ASSERT_TRUE(succeeds(host.set_format_cap("small", 5)));
    EXPECT_TRUE(succeeds(note("f.s", "12345")));
    EXPECT_TRUE(fails_with(host.set_format_cap("smal", 5), "unknown-name", {"'small'"}));
}

TEST_F(Choosing, DefaultCapsAre16MiBAnd4MiBForText) {
    format("binary", {"b"});
    decoder([](sdk::DecodeCx&, Note&) {}, LARDER_FORMAT_TEXT);
    EXPECT_TRUE(succeeds(note("f.x", std::string(4U << 20U, 'x'))));
    EXPECT_TRUE(fails_with(note("f.x", std::string((4U << 20U) + 1, 'x')), "too-big", {"4 MiB"}));
    EXPECT_TRUE(fails_with(note("f.b", std::string((16U << 20U) + 1, 'x')), "too-big", {"16 MiB"}));
}

TEST_F(Choosing, AFileAboveEveryCapIsNotEvenOpened) {
    format("a", {"a"}, containing(""), 10);
    const larder_listed_file file{sizeof file, str("f.a"), 11};
    const auto open = [](void*, std::uint64_t, larder_str, larder_stream*, larder_reporter*) -> larder_status {
        ADD_FAILURE() << "it was opened";
        return LARDER_FAILED;
    };
    const Content content = mounted(host, {});
    ASSERT_TRUE(content.mount(
        Source::from_list(host, {sizeof(larder_file_list), &file, 1, nullptr, open}, {.name = "listed"})
            .value()));
    EXPECT_TRUE(fails_with(decode<Note>(content, "f.a"), "too-big", {"listed/f.a"}));
}

TEST_F(Choosing, AKindIsChosenByLongestClaimThenSniffThenPriority) {
    format("plain", {"json"}, containing("{"));
    other({"json", "other.txt"}, containing("frames"), 1);
    format("words", {"txt"}, containing(""));
    EXPECT_EQ(kind_of("f.other.txt", "plain"), "test.other");
    EXPECT_EQ(kind_of("f.json", "{}"), "test.note");
    EXPECT_EQ(kind_of("f.json", "{frames}"), "test.other");
    EXPECT_EQ(kind_of("f.json", "{frames broken"), "f.json: error: a broken other [parse]\n");
}

TEST_F(Choosing, SomeKindsAreOnlyAskedForByName) {
    other({"a", "b"}, containing(""), 9);
    ASSERT_TRUE(add(host, "p", [](sdk::Registrar& r) { r.kind<Other>({.flags = LARDER_KIND_BY_NAME_ONLY}); }));
    format("a", {"a"});
    EXPECT_EQ(kind_of("f.a", ""), "test.note");
    EXPECT_TRUE(fails_with(decode_bytes(host, "f.b", {}), "no-format"));
    EXPECT_TRUE(succeeds(decode_bytes(host, "f.b", {}, {.kind = "test.other"})));
}

TEST_F(Choosing, AnIdIsAnExactFileOrTheTopmostMatch) {
    format("any", {"png", "tga"}, containing(""));
    const Content content = layers({{"hero.png", "game"},
                                    {"exact", "exact"},
                                    {"two.png", ""},
                                    {"two.tga", ""},
                                    {"a.b.png", "dotted"},
                                    {"tree.PNG", "upper"},
                                    {"rock.old.png", ""}},
                                   {{"hero.tga", "mod"}, {"exact.png", "mod"}, {"hero.wav", ""}});
    EXPECT_EQ(text(decode<Note>(content, "hero")), "mod");
    EXPECT_EQ(text(decode<Note>(content, "hero.png")), "game");
    EXPECT_EQ(text(decode<Note>(content, "\\exact")), "exact");
    EXPECT_EQ(text(decode<Note>(content, "a.b")), "dotted");
    EXPECT_EQ(text(decode<Note>(content, "tree")), "upper");
    EXPECT_EQ(view(decode(content, "hero")->info().file), "mod.zip/hero.tga");
    EXPECT_TRUE(fails_with(decode<Note>(content, "two"), "ambiguous-file", {"game/two.png, game/two.tga"}));
    EXPECT_TRUE(fails_with(decode<Note>(content, "rock"), "missing-file", {"'rock'", "test.note", "png, tga"}));
    EXPECT_TRUE(fails_with(decode<Note>(content, "Hero.png"), "missing-file", {"'hero.png'"}));
    EXPECT_TRUE(fails_with(decode<Note>(content, "../hero"), "outside-root"));
    EXPECT_EQ(decode<Note>(content, "").status(), LARDER_NOT_FOUND);
}

TEST_F(Choosing, AFolderGivesEachClaimedFilesAssetOrProblemsInOrder) {
    format("a", {"a"});
    const Content content =
        layers({{"ui/2.a", "not a"}, {"ui/deep/3.a", "three"}, {"ui/skip.b", ""}, {"other.a", ""}},
               {{"ui/1.A", "one"}});
    const auto listed = [&](Depth depth) {
        Strings seen;
        for (const auto& outcome : decode_folder<Note>(content, "ui", {.depth = depth, .threads = 3}).value()) {
            seen.push_back(
                outcome.path + ' ' +
                std::string(outcome.asset ? view(outcome.asset->text) : view(outcome.problems[0].code)));
        }
        return seen;
    };
    EXPECT_THAT(listed(Depth::folder), ElementsAre("ui/1.A one", "ui/2.a parse"));
    EXPECT_THAT(listed(Depth::tree), ElementsAre("ui/1.A one", "ui/2.a parse", "ui/deep/3.a three"));
    EXPECT_TRUE(fails_with(decode_folder<Note>(content, "iu"), "missing-file", {"iu"}));
}

TEST_F(Choosing, WhatAVisitorThrowsStopsTheWorkAndReachesTheCaller) {
    format("a", {"a"});
    const Content content = layers({{"1.a", ""}, {"2.a", ""}, {"3.a", ""}});
    int visits = 0;
    const auto refuse = [&](const auto& outcome) {
        ++visits;
        throw std::range_error(outcome.path);
    };
    EXPECT_THROW(decode_each<Note>(content, "", refuse, {.threads = 3}).value(), std::range_error);
    EXPECT_THROW(check(content, refuse, {.threads = 3}).value(), std::range_error);
    EXPECT_EQ(visits, 2);
}

TEST_F(Choosing, FormatsRunOnManyThreadsUnlessTheySayOtherwise) {
    const Content content = layers({{"1.x", ""}, {"2.x", ""}});
    for (const bool serial : {false, true}) {
        std::atomic<int> inside = 0;
        std::atomic<bool> met = false;
        const auto patience = serial ? std::chrono::milliseconds(30) : std::chrono::seconds(60);
        decoder(
            [&](sdk::DecodeCx&, Note&) {
                met = ++inside == 2 || met;
                for (const auto start = std::chrono::steady_clock::now();
                     !met && std::chrono::steady_clock::now() - start < patience;) {
                    std::this_thread::yield();
                    met = inside == 2 || met;
                }
                --inside;
            },
            serial ? LARDER_FORMAT_SERIAL : 0);
        ASSERT_TRUE(succeeds(decode_folder<Note>(content, "", {.threads = 2})));
        EXPECT_EQ(met, !serial);
        ASSERT_TRUE(host.remove_plugin("plugin.x"));
    }
}

TEST_F(Choosing, TheWatchIsSetOnceAndHearsOfEachFileOnce) {
    format("a", {"a"}, containing("sniff"), 20);
    format("b", {"b"}, {}, 20);
    Strings heard;
    const auto before = [](void* self, larder_str) -> std::uint64_t {
        return 100 + static_cast<Strings*>(self)->size();
    };
    const auto after = [](void* self, std::uint64_t token, larder_str kind, larder_str file, std::uint64_t size,
                          larder_bool ok) {
        static_cast<Strings*>(self)->push_back((std::ostringstream() << token << ' ' << view(kind) << ' '
                                                                     << view(file) << ' ' << size << ' ' << +ok)
                                                   .str());
    };
    Strings unheard;
    ASSERT_TRUE(succeeds(host.watch_decodes({.self = &heard, .before = before, .after = after})));
    EXPECT_TRUE(
        fails_with(host.watch_decodes({.self = &unheard, .before = before, .after = after}), "duplicate"));
    std::ignore = note("f.b", "sniff not a");
    std::ignore = note("f.c", "");
    std::ignore = note("f.a", std::string(21, 'x'));
    EXPECT_THAT(heard,
                ElementsAre("100 test.note f.b 11 1", "101 test.note f.c 0 0", "102 test.note f.a 21 0"));
    EXPECT_TRUE(unheard.empty());
}

} // namespace
} // namespace larder::test
