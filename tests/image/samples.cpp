#include "image/samples.hpp"

#include <cstdio> // jpeglib.h needs FILE

#include <jpeglib.h>
#include <libdeflate.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <zstd.h>

namespace larder::test {
namespace {

void append_to(void* file, void* data, int size) {
    static_cast<std::string*>(file)->append(static_cast<const char*>(data), size);
}

int as_int(std::size_t value) {
    return static_cast<int>(value);
}

std::string zstandard(std::string_view plain) {
    std::string packed(ZSTD_compressBound(plain.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), 1));
    return packed;
}

} // namespace

Built& Built::raw(std::string_view bytes) {
    append(bytes);
    return *this;
}

Built& Built::put(std::initializer_list<std::uint64_t> values, unsigned size, bool highest_first) {
    for (const std::uint64_t value : values) {
        for (unsigned i = 0; i < size; ++i) {
            push_back(static_cast<char>(value >> 8 * (highest_first ? size - 1 - i : i)));
        }
    }
    return *this;
}

std::string bytes(std::initializer_list<std::uint64_t> values) {
    return Built().u8(values);
}

std::string noise(std::size_t size, std::uint32_t seed) {
    std::minstd_rand random(seed);
    std::string made(size, '\0');
    std::ranges::generate(made, [&] { return static_cast<char>(random() >> 8U); });
    return made;
}

std::string gradient(std::uint32_t width, std::uint32_t height) {
    Built rgba;
    for (std::uint32_t y = 0; y < height; ++y) {
        for (std::uint32_t x = 0; x < width; ++x) {
            rgba.u8({40 + 100 * x / width, 200 - 100 * y / height, 90, 255});
        }
    }
    return rgba;
}

std::string zlib(std::string_view plain) {
    libdeflate_compressor* compressor = libdeflate_alloc_compressor(1);
    std::string packed(libdeflate_zlib_compress_bound(compressor, plain.size()), '\0');
    packed.resize(
        libdeflate_zlib_compress(compressor, plain.data(), plain.size(), packed.data(), packed.size()));
    libdeflate_free_compressor(compressor);
    return packed;
}

Image image_of(std::uint32_t width, std::uint32_t height, const std::string& pixels,
               larder_pixel_format format) {
    return {.width = width,
            .height = height,
            .levels = 1,
            .layers = 1,
            .format = format,
            .pixels = {bytes_of(pixels).data(), pixels.size()}};
}

std::string pixels_of(const Image& image) {
    return text_of(view(image.pixels));
}

int distance(std::string_view a, std::string_view b) {
    int largest = a.size() == b.size() ? 0 : 256;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
        largest = std::max(largest, std::abs(bytes_of(a)[i] - bytes_of(b)[i]));
    }
    return largest;
}

std::string png_chunk(std::string_view type, std::string_view data) {
    const std::string body = std::string(type).append(data);
    return Built().be32({data.size()}).raw(body).be32({libdeflate_crc32(0, body.data(), body.size())});
}

std::string Png::file() const {
    std::string made = "\x89PNG\r\n\x1A\n";
    made += png_chunk("IHDR", Built().be32({width, height}).u8({depth, colour, 0, 0, interlaced})) + chunks;
    const std::string data = zlib(rows);
    for (std::size_t at = 0; at < data.size(); at += std::min(idat_size, data.size())) {
        made += png_chunk("IDAT", data.substr(at, idat_size));
    }
    return made + png_chunk("IEND", "");
}

std::string png_file(std::uint32_t width, std::uint32_t height, const std::string& rgba) {
    std::string file;
    stbi_write_png_to_func(append_to, &file, as_int(width), as_int(height), 4, rgba.data(), 0);
    return file;
}

