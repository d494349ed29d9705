#include "image/samples.hpp"

namespace larder::test {
namespace {

using testing::ElementsAre;
using Textures = ImageTest;

std::string dx10(std::uint32_t format, std::uint32_t count = 1, std::uint32_t dimension = 3) {
    return Built().le32({format, dimension, 0, count, 0});
}

TEST_F(Textures, OldDdsCodesKeepTheirBlocks) {
    const std::tuple<std::string, larder_pixel_format, larder_colour_space, bool> codes[] = {
        {"DXT1", LARDER_PIXEL_BC1, LARDER_COLOUR_SRGB, false},
        {"DXT2", LARDER_PIXEL_BC2, LARDER_COLOUR_SRGB, true},
        {"DXT3", LARDER_PIXEL_BC2, LARDER_COLOUR_SRGB, false},
        {"DXT4", LARDER_PIXEL_BC3, LARDER_COLOUR_SRGB, true},
        {"DXT5", LARDER_PIXEL_BC3, LARDER_COLOUR_SRGB, false},
        {"ATI1", LARDER_PIXEL_BC4, LARDER_COLOUR_LINEAR, false},
        {"ATI2", LARDER_PIXEL_BC5, LARDER_COLOUR_LINEAR, false},
        {bytes({113, 0, 0, 0}), LARDER_PIXEL_RGBA16F, LARDER_COLOUR_LINEAR, false}};
    for (const auto& [code, format, colour_space, premultiplied] : codes) {
        const std::string blocks = noise(larder_image_bytes(format, 5, 3));
        const auto image = load("a.dds", Dds{.width = 5, .height = 3, .code = code, .rest = blocks}.file());
        ASSERT_TRUE(succeeds(image));
        EXPECT_EQ(image->format, format);
        EXPECT_EQ(image->colour_space, colour_space);
        EXPECT_EQ(image->premultiplied, premultiplied);
        EXPECT_EQ(pixels_of(**image), blocks);
    }
}

TEST_F(Textures, MaskedDdsPixelsBecomeRgba) {
    const auto pixel = [&](std::uint32_t flags, std::array<std::uint32_t, 5> masks, const std::string& stored) {
        return pixels(
            "a.dds",
            Dds{.width = 1, .height = 1, .flags = flags, .bits_and_masks = masks, .rest = stored}.file());
    };
    EXPECT_EQ(pixel(0x41, {32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000}, "bgra"), "rgba");
    EXPECT_EQ(pixel(0x41, {32, 0xFF, 0xFF00, 0xFF0000, 0xFF000000}, "rgba"), "rgba");
    EXPECT_EQ(pixel(0x40, {32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000}, "bgrx"), "rgb\xFF");
    EXPECT_EQ(pixel(0x40, {24, 0xFF0000, 0xFF00, 0xFF}, "bgr"), "rgb\xFF");
    EXPECT_EQ(pixel(0x40, {16, 0xF800, 0x7E0, 0x1F}, Built().le16({0xFC01})), bytes({255, 130, 8, 255}));
    EXPECT_EQ(pixel(0x20001, {16, 0xFF, 0, 0, 0xFF00}, "la"), "llla");
    EXPECT_EQ(pixel(0x2, {8, 0, 0, 0, 0xFF}, "a"), bytes({0, 0, 0, 'a'}));
}

TEST_F(Textures, BgrPixelsComeOutAsTheyDoFromTga) {
    for (const std::uint32_t size : {3, 4}) {
        const std::string stored = noise(std::size_t{201} * size);
        const std::string tga =
            Built().u8({0, 0, 2}).raw(std::string(9, '\0')).le16({201, 1}).u8({8 * size, 0}).raw(stored);
        EXPECT_EQ(pixels("a.ktx2", Ktx2{size == 3 ? 36U : 50U, 201, 1, 0, 1, 0, false, "rd", {stored}}.file()),
                  stb_pixels(tga));
    }
}

TEST_F(Textures, DdsLayersAreRegroupedByLevel) {
    const Dds array{.width = 2, .height = 1, .levels = 2, .code = "DX10", .rest = dx10(61, 3) + "AAaBBbCCc"};
    EXPECT_EQ(pixels("a.dds", array.file()), "AABBCCabc");
    EXPECT_THAT(info("a.dds", array.file()), ElementsAre(2, 1, 2, 3, 1, 8));

    const auto cube = load("a.dds", Dds{.code = "DXT1", .caps = 0xFE00, .rest = noise(6 * 8)}.file());
    EXPECT_TRUE(cube->cube);
    EXPECT_EQ(cube->layers, 6);
}

TEST_F(Textures, EveryPixelFormatAndShapeSurvivesDds) {
    for (const larder_enumerator& format : larder_pixel_format_type_values) {
        SCOPED_TRACE(view(format.name));
        const std::string stored =
            noise(12 * (larder_image_bytes(format.value, 6, 6) + larder_image_bytes(format.value, 3, 3)));
        Image image = image_of(6, 6, stored, format.value);
        image.levels = 2;
        image.layers = 12;
        image.cube = image.premultiplied = true;
        image.colour_space = LARDER_COLOUR_LINEAR;

        const auto back = load("a.dds", save(image, "a.dds"));
        ASSERT_TRUE(succeeds(back));
        EXPECT_THAT((std::array{back->levels, back->layers, back->format, back->colour_space}),
                    ElementsAre(2, 12, format.value, LARDER_COLOUR_LINEAR));
        EXPECT_TRUE(back->cube && back->premultiplied);
        EXPECT_EQ(distance(pixels_of(**back), stored), 0);
    }
}

TEST_F(Textures, Ktx2GivesItsLevelsPlainOrSupercompressed) {
    const std::vector<std::string> levels = {noise(12 * 64, 1), noise(12 * 16, 2), noise(12 * 16, 3)};
    for (const std::uint32_t scheme : {0, 2, 3}) {
        const std::string file = Ktx2{146, 8, 8, 2, 6, scheme, true, "ru", levels}.file();
        const auto image = load("a.ktx2", file);
        ASSERT_TRUE(succeeds(image));
        EXPECT_EQ(image->format, LARDER_PIXEL_BC7);
        EXPECT_EQ(image->colour_space, LARDER_COLOUR_SRGB);
        EXPECT_TRUE(image->cube && image->premultiplied && image->bottom_up);
        EXPECT_EQ(distance(pixels_of(**image), levels[0] + levels[1] + levels[2]), 0);
        EXPECT_THAT(info("a.ktx2", file), ElementsAre(8, 8, 3, 12, 4, 8));

        const Ktx2 rgb{.format = 23, .width = 2, .height = 0, .scheme = scheme, .levels = {"rgbRGB"}};
        EXPECT_EQ(pixels("a.ktx2", rgb.file()), "rgb\xFFRGB\xFF");
    }
}

TEST_F(Textures, WhatCannotBeLoadedIsNamed) {
    const auto refused = [&](const auto& texture, std::string_view name) {
        return fails_with(load("a.dds", texture.file()), "unsupported", {name});
    };
    EXPECT_TRUE(refused(Dds{.code = "BC5S"}, "BC5S"));
    EXPECT_TRUE(refused(Dds{.code = "DX10", .rest = dx10(96)}, "DXGI format 96"));
    EXPECT_TRUE(refused(Dds{.code = "DX10", .rest = dx10(28, 1, 4)}, "volume"));
    EXPECT_TRUE(refused(Dds{.code = "DXT1", .caps = 0x600}, "six faces"));
    EXPECT_TRUE(refused(Dds{.flags = 0x40, .bits_and_masks = {32, 0x3FF, 0xFFC00, 0x3FF00000}}, "8 bits"));
    EXPECT_TRUE(refused(Ktx2{.format = 0, .scheme = 1}, "BasisLZ"));
    EXPECT_TRUE(refused(Ktx2{.format = 0, .scheme = 2}, "UASTC"));
    EXPECT_TRUE(refused(Ktx2{.format = 157}, "Vulkan format 157"));
    EXPECT_TRUE(refused(Ktx2{.scheme = 9, .levels = {noise(64)}}, "scheme 9"));
}

TEST_F(Textures, AnImpossibleShapeIsRefused) {
    EXPECT_TRUE(fails_with(load("a.dds", Dds{.levels = 4, .code = "DXT1"}.file()), "parse", {"4 mip levels"}));
    EXPECT_TRUE(fails_with(load("a.dds", Dds{.code = "DX10", .rest = dx10(28, 0xFFFFFFFF)}.file()), "too-big"));
    EXPECT_TRUE(fails_with(load("a.ktx2", Ktx2{.levels = {noise(60)}}.file()), "parse", {"level 0"}));
    EXPECT_TRUE(
        fails_with(load("a.dds", Dds{.width = 8, .code = "DXT1", .caps = 0xFE00, .rest = noise(96)}.file()),
                   "parse", {"square"}));
}

} // namespace
} // namespace larder::test
