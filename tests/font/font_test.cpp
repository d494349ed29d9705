#include "support/formats.hpp"
#include "support/portable.hpp"
#include "support/variants.hpp"

#include <cmath>

namespace larder::test {
namespace {

using std::uint32_t;
using testing::_;
using testing::ElementsAre;
using testing::FieldsAre;

class BmFonts : public FormatTest {
protected:
    Result<Asset<Font>> load(const std::string& file, const std::string& name = "a.fnt") {
        return decode<Font>(game({{name, file}, {"page.png", sample("page.png")}}), name);
    }

    const std::string text = sample("text.fnt");
};

TEST_F(BmFonts, TextGivesGlyphsPagesAndKerning) {
    const auto result = load(text);
    ASSERT_EQ(result.problems().text(), "");
    const Font& font = **result;
    EXPECT_THAT(
        std::tuple(view(font.name), font.size, font.line_height, font.baseline, font.outline, font.bold,
                   font.italic, font.red, font.alpha, font.pages.count),
        FieldsAre("Tiny Type", 12, 14, 11, 1, 1, 0, LARDER_FONT_CHANNEL_ONE, LARDER_FONT_CHANNEL_GLYPH, 2));
    EXPECT_THAT(view(font.glyphs), ElementsAre(FieldsAre('A', 0, 0, 0, 8, 9, 0, 2, 8, 15),
                                               FieldsAre('V', 1, 8, 0, 7, 9, -1, 2, 7, LARDER_GLYPH_RED),
                                               FieldsAre(LARDER_MISSING_GLYPH, 0, 16, 0, 6, 9, 0, 2, 7, 15)));
    for (const larder_glyph& glyph : view(font.glyphs)) {
        EXPECT_EQ(larder_font_glyph(&font, glyph.code_point), &glyph);
        EXPECT_EQ(larder_font_glyph(&font, glyph.code_point - 1), nullptr);
    }
    EXPECT_EQ(larder_font_kerning(&font, 'A', 'V'), -1);
    EXPECT_EQ(larder_font_kerning(&font, 'V', 'A'), -2);
    EXPECT_EQ(larder_font_kerning(&font, 'A', 'A'), 0);
}

TEST_F(BmFonts, AllFourEncodingsGiveOneFont) {
    for (const std::string name : {"binary.fnt", "font.xml", "font.json"}) {
        EXPECT_EQ(json_of(load(sample(name))), json_of(load(text))) << name;
        EXPECT_EQ(kind_of(name, sample(name)), "larder.font");
    }
    EXPECT_EQ(kind_of("a.xml", "<font color='red'>Hello</font>"), "");
    EXPECT_EQ(kind_of("a.json", R"({"info": {"size": 3}, "chars": ["hero"], "pages": 2})"), "larder.json");
}

TEST_F(BmFonts, ADistanceFieldSaysSo) {
    const auto font = load(text + "distanceField fieldType=msdf distanceRange=4.5\n").value();
    EXPECT_EQ(font->style, LARDER_FONT_MSDF);
    EXPECT_EQ(font->distance_range, 4.5);
}

TEST_F(BmFonts, AMistakeIsNamedWithItsLine) {
    EXPECT_TRUE(fails_with(load(edited(text, "x=8 ", "x=26")), "parse", {"a.fnt:6", "glyph 86", "32 x 16"}));
    EXPECT_TRUE(fails_with(load(edited(text, "page=1", "page=2")), "parse", {"a.fnt:6", "page 2"}));
    EXPECT_TRUE(fails_with(load(edited(text, "xadvance=8", "xadvance=8,5")), "parse", {"a.fnt:7", "'8,5'"}));
    EXPECT_TRUE(fails_with(load(edited(text, "id=1", "id=2")), "parse", {"no page 1"}));
    EXPECT_TRUE(fails_with(load(edited(text, "png\"", "png")), "parse", {"a.fnt:3", "quote"}));
    EXPECT_TRUE(fails_with(load(text.substr(0, text.find("chars "))), "parse", {"no glyphs"}));
    EXPECT_TRUE(fails_with(load(""), "parse", {"not a BMFont"}));
    EXPECT_TRUE(fails_with(load(sample("binary.fnt").substr(0, 100)), "parse", {"cut short"}));
    EXPECT_TRUE(warns_with(load(text.substr(0, text.rfind("kerning"))), "cut-short", {"2 kerning pairs"}));
    EXPECT_TRUE(warns_with(load(edited(text, "id=65", "id=86")), "duplicate", {"a.fnt:7", "86"}));
    EXPECT_TRUE(warns_with(load(edited(edited(text, "id=65", "id=200"), "\"\" unicode=1", "RUSSIAN unicode=0")),
                           "unsupported", {"RUSSIAN"}));
}

TEST_F(BmFonts, CheckingReportsAMissingPageAtTheFont) {
    EXPECT_TRUE(
        reports(problems_in(game({{"a.fnt", text}})), "missing-file", {"game/a.fnt:3: error", "page.png"}));
}

TEST_F(BmFonts, HoweverItIsSavedItIsTheSame) {
    for (const std::string name : {"text.fnt", "font.xml", "font.json"}) {
        expect_same_however_saved(host, {{name, sample(name)}, {"page.png", sample("page.png")}}, name);
    }
}

TEST_F(BmFonts, TheKindRefusesAFontThatContradictsItself) {
    const auto sound = load(text).value();
    const auto with_glyph = [&](const larder_glyph& first, std::string_view word) {
        const std::array glyphs = {first, sound->glyphs.data[1]};
        Font font = *sound;
        font.glyphs = {glyphs.data(), glyphs.size()};
        expect_invalid(font, word);
    };
    with_glyph({.code_point = 'V', .channels = 1}, "rising order");
    with_glyph({.page = 2, .channels = 1}, "on a page");
    with_glyph({.x = UINT32_MAX, .width = 2, .channels = 1}, "on a page");
    with_glyph({.advance = INFINITY, .channels = 1}, "finite");
    const std::array pairs = {sound->kerning.data[1], sound->kerning.data[0]};
    Font font = *sound;
    font.kerning.data = pairs.data();
    expect_invalid(font, "kerning");
}

TEST_F(BmFonts, TheCorpusGivesItsListedCounts) {
    SKIP_WITHOUT_CORPUS();
    for (const Content& content : corpus_both_ways("font")) {
        const auto counts = [&](const std::string& path) {
            const auto font = decode<Font>(content, path).value();
            return std::tuple(font->glyphs.count, font->kerning.count, font->line_height, font->baseline,
                              font->pages.count);
        };
        EXPECT_THAT(counts("bmfont_rs/anton_latin.fnt"), FieldsAre(97, 3, 65, 52, 1));
        EXPECT_THAT(counts("bmfont_rs/small.txt"), FieldsAre(2, 2, 32, 24, 1));
        EXPECT_THAT(counts("bmfont_rs/medium.txt"), FieldsAre(191, 91, 32, 26, 2));
        EXPECT_THAT(counts("bmfont_rs/multi-page.bin"), FieldsAre(_, _, _, _, 2));
        EXPECT_THAT(counts("pixijs/font.fnt"), FieldsAre(5, 2, 27, 18, 1));
        EXPECT_THAT(counts("pixijs/font-text.fnt"), FieldsAre(5, 2, 27, 18, 1));
        EXPECT_THAT(counts("pixijs/split_font.fnt"), FieldsAre(4, 0, 27, 18, 2));
        for (const std::string stem : {"bmfont_rs/small", "bmfont_rs/medium"}) {
            for (const char* extension : {".xml", ".bin", ".json"}) {
                EXPECT_EQ(json_of(decode<Font>(content, stem + extension)),
                          json_of(decode<Font>(content, stem + ".txt")))
                    << stem << extension;
            }
        }
    }
}

// The sample fonts draw each glyph on a grid of 3 x 5 cells, eight to the em.
class Baking : public FormatTest {
protected:
    Result<Asset<Font>> bake(const std::string& settings, const std::string& file = {}) {
        content =
            game({{"a.ttf", file.empty() ? blocks : file}, {"a.ttf.meta", "{\"font\": {" + settings + "}}"}});
        return decode<Font>(*content, "a");
    }