std::string jpeg_file(std::uint32_t width, std::uint32_t height, const std::string& rgba, Jpeg variety) {
    jpeg_error_mgr errors{};
    jpeg_compress_struct jpeg{.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    unsigned char* data = nullptr;
    unsigned long size = 0;
    jpeg_mem_dest(&jpeg, &data, &size);
    jpeg.image_width = width;
    jpeg.image_height = height;
    jpeg.input_components = 4;
    // As Adobe stores inks, inverted, an opaque RGBA pixel is the same colour in CMYK.
    jpeg.in_color_space = variety >= Jpeg::cmyk ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 98, TRUE);
    if (variety == Jpeg::progressive) {
        jpeg_simple_progression(&jpeg);
    } else if (variety == Jpeg::grey || variety == Jpeg::ycck) {
        jpeg_set_colorspace(&jpeg, variety == Jpeg::grey ? JCS_GRAYSCALE : JCS_YCCK);
    }
    jpeg_start_compress(&jpeg, TRUE);
    for (std::size_t y = 0; y < height; ++y) {
        auto* row = const_cast<JSAMPROW>(&bytes_of(rgba)[y * width * 4]);
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    std::string file(data, data + size);
    std::free(data);
    return file;
}

std::string bmp_file(std::uint32_t width, std::uint32_t height, const std::string& rgba) {
    std::string file;
    stbi_write_bmp_to_func(append_to, &file, as_int(width), as_int(height), 4, rgba.data());
    return file;
}

std::string tga_file(std::uint32_t width, std::uint32_t height, const std::string& samples, bool packed) {
    std::string file;
    stbi_write_tga_with_rle = packed ? 1 : 0;
    stbi_write_tga_to_func(append_to, &file, as_int(width), as_int(height),
                           as_int(samples.size() / width / height), samples.data());
    return file;
}

std::string hdr_file(std::uint32_t width, std::uint32_t height, const std::vector<float>& rgb) {
    std::string file;
    stbi_write_hdr_to_func(append_to, &file, as_int(width), as_int(height), 3, rgb.data());
    return file;
}

std::string psd_file(std::uint32_t width, std::uint32_t height, unsigned depth, const std::string& planes) {
    const std::size_t channels = planes.size() * 8 / depth / width / height;
    return Built("8BPS")
        .be16({1, 0, 0, 0, channels})
        .be32({height, width})
        .be16({depth, 3})
        .be32({0, 0, 0})
        .be16({0})
        .raw(planes);
}

std::string gif_file(std::uint32_t width, int frames) {
    Built file("GIF89a");
    file.le16({width, 1}).u8({0x80, 1, 0}).u8({255, 0, 0, 0, 0, 255});
    for (int frame = 0; frame < frames; ++frame) {
        // Codes of three bits, lowest first: clear, colour 0, colour 1, end.
        file.raw(",").le16({0, 0, 2, 1}).u8({0, 2, 2}).le16({4U | 0U << 3U | 1U << 6U | 5U << 9U}).u8({0});
    }
    return file.raw(";");
}

std::string Dds::file() const {
    Built made("DDS ");
    made.le32({124, 0x21007, height, width, 0, 0, levels})
        .raw(std::string(44, '\0'))
        .le32({32, flags})
        .raw(code);
    for (const std::uint32_t word : bits_and_masks) {
        made.le32({word});
    }
    return made.le32({0x1000, caps, 0, 0, 0}).raw(rest);
}

std::string Ktx2::file() const {
    const std::string descriptor =
        Built().le32({28, 0}).le16({2, 24}).u8({1, 1, 2, premultiplied}).le32({0, 0, 0});
    const std::string metadata =
        Built().le32({18}).raw("KTXorientation").u8({0}).raw(orientation).u8({0, 0, 0});
    const std::size_t descriptor_at = 80 + 24 * levels.size();
    const std::size_t metadata_at = descriptor_at + descriptor.size();

    Built made("\xABKTX 20\xBB\r\n\x1A\n");
    made.le32({format, 1, width, height, 0, layers, faces, levels.size(), scheme});
    made.le32({descriptor_at, descriptor.size(), metadata_at, metadata.size()}).le64({0, 0});
    std::string data;
    for (const std::string& level : levels) {
        const std::string stored = scheme == 2 ? zstandard(level) : scheme == 3 ? zlib(level) : level;
        made.le64({metadata_at + metadata.size() + data.size(), stored.size(), level.size()});
        data += stored;
    }
    return made.raw(descriptor).raw(metadata).raw(data);
}

std::string stb_pixels(const std::string& file) {
    int width = 0;
    int height = 0;
    stbi_uc* rgba =
        stbi_load_from_memory(bytes_of(file).data(), as_int(file.size()), &width, &height, nullptr, 4);
    std::string pixels(rgba, rgba + std::size_t{4} * width * height);
    stbi_image_free(rgba);
    return pixels;
}

Result<Asset<Image>> ImageTest::load(std::string_view name, const std::string& file,
                                     const std::string& settings) const {
    return decode_bytes<Image>(host, name, bytes_of(file), {.settings = R"({"image": {)" + settings + "}}"});
}

std::string ImageTest::pixels(std::string_view name, const std::string& file,
                              const std::string& settings) const {
    const auto image = load(name, file, settings);
    EXPECT_EQ(image.problems().text(), "");
    return image ? pixels_of(**image) : "";
}

std::array<std::uint32_t, 6> ImageTest::info(std::string_view name, const std::string& file) const {
    const auto read = decode_bytes<ImageInfo>(host, name, bytes_of(file));
    EXPECT_TRUE(succeeds(read));
    return read ? std::bit_cast<std::array<std::uint32_t, 6>>(**read) : std::array<std::uint32_t, 6>{};
}

std::string ImageTest::save(const Image& image, std::string_view name) const {
    const auto file = encode(host, image, name);
    EXPECT_TRUE(succeeds(file));
    return file ? std::string(file->text()) : "";
}

} // namespace larder::test
