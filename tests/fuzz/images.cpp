// The image formats that have no library behind them.
#include "fuzz/decoding.hpp"
#include "image/samples.hpp"

namespace larder::fuzz {
namespace {

using namespace test;

/// Each file is read as pixels, as a header alone, and with every import setting.
Target images(const Files& files) {
    Target target;
    for (const auto& [path, bytes] : files) {
        target.push_back(decoding({path, bytes}));
        target.push_back(decoding({path, bytes, "larder.image_info"}));
        target.push_back(decoding(
            {path,
             bytes,
             "larder.image",
             {{path + ".meta",
               R"({"image": {"keep_16_bits": true, "max_size": 3, "mipmaps": true, "premultiply": true, "flip": true}})"}}}));
    }
    return target;
}

std::size_t size_of_rows(const Png& png) {
    constexpr unsigned samples[] = {1, 0, 3, 1, 2, 0, 4, 0};
    const auto pass = [&](unsigned x, unsigned y, unsigned across, unsigned down) -> std::size_t {
        const unsigned width = (png.width + across - 1 - x) / across;
        const unsigned bits = width * samples[png.colour % 8] * std::min(png.depth, 16U);
        return width == 0 ? 0 : (1 + (bits + 7) / 8) * ((png.height + down - 1 - y) / down);
    };
    return png.interlaced ? pass(0, 0, 8, 8) + pass(4, 0, 8, 8) + pass(0, 4, 4, 8) + pass(2, 0, 4, 4) +
                                pass(0, 2, 2, 4) + pass(1, 0, 2, 2) + pass(0, 1, 1, 2)
                          : pass(0, 0, 1, 1);
}

// Width, height, depth, colour type, interlacing, the sizes of a palette and of its transparency; then those
// two, and the filtered rows.
std::string sealed_png(std::string_view bytes) {
    const auto take = [&](std::size_t size) {
        const std::string_view taken = bytes.substr(0, size);
        bytes.remove_prefix(taken.size());
        return taken;
    };
    std::array<std::uint8_t, 7> head{};
    std::ranges::copy(take(head.size()), head.begin());
    Png png{head[0], head[1] % 32U, head[2], head[3], head[4] % 2 == 1};
    png.chunks += head[5] > 0 ? png_chunk("PLTE", take(head[5] * 3)) : "";
    png.chunks += head[6] > 0 ? png_chunk("tRNS", take(head[6])) : "";
    png.rows = bytes;
    png.rows.resize(size_of_rows(png));
    return png.file();
}

Target png() {
    Target target = images({{"a.png", sample("ui/heart.png")}, {"a.png", png_file(5, 3, noise(60))}});
    for (const char* settings : {"{}", R"({"image": {"keep_16_bits": true}})"}) {
        for (const std::string& seed : {bytes({9, 3, 8, 6, 0, 0, 0}), bytes({9, 3, 2, 3, 1, 4, 2}) + noise(14),
                                        bytes({17, 2, 16, 2, 0, 0, 6}) + noise(6)}) {
            target.push_back(decoding(
                {.path = "a.png", .seed = seed, .beside = {{"a.png.meta", settings}}, .seal = sealed_png}));
        }
    }
    return target;
}

Target dds() {
    const Dds masked{
        .flags = 0x41, .bits_and_masks = {32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000}, .rest = noise(64)};
    const Dds dx10{.code = "DX10", .rest = Built().le32({28, 3, 0, 2, 0}).raw(noise(128))};
    Target target = images({{"a.dds", masked.file()}, {"a.dds", dx10.file()}});
    target.push_back(decoding({"a.dds", Dds{.levels = 3, .code = "DXT5", .rest = noise(48)}.file()}));
    return target;
}

Target ktx2() {
    return images({{"a.ktx2", Ktx2{.levels = {noise(64), noise(16)}}.file()},
                   {"a.ktx2", Ktx2{.layers = 2, .scheme = 2, .levels = {gradient(4, 8)}}.file()}});
}

Target tga() {
    return images(
        {{"a.tga", tga_file(4, 3, noise(48), false)}, {"a.tga", tga_file(4, 3, gradient(4, 3), true)}});
}

const Register registered[] = {{"png", png}, {"dds", dds}, {"ktx2", ktx2}, {"tga", tga}};

} // namespace
} // namespace larder::fuzz
