// `larder report`: the file that it writes, and the data in it.
#include "cli/fixture.hpp"

#include <array>
#include <cmath>
#include <random>

namespace larder::test {
namespace {

using Pixel = std::array<std::uint8_t, 4>;
using testing::ElementsAre;

std::string between(const std::string& text, const std::string& start, const std::string& end) {
    const std::size_t from = text.find(start);
    return from == std::string::npos
               ? ""
               : text.substr(from + start.size(), text.find(end, from + start.size()) - from - start.size());
}

std::string from_base64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::size_t bits = 0;
    for (unsigned held = 0; const char digit : text.substr(0, text.find('='))) {
        bits = bits << 6 | digits.find(digit);
        if (held += 6; held >= 8) {
            held -= 8;
            bytes.push_back(static_cast<char>(bits >> held));
        }
    }
    return bytes;
}

class Report : public Command {
protected:
    /// Makes the page, and gives its data.
    const std::string& report(int status, const std::string& arguments) {
        err(status, "larder report -o out.html " + arguments);
        data_ = between(read_file(temp / "out.html"), R"(id="data">)", "</script>");
        EXPECT_EQ(decode_bytes<Json>(host, "data.json", bytes_of(data_)).problems().text(), "");
        return data_;
    }

    /// What the last page says of one layer's version of a file.
    std::string version(const std::string& path, int layer = 0) const {
        return between(data_, R"({"path":")" + path + R"(","layer":)" + std::to_string(layer), "\n");
    }

    Asset<Image> thumbnail(const std::string& path, int layer = 0) const {
        const std::string name = path + '.' + between(version(path, layer), "data:image/", ";");
        const std::string file = from_base64(between(version(path, layer), ";base64,", "\""));
        return decode_bytes<Image>(host, name, bytes_of(file)).value();
    }

