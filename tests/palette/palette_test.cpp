#include "support/formats.hpp"
#include "support/variants.hpp"

#include <iomanip>

namespace larder::test {
namespace {

class Palettes : public FormatTest {
protected:
    Result<Asset<Palette>> load(const std::string& name, const std::string& text) {
        return decode<Palette>(game({{name, text}}), name);
    }

    /// "rrggbbaa name; ..."
    std::string colours(const std::string& name, const std::string& text) {
        const auto palette = load(name, text);
        std::ostringstream out(palette.problems().text(), std::ios::ate);
        for (std::size_t i = 0; palette && i < palette->colours.count; ++i) {
            const auto [red, green, blue, alpha] = palette->colours.data[i];
            out << std::hex << std::setfill('0') << std::setw(8)
                << (unsigned{red} << 24U | green << 16U | blue << 8U | alpha) << ' '
                << view(palette->names.data[i]) << ';';
        }
        return out.str();
    }

    const std::string gpl = read_file(LARDER_SOURCE_DIR "/samples/game/palettes/meadow.gpl");
};

TEST_F(Palettes, EachFormatGivesItsColoursInOrder) {
    EXPECT_EQ(colours("a.gpl", gpl), "58a048ff grass;b08858ff path;4078c8ff water;808088ff mill stone;");
    EXPECT_EQ(colours("a.gpl", "GIMP Palette\nChannels: RGBA\n1 2 3 4 5th\n"), "01020304 5th;");
    EXPECT_EQ(colours("a.pal", sample("a.pal")), "58a048ff ;0000ff80 ;");
    EXPECT_EQ(colours("a.hex", sample("a.hex")), "58a048ff ;0000ff80 ;");
    EXPECT_EQ(colours("a.json", sample("colours.json")), "58a048ff grass;0000ff88 glass;");
    EXPECT_EQ(colours("a.json", R"({"z": [1, 2, 3], "a": [4, 5, 6, 7]})"), "010203ff z;04050607 a;");
}

TEST_F(Palettes, AColourIsFoundByName) {
    const auto palette = load("a.gpl", gpl).value();
    EXPECT_EQ(view(palette->name), "Meadow");
    EXPECT_EQ(palette->columns, 4U);
    EXPECT_EQ(larder_palette_find(palette.get(), str("water")), &palette->colours.data[2]);
    EXPECT_EQ(larder_palette_find(palette.get(), str("lava")), nullptr);
}

TEST_F(Palettes, AMistakeIsAnErrorAtItsLine) {
    EXPECT_TRUE(fails_with(load("a.gpl", "GIMP Palette\n1 2 3\n1 256 3\n"), "parse", {"a.gpl:3:3", "256"}));
    EXPECT_TRUE(fails_with(load("a.gpl", "GIMP Palette\n1 2\n"), "parse", {"a.gpl:2"}));
    EXPECT_TRUE(fails_with(load("a.gpl", "GIMP Palette\n"), "parse", {"no colours"}));
    EXPECT_TRUE(fails_with(load("a.pal", "JASC-PAL\n0100\n2\n1 2 3\n"), "parse", {"declares 2", "has 1"}));
    EXPECT_TRUE(fails_with(load("a.hex", "112233\n1122\n"), "parse", {"a.hex:2", "1122"}));
    EXPECT_TRUE(fails_with(decode(game({{"a.json", "{\"a\": \"#112233\",\n\"b\": \"#11223g\"}"}}), "a.json"),
                           "parse", {"a.json:2", "b must be a colour"}));
}

TEST_F(Palettes, OtherUsesOfTheExtensionsAreLeftAlone) {
    EXPECT_EQ(kind_of("a.json", sample("colours.json")), "larder.palette");
    for (const char* text : {R"({"title": "Mill", "ink": "#112233"})", R"(["#112233"])",
                             R"({"tag": "#winter"})", R"({"ui": {"ink": "#112233"}})", "{}", "", "1"}) {
        EXPECT_EQ(kind_of("a.json", text), "larder.json") << text;
    }
    EXPECT_EQ(kind_of("COPYING.GPL", "GNU GENERAL PUBLIC LICENSE\n"), "");
    EXPECT_EQ(kind_of("firmware.hex", ":00000001FF\n"), "");
    EXPECT_EQ(kind_of("doom.pal", std::string(768, '\x80')), "");
}

TEST_F(Palettes, APaletteLongerThanASniffIsStillOne) {
    std::string text = "{";
    for (int i = 0; i < 1000; ++i) {
        text += "\"colour " + std::to_string(i) + "\": \"#123456\",\n";
    }
    EXPECT_EQ(decode(game({{"a.json", text + "}"}}), "a.json").value().as<Palette>()->colours.count, 1000U);
}

TEST_F(Palettes, HoweverItIsSavedItIsTheSame) {
    const Files files = {{"a.gpl", gpl},
                         {"a.pal", sample("a.pal")},
                         {"a.hex", sample("a.hex")},
                         {"a.json", sample("colours.json")}};
    for (const auto& [name, text] : files) {
        expect_same_however_saved(host, files, name);
    }
}

TEST_F(Palettes, TheKindRefusesNamesThatDoNotMatchItsColours) {
    const auto sound = load("a.gpl", gpl).value();
    Palette palette = *sound;
    palette.names.count = 1;
    expect_invalid(palette, "as many names");
}

} // namespace
} // namespace larder::test
