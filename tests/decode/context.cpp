// What a decoder can do through its context.
#include "decode/fixture.hpp"

namespace larder::test {
namespace {

using testing::UnorderedElementsAre;

struct Links {
    sdk::Span<larder_ref> to;
};
LARDER_DESCRIBE(Links, "test.links", to)

struct Tape {
    mutable std::optional<sdk::Stream> stream;
};
LARDER_OPAQUE_TYPE(tape_type, Tape, "test.tape")

class Context : public DecodeTest {
protected:
    // The file holds the name of the side file whose text becomes the note's.
    void quote_side_file() const {
        decoder([](sdk::DecodeCx& cx, Note& note) { note.text = cx.keep(cx.read_text(cx.text())); });
    }
};

TEST_F(Context, AllProblemsAreReportedAndWarningsStayWithTheAsset) {
    decoder([](sdk::DecodeCx& cx, Note&) {
        cx.warn("odd", "a warning", {3});
        if (cx.text() == "bad") {
            cx.error("parse", "first\nline", {4, 7});
            cx.error("parse", "second");
        }
    });
    const Content content = layers({{"bad.x", "bad"}, {"good.x", ""}});
    EXPECT_EQ(decode<Note>(content, "bad").problems().text(), "game/bad.x:3: warning: a warning [odd]\n"
                                                              "game/bad.x:4:7: error: first\\x0Aline [parse]\n"
                                                              "game/bad.x: error: second [parse]\n");
    const auto good = decode<Note>(content, "good");
    EXPECT_TRUE(warns_with(good, "odd"));
    EXPECT_TRUE(reports(good.value().warnings(), "odd"));
}

TEST_F(Context, AFloodOfWarningsIsCutShortButStillEndsInTheError) {
    decoder([](sdk::DecodeCx& cx, Note&) {
        for (int i = 0; i < 5000; ++i) {
            cx.warn("odd", "again");
        }
        cx.error("parse", "at last");
    });
    const auto flooded = decode_bytes<Note>(host, "f.x", {});
    EXPECT_TRUE(fails_with(flooded, "parse"));
    EXPECT_EQ(flooded.problems().size(), 1001U);
}

TEST_F(Context, NoExceptionCrosses) {
    decoder([](sdk::DecodeCx& cx, Note&) { cx.size() == 0 ? throw std::logic_error("oops") : throw 7; });
    EXPECT_TRUE(fails_with(decode_bytes<Note>(host, "f.x", {}), "plugin", {"f.x", "oops"}));
    EXPECT_TRUE(fails_with(decode_bytes<Note>(host, "f.x", bytes_of("1")), "plugin", {"unknown exception"}));
}

TEST_F(Context, TextIsTheSameHoweverItWasSaved) {
    decoder([](sdk::DecodeCx& cx,
               Note& note) { note.text = cx.keep(reinterpret_cast<const char*>(cx.bytes().data())); },
            LARDER_FORMAT_TEXT);
    for (const std::string_view saved : {"é\n\nb\n", "\xEF\xBB\xBFé\r\n\r\nb\r\n", "é\r\rb\r"}) {
        EXPECT_EQ(text(decode_bytes<Note>(host, "f.x", bytes_of(saved))), "é\n\nb\n");
    }
    EXPECT_TRUE(fails_with(decode_bytes<Note>(host, "f.x", bytes_of("one\ncaf\xE9")), "not-text",
                           {"f.x:2:4", "0xE9", "UTF-8"}));
    EXPECT_TRUE(fails_with(decode_bytes<Note>(host, "f.x", bytes_of(std::string_view("a\0b\0", 4))), "not-text",
                           {"UTF-16"}));
}

TEST_F(Context, ASideFileResolvesAgainstTheFilesFolderThroughAllLayers) {
    quote_side_file();
    const Content content = layers({{"a/near.x", "side.txt"},
                                    {"a/side.txt", "game"},
                                    {"a/up.x", "..\\b\\side.txt"},
                                    {"a/root.x", "/b/side.txt"},
                                    {"b/side.txt", "\xEF\xBB\xBF"
                                                   "b"},
                                    {"a/out.x", "../../secret"},
                                    {"a/case.x", "Side.txt"},
                                    {"a/binary.x", "bin"},
                                    {"a/bin", "\xFF"}},
                                   {{"a/side.txt", "mod"}, {"b/zipped.x", "side.txt"}});
    temp.file("secret", "leaked");
    EXPECT_EQ(text(decode<Note>(content, "a/near")), "mod");
    EXPECT_EQ(text(decode<Note>(content, "a/up")), "b");
    EXPECT_EQ(text(decode<Note>(content, "a/root")), "b");
    EXPECT_EQ(text(decode<Note>(content, "b/zipped")), "b");
    EXPECT_TRUE(fails_with(decode<Note>(content, "a/out"), "outside-root", {"game/a/out.x:", "../../secret"}));
    EXPECT_TRUE(fails_with(decode<Note>(content, "a/case"), "missing-file",
                           {"game/a/case.x:", "'a/Side.txt'", "'a/side.txt'"}));
    const auto binary = decode<Note>(content, "a/binary");
    EXPECT_TRUE(fails_with(binary, "not-text", {"game/a/bin:1:1"}));
    EXPECT_TRUE(fails_with(binary, "side-file", {"game/a/binary.x:", "test.note", "game/a/bin"}));
}

TEST_F(Context, WithoutContentEveryOtherFileIsMissing) {
    quote_side_file();
    EXPECT_TRUE(fails_with(decode_bytes<Note>(host, "f.x", bytes_of("side.txt")), "missing-file",
                           {"without any content"}));
}

TEST_F(Context, AFileOnDiskFindsItsSideFiles) {
    quote_side_file();
    temp.file("a/deep/side.txt", "found");
    temp.file("secret", "leaked");
    EXPECT_EQ(text(decode_disk_file<Note>(host, temp.file("a/f.x", "deep/side.txt"))), "found");
    EXPECT_TRUE(fails_with(decode_disk_file<Note>(host, temp.file("a/g.x", "../secret")), "outside-root"));
}

TEST_F(Context, EveryLookUpIsAnInputAMissToo) {
    ASSERT_TRUE(add_format(host, note_format("plain", {"txt"})));
    decoder([](sdk::DecodeCx& cx, Note& note) {
        EXPECT_FALSE(cx.exists("absent"));
        EXPECT_TRUE(cx.exists("read"));
        EXPECT_EQ(text_of(cx.read("read")), "r");
        std::array<std::uint8_t, 8> buffer{};
        EXPECT_EQ(text_of(cx.open("opened").read(2, buffer, cx)), "cd");
        EXPECT_EQ(view(cx.list("frames")[0]), "/a/frames/1");
        EXPECT_EQ(cx.list("frames", true).size(), 2U);
        note.text = cx.keep(view(cx.decode<Note>("nested").text));
    });
    const auto note = decode<Note>(layers({{"a/f.x", ""},
                                           {"a/read", "r"},
                                           {"a/opened", "abcd"},
                                           {"a/frames/1", ""},
                                           {"a/frames/more/2", ""},
                                           {"a/nested.txt", "inner"}}),
                                   "a/f.x");
    ASSERT_EQ(text(note), "inner");
    EXPECT_THAT(
        note.value().inputs(),
        UnorderedElementsAre(Input{LARDER_INPUT_FILE, "a/f.x"}, Input{LARDER_INPUT_FILE, "a/absent"},
                             Input{LARDER_INPUT_FILE, "a/read"}, Input{LARDER_INPUT_FILE, "a/opened"},
                             Input{LARDER_INPUT_FOLDER, "a/frames"}, Input{LARDER_INPUT_TREE, "a/frames"},
                             Input{LARDER_INPUT_FILE, "a/nested"}, Input{LARDER_INPUT_ID, "a/nested"},
                             Input{LARDER_INPUT_FILE, "a/nested.txt"}, Input{LARDER_INPUT_KIND, "test.note"}));
    EXPECT_EQ(held(host, "test.note").held_assets, 1U);
}

TEST_F(Context, FilesThatNeedEachOtherOrNestTooDeeplyAreRefused) {
    decoder([](sdk::DecodeCx& cx, Note&) { cx.decode<Note>(cx.text()); });
    Files files = {{"a.x", "b"}, {"b.x", "a"}};
    for (int i = 0; i < 40; ++i) {
        files.emplace_back(std::to_string(i) + ".x", std::to_string(i + 1));
    }
    const Content content = layers(files);
    EXPECT_TRUE(fails_with(decode<Note>(content, "a"), "cycle", {"a.x -> b.x -> a.x"}));
    EXPECT_TRUE(fails_with(decode<Note>(content, "0"), "too-big", {"32 deep"}));
}

TEST_F(Context, AFormatCanDecodeItsOwnBytesAsAnotherKind) {
    ASSERT_TRUE(add_format(host, note_format("plain", {"x"})));
    decoder<Links>([](sdk::DecodeCx& cx, Links& links) {
        links.to = cx.keep(std::array{cx.refer<Note>(view(cx.decode<Note>("").text))});
    });
    const auto links = decode_bytes<Links>(host, "a/f.x", bytes_of("target"));
    ASSERT_TRUE(succeeds(links));
    EXPECT_EQ(view(links->to[0].path), "a/target");
}

TEST_F(Context, ADecodeCanBeCancelled) {
    std::atomic<bool> cancel = false;
    decoder([&](sdk::DecodeCx& cx, Note&) {
        cx.stop_if_cancelled();
        cancel = true;
        cx.stop_if_cancelled();
    });
    EXPECT_EQ(decode_bytes<Note>(host, "f.x", {}, {.cancel = &cancel}).status(), LARDER_CANCELLED);
    cancel = false;
    EXPECT_EQ(decode_folder<Note>(layers({{"1.x", ""}, {"2.x", ""}}), "",
                                  {.threads = 1, .decode = {.cancel = &cancel}})
                  .status(),
              LARDER_CANCELLED);
}

TEST_F(Context, PartsHaveLabelsAndOutliveTheWhole) {
    auto embedded = note_format("embedded", {});
    embedded.sniff = [](Bytes) { return true; };
    ASSERT_TRUE(add_format(host, embedded));
    decoder<Links>([](sdk::DecodeCx& cx, Links&) {
        cx.add_part<Note>("made#1").text = cx.keep("by hand");
        cx.decode_part<Note>("inner", cx.bytes());
    });
    const Content content = layers({{"f.x", "from bytes"}, {"bad.x", "not embedded"}});
    EXPECT_EQ(text(decode<Note>(content, "f", {.label = "made#1"})), "by hand");
    EXPECT_EQ(text(decode<Note>(content, "f.x", {.label = "inner"})), "from bytes");
    EXPECT_TRUE(fails_with(decode<Note>(content, "f", {.label = "zzz"}), "unknown-name", {"inner, made#1"}));
    EXPECT_TRUE(fails_with(decode<Links>(content, "f", {.label = "inner"}), "wrong-kind", {"test.note"}));
    EXPECT_TRUE(fails_with(decode<Links>(content, "bad"), "parse", {"game/bad.x", "part 'inner'"}));
    EXPECT_EQ(held(host, "test.note").held_bytes + held(host, "test.links").held_bytes, 0U);
}

TEST_F(Context, EmbeddedBytesDecodeWithoutBecomingAPart) {
    ASSERT_TRUE(add_format(host, note_format("plain", {"txt"})));
    decoder<Links>([](sdk::DecodeCx& cx, Links&) {
        cx.warn("seen", sdk::view(cx.decode_bytes<Note>("inner.txt", cx.bytes().subspan(5)).text));
    });
    EXPECT_TRUE(warns_with(decode<Links>(layers({{"f.x", "head tail"}}), "f"), "seen", {"tail"}));
}

TEST_F(Context, AFailedAttemptLeavesWarningsAndTheDecodeGoesOn) {
    decoder<Links>([](sdk::DecodeCx& cx, Links&) {
        if (cx.text() == "already") {
            cx.error("earlier", "this one stays an error");
        }
        EXPECT_TRUE(cx.attempt([&] { cx.read("f.x"); }));
        EXPECT_FALSE(cx.attempt([&] { cx.read("gone"); }));
        EXPECT_FALSE(cx.attempt([&] { throw sdk::Error("thrown", "no"); }));
        EXPECT_FALSE(cx.attempt([&] { cx.error("reported", "no"); }));
        if (cx.text() == "stop") {
            cx.attempt([] { throw sdk::Stopped{LARDER_CANCELLED}; });
        }
    });
    const Content content = layers({{"f.x", ""}, {"g.x", "already"}, {"h.x", "stop"}});
    for (const char* code : {"missing-file", "thrown", "reported"}) {
        EXPECT_TRUE(warns_with(decode<Links>(content, "f"), code));
    }
    EXPECT_TRUE(fails_with(decode<Links>(content, "g"), "earlier"));
    EXPECT_EQ(decode<Links>(content, "h").status(), LARDER_CANCELLED);
}

TEST_F(Context, AFormatCanOfferTheNearestName) {
    decoder<Links>([](sdk::DecodeCx& cx, Links&) {
        const std::array<std::string_view, 2> known = {"width", "height"};
        cx.warn("unknown-name", '(' + cx.suggest("hieght", known) + cx.suggest("colour", known) + ')');
    });
    EXPECT_TRUE(
        warns_with(decode<Links>(layers({{"f.x", ""}}), "f"), "unknown-name", {"(; did you mean 'height'?)"}));
}

TEST_F(Context, CheckingReportsABrokenReferenceAtTheFileThatMakesIt) {
    ASSERT_TRUE(add_format(host, note_format("plain", {"txt"})));
    decoder<Links>([](sdk::DecodeCx& cx, Links& links) {
        links.to = cx.keep(std::array{cx.refer<Note>("here"), cx.refer<Note>("gone"),
                                      cx.refer<Note>("spare", {.need = LARDER_NEED_OPTIONAL}),
                                      cx.refer<Note>("later", {.need = LARDER_NEED_LAZY}),
                                      cx.refer<Note>("../out", {.need = LARDER_NEED_OPTIONAL}),
                                      cx.refer<Note>("odd.bin"), cx.refer<Note>("", {.label = "part"})});
    });
    const Problems problems = problems_in(layers({{"f.x", ""}, {"here.txt", ""}, {"odd.bin", ""}}));
    EXPECT_TRUE(reports(problems, "missing-file", {"game/f.x: error", "'gone'"}));
    EXPECT_TRUE(reports(problems, "missing-file", {"game/f.x: warning", "'spare'"}));
    EXPECT_TRUE(reports(problems, "missing-file", {"game/f.x: error", "'later'"}));
    EXPECT_TRUE(reports(problems, "outside-root", {"game/f.x: warning"}));
    EXPECT_TRUE(reports(problems, "dependency", {"game/f.x: error", "'odd.bin'"}));
    EXPECT_TRUE(reports(problems, "unknown-name", {"game/f.x: error", "no part 'part'"}));
    EXPECT_EQ(problems.text().find("here"), std::string::npos);
}

TEST_F(Context, ABrokenReferenceIsReportedAtItsLine) {
    ASSERT_TRUE(add_format(host, note_format("plain", {"txt"})));
    decoder<Links>([](sdk::DecodeCx& cx, Links& links) {
        links.to =
            cx.keep(std::array{cx.refer<Note>("gone", {.line = 3}), cx.refer<Note>("odd.bin", {.line = 4}),
                               cx.refer<Note>("../out", {.need = LARDER_NEED_OPTIONAL, .line = 5})});
    });
    const Problems problems = problems_in(layers({{"f.x", ""}, {"odd.bin", ""}}));
    EXPECT_TRUE(reports(problems, "missing-file", {"game/f.x:3: error"}));
    EXPECT_TRUE(reports(problems, "dependency", {"game/f.x:4: error"}));
    EXPECT_TRUE(reports(problems, "outside-root", {"game/f.x:5: warning"}));
    EXPECT_EQ(std::ranges::count(problems, larder_severity{LARDER_SEVERITY_WARNING}, &Problem::severity), 1);
}

TEST_F(Context, TheLabelsAndPartsOfAHeldAssetCanBeReached) {
    ASSERT_TRUE(add_format(host, note_format("plain", {"txt"})));
    decoder<Links>([](sdk::DecodeCx& cx, Links&) {
        cx.add_part<Note>("second").text = cx.keep("own");
        cx.decode_part<Note>("first.txt", bytes_of("embedded"));
    });
    Asset<Links> whole = decode<Links>(layers({{"f.x", ""}}), "f").value();
    EXPECT_EQ(whole.labels(), (std::vector<std::string_view>{"first.txt", "second"}));
    EXPECT_TRUE(fails_with(whole.part("secnod"), "unknown-name", {"did you mean 'second'"}));
    EXPECT_EQ(view(whole.part("first.txt").value().as<Note>()->text), "embedded");
    const Asset<Note> part = std::exchange(whole, {}).part("second").value().as<Note>();
    EXPECT_EQ(view(part->text), "own");
}

TEST_F(Context, CrossChecksAskForWhatTheyNeedAndCheckingHoldsLittle) {
    std::uint64_t most_held = 0;
    ASSERT_TRUE(add(host, "p", [&](sdk::Registrar& r) {
        r.format(note_format("plain", {"txt"}));
        r.cross_check<Note>("cast", [&](sdk::DecodeCx& cx, const Note& scene) {
            if (view(cx.decode<Note>("/cast").text).find(view(scene.text)) == std::string_view::npos) {
                cx.error("unknown-name", "not in the cast");
            }
            most_held = std::max(most_held, held(host, "test.note").held_assets);
        });
    }));
    const Content content =
        layers({{"cast.txt", "ann bob"}, {"a/1.txt", "ann"}, {"a/2.txt", "eve"}, {"a/3.txt", "bob"}});
    EXPECT_EQ(problems_in(content, {.threads = 1}).text(),
              "game/a/2.txt: error: not in the cast [unknown-name]\n");
    EXPECT_EQ(most_held, 2U);
    EXPECT_TRUE(succeeds(decode<Note>(content, "a/2"))) << "loading alone runs no cross check";
}

TEST_F(Context, AnOpaqueAssetKeepsItsStreamAndItsPlugin) {
    const auto state = std::make_shared<int>();
    ASSERT_TRUE(add(host, "p", [&](sdk::Registrar& r) {
        r.own(state);
        r.format<Tape>({.id = "tape",
                        .extensions = {"x"},
                        .flags = LARDER_FORMAT_STREAMED,
                        .decode = [](sdk::DecodeCx& cx, Tape& tape) {
                            EXPECT_TRUE(cx.bytes().empty());
                            tape.stream = cx.open();
                        }});
    }));
    Asset<Tape> tape = decode<Tape>(layers({}, {{"f.x", "0123456789"}}), "f").value();
    ASSERT_TRUE(host.remove_plugin("p"));
    std::array<std::uint8_t, 3> buffer{};
    EXPECT_EQ(text_of(tape->stream->read(4, buffer, sdk::Reporter(nullptr))), "456");
    EXPECT_TRUE(fails_with(tape.json(), "unsupported", {"opaque"}));
    EXPECT_EQ(state.use_count(), 2);
    tape = {};
    EXPECT_EQ(state.use_count(), 1);
}

} // namespace
} // namespace larder::test
