#include "image/samples.hpp"

#include <larder/sdk/plugin.hpp>

namespace larder::test {
namespace {

using testing::ElementsAre;

const std::string premultiply = R"("premultiply": true)";
const std::string flip = R"("flip": true)";
const std::string mipmaps = R"("mipmaps": true)";

// A third party's format hands the kind whichever image a test describes.
class ImageSettings : public ImageTest {
protected:
    ImageSettings() { host.add_plugin(plugin_).value(); }

    Result<Asset<Image>> adjusted(const Image& image, const std::string& settings = {}) {
        given_ = image;
        return load("a.given", "?", settings);
    }

    std::string adjusted_pixels(const Image& image, const std::string& settings) {
        const auto result = adjusted(image, settings);
        EXPECT_TRUE(succeeds(result));
        return result ? pixels_of(**result) : "";
    }

private:
    Image given_{};
    std::function<void(sdk::Registrar&)> start_ = [this](sdk::Registrar& registrar) {
        registrar.format<Image>(
            {.id = "test.given", .extensions = {"given"}, .decode = [this](sdk::DecodeCx& cx, Image& image) {
                 image = given_;
                 image.pixels = cx.keep(view(given_.pixels));
             }});
    };
    larder_plugin plugin_ = sdk::describe_plugin("test.given", "1", &start_);
};

std::string floats(std::initializer_list<float> values) {
    return {reinterpret_cast<const char*>(values.begin()), values.size() * sizeof(float)};
}

// A reader of blocks, to see what the plugin's blocks mean. Each gives the value of one pixel of 16.

int bc4_value(Bytes half, unsigned pixel) {
    const unsigned bit = 16 + 3 * pixel;
    const int index = (half[bit / 8] | (bit < 56 ? half[bit / 8 + 1] << 8U : 0)) >> bit % 8 & 7;
    const int steps = half[0] > half[1] ? 7 : 5;
    if (index < 2 || index > steps) {
        return index < 2 ? half[index] : (index - 6) * 255;
    }
    return (half[0] * (steps + 1 - index) + half[1] * (index - 1)) / steps;
}

int bc1_value(Bytes half, unsigned pixel, unsigned channel) {
    const auto end = [&](std::size_t which) {
        const int most = channel == 1 ? 63 : 31;
        return ((half[2 * which] | half[2 * which + 1] << 8U) >> std::array{11, 5, 0}[channel] & most) * 255 /
               most;
    };
    const int thirds = std::array{0, 3, 1, 2}[half[4 + pixel / 4] >> pixel % 4 * 2 & 3];
    return (end(0) * (3 - thirds) + end(1) * thirds) / 3;
}

int block_value(larder_pixel_format format, Bytes block, unsigned pixel, unsigned channel) {
    if (format == LARDER_PIXEL_BC4 || format == LARDER_PIXEL_BC5) {
        return 8 * channel < block.size() ? bc4_value(block.subspan(8 * channel), pixel) : 0;
    }
    if (channel < 3) {
        return bc1_value(block.last(8), pixel, channel);
    }
    if (format == LARDER_PIXEL_BC2) {
        return (block[pixel / 2] >> pixel % 2 * 4 & 15) * 17;
    }
    return format == LARDER_PIXEL_BC3 ? bc4_value(block, pixel) : 255;
}

std::string decompressed(const Image& image) {
    const std::size_t size = larder_image_bytes(image.format, 4, 4);
    std::string rgba;
    for (unsigned y = 0; y < image.height; ++y) {
        for (unsigned x = 0; x < image.width; ++x) {
            const Bytes block =
                view(image.pixels).subspan((y / 4 * ((image.width + 3) / 4) + x / 4) * size, size);
            for (unsigned channel = 0; channel < 4; ++channel) {
                rgba += static_cast<char>(block_value(image.format, block, y % 4 * 4 + x % 4, channel));
            }
        }
    }
    return rgba;
}

TEST_F(ImageSettings, TheKindRefusesAnImageThatContradictsItself) {
    const std::string four = noise(16);
    const auto refused = [&](auto change, std::string_view cause) {
        Image image = image_of(2, 2, four);
        change(image);
        return fails_with(adjusted(image, flip), "invalid-asset", {cause});
    };
    EXPECT_TRUE(refused([](Image& image) { image.height = 3; }, "needs 24"));
    EXPECT_TRUE(refused([](Image& image) { image.layers = 0; }, "empty"));
    EXPECT_TRUE(refused([](Image& image) { image.levels = 3; }, "3 mip levels"));
    EXPECT_TRUE(refused([](Image& image) { image.cube = true; }, "cube"));
    EXPECT_TRUE(refused([](Image& image) { image.width = 1U << 24U; }, "side"));
    // 2^64 bytes, which wrap round to none.
    EXPECT_TRUE(refused([](Image& image) { image = {1U << 23U, 1U << 23U, 1, 1U << 16U}; }, "0 bytes"));
}

TEST_F(ImageSettings, ComeFromTheFilesBesideAnImage) {
    const TempFolder folder;
    const std::string file = png_file(8, 4, gradient(8, 4));
    const Content content =
        mounted(host, {folder.folder("game", {{"ui/_folder.meta", R"({"image": {"mipmaps": true}})"},
                                              {"ui/logo.png.meta", R"({"image": {"max_size": 2}})"},
                                              {"ui/logo.png", file},
                                              {"ui/ok.png", file}})});
    const auto logo = decode<Image>(content, "ui/logo");
    EXPECT_THAT((std::array{logo->width, logo->height, logo->levels}), ElementsAre(2, 1, 1));
    EXPECT_EQ(decode<Image>(content, "ui/ok")->levels, 4);
    EXPECT_EQ(decode<ImageInfo>(content, "ui/logo")->width, 8);
}

TEST_F(ImageSettings, ColourSpaceRelabelsWithoutConverting) {
    const auto image = adjusted(image_of(1, 1, "rgba"), R"("colour_space": "linear")");
    EXPECT_EQ(image->colour_space, LARDER_COLOUR_LINEAR);
    EXPECT_EQ(pixels_of(**image), "rgba");
    EXPECT_EQ(adjusted(**image)->colour_space, LARDER_COLOUR_LINEAR);
    EXPECT_EQ(adjusted(**image, R"("colour_space": "srgb")")->colour_space, LARDER_COLOUR_SRGB);
}

TEST_F(ImageSettings, PremultiplyingRoundsEveryPairToTheNearest) {
    Built straight;
    Built expected;
    for (unsigned pair = 0; pair < 65536; ++pair) {
        const unsigned colour = pair / 256;
        const unsigned alpha = pair % 256;
        straight.u8({colour, 255, 0, alpha});
        expected.u8({(colour * alpha + 127) / 255, alpha, 0, alpha});
    }
    EXPECT_EQ(distance(adjusted_pixels(image_of(256, 256, straight), premultiply), expected), 0);
}

TEST_F(ImageSettings, PremultiplyingSuitsThePixelFormat) {
    const auto premultiplied = [&](const std::string& pixel, larder_pixel_format format) {
        return adjusted_pixels(image_of(1, 1, pixel, format), premultiply);
    };
    EXPECT_EQ(premultiplied(Built().le16({65535, 1000, 0, 32768}), LARDER_PIXEL_RGBA16),
              Built().le16({32768, 500, 0, 32768}));
    EXPECT_EQ(premultiplied(floats({8, 1, -2, 0.5F}), LARDER_PIXEL_RGBA32F), floats({4, 0.5F, -1, 0.5F}));
    // In halves: -2, a subnormal and infinity, each times 0.5.
    EXPECT_EQ(premultiplied(Built().le16({0xC000, 6, 0x7C00, 0x3800}), LARDER_PIXEL_RGBA16F),
              Built().le16({0xBC00, 3, 0x7C00, 0x3800}));
    EXPECT_EQ(premultiplied("rg", LARDER_PIXEL_RG8), "rg");
    EXPECT_TRUE(
        fails_with(adjusted(image_of(1, 1, noise(16), LARDER_PIXEL_BC3), premultiply), "unsupported", {"bc3"}));
}

TEST_F(ImageSettings, NothingIsDoneTwice) {
    const std::string all = premultiply + "," + flip + "," + mipmaps + R"(, "max_size": 8)";
    for (const std::string& settings : {all, all + R"(, "compress": "bc3")"}) {
        const auto once = adjusted(image_of(16, 9, noise(16 * 9 * 4)), settings);
        EXPECT_TRUE(once->premultiplied && once->bottom_up);
        EXPECT_EQ(adjusted_pixels(**once, settings), pixels_of(**once));
    }
}

TEST_F(ImageSettings, FlippingTurnsEachLayerOfEachLevel) {
    const std::string rows = "abcdABCDefEF";
    Image image = image_of(1, 4, rows, LARDER_PIXEL_R8);
    image.levels = image.layers = 2;
    EXPECT_EQ(adjusted_pixels(image, flip), "dcbaDCBAfeFE");
}

TEST_F(ImageSettings, FlippingBlocksIsAsFlippingTheirPixels) {
    for (larder_pixel_format format = LARDER_PIXEL_BC1; format <= LARDER_PIXEL_BC5; ++format) {
        for (const std::uint32_t height : {1, 2, 3, 4, 12}) {
            const std::string blocks = noise(larder_image_bytes(format, 7, height));
            const Image image = image_of(7, height, blocks, format);
            EXPECT_EQ(decompressed(**adjusted(image, flip)),
                      adjusted_pixels(image_of(7, height, decompressed(image)), flip))
                << "format " << format << ", height " << height;
        }
    }
    EXPECT_TRUE(
        fails_with(adjusted(image_of(4, 6, noise(16), LARDER_PIXEL_BC1), flip), "unsupported", {"6 rows"}));
    EXPECT_TRUE(
        fails_with(adjusted(image_of(4, 4, noise(16), LARDER_PIXEL_BC7), flip), "unsupported", {"bc7"}));
}

TEST_F(ImageSettings, MipmapsAverageLightNotStoredValues) {
    const std::string black_and_white = bytes({0, 0, 0, 255, 255, 255, 255, 255});
    const Image image = image_of(2, 1, black_and_white);
    EXPECT_EQ(adjusted_pixels(image, mipmaps), black_and_white + bytes({188, 188, 188, 255}));
    EXPECT_EQ(adjusted_pixels(image, mipmaps + R"(, "colour_space": "linear")").substr(8),
              bytes({128, 128, 128, 255}));
}

TEST_F(ImageSettings, MipmapsTakeNoColourFromTransparentPixels) {
    const std::string red_and_hidden_green = bytes({255, 0, 0, 255, 0, 255, 0, 0});
    const Image image = image_of(2, 1, red_and_hidden_green);
    EXPECT_EQ(adjusted_pixels(image, mipmaps).substr(8), bytes({255, 0, 0, 128}));
    EXPECT_EQ(adjusted_pixels(image, mipmaps + "," + premultiply).substr(8), bytes({128, 0, 0, 128}));
}

// Even sides take a shorter way than the one that the two tests above pin down.
TEST_F(ImageSettings, HalvingBothSidesAgreesWithHalvingOne) {
    std::mt19937 random(9);
    for (int round = 0; round < 400; ++round) {
        std::string pair = noise(8, random());
        if (round % 3 != 0) {
            pair[3] = pair[7] = round % 3 == 1 ? '\0' : '\xFF';
        }
        const std::string settings = mipmaps + (round % 2 == 0 ? "" : R"(, "colour_space": "linear")");
        const std::string square = round % 4 < 2 ? pair + pair : pair.substr(0, 4) + pair + pair.substr(4);
        ASSERT_LE(distance(adjusted_pixels(image_of(2, 2, square), settings).substr(16),
                           adjusted_pixels(image_of(2, 1, pair), settings).substr(8)),
                  1)
            << "round " << round;
    }
    for (int value = 0; value < 256; ++value) {
        const std::string plain(16, static_cast<char>(value));
        ASSERT_EQ(adjusted_pixels(image_of(2, 2, plain), mipmaps).substr(16), plain.substr(12));
    }
}

TEST_F(ImageSettings, MipmapsSuitThePixelFormat) {
    const auto mean = [&](const std::string& two, larder_pixel_format format) {
        const std::string settings = mipmaps + R"(, "colour_space": "linear")";
        return adjusted_pixels(image_of(1, 2, two, format), settings).substr(two.size());
    };
    EXPECT_EQ(mean(bytes({10, 30}), LARDER_PIXEL_R8), bytes({20}));
    EXPECT_EQ(mean(bytes({10, 0, 30, 2}), LARDER_PIXEL_RG8), bytes({20, 1}));
    EXPECT_EQ(mean(Built().le16({0, 2, 9, 65535, 1000, 4, 9, 65535}), LARDER_PIXEL_RGBA16),
              Built().le16({500, 3, 9, 65535}));
    EXPECT_EQ(mean(floats({0, 1, 50, 1, 1, 1, 150, 1}), LARDER_PIXEL_RGBA32F), floats({0.5F, 1, 100, 1}));
    EXPECT_EQ(mean(Built().le16({0, 0, 0, 0x3C00, 0x4000, 0, 0, 0x3C00}), LARDER_PIXEL_RGBA16F),
              Built().le16({0x3C00, 0, 0, 0x3C00}));
}

TEST_F(ImageSettings, APlainColourStaysPlainAtEverySize) {
    std::mt19937 random(5);
    for (int round = 0; round < 150; ++round) {
        const auto side = [&] { return static_cast<std::uint32_t>(1 + random() % 70); };
        const std::uint32_t width = side();
        const std::uint32_t height = side();
        const std::uint32_t max_size = side();
        const char value = static_cast<char>(random());
        SCOPED_TRACE(testing::Message() << width << " x " << height << " within " << max_size);
        const auto image =
            adjusted(image_of(width, height, std::string(std::size_t{4} * width * height, value)),
                     mipmaps + R"(, "max_size": )" + std::to_string(max_size));
        const std::uint32_t longer = std::min(std::max(width, height), max_size);
        EXPECT_EQ(std::max(image->width, image->height), longer);
        EXPECT_EQ(image->levels, std::bit_width(longer));
        ASSERT_EQ(distance(pixels_of(**image), std::string(image->pixels.count, value)), 0);
    }
}

TEST_F(ImageSettings, MaxSizeTakesAFilesOwnSmallerLevels) {
    const std::string blocks = noise(32 + 8 + 8);
    Image image = image_of(8, 8, blocks, LARDER_PIXEL_BC1);
    image.levels = 3;
    const auto smaller = adjusted(image, R"("max_size": 5)");
    EXPECT_THAT((std::array{smaller->width, smaller->height, smaller->levels}), ElementsAre(4, 4, 2));
    EXPECT_EQ(pixels_of(**smaller), blocks.substr(32));
    EXPECT_TRUE(fails_with(adjusted(image, R"("max_size": 1)"), "unsupported", {"bc1", "mip levels"}));
}

TEST_F(ImageSettings, AnImageHoldsOnlyThePixelsThatItEndsWith) {
    const std::string png = png_file(128, 128, gradient(128, 128));
    const std::string dds = save(**load("a.png", png, mipmaps), "a.dds");
    for (const std::string& settings :
         {std::string(), mipmaps, std::string(R"("max_size": 32)"), mipmaps + R"(, "compress": "bc1")"}) {
        for (const std::string& file : {png, dds}) {
            const auto image = *load("a.png", file, settings);
            EXPECT_LE(image.info().bytes, image->pixels.count + 256) << settings;
        }
    }
}

TEST_F(ImageSettings, CompressedBlocksLookLikeTheirSource) {
    std::string source = gradient(61, 43);
    const auto error = [&](const std::string& format, std::size_t channels) {
        const std::string result =
            decompressed(**adjusted(image_of(61, 43, source), R"("compress": ")" + format + '"'));
        int largest = 0;
        for (std::size_t at = 0; at < source.size(); at += 4) {
            largest = std::max(largest, distance(result.substr(at, channels), source.substr(at, channels)));
        }
        return largest;
    };
    EXPECT_LE(error("bc1", 4), 8);
    for (std::size_t at = 0; at < source.size(); at += 4) {
        source[at + 3] = source[at];
    }
    EXPECT_LE(error("bc3", 4), 8);
    EXPECT_LE(error("bc4", 1), 1);
    EXPECT_LE(error("bc5", 2), 1);
}

TEST_F(ImageSettings, OneOrTwoCompressedChannelsAreData) {
    const auto image =
        adjusted(image_of(2, 1, bytes({0, 0, 0, 0, 200, 0, 0, 255})), mipmaps + R"(, "compress": "bc4")");
    EXPECT_EQ(image->colour_space, LARDER_COLOUR_LINEAR);
    EXPECT_EQ(bc4_value(view(image->pixels).last(8), 0), 100);
}

TEST_F(ImageSettings, CompressingNeverLosesMoreThanWasAsked) {
    const std::string bc1 = R"("compress": "bc1")";
    EXPECT_TRUE(fails_with(adjusted(image_of(1, 1, "rgba"), bc1), "unsupported", {"transparency", "bc3"}));
    EXPECT_TRUE(
        fails_with(adjusted(image_of(1, 1, noise(16), LARDER_PIXEL_RGBA32F), bc1), "unsupported", {"rgba32f"}));
    EXPECT_TRUE(warns_with(adjusted(image_of(1, 1, noise(16), LARDER_PIXEL_BC7), bc1), "ignored", {"bc7"}));
}

} // namespace
} // namespace larder::test
