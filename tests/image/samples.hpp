// Image files made for the tests, by hand or by a library other than the one that reads them.
#pragma once

#include "support/support.hpp"

#include <random>

namespace larder::test {

/// A file's bytes, built field by field.
struct Built : std::string {
    using std::string::string;

    Built& raw(std::string_view bytes);
    Built& u8(std::initializer_list<std::uint64_t> values) { return put(values, 1, false); }
    Built& le16(std::initializer_list<std::uint64_t> values) { return put(values, 2, false); }
    Built& le32(std::initializer_list<std::uint64_t> values) { return put(values, 4, false); }
    Built& le64(std::initializer_list<std::uint64_t> values) { return put(values, 8, false); }
    Built& be16(std::initializer_list<std::uint64_t> values) { return put(values, 2, true); }
    Built& be32(std::initializer_list<std::uint64_t> values) { return put(values, 4, true); }

private:
    Built& put(std::initializer_list<std::uint64_t> values, unsigned size, bool highest_first);
};

std::string bytes(std::initializer_list<std::uint64_t> values);
std::string noise(std::size_t size, std::uint32_t seed = 1);
/// Opaque RGBA8 that changes slowly, as lossy formats expect.
std::string gradient(std::uint32_t width, std::uint32_t height);
std::string zlib(std::string_view plain);

/// Views `pixels`.
Image image_of(std::uint32_t width, std::uint32_t height, const std::string& pixels,
               larder_pixel_format format = LARDER_PIXEL_RGBA8);
std::string pixels_of(const Image& image);
/// The largest difference between two bytes at one position.
int distance(std::string_view a, std::string_view b);

struct Png {
    std::uint32_t width = 1;
    std::uint32_t height = 1;
    unsigned depth = 8;
    unsigned colour = 6;
    bool interlaced = false;
    std::string rows;   ///< filtered
    std::string chunks; ///< to stand ahead of the pixels
    std::size_t idat_size = SIZE_MAX;

    std::string file() const;
};
std::string png_chunk(std::string_view type, std::string_view data);
std::string png_file(std::uint32_t width, std::uint32_t height, const std::string& rgba);

enum class Jpeg { baseline, progressive, grey, cmyk, ycck };
std::string jpeg_file(std::uint32_t width, std::uint32_t height, const std::string& rgba, Jpeg variety);

std::string bmp_file(std::uint32_t width, std::uint32_t height, const std::string& rgba);
std::string tga_file(std::uint32_t width, std::uint32_t height, const std::string& samples, bool packed);
std::string hdr_file(std::uint32_t width, std::uint32_t height, const std::vector<float>& rgb);
/// `planes` holds each channel in turn.
std::string psd_file(std::uint32_t width, std::uint32_t height, unsigned depth, const std::string& planes);
/// Each frame is a red pixel and then a blue one, on a canvas of this width whose background is blue.
std::string gif_file(std::uint32_t width = 2, int frames = 1);

struct Dds {
    std::uint32_t width = 4;
    std::uint32_t height = 4;
    std::uint32_t levels = 1;
    std::uint32_t flags = 4;
    std::string code = std::string(4, '\0');
    std::array<std::uint32_t, 5> bits_and_masks{};
    std::uint32_t caps = 0;
    std::string rest; ///< any DX10 header, and the pixels

    std::string file() const;
};

struct Ktx2 {
    std::uint32_t format = 43;
    std::uint32_t width = 4;
    std::uint32_t height = 4;
    std::uint32_t layers = 0;
    std::uint32_t faces = 1;
    std::uint32_t scheme = 0;
    bool premultiplied = false;
    std::string orientation = "rd";
    std::vector<std::string> levels;

    std::string file() const;
};

std::string lossy_webp_file(std::uint32_t width, std::uint32_t height, const std::string& rgba);

/// A file of each format and variety, nearly all of 21 x 10 pixels.
Files every_format(const Host& host);

/// What stb_image makes of a file, as RGBA8.
std::string stb_pixels(const std::string& file);

class ImageTest : public testing::Test {
protected:
    /// `settings` are the fields of the section "image".
    Result<Asset<Image>> load(std::string_view name, const std::string& file,
                              const std::string& settings = {}) const;
    /// The same, expecting no problem at all.
    std::string pixels(std::string_view name, const std::string& file, const std::string& settings = {}) const;
    /// Width, height, levels, layers, channels and bits.
    std::array<std::uint32_t, 6> info(std::string_view name, const std::string& file) const;
    std::string save(const Image& image, std::string_view name) const;

    Host host = Host::create().value();
};

} // namespace larder::test
