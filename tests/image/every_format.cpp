#include "image/samples.hpp"

#include <webp/encode.h>

namespace larder::test {

std::string lossy_webp_file(std::uint32_t width, std::uint32_t height, const std::string& rgba) {
    const auto w = static_cast<int>(width);
    std::uint8_t* data = nullptr;
    const std::size_t size =
        WebPEncodeRGBA(bytes_of(rgba).data(), w, static_cast<int>(height), w * 4, 100, &data);
    std::string file(data, data + size);
    WebPFree(data);
    return file;
}

Files every_format(const Host& host) {
    constexpr std::uint32_t width = 21;
    constexpr std::uint32_t height = 10;
    const std::string smooth = gradient(width, height);
    const std::string rough = noise(smooth.size());
    const auto save = [&](std::string_view name) {
        return std::string(encode(host, image_of(width, height, rough), name)->text());
    };
    return {{"a.png", png_file(width, height, rough)},
            {"a.jpg", jpeg_file(width, height, smooth, Jpeg::baseline)},
            {"progressive.jpeg", jpeg_file(width, height, smooth, Jpeg::progressive)},
            {"a.webp", save("a.webp")},
            {"lossy.webp", lossy_webp_file(width, height, smooth)},
            {"a.qoi", save("a.qoi")},
            {"a.dds", save("a.dds")},
            {"a.ktx2", Ktx2{.width = width, .height = height, .levels = {rough}}.file()},
            {"zstd.ktx2", Ktx2{.width = width, .height = height, .scheme = 2, .levels = {smooth}}.file()},
            {"a.tga", tga_file(width, height, rough, false)},
            {"packed.tga", tga_file(width, height, smooth, true)},
            {"a.bmp", bmp_file(width, height, rough)},
            {"a.psd", psd_file(width, height, 8, rough.substr(0, rough.size() / 4 * 3))},
            {"a.hdr", hdr_file(width, height, std::vector(rough.size(), 0.5F))},
            {"flat.hdr", hdr_file(7, 30, std::vector(rough.size(), 0.5F))},
            {"a.gif", gif_file()}};
}

} // namespace larder::test
