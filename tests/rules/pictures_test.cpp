// The Swadge functions that start from an image, and reading their files back.
#include "rules/fixture.hpp"

#include <larder/kinds/font.h>

namespace larder::test {
namespace {

class Pictures : public Rules {
protected:
    std::string png(std::size_t width, const std::string& rgba) const {
        const Image image{.width = static_cast<std::uint32_t>(width),
                          .height = static_cast<std::uint32_t>(rgba.size() / 4 / width),
                          .levels = 1,
                          .layers = 1,
                          .pixels = {bytes_of(rgba).data(), rgba.size()}};
        return std::string(encode(host, image, "a.png").value().text());
    }

    /// `#` is black, `o` transparent black, and anything else nearly black.
    std::string drawn(const std::vector<std::string>& rows) const {
        std::string rgba;
        for (const std::string& row : rows) {
            for (const char c : row) {
                rgba += bytes({0, c == '#' || c == 'o' ? 0 : 1, 0, c == 'o' ? 0 : 255});
            }
        }
        return png(rows.front().size(), rgba);
    }

    template <class Kind>
    Result<Asset<Kind>> read_back(const std::string& name, const std::string& file,
                                  std::string_view label = {}) const {
        return decode_bytes<Kind>(host, name, bytes_of(file), {.label = label});
    }

