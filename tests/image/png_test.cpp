#include "image/samples.hpp"
#include "png/unfilter.hpp"

#include <libdeflate.h>
#include <png.h>

#include <cstring>

namespace larder::test {
namespace {

using testing::ElementsAre;
using PngFiles = ImageTest;

const std::string wide = R"("keep_16_bits": true)";

// The picture as RGBA of 16 bits, highest byte first.
std::string libpng_pixels(std::string_view file) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &file, [](png_structp self, png_bytep out, std::size_t size) {
        auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(self));
        rest.remove_prefix(rest.copy(reinterpret_cast<char*>(out), size));
    });
    png_set_add_alpha(png, 0xFFFF, PNG_FILLER_AFTER);
    png_read_png(png, info, PNG_TRANSFORM_EXPAND_16 | PNG_TRANSFORM_GRAY_TO_RGB, nullptr);
    std::string pixels;
    for (png_bytep row : std::span(png_get_rows(png, info), png_get_image_height(png, info))) {
        pixels.append(row, row + png_get_rowbytes(png, info));
    }
    png_destroy_read_struct(&png, &info, nullptr);
    return pixels;
}

// An image in that form too.
std::string as_16_bits(const Image& image) {
    Built samples;
    const std::size_t size = image.format == LARDER_PIXEL_RGBA16 ? 2 : 1;
    for (std::size_t at = 0; at < image.pixels.count; at += size) {
        samples.u8({image.pixels.data[at + size - 1], image.pixels.data[at]});
    }
    return samples;
}

std::string high_bytes(std::string_view samples) {
    std::string high;
    for (std::size_t at = 0; at < samples.size(); at += 2) {
        high += samples[at];
    }
    return high;
}

std::uint32_t crc(std::string_view data) {
    return libdeflate_crc32(0, data.data(), data.size());
}

// Any bytes are a valid row. Small ones make neighbours alike, where Paeth has its ties.
std::string random_row(std::mt19937& random, std::size_t size, bool calm) {
    std::string row = noise(1 + size, random());
    if (calm) {
        std::ranges::transform(row, row.begin(), [](char byte) { return static_cast<char>(byte % 3 / 2); });
    }
    row[0] = static_cast<char>(random() % 5);
    return row;
}