    /// The alpha of a glyph of the last font baked, row after row.
    std::vector<int> alpha_of(const Font& font, uint32_t code_point) const {
        const larder_glyph& glyph = *larder_font_glyph(&font, code_point);
        const auto page =
            decode<Image>(*content, "a.ttf", {.label = view(font.pages.data[glyph.page].image.label)}).value();
        std::vector<int> alpha(std::size_t{glyph.width} * glyph.height);
        for (uint32_t i = 0; i < alpha.size(); ++i) {
            const std::uint8_t* pixel =
                page->pixels.data +
                std::size_t{4} * ((glyph.y + i / glyph.width) * page->width + glyph.x + i % glyph.width);
            EXPECT_EQ(pixel[0] & pixel[1] & pixel[2], 255);
            alpha[i] = pixel[3];
        }
        return alpha;
    }

    const std::string blocks = read_file(LARDER_SOURCE_DIR "/samples/game/fonts/blocks.ttf");
    std::optional<Content> content;
};

TEST_F(Baking, EveryKindOfOutlineAndKerningTableGivesTheSameFont) {
    constexpr uint32_t alpha = 0x391; // shares the glyph of A
    for (const std::string& file : {blocks, sample("blocks.otf"), sample("old_kerning.ttf")}) {
        for (const std::string rendering : {"bitmap", "monochrome"}) {
            const auto font =
                bake(R"("size": 8, "max_page_size": 16, "rendering": ")" + rendering + '"', file).value();
            EXPECT_THAT(std::tuple(view(font->name), font->line_height, font->baseline, font->glyphs.count),
                        FieldsAre("Larder Blocks", 7, 6, 18));
            EXPECT_GT(font->pages.count, 1U);
            EXPECT_THAT(*larder_font_glyph(font.get(), 'L'), FieldsAre('L', _, _, _, 3, 5, 0, 1, 4, 15));
            EXPECT_THAT(*larder_font_glyph(font.get(), ' '), FieldsAre(' ', 0, 0, 0, 0, 0, 0, 0, 4, 15));
            EXPECT_THAT(alpha_of(*font, 'L'),
                        ElementsAre(255, 0, 0, 255, 0, 0, 255, 0, 0, 255, 0, 0, 255, 255, 255));
            EXPECT_THAT(view(font->kerning), ElementsAre(FieldsAre('A', 'V', -1), FieldsAre('T', 'A', -0.5),
                                                         FieldsAre('T', 'L', -0.5), FieldsAre('T', alpha, -0.5),
                                                         FieldsAre('V', 'A', -0.5), FieldsAre('V', alpha, -0.5),
                                                         FieldsAre(alpha, 'V', -1)));
        }
    }
    EXPECT_EQ(problems_in(*content).text(), "");
}

#ifndef _WIN32
TEST_F(Baking, FreeTypesEnvironmentVariableChangesNothing) {
    const auto letter = [&] { return alpha_of(*bake(R"("size": 11)", sample("blocks.otf")).value(), 'L'); };
    const std::vector<int> usual = letter();
    set_variable("FREETYPE_PROPERTIES", "cff:no-stem-darkening=0 autofitter:no-stem-darkening=0");
    EXPECT_EQ(letter(), usual);
    set_variable("FREETYPE_PROPERTIES", "");
}
#endif

TEST_F(Baking, ADistanceFieldIsOneHalfOnTheEdge) {
    const auto font = bake(R"("size": 64, "rendering": "sdf", "spread": 4, "characters": "L")").value();
    EXPECT_EQ(font->style, LARDER_FONT_SDF);
    const larder_glyph& glyph = font->glyphs.data[0];
    EXPECT_THAT(glyph, FieldsAre('L', 0, _, _, 24 + 8, 40 + 8, -4, 8 - 4, 32, 15));
    const std::vector<int> alpha = alpha_of(*font, 'L');
    for (uint32_t x = 1; x < 7; ++x) { // into the stem, whose edge is at 4
        EXPECT_NEAR(alpha[20 * glyph.width + x], 128 + (x + 0.5 - 4) / font->distance_range * 256, 20) << x;
    }
}

TEST_F(Baking, SettingsChooseTheCharacters) {
    const auto font =
        bake(R"("characters": "V\u0391\ud835\udfd9\n\u00e9", "ranges": ["U+38-U+40", "31", "30-31"])");
    EXPECT_TRUE(warns_with(font, "unknown-name", {"lacks 1 ", "U+00E9"}));
    std::vector<uint32_t> baked;
    std::ranges::transform(view(font->glyphs), std::back_inserter(baked), &larder_glyph::code_point);
    EXPECT_THAT(baked, ElementsAre('0', '1', '8', '9', 'V', 0x391, 0x1D7D9, LARDER_MISSING_GLYPH));
    EXPECT_EQ(font->kerning.count, 2U);
}

TEST_F(Baking, WhatCannotBeBakedIsNamed) {
    EXPECT_TRUE(fails_with(bake(R"("size": 0)"), "bad-value", {"a.ttf.meta", "size"}));
    EXPECT_TRUE(fails_with(bake(R"("ranges": ["a-z"])"), "bad-value", {"'a-z'"}));
    EXPECT_TRUE(fails_with(bake(R"("ranges": ["4E00-9FFF"])"), "parse", {"none of those asked for"}));
    EXPECT_TRUE(fails_with(bake(R"("max_page_size": 16)"), "too-big", {"U+0030", "max_page_size"}));
    EXPECT_TRUE(fails_with(bake("", "%!PS-AdobeFont"), "parse", {"not a TrueType"}));
    EXPECT_TRUE(fails_with(bake("", blocks.substr(0, blocks.size() - 8)), "parse", {"cut short"}));
}

} // namespace
} // namespace larder::test