    std::string pixels_of(const std::string& wsg) const {
        return text_of(view(read_back<Image>("a.wsg", wsg)->pixels));
    }
};

TEST_F(Pictures, WsgTakesTheNearestOfSixLevelsAndAlphaFromAHalf) {
    std::string rgba;
    std::string payload = bytes({0, 64, 0, 4});
    const auto level = [](int value) { return ((5 * value) + 127) / 255; };
    for (int value = 0; value < 256; ++value) {
        const int alpha = (value * 7) % 256;
        rgba += bytes({value, 255 - value, value / 2, alpha});
        payload +=
            bytes({alpha < 128 ? 216 : (36 * level(value)) + (6 * level(255 - value)) + level(value / 2)});
    }
    EXPECT_EQ(made("wsg", png(64, rgba)), shrunk(payload));
    EXPECT_THAT(refused("wsg", "no picture"), StartsWith("in/a.x: error: "));
}

TEST_F(Pictures, DitheringMixesTheNeighbouringLevelsAndIsRepeatable) {
    std::string grey;
    for (int i = 0; i < 32 * 32; ++i) {
        grey += bytes({120, 102, 102, 255});
    }
    const std::string dithered = made("wsg", png(32, grey), "[wsg]\ndither = Y");
    const std::string pixels = pixels_of(dithered);
    const auto lighter = std::ranges::count(pixels, static_cast<char>(153));
    EXPECT_GT(lighter, 50);
    EXPECT_EQ(std::ranges::count(pixels, 102), (3 * 32 * 32) - lighter);
    out("sleep 1; larder cook -c conf -i in -o again -j 1 && cmp out/a.y again/a.y");
    EXPECT_NE(made("wsg", png(32, grey)), dithered);
}

TEST_F(Pictures, GsAveragesTheChannelsFromTheBottomRowUp) {
    EXPECT_EQ(made("gs", png(2, bytes({1, 1, 0, 9, 255, 255, 255, 0, 1, 0, 0, 255, 10, 20, 33, 255}))),
              bytes({2, 0, 2, 0, 0, 21, 1, 255}));
}

TEST_F(Pictures, AFontIsCutByItsBottomRowAndAnOddCountIsAWarning) {
    const auto [font, problems] =
        process("font", drawn({"#.#.o.#", ".#..#.#", "##o...#", "#######", "###.#.#"}));
    EXPECT_EQ(font, bytes({3, 3, 0xD5, 0x01, 1, 0x03}));
    EXPECT_THAT(problems, HasSubstr("in/a.x: warning: its bottom row marks 2 glyphs"));

    std::string row;
    for (int i = 0; i < 95; ++i) {
        row += ".##";
    }
    EXPECT_EQ(made("font", drawn({row, row, row})).size(), 1 + (95 * 2));
}

TEST_F(Pictures, ASizeThatDoesNotFitItsFieldIsRefused) {
    const std::string line(65536 * 4, '\xFF');
    for (const char* function : {"wsg", "gs"}) {
        EXPECT_THAT(refused(function, png(65536, line)), HasSubstr("the width is 65536"));
        EXPECT_THAT(refused(function, png(1, line)), HasSubstr("the height is 65536"));
    }
    EXPECT_THAT(refused("font", drawn(std::vector(3, std::string(256, '#')))),
                HasSubstr("a glyph's width is 256"));
    EXPECT_THAT(refused("font", drawn(std::vector(258, "##"s))), HasSubstr("the glyphs' height is 256"));
    EXPECT_THAT(refused("font", drawn({"##", "##"})), HasSubstr("three rows"));
}

TEST_F(Pictures, AWsgOfPaletteColoursReadsBackAsItsSource) {
    std::string rgba;
    for (int i = 0; i < 37 * 11; ++i) {
        const auto value = [&] { return static_cast<int>(random() % (i < 200 ? 6 : 2)) * 51; };
        rgba += random() % 5 == 0 ? bytes({0, 0, 0, 0}) : bytes({value(), value(), value(), 255});
    }
    const std::string wsg = made("wsg", png(37, rgba));
    EXPECT_EQ(pixels_of(wsg), rgba);
    EXPECT_EQ(read_back<ImageInfo>("a.wsg", wsg)->width, 37);
    EXPECT_EQ(read_back<ImageInfo>("a.wsg", wsg)->height, 11);
}

TEST_F(Pictures, AWsgThatLiesIsRefused) {
    const auto refuses = [&](const std::string& wsg, std::string_view cause) {
        return fails_with(read_back<Image>("a.wsg", wsg), "parse", {"a.wsg", cause});
    };
    EXPECT_TRUE(refuses(shrunk(bytes({0, 2, 0, 1, 7})), "5 bytes for 2 x 1"));
    EXPECT_TRUE(refuses(shrunk(bytes({0, 0, 0, 0})), "0 x 0"));
    EXPECT_TRUE(refuses(shrunk(bytes({0, 1, 0, 1, 217})), "palette"));
    EXPECT_TRUE(refuses(big_endian((0x7000 * 0x7000) + 4, 4) + shrunk(bytes({0x70, 0, 0x70, 0})).substr(4),
                        "cut short"));
}

TEST_F(Pictures, AFontReadsBackAsGlyphsOnAPage) {
    const std::string file = bytes({3, 3, 0, 0, 3, 0xD5, 0x01, 0, 1, 0x03});
    const Asset<larder_font> font = read_back<larder_font>("a.font", file).value();
    const Asset<Image> page = read_back<Image>("a.font", file, view(font->pages.data[0].image.label)).value();
    const auto drawing_of = [&](char character) {
        const larder_glyph& glyph = *larder_font_glyph(font.get(), character);
        std::string drawing;
        for (std::size_t i = 0; i < std::size_t{glyph.width} * glyph.height; ++i) {
            const std::size_t pixel =
                ((glyph.y + (i / glyph.width)) * page->width) + glyph.x + (i % glyph.width);
            drawing += page->pixels.data[(pixel * 4) + 3] == 255 ? '#' : '.';
        }
        return drawing;
    };
    EXPECT_EQ(font->glyphs.count, 4);
    EXPECT_EQ(drawing_of('!'), "#.#.#.###");
    EXPECT_EQ(drawing_of('"'), "");
    EXPECT_EQ(drawing_of('#'), "##.");
    EXPECT_EQ(larder_font_glyph(font.get(), ' ')->advance, 4);

    EXPECT_TRUE(fails_with(read_back<larder_font>("a.font", file.substr(0, 3)), "parse", {"cut short"}));
    EXPECT_TRUE(fails_with(read_back<larder_font>("a.font", bytes({3})), "parse", {"no glyph"}));
}

TEST_F(Pictures, AnotherGamesFontFileIsNotTakenForOne) {
    const std::string foreign = "(font (name \"small\"))\n" + std::string(100000, ' ');
    EXPECT_TRUE(fails_with(decode_bytes(host, "a.font", bytes_of(foreign)), "no-format"));
    EXPECT_TRUE(fails_with(read_back<larder_font>("a.font", foreign), "parse", {"it is text"}));
    EXPECT_TRUE(succeeds(decode_bytes(host, "a.font", bytes_of(bytes({3, 3, 0, 0, 1, 0x03})))));
}

} // namespace
} // namespace larder::test