Png random_png(std::mt19937& random, unsigned colour, unsigned depth) {
    const auto below = [&](std::uint32_t limit) { return static_cast<std::uint32_t>(random() % limit); };
    Png png{1 + below(45), 1 + below(30), depth, colour, below(3) == 0};
    png.idat_size = 1 + below(2000);
    const std::size_t samples = std::array{1, 0, 3, 1, 2, 0, 4}[colour];
    const bool calm = below(2) == 0;

    using Lattice = std::array<std::uint32_t, 4>;
    const std::vector<Lattice> adam7 = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                        {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    for (const auto& [left, top, across, down] : png.interlaced ? adam7 : std::vector<Lattice>{{0, 0, 1, 1}}) {
        for (std::uint32_t y = top; y < png.height && left < png.width; y += down) {
            png.rows +=
                random_row(random, (((png.width - left - 1) / across + 1) * samples * depth + 7) / 8, calm);
        }
    }
    if (colour == 3) {
        png.chunks = png_chunk("PLTE", noise(3U << depth, random()));
    }
    if (colour < 4 && below(2) == 0) {
        png.chunks +=
            png_chunk("tRNS", colour == 3 ? noise(1 + below(1U << depth)) : std::string(2 * samples, '\0'));
    }
    return png;
}

TEST_F(PngFiles, TheSuiteGivesItsListedPixelsOrIsRefused) {
    SKIP_WITHOUT_CORPUS();
    int valid = 0;
    int invalid = 0;
    for (const auto& row : read_table(corpus("png") / "expected.tsv")) {
        SCOPED_TRACE(row[0]);
        const std::string file = read_file(corpus("png") / row[0]);
        if (row[1] != "ok") {
            EXPECT_TRUE(fails_with(load(row[0], file), "parse"));
            ++invalid;
            continue;
        }
        EXPECT_EQ(crc(pixels(row[0], file)), std::stoul(row[7], nullptr, 16));
        EXPECT_EQ(crc(as_16_bits(**load(row[0], file, wide))), std::stoul(row[8], nullptr, 16));
        EXPECT_EQ(info(row[0], file)[0], std::stoul(row[2]));
        ++valid;
    }
    EXPECT_EQ(valid, 161);
    EXPECT_EQ(invalid, 14);
}

TEST_F(PngFiles, RandomImagesOfEveryTypeAgreeWithLibpng) {
    std::mt19937 random(7);
    const std::pair<unsigned, unsigned> types[] = {{0, 1}, {0, 2},  {0, 4},  {0, 8}, {0, 16},
                                                   {2, 8}, {2, 16}, {3, 1},  {3, 2}, {3, 4},
                                                   {3, 8}, {4, 8},  {4, 16}, {6, 8}, {6, 16}};
    for (const auto& [colour, depth] : types) {
        for (int round = 0; round < 40; ++round) {
            SCOPED_TRACE(testing::Message()
                         << "colour " << colour << ", depth " << depth << ", round " << round);
            const std::string file = random_png(random, colour, depth).file();
            const std::string expected = libpng_pixels(file);
            ASSERT_EQ(distance(pixels("a.png", file), high_bytes(expected)), 0);
            ASSERT_EQ(distance(as_16_bits(**load("a.png", file, wide)), expected), 0);
        }
    }
}

// Where there is vector code, whole files never reach the portable Average and Paeth for small pixels.
TEST(PngRows, PortableCodeAgreesWithVectorCode) {
    using namespace image::png;
    std::mt19937 random(11);
    for (std::size_t round = 0; round < 400; ++round) {
        const std::size_t step = 1 + round % 4;
        UnfilterBand* const unfilter_band = vector_unfilter(step);
        if (unfilter_band == nullptr) {
            GTEST_SKIP() << "this processor runs the portable code in every other test";
        }
        const std::size_t size = step * (1 + random() % 70);
        const std::size_t count = 1 + random() % band_rows;
        std::string stored = noise(row_margin + size, random());
        for (std::size_t y = 0; y < count; ++y) {
            stored += random_row(random, size, round % 8 < 4);
        }
        stored.append(row_margin, 'x');
        std::uint8_t* const above = reinterpret_cast<std::uint8_t*>(stored.data()) + row_margin;

        std::vector<std::uint8_t> band(row_margin + band_rows * band_stride(size));
        unfilter_band(above + size + 1, count, above, size, &band[row_margin]);
        for (std::size_t y = 0; y < count; ++y) {
            std::uint8_t* row = above + (y + 1) * (size + 1);
            unfilter_row(row, row - size - 1, {size, step});
            ASSERT_EQ(std::memcmp(row, &band[row_margin + y * band_stride(size)], size), 0)
                << "round " << round;
        }
    }
}

const std::string dot = bytes({10, 20, 30, 40});
const Png one_dot{.rows = bytes({0}) + dot};

std::string with_wrong_crc(std::string chunk) {
    chunk.back() ^= 1;
    return chunk;
}

TEST_F(PngFiles, HarmlessBlemishesLoadWithoutAWord) {
    Png png = one_dot;
    png.chunks = with_wrong_crc(png_chunk("tEXt", "Title")) + png_chunk("iCCP", "?") + png_chunk("IDAT", "");
    EXPECT_EQ(pixels("a.png", png.file() + "trailing bytes"), dot);
}

TEST_F(PngFiles, WhatIsDroppedGetsAWarning) {
    Png surplus = one_dot;
    surplus.rows += "more";
    EXPECT_TRUE(warns_with(load("a.png", surplus.file()), "dropped", {"4 bytes"}));
    EXPECT_EQ(pixels_of(**load("a.png", surplus.file())), dot);

    Png animated = one_dot;
    animated.chunks = png_chunk("acTL", Built().be32({2, 0}));
    EXPECT_TRUE(warns_with(load("a.png", animated.file()), "dropped", {"animated"}));

    Png indexed{.width = 2, .colour = 3, .rows = bytes({0, 0, 1}), .chunks = png_chunk("PLTE", "abc")};
    EXPECT_TRUE(warns_with(load("a.png", indexed.file()), "dropped", {"palette"}));
    EXPECT_EQ(pixels_of(**load("a.png", indexed.file())), "abc" + bytes({255, 0, 0, 0, 255}));

    indexed.chunks = png_chunk("PLTE", "abcdef") + with_wrong_crc(png_chunk("tRNS", "x"));
    EXPECT_TRUE(warns_with(load("a.png", indexed.file()), "dropped", {"tRNS"}));
}

TEST_F(PngFiles, FaultsInThePixelsAreErrorsThatNameTheirCause) {
    const auto refused = [&](const Png& png, std::string_view cause) {
        return fails_with(load("a.png", png.file()), "parse", {"a.png", cause});
    };
    EXPECT_TRUE(refused({.height = 2, .rows = one_dot.rows}, "before the last row"));
    EXPECT_TRUE(refused({.rows = bytes({5}) + dot}, "filter"));
    EXPECT_TRUE(refused({.rows = std::string(2 << 20, '\0')}, "far more"));
    EXPECT_TRUE(refused({.width = 0, .rows = one_dot.rows}, "empty"));
    EXPECT_TRUE(refused({.colour = 3, .rows = bytes({0, 0})}, "PLTE"));
    EXPECT_TRUE(refused({.rows = one_dot.rows, .chunks = with_wrong_crc(png_chunk("PLTE", "abc"))}, "CRC"));
    EXPECT_TRUE(refused({.rows = one_dot.rows, .chunks = png_chunk("NEWS", "")}, "critical"));
    EXPECT_TRUE(refused({.rows = one_dot.rows, .chunks = png_chunk("IDAT", "junk")}, "damaged"));
}

TEST_F(PngFiles, AGiantHeaderIsRefused) {
    const auto claim = [&](std::uint32_t side) {
        return load("a.png", Png{side, side, 8, 6, false, dot}.file());
    };
    EXPECT_TRUE(fails_with(claim(0x7FFFFFFF), "too-big"));
    EXPECT_TRUE(fails_with(claim(50000), "too-big", {"50000 x 50000", "max_decode_memory"}));
    EXPECT_TRUE(fails_with(claim(8000), "parse", {"8000 x 8000", "cannot fill"}));
}

TEST_F(PngFiles, ABlankImageIsNotTakenForAGiantHeader) {
    const Png blank{2000, 1000, 8, 6, false, std::string(std::size_t{8001} * 1000, '\0')};
    EXPECT_TRUE(succeeds(load("a.png", blank.file())));
}

TEST_F(PngFiles, InfoCountsATransparentColourAsAlpha) {
    Png png{.width = 3, .height = 2, .depth = 4, .colour = 3, .rows = "?", .chunks = png_chunk("PLTE", "abc")};
    EXPECT_THAT(info("a.png", png.file()), ElementsAre(3, 2, 1, 1, 3, 8));
    png.chunks += png_chunk("tRNS", "x");
    EXPECT_THAT(info("a.png", png.file()), ElementsAre(3, 2, 1, 1, 4, 8));
    EXPECT_THAT(info("a.png", Png{.depth = 16, .colour = 4, .rows = "?"}.file()),
                ElementsAre(1, 1, 1, 1, 2, 16));
}

TEST_F(PngFiles, SixteenBitsAreWrittenAndReadBack) {
    const std::string deep = noise(5 * 3 * 8);
    const Image image = image_of(5, 3, deep, LARDER_PIXEL_RGBA16);
    EXPECT_EQ(libpng_pixels(save(image, "a.png")), as_16_bits(image));
    EXPECT_EQ(pixels("a.png", save(image, "a.png"), wide), deep);
}

} // namespace
} // namespace larder::test
