// The Swadge functions that do not start from an image.
#include "rules/fixture.hpp"

namespace larder::test {
namespace {

std::string track(const std::string& name, const std::string& body) {
    return "[" + name + "]\n{\n" + body + "}\n";
}

std::string with_crlf(const std::string& text) {
    std::string saved = "\xEF\xBB\xBF";
    for (const char c : text) {
        saved += c == '\n' ? "\r\n" : std::string(1, c);
    }
    return saved;
}

TEST_F(Rules, HeatshrinkMakesTheGreedyParseOfAnyInput) {
    Files inputs = {{"empty.x", ""}, {"zeroes.x", std::string(700, 0)}, {"one.x", "a"}};
    for (int i = 0; i < 60; ++i) {
        const std::size_t size = random() % 1500;
        const unsigned values = 1U << (random() % 9);
        std::string plain;
        while (plain.size() < size) {
            const std::size_t distance = 1 + (i % 2 == 0 ? random() % 300 : 253 + (random() % 6));
            for (std::size_t count = random() % 3 == 0 ? random() % 40 : 0;
                 count > 0 && distance <= plain.size(); --count) {
                plain.push_back(plain[plain.size() - distance]);
            }
            plain.push_back(static_cast<char>(random() % values));
        }
        inputs.emplace_back(std::to_string(i) + ".x", plain);
    }
    given("[x]\noutExt = x\nfunc = heatshrink\n", inputs);
    cooked();
    for (const auto& [name, plain] : inputs) {
        EXPECT_EQ(read_file(temp / "out" / name), shrunk(plain)) << name;
    }
}

TEST_F(Rules, HeatshrinkHasRoomForNineBitsAByte) {
    std::string distinct;
    for (int value = 1; value <= 255; ++value) {
        distinct.push_back(static_cast<char>(value));
    }
    for (const std::size_t size : {135, 136, 137, 255}) {
        const std::string container = made("heatshrink", distinct.substr(0, size));
        EXPECT_EQ(container.size(), 4 + (((size * 9) + 7) / 8));
        EXPECT_EQ(container, shrunk(distinct.substr(0, size)));
    }
    EXPECT_EQ(made("heatshrink", "aaaa"), bytes({0, 0, 0, 4, 0xB0, 0x80, 0x08}));
}

TEST_F(Rules, TextKeepsPrintableAsciiAndLineFeedsUpToAZeroByte) {
    EXPECT_EQ(made("text", with_crlf("a\tb ~\x7F\ncaf\xC3\xA9\xFF\n\0gone"s)), "ab ~\ncaf\n");
    EXPECT_EQ(made("text", ""), "");
    EXPECT_EQ(made("bin", "\r\n\0\xFF"s), "\r\n\0\xFF"s);
}

TEST_F(Rules, TextSavedAsUtf16IsRefusedRatherThanCutShort) {
    for (const char* function : {"text", "json", "chart", "sudoku"}) {
        EXPECT_THAT(refused(function, "\xFF\xFE[\0]\0"s), HasSubstr("in/a.x: error: the file is UTF-16"));
    }
}

TEST_F(Rules, JsonIsMinifiedAsTheFirmwaresToolDoesIt) {
    const std::string text = with_crlf(R"({ "a": [1.0, 1e3, 1e-7, -0, 007, 0.30000000000000004, 1e999],)"
                                       "\n"
                                       R"("a": "\u00e9\/\u0001" })"
                                       "\n");
    EXPECT_EQ(made("json", text), shrunk(R"({"a":[1,1000,1e-07,-0,7,0.3,null],"a":")"
                                         "\xC3\xA9"
                                         R"(/\u0001"})"));
    EXPECT_EQ(made("json", text, "[json]\ncompress: OFF"), text);
    EXPECT_EQ(made("json", "[1e14,1e14]"), shrunk("[1e14,1e14]"));
    EXPECT_EQ(made("json", with_crlf("1")), shrunk("1"));
}

TEST_F(Rules, JsonMustBeOneValueOfAnySize) {
    EXPECT_THAT(refused("json", "[1]\n [2]"), HasSubstr("in/a.x:2:2: error: there is more text after"));
    EXPECT_THAT(refused("json", "[1,\n2,]"), HasSubstr("in/a.x:2:3: error: this is not JSON"));
    EXPECT_THAT(refused("json", ""), HasSubstr("not JSON"));
    EXPECT_THAT(refused("json", std::string(100'000, '[')), HasSubstr("1000 deep"));
    // NOLINTNEXTLINE(bugprone-string-constructor): it is meant to be larger than a stack
    EXPECT_THAT(made("json", "[ \"" + std::string(10'000'000, 'x') + "\" ]"),
                StartsWith(big_endian(10'000'004, 4)));
}

TEST_F(Rules, AChartGivesABlockForEachTrack) {
    const std::string chart = track("Song", "Name = \"caf\xE9\"\n1 = N 1 1\n") +
                              track("SyncTrack", "0 = B 120000\n") +
                              track("ExpertSingle", "\t0 = N 0 0\n0 = N 0 96\n\n70000=N2 300\n") +
                              track("EasySingle", "70000 = N 2 0\n9 = N 1 0\n");
    const std::string blocks = bytes({0, 2, 0, 0, 0, 0, 0, 0, 1, 0x11, 0x70, 0x82, 1, 44, 0, 1, 0, 0, 0, 9, 1});
    EXPECT_EQ(made("chart", chart), blocks);
    EXPECT_EQ(made("chart", with_crlf(chart.substr(0, chart.size() - 1))), blocks);
}

TEST_F(Rules, AChartsEventsAreNoNotes) {
    EXPECT_EQ(made("chart", track("Events", "0 = E \"section a\"\n") +
                                track("HardSingle", "1 = N 3 0\n5 = E solo\n6 = S 2 9\n")),
              bytes({0, 1, 0, 0, 0, 1, 3}));
}

TEST_F(Rules, AChartIsRefusedOnlyWhereAFieldWouldOverflow) {
    EXPECT_THAT(refused("chart", track("A", "0 = N 0 65536\n")),
                HasSubstr("in/a.x:3:1: error: the note's length is 65536"));
    EXPECT_THAT(refused("chart", track("A", "0 = N 128 0\n")), HasSubstr("the note's fret is 128"));
    EXPECT_THAT(refused("chart", track("A", "4294967296 = N 0 0\n")), HasSubstr("the note's tick is"));
    EXPECT_THAT(refused("chart", track("A", "-1 = N 0 0\n")), HasSubstr("the note's tick is not a number"));
    std::string notes;
    for (int tick = 0; tick < 65535; ++tick) {
        notes += std::to_string(tick) + " = N 1 1\n";
    }
    EXPECT_EQ(made("chart", track("A", notes) + track("B", notes) + track("C", notes)).size(),
              3 * (2 + (65535 * 7)));
    EXPECT_THAT(refused("chart", track("A", notes + "0 = N 0 0\n")), HasSubstr("the number of notes is 65536"));
}

TEST_F(Rules, AChartThatLosesNotesSaysSo) {
    const auto [output, problems] = process("chart", "[A]\n{\n0 = N 0 0\n");
    EXPECT_EQ(output, "");
    EXPECT_THAT(problems,
                AllOf(HasSubstr("in/a.x:1:1: warning: this track has no closing }"), HasSubstr("no track")));
}

TEST_F(Rules, ASudokuListsItsGivensInPairsAndLocksThem) {
    const std::string puzzle = "# from 1979\n5..|.0X|..9\n" + std::string(71, '.') + "\n1";
    const std::string packed =
        bytes({0, 0, 9, 9, 0, 0, 0, 0, 3, 0, 8, 0x48, 0x88, 0, 0, 0, 3, 0, 1, 8, 1, 0x88, 1});
    EXPECT_EQ(made("sudoku", puzzle), packed);
    EXPECT_EQ(made("sudoku", with_crlf(puzzle)), packed);
    EXPECT_THAT(refused("sudoku", puzzle + "2"), HasSubstr("82 cells"));
    EXPECT_THAT(refused("sudoku", "123"), HasSubstr("3 cells"));
}

} // namespace
} // namespace larder::test