    void texture(const std::string& path, Image image, const std::string& pixels) const {
        image.levels = image.layers = 1;
        image.pixels = {bytes_of(pixels).data(), pixels.size()};
        temp.file(path, encode(host, image, "texture.dds").value().text());
    }

private:
    std::string data_;
};

Pixel pixel(const Asset<Image>& image, std::size_t index) {
    const std::uint8_t* at = image->pixels.data + 4 * index;
    return {at[0], at[1], at[2], at[3]};
}

template <class Sample>
std::string samples_of(std::initializer_list<Sample> values) {
    return {reinterpret_cast<const char*>(values.begin()), values.size() * sizeof(Sample)};
}

TEST_F(Report, SaysWhatItWroteAndWritesItDespiteErrors) {
    EXPECT_EQ(out("larder report game.zip mod -o a.html"), "a.html: 4 files, 1 override, no problems\n");
    temp.file("mod/level.json", "[\n  1 2\n]");
    EXPECT_EQ(err(1, "larder report game.zip mod -o b.html"), err(1, "larder check game.zip mod"));
    EXPECT_THAT(report(1, "game.zip mod"), HasSubstr(R"("version":1,"quote":["  1 ","2"])"));
    EXPECT_THAT(json(1, "larder report game.zip mod -o b.html"), HasSubstr(R"("files":4,"overrides":2)"));
}

TEST_F(Report, NeverReplacesAnInput) {
    temp.file("mod/help.html", "help");
    temp.file("list.html", "mod");
    temp.file("broken.html", "not a zip");
    for (const std::string words :
         {"mod", "game.zip -o game.zip", "mod -o mod/help.html", "mod -o mod/../mod/help.html",
          ". -o list.html", "--mods list.html -o list.html", "--mods list.html -o mod/help.html",
          "broken.html -o broken.html"}) {
        EXPECT_THAT(err(2, "larder report " + words), HasSubstr("[usage]"));
    }
    EXPECT_EQ(read_file(temp / "mod/help.html") + read_file(temp / "list.html"), "helpmod");

    out("larder report mod -o mod/report.html");
    out("larder report mod -o mod/report.html");
    EXPECT_THAT(err(1, "larder report mod -o absent/report.html"), HasSubstr("cannot write it"));
}

TEST_F(Report, TellsNothingOfTheMachineButLayerNames) {
    temp.file("private/a/data/x.txt", "a");
    temp.file("private/b/data/x.txt", "b");
    temp.file("private/bad.zip", "not a zip");
    temp.file("private/bad.so", "not a library");
    const std::string folder = "'" + (temp / "private").generic_string() + "'";
    const std::string data = report(1, folder + "/a/data " + folder + "/b/data/ " + folder + "/bad.zip " +
                                           folder + "/absent/ --plugin " + folder + "/bad.so");
    EXPECT_THAT(data, AllOf(HasSubstr("\"a/data\",\n\"b/data\""), HasSubstr(R"("file":"bad.zip")"),
                            HasSubstr(R"("file":"absent")"), HasSubstr(R"("file":"bad.so")")));
    EXPECT_THAT(data, AllOf(Not(HasSubstr("private")), Not(HasSubstr(temp.path().filename().string()))));
}

TEST_F(Report, NoNameOrTextCanLeaveTheData) {
    const std::array pieces = {"</script>", "<!--", "<script>", "{{data}}", "\"",
                               "\\u",       "\x01", "\xFF",     "é",        "a"};
    std::mt19937 random(8);
    Files files;
    for (int i = 0; i < 200; ++i) {
        std::string text;
        for (int piece = 0; piece < 4; ++piece) {
            text += pieces[random() % pieces.size()];
        }
        std::string name = text + std::to_string(i) + (i % 2 == 0 ? ".txt" : ".json");
        std::erase_if(name, [](char byte) { return byte == '\x01' || byte == '\xFF'; }); // libzip refuses them
        files.emplace_back(name, text);
    }
    temp.zip("odd.zip", files);
    EXPECT_THAT(report(1, "odd.zip"), AllOf(Not(HasSubstr("<")), HasSubstr("\\u003c/script>")));
}

TEST_F(Report, AHiddenVersionIsDecodedWithoutTheLayersAboveIt) {
    temp.folder("top", {{"hero.png", hero}, {"hero.png.meta", R"({"image": {"max_size": 4}})"}});
    temp.folder("mod", {{"hero.png", "broken"}});
    report(0, "game.zip mod top");
    EXPECT_EQ(thumbnail("hero.png", 2)->width, 4);
    EXPECT_THAT(version("hero.png", 1), HasSubstr("It cannot be shown"));
    EXPECT_EQ(thumbnail("hero.png", 0)->width, 16);
}

TEST_F(Report, AnotherFormatOverridesByItsId) {
    texture("top/hero.dds", {.width = 1, .height = 1}, "rgba");
    temp.file("mod/hero.png", hero);
    temp.file("mod/hero.txt", "of another kind");
    EXPECT_THAT(report(0, "game.zip mod top"), HasSubstr("\"overrides\":[\n[0,1,6],"));
}

TEST_F(Report, OnlyEqualBytesAreIdentical) {
    const std::string large(3 << 20, 'x');
    temp.zip("one.zip", {{"same.dat", large}, {"other.dat", large + 'a'}});
    temp.folder("two", {{"same.dat", large}, {"other.dat", large + 'b'}});
    report(0, "one.zip two");
    EXPECT_THAT(version("same.dat", 1), HasSubstr("identical"));
    EXPECT_THAT(version("other.dat", 1), AllOf(HasSubstr("size"), Not(HasSubstr("identical"))));
}

TEST_F(Report, EveryPixelFormatHasAPictureOrAReason) {
    using namespace std::string_literals;
    const std::string red_to_blue = "\x00\xF8\x1F\x00\xE4\xE4\xE4\xE4"s; // each row has the choices 0 to 3
    const std::string falling = "\xFF\x2D\x88\x06\x00\x00\x00\x00"s;     // the first row has them
    const std::vector<std::tuple<larder_pixel_format, std::string, Pixel>> cases = {
        {LARDER_PIXEL_RGBA8, "\x01\x02\x03\x04", {1, 2, 3, 4}},
        {LARDER_PIXEL_R8, "\x07", {7, 7, 7, 255}},
        {LARDER_PIXEL_RG8, "\x07\x09", {7, 9, 0, 255}},
        {LARDER_PIXEL_RGBA16, samples_of<std::uint16_t>({0x1010, 0x8080, 0, 0xFFFF}), {16, 128, 0, 255}},
        {LARDER_PIXEL_RGBA16F, samples_of<std::uint16_t>({0x3800, 0xBC00, 0x7C00, 0x3C00}), {186, 0, 255, 255}},
        {LARDER_PIXEL_RGBA32F, samples_of<float>({0.5F, NAN, 9, 1}), {186, 0, 255, 255}},
        {LARDER_PIXEL_BC1, red_to_blue, {170, 0, 85, 255}},
        {LARDER_PIXEL_BC2, std::string(8, '\x35') + red_to_blue, {170, 0, 85, 0x55}},
        {LARDER_PIXEL_BC3, falling + red_to_blue, {170, 0, 85, 225}},
        {LARDER_PIXEL_BC4, falling, {225, 225, 225, 255}},
        {LARDER_PIXEL_BC5, falling + std::string(8, '\0'), {225, 0, 0, 255}}};
    for (const auto& [format, bytes, expected] : cases) { // the third pixel of three is looked at
        texture("textures/" + std::to_string(format) + ".dds",
                {.width = 3, .height = 1, .format = format, .colour_space = LARDER_COLOUR_LINEAR},
                format >= LARDER_PIXEL_BC1 ? bytes : std::string(2 * bytes.size(), '\0') + bytes);
    }
    texture("textures/bc7.dds", {.width = 4, .height = 4, .format = LARDER_PIXEL_BC7}, std::string(16, 'x'));

    report(0, "textures");
    for (const auto& [format, bytes, expected] : cases) {
        EXPECT_EQ(pixel(thumbnail(std::to_string(format) + ".dds"), 2), expected) << "format " << format;
    }
    EXPECT_THAT(version("bc7.dds"), HasSubstr("cannot unpack BC7"));
}

TEST_F(Report, APictureIsUprightAndStraightWhateverItsSettings) {
    texture("art/a.dds", {.width = 1, .height = 2}, std::string("\xFF\x00\x00\x80\x00\xFF\x00\xFF", 8));
    temp.file("art/a.dds.meta", R"({"image": {"flip": true, "premultiply": true, "mipmaps": true}})");
    report(0, "art");
    EXPECT_THAT(pixel(thumbnail("a.dds"), 0), ElementsAre(255, 0, 0, 128));
}

TEST_F(Report, PixelArtAndTinyPicturesLoseNothing) {
    for (const auto& [side, colours] : {std::pair(99U, 1U), {99U, 256U}, {32U, 257U}}) {
        std::string pixels;
        for (std::uint32_t i = 0; i < side * side; ++i) {
            pixels += samples_of({(i / 2 % colours) * 0x01030507U | 0x01000000U});
        }
        texture("art/a.dds", {.width = side, .height = side}, pixels);
        report(0, "art");
        const Asset<Image> shown = thumbnail("a.dds");
        EXPECT_TRUE(std::ranges::equal(view(shown->pixels), bytes_of(pixels))) << colours << " colours";
    }
}

TEST_F(Report, ALargePictureShrinksWithoutTakingColourFromWhatIsTransparent) {
    std::string stripes;
    for (int i = 0; i < 768 * 8 / 2; ++i) {
        stripes.append("\xFF\x00\x00\xFF\x00\xFF\x00\x00", 8);
    }
    texture("art/wide.dds", {.width = 768, .height = 8}, stripes);
    report(0, "art");
    const Asset<Image> small = thumbnail("wide.dds");
    EXPECT_EQ(std::pair(small->width, small->height), std::pair(384U, 4U));
    EXPECT_THAT(pixel(small, 500), ElementsAre(testing::Gt(240), testing::Lt(16), testing::Lt(16), 127));
}

TEST_F(Report, AWaveformFollowsTheSoundWhetherWholeOrStreamed) {
    for (const std::uint32_t seconds : {1, 40}) { // half silence, then half the full level
        const std::uint32_t size = seconds * 2000;
        temp.file("audio/" + std::to_string(seconds) + ".wav",
                  "RIFF" + samples_of({size + 36}) + "WAVEfmt " +
                      samples_of<std::uint32_t>({16, 0x10001, 1000, 2000, 0x100002}) + "data" +
                      samples_of({size}) + std::string(size / 2, '\0') + std::string(size / 2, '\xC0'));
    }
    report(0, "audio");
    EXPECT_THAT(version("1.wav"),
                AllOf(HasSubstr("larder.sound"), HasSubstr(R"("peaks":[0,0,)"), HasSubstr("50,50]")));
    EXPECT_THAT(version("40.wav"),
                AllOf(HasSubstr("larder.music"), HasSubstr(R"("peaks":[0,0,)"), HasSubstr("50,50]")));
}

TEST_F(Report, AModelIsMeasuredAndDrawnWhereItsNodesPutIt) {
    temp.file("models/a.bin", samples_of<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}));
    temp.file("models/a.gltf", R"({"asset": {"version": "2.0"}, "buffers": [{"uri": "a.bin", "byteLength": 36}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]}],
        "nodes": [{"translation": [10, 0, 5], "children": [1]}, {"mesh": 0, "scale": [2, 3, 1], "rotation": [0, 0, 1, 0]}]})");
    report(0, "models");
    EXPECT_THAT(version("a.gltf"), AllOf(HasSubstr("(8, -3, 5) to (10, 0, 5)"), HasSubstr(R"("uses":[0])")));
    const Asset<Image> clay = thumbnail("a.gltf");
    EXPECT_EQ(pixel(clay, clay->width * (clay->height / 3) + clay->width * 3 / 4)[3], 255);
    EXPECT_EQ(pixel(clay, clay->width * (clay->height - 1))[3], 0);
}

TEST_F(Report, AModelUsesWhatAnyOfItsPartsDoes) {
    std::string materials;
    for (int i = 0; i < 300; ++i) { // "material/99" sorts last
        materials += i == 99 ? R"({"emissiveTexture": {"index": 0}},)" : "{},";
    }
    temp.file("models/a.png", hero);
    temp.file("models/b.gltf", R"({"asset": {"version": "2.0"}, "images": [{"uri": "a.png"}],
        "textures": [{"source": 0}], "materials": [)" +
                                   materials + "{}]}");
    report(0, "models");
    EXPECT_THAT(version("b.gltf"), HasSubstr(R"("uses":[0])"));
}

} // namespace
} // namespace larder::test
