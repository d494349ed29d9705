#include "image/samples.hpp"

#include <cstring>

namespace larder::test {
namespace {

using testing::ElementsAre;

constexpr std::uint32_t sample_width = 21;
constexpr std::uint32_t sample_height = 10;
const std::string smooth = gradient(sample_width, sample_height);
const std::string rough = noise(smooth.size());

class ImageFormats : public ImageTest {
protected:
    Files samples() const { return every_format(host); }
};

TEST_F(ImageFormats, InfoAgreesWithTheDecodedImage) {
    for (const auto& [name, file] : samples()) {
        SCOPED_TRACE(name);
        const auto image = load(name, file);
        ASSERT_TRUE(succeeds(image));
        const auto header = info(name, file);
        EXPECT_THAT(std::span(header).first(4), ElementsAre(image->width, image->height, 1, 1));
        EXPECT_GE(header[4], 3);
    }
}

TEST_F(ImageFormats, NoSideMayExceedTheHostsLimit) {
    const Host roomy = Host::create({.limits = {.max_image_side = 30}}).value();
    const Host narrow = Host::create({.limits = {.max_image_side = 20}}).value();
    for (const auto& [name, file] : samples()) {
        if (name != "a.gif") { // which is tiny
            EXPECT_TRUE(succeeds(decode_bytes<Image>(roomy, name, bytes_of(file))));
            EXPECT_TRUE(fails_with(decode_bytes<Image>(narrow, name, bytes_of(file)), "too-big",
                                   {name, "max_image_side"}));
        }
    }
    EXPECT_TRUE(fails_with(decode_bytes<Image>(narrow, "a.gif", bytes_of(gif_file(21))), "too-big"));

    const TempFolder folder;
    const Content game = mounted(roomy, {folder.folder("game", {{"a.gif", gif_file(21)}})});
    const Blob cooked = cook_file(game, "a.gif").value().file.value_or(Blob());
    EXPECT_TRUE(succeeds(decode_bytes<Image>(roomy, "a.gif", cooked.bytes())));
    EXPECT_TRUE(
        fails_with(decode_bytes<Image>(narrow, "a.gif", cooked.bytes()), "too-big", {"max_image_side"}));
}

TEST_F(ImageFormats, InfoStepsOverWhatComesBeforeTheHeaderAndNeedsNoPixels) {
    const TempFolder folder;
    Files files;
    for (std::size_t size = 1000; size < 1040; ++size) {
        std::string file = jpeg_file(sample_width, sample_height, smooth, Jpeg::baseline);
        file.erase(file.find("\xFF\xDA"));
        file.insert(2, Built("\xFF\xE1").be16({size + 2}).raw(noise(size)).raw(std::string(3000, '\xFF')));
        files.emplace_back(std::to_string(size) + ".jpg", file);
    }
    const Content content = mounted(host, {folder.zip("game.zip", files)});
    for (const auto& [name, file] : files) {
        EXPECT_EQ(decode<ImageInfo>(content, name)->width, sample_width);
    }
}

TEST_F(ImageFormats, AFileWithASignatureLoadsUnderAnyExtension) {
    for (const auto& [name, file] : samples()) {
        if (!name.ends_with(".tga")) {
            EXPECT_EQ(pixels("wrong.TGA", file), pixels(name, file)) << name;
            EXPECT_EQ(info("wrong.bmp", file), info(name, file)) << name;
        }
    }
}

TEST_F(ImageFormats, TextOrNothingIsNoImage) {
    for (const auto& [name, file] : samples()) {
        for (const std::string text :
             {"", "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n"}) {
            EXPECT_TRUE(fails_with(load(name, text), "parse", {name}));
            EXPECT_TRUE(fails_with(decode_bytes<ImageInfo>(host, name, bytes_of(text)), "parse", {name}));
        }
    }
}

TEST_F(ImageFormats, ACutFileIsAnErrorUnlessEveryPixelIsThere) {
    for (const auto& [name, file] : samples()) {
        const std::string whole = pixels(name, file);
        for (std::size_t size = 0; size < file.size(); ++size) {
            if (const auto image = load(name, file.substr(0, size))) {
                ASSERT_TRUE(pixels_of(**image) == whole) << name << " cut to " << size << " of " << file.size();
            } else {
                ASSERT_TRUE(fails_with(image, "parse")) << name << " cut to " << size;
            }
        }
    }
}

TEST_F(ImageFormats, EveryFormatKeepsToTheMemoryLimit) {
    const std::string large = gradient(300, 300);
    Files files = {{"a.tga", tga_file(300, 300, large, true)},
                   {"a.bmp", bmp_file(300, 300, large)},
                   {"a.gif", gif_file(65000)}};
    for (const std::string name : {"a.png", "a.jpg", "a.webp", "a.qoi", "a.dds"}) {
        files.emplace_back(name, save(image_of(300, 300, large), name));
    }
    host = Host::create({.limits = {.max_decode_memory = large.size() - 1}}).value();
    for (const auto& [name, file] : files) {
        EXPECT_TRUE(fails_with(load(name, file), "too-big")) << name;
    }

    host = Host::create({.limits = {.max_decode_memory = large.size() * 5 / 4}}).value();
    EXPECT_TRUE(succeeds(load("a.jpg", jpeg_file(300, 300, large, Jpeg::baseline))));
    EXPECT_TRUE(fails_with(load("a.jpg", jpeg_file(300, 300, large, Jpeg::progressive)), "too-big"));
}

TEST_F(ImageFormats, JpegOfEveryVarietyIsCloseToItsSourceAndToStb) {
    for (const Jpeg variety : {Jpeg::baseline, Jpeg::progressive, Jpeg::grey, Jpeg::cmyk, Jpeg::ycck}) {
        SCOPED_TRACE(static_cast<int>(variety));
        const std::string file = jpeg_file(sample_width, sample_height, smooth, variety);
        EXPECT_LE(distance(pixels("a.jpg", file), stb_pixels(file)), 3);
        if (variety != Jpeg::grey) {
            EXPECT_LE(distance(pixels("a.jpg", file), smooth), 8);
        }
        EXPECT_THAT(info("a.jpg", file),
                    ElementsAre(sample_width, sample_height, 1, 1, variety == Jpeg::grey ? 1 : 3, 8));
    }
}

TEST_F(ImageFormats, JpegWithPixelsMissingIsAnErrorEvenIfItEndsProperly) {
    const std::string file = jpeg_file(sample_width, sample_height, rough, Jpeg::baseline);
    EXPECT_TRUE(
        fails_with(load("a.jpg", file.substr(0, file.size() - 60) + "\xFF\xD9"), "parse", {"end early"}));
}

TEST_F(ImageFormats, JpegWithStrayBytesBetweenSegmentsLoadsWithAWarning) {
    std::string file = jpeg_file(sample_width, sample_height, smooth, Jpeg::baseline);
    file.insert(file.find("\xFF\xDB"), "??");
    EXPECT_TRUE(warns_with(load("a.jpg", file), "parse", {"extraneous"}));
    EXPECT_EQ(info("a.jpg", file)[0], sample_width);
}

TEST_F(ImageFormats, TgaAndBmpAgreeWithStb) {
    for (std::size_t channels = 1; channels <= 4; ++channels) {
        std::string samples = noise(150 * 4 * channels);
        std::fill_n(samples.begin() + 7, 290 * channels, 'x');
        for (const bool packed : {false, true}) {
            const std::string file = tga_file(150, 4, samples, packed);
            EXPECT_EQ(pixels("a.tga", file), stb_pixels(file)) << channels;
            EXPECT_THAT(info("a.tga", file), ElementsAre(150, 4, 1, 1, channels, 8));
        }
    }
    EXPECT_EQ(pixels("a.bmp", bmp_file(sample_width, sample_height, rough)), rough);
}

TEST_F(ImageFormats, BmpOfEachGenerationLoadsOrIsRefusedByName) {
    const auto bmp = [](std::uint64_t header_size, std::uint64_t compression) -> std::string {
        Built file("BM");
        file.le32({0, 0, 14 + header_size, header_size, 1, UINT32_MAX}).le16({1, 24}).le32({compression});
        file.resize(14 + header_size);
        return file.raw("bgr?");
    };
    for (const std::uint64_t header_size : {40, 56, 108, 124}) {
        EXPECT_EQ(pixels("a.bmp", bmp(header_size, 0)), "rgb\xFF") << header_size;
    }
    EXPECT_TRUE(fails_with(load("a.bmp", bmp(40, 1)), "unsupported", {"RLE"}));
    const std::string os2 = Built("BM").le32({0, 0, 32, 12}).le16({1, 1, 1, 1}).raw("abcdef????");
    EXPECT_TRUE(fails_with(load("a.bmp", os2), "unsupported", {"OS/2"}));
}

// Two pixels by two.
Built tga(unsigned type, unsigned bits, unsigned descriptor) {
    return Built().u8({2, 0, type}).le16({0, 0}).u8({0}).le16({0, 0, 2, 2}).u8({bits, descriptor}).raw("id");
}

std::string greys(std::initializer_list<std::uint64_t> levels) {
    Built rgba;
    for (const std::uint64_t level : levels) {
        rgba.u8({level, level, level, 255});
    }
    return rgba;
}

TEST_F(ImageFormats, TgaMayStartInAnyCorner) {
    EXPECT_EQ(pixels("a.tga", tga(3, 8, 0x00).u8({1, 2, 3, 4})), greys({3, 4, 1, 2}));
    EXPECT_EQ(pixels("a.tga", tga(3, 8, 0x10).u8({1, 2, 3, 4})), greys({4, 3, 2, 1}));
    EXPECT_EQ(pixels("a.tga", tga(3, 8, 0x20).u8({1, 2, 3, 4})), greys({1, 2, 3, 4}));
    EXPECT_EQ(pixels("a.tga", tga(3, 8, 0x30).u8({1, 2, 3, 4})), greys({2, 1, 4, 3}));
}

TEST_F(ImageFormats, TgaPacketsMayCrossRows) {
    EXPECT_EQ(pixels("a.tga", tga(11, 8, 0x20).u8({0x82, 7, 0x00, 9})), greys({7, 7, 7, 9}));
    EXPECT_EQ(pixels("a.tga", tga(11, 8, 0x20).u8({0x02, 1, 2, 3, 0x80, 9})), greys({1, 2, 3, 9}));
}

TEST_F(ImageFormats, TgaAlphaThatIsUndeclaredAndAllZeroIsUnused) {
    const auto first = [&](const std::string& file) { return pixels("a.tga", file).substr(0, 4); };
    EXPECT_EQ(first(tga(10, 32, 0).u8({0x83, 1, 2, 3, 0})), bytes({3, 2, 1, 255}));
    EXPECT_EQ(first(tga(10, 32, 8).u8({0x83, 1, 2, 3, 0})), bytes({3, 2, 1, 0}));
    EXPECT_EQ(first(tga(10, 32, 0).u8({0x83, 1, 2, 3, 9})), bytes({3, 2, 1, 9}));
    EXPECT_EQ(first(tga(2, 16, 0x21).le16({0x7C00, 0, 0, 0})), bytes({255, 0, 0, 255}));
    EXPECT_EQ(first(tga(2, 16, 0x21).le16({0x001F, 0x8000, 0, 0})), bytes({0, 0, 255, 0}));
}

TEST_F(ImageFormats, TgaPalettesMayStartAtAnyIndex) {
    const auto indexed = [](std::uint64_t last) -> std::string {
        return Built()
            .u8({0, 1, 1})
            .le16({5, 2})
            .u8({24})
            .le16({0, 0, 2, 1})
            .u8({8, 0})
            .raw("abcdef")
            .u8({6, last});
    };
    EXPECT_EQ(pixels("a.tga", indexed(5)), "fed\xFF"
                                           "cba\xFF");
    EXPECT_TRUE(fails_with(load("a.tga", indexed(4)), "parse", {"palette"}));
    EXPECT_TRUE(fails_with(load("a.tga", indexed(7)), "parse", {"palette"}));
}

TEST_F(ImageFormats, GifGivesItsFirstFrameOnAClearCanvas) {
    const std::string red_and_blue = bytes({255, 0, 0, 255, 0, 0, 255, 255});
    EXPECT_EQ(pixels("a.gif", gif_file(3)), red_and_blue + bytes({0, 0, 0, 0}));
    EXPECT_TRUE(warns_with(load("a.gif", gif_file(2, 2)), "dropped", {"animated"}));
}

TEST_F(ImageFormats, AGifsPixelsMustFillItsFrame) {
    constexpr std::size_t frame_width = 24;
    constexpr std::size_t code_size = 29;
    std::string file = gif_file(3);
    file[frame_width] = 3;
    EXPECT_TRUE(fails_with(load("a.gif", file), "parse", {"a.gif", "pixels end"}));
    EXPECT_TRUE(fails_with(load("a.gif", file.substr(0, 19) + ";"), "parse", {"no frame"}));
    file[code_size] = 13; // for which stb gives no reason
    EXPECT_TRUE(fails_with(load("a.gif", file), "parse", {"damaged"}));
}

TEST_F(ImageFormats, PsdKeepsSixteenBitsOnRequest) {
    const std::string file = psd_file(1, 1, 16, Built().be16({0x1234, 0x5678, 0x9ABC}));
    EXPECT_EQ(pixels("a.psd", file), bytes({0x12, 0x56, 0x9A, 255}));
    EXPECT_EQ(pixels("a.psd", file, R"("keep_16_bits": true)"), Built().le16({0x1234, 0x5678, 0x9ABC, 0xFFFF}));
    EXPECT_TRUE(fails_with(load("a.psd", psd_file(1, 1, 8, "x")), "unsupported", {"RGB"}));
}

TEST_F(ImageFormats, HdrIsLinearFloats) {
    const auto image = load("a.hdr", hdr_file(1, 1, {8, 0.5F, 2}));
    EXPECT_EQ(image->format, LARDER_PIXEL_RGBA32F);
    EXPECT_EQ(image->colour_space, LARDER_COLOUR_LINEAR);
    EXPECT_THAT(std::span(reinterpret_cast<const float*>(image->pixels.data), 4), ElementsAre(8, 0.5F, 2, 1));
}

TEST_F(ImageFormats, LosslessEncodersGiveBackEveryByte) {
    std::string hidden = rough;
    hidden[3] = hidden[7] = 0; // colours that no one sees
    for (const std::string name : {"a.png", "a.webp", "a.qoi", "a.dds"}) {
        for (const std::string& source : {hidden, smooth}) {
            EXPECT_EQ(distance(pixels(name, save(image_of(sample_width, sample_height, source), name)), source),
                      0)
                << name;
        }
    }
    EXPECT_LE(distance(stb_pixels(save(image_of(sample_width, sample_height, smooth), "a.jpg")), smooth), 5);
}

TEST_F(ImageFormats, AnImageThatIsBottomUpIsWrittenUpright) {
    const auto flipped = load("a.png", png_file(sample_width, sample_height, smooth), R"("flip": true)");
    for (const std::string name : {"a.png", "a.jpg", "a.webp", "a.qoi", "a.dds"}) {
        EXPECT_LE(distance(pixels(name, save(**flipped, name)), smooth), name == "a.jpg" ? 5 : 0) << name;
    }
}

TEST_F(ImageFormats, EncodersRefuseWhatTheyWouldLose) {
    const std::string file = png_file(sample_width, sample_height, smooth);
    Image layered = image_of(sample_width, sample_height / 2, smooth);
    layered.layers = 2;
    for (const std::string name : {"a.png", "a.jpg", "a.webp", "a.qoi"}) {
        const auto refused = [&](const Image& image, std::string_view what) {
            return fails_with(encode(host, image, name), "unsupported", {what});
        };
        EXPECT_TRUE(refused(**load("a.png", file, R"("mipmaps": true)"), "mip levels"));
        EXPECT_TRUE(refused(**load("a.png", file, R"("premultiply": true)"), "premultiplied"));
        EXPECT_TRUE(refused(**load("a.png", file, R"("compress": "bc1")"), "bc1"));
        EXPECT_TRUE(refused(layered, "layers"));
    }
    EXPECT_TRUE(fails_with(encode(host, image_of(sample_width, sample_height, rough), "a.jpg"), "unsupported",
                           {"transparency"}));
    EXPECT_TRUE(fails_with(encode(host, image_of(20000, 1, noise(80000)), "a.webp"), "unsupported", {"16383"}));
}

TEST_F(ImageFormats, ALinearImageStaysLinearOrGetsAWarning) {
    Image image = image_of(sample_width, sample_height, rough);
    image.colour_space = LARDER_COLOUR_LINEAR;
    EXPECT_EQ(load("a.qoi", save(image, "a.qoi"))->colour_space, LARDER_COLOUR_LINEAR);
    EXPECT_TRUE(warns_with(encode(host, image, "a.png"), "dropped", {"colour space"}));
}

} // namespace
} // namespace larder::test
