// DirectDraw Surface. Unlike an image, a file keeps each layer's levels together.
#include "formats.hpp"
#include "formats/texture.hpp"
#include "picture.hpp"

namespace larder::image::dds {
namespace {

constexpr std::string_view signature = "DDS ";
constexpr std::uint32_t header_size = 124;
constexpr std::size_t longest_header = 148; // with the signature and the DX10 extension

enum PixelFlags : std::uint32_t {
    has_alpha = 1,
    alpha_only = 2,
    has_code = 4,
    rgb = 0x40,
    luminance = 0x20000
};
enum Caps : std::uint32_t { cube_map = 0x200, all_faces = 0xFC00, volume = 0x200000 };
enum Dx10 : std::uint32_t {
    texture_2d = 3,
    texture_3d = 4,
    cubes = 4,
    straight_alpha = 1,
    premultiplied_alpha = 2
};

// The old header does not say, so colours are taken for sRGB, as in any other file, and the rest for data.
Encoding coded_encoding(std::string_view code) {
    static constexpr std::pair<std::string_view, std::uint32_t> as_dxgi[] = {{"DXT1", 72},
                                                                             {"DXT2", 75},
                                                                             {"DXT3", 75},
                                                                             {"DXT4", 78},
                                                                             {"DXT5", 78},
                                                                             {"ATI1", 80},
                                                                             {"BC4U", 80},
                                                                             {"ATI2", 83},
                                                                             {"BC5U", 83},
                                                                             {{"\x24\0\0\0", 4}, 11},
                                                                             {{"\x71\0\0\0", 4}, 10},
                                                                             {{"\x74\0\0\0", 4}, 2}};
    for (const auto& [known, number] : as_dxgi) {
        if (code == known) {
            return dxgi_encoding(number);
        }
    }
    const bool printable = std::ranges::all_of(code, [](char c) { return c >= ' ' && c <= '~'; });
    unsupported("DDS format " +
                (printable ? std::string(code) : std::to_string(Reader(sdk::as_bytes(code)).le32())) +
                " is not supported; export the texture as unsigned BC1 to BC7, or as RGBA");
}

Encoding masked_encoding(std::uint32_t flags, Reader fields) {
    const std::uint32_t bits = fields.le32();
    Packing packing{bits / 8, {fields.le32(), fields.le32(), fields.le32(), fields.le32()}};
    if ((flags & (rgb | luminance | alpha_only)) == 0 || bits == 0 || bits > 32 || bits % 8 != 0) {
        unsupported("the pixels are neither RGB, luminance nor alpha of 8 to 32 bits");
    }
    auto& [red, green, blue, alpha] = packing.masks;
    if ((flags & rgb) == 0) {
        red = green = blue = (flags & luminance) != 0 ? red : 0;
    }
    if ((flags & (has_alpha | alpha_only)) == 0) {
        alpha = 0;
    }
    constexpr Packing plain{4, {0xFF, 0xFF00, 0xFF0000, 0xFF000000}};
    return {.packing = packing == plain ? Packing{} : packing};
}

Texture read_header(Reader& file) {
    if (file.text(4) != signature || file.le32() != header_size) {
        malformed("not a DDS file");
    }
    const std::uint32_t height = file.skip(4).le32();
    const std::uint32_t width = file.le32();
    const std::uint32_t levels = file.skip(8).le32();
    const std::uint32_t flags = file.skip(48).le32();
    const std::string_view stored_code = file.text(4);
    const std::string_view code = (flags & has_code) != 0 ? stored_code : "";
    const Reader masks(file.take(20));
    const std::uint32_t caps = file.skip(4).le32();
    file.skip(12);
    refuse_volume((caps & volume) != 0);

    if (code == "DX10") {
        const Encoding encoding = dxgi_encoding(file.le32());
        refuse_volume(file.le32() == texture_3d);
        const bool cube = (file.le32() & cubes) != 0;
        Texture texture(encoding, width, height, levels, file.le32(), cube);
        texture.image.premultiplied = (file.le32() & 7U) == premultiplied_alpha;
        return texture;
    }
    const bool cube = (caps & cube_map) != 0;
    if (cube && (caps & all_faces) != all_faces) {
        unsupported("this cube map lacks some of its six faces");
    }
    Texture texture(code.empty() ? masked_encoding(flags, masks) : coded_encoding(code), width, height, levels,
                    1, cube);
    texture.image.premultiplied = code == "DXT2" || code == "DXT4";
    return texture;
}

void write_header(const EncodeCx& cx, const Image& image, std::uint32_t format) {
    const auto write = [&](std::initializer_list<std::uint32_t> words) {
        cx.write(Bytes(reinterpret_cast<const std::uint8_t*>(words.begin()), words.size() * 4));
    };
    const bool blocks = is_compressed(image.format);
    // Flags for: caps, height, width, pixel format and levels; then the size of a level, or else of a row.
    const std::uint32_t fields = 0x21007U | (blocks ? 0x80000U : 0x8U);
    const auto pitch =
        static_cast<std::uint32_t>(larder_image_bytes(image.format, image.width, blocks ? image.height : 1));
    // Caps for: a texture; with several surfaces; with levels.
    const std::uint32_t caps =
        0x1000U | (image.levels > 1 || image.cube ? 0x8U : 0) | (image.levels > 1 ? 0x400000U : 0);

    cx.write(signature);
    write({header_size, fields, image.height, image.width, pitch, 0, image.levels});
    cx.write(std::array<std::uint8_t, 44>{});
    write({32, has_code});
    cx.write("DX10");
    write({0, 0, 0, 0, 0, caps, image.cube ? cube_map | all_faces : 0U, 0, 0, 0});
    write({format, texture_2d, image.cube ? cubes : 0U, image.layers / (image.cube ? 6 : 1),
           image.premultiplied ? premultiplied_alpha : straight_alpha});
}

} // namespace

bool sniff(Bytes prefix) {
    return starts_with(prefix, signature);
}

Info describe(Peeker& file) {
    Reader header(file.at(0, longest_header));
    return read_header(header).info();
}

void decode(DecodeCx& cx, Image& image) {
    Reader file(cx.bytes());
    const Texture texture = read_header(file);
    image = texture.image;
    check_room(cx, image);
    Reader(file).skip(texture.stored_size(0) * image.layers); // before allocating for what is not there

    allocate_pixels(cx, image);
    for (std::uint32_t layer = 0; layer < image.layers; ++layer) {
        for (std::uint32_t level = 0; level < image.levels; ++level) {
            texture.unpack(file.take(texture.stored_size(level)), surface(image, level, layer).bytes.data());
        }
    }
}

void encode(EncodeCx& cx, const Image& image) {
    const Upright upright(image);
    const std::uint32_t format = dxgi_number(image.format, image.colour_space);
    if (dxgi_encoding(format).colour_space != image.colour_space) {
        warn_of_lost_colour_space(cx, "DDS");
    }
    write_header(cx, image, format);
    for (std::uint32_t layer = 0; layer < image.layers; ++layer) {
        for (std::uint32_t level = 0; level < image.levels; ++level) {
            cx.write(surface(*upright, level, layer).bytes);
        }
    }
}

} // namespace larder::image::dds
