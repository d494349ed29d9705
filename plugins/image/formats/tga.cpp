// TGA is pixels as they are or in runs. stb takes longer to reorder their bytes than a zip takes to inflate
// them.
#include "formats.hpp"

namespace larder::image::tga {
namespace {

constexpr std::size_t header_size = 18;
constexpr std::size_t longest_packet = 128;

enum class Type : std::uint8_t { palette = 1, colour = 2, grey = 3 };

struct Header {
    std::uint8_t id_size;
    Type type;
    bool packed;
    std::uint32_t first_colour, colours, colour_bits;
    std::uint32_t width, height, bits, alpha_bits;
    bool right_first, top_first;

    std::size_t pixel_size() const { return (bits + 7) / 8; }
    // Of a pixel once any palette has been applied.
    std::uint32_t final_bits() const { return type == Type::palette ? colour_bits : bits; }
};

Header read_header(Reader& file) {
    Header header{.id_size = file.u8()};
    const std::uint8_t has_palette = file.u8();
    const std::uint8_t type = file.u8();
    header.type = static_cast<Type>(type & ~8U);
    header.packed = (type & 8U) != 0;
    header.first_colour = file.le16();
    header.colours = file.le16() * has_palette;
    header.colour_bits = file.u8();
    header.width = file.skip(4).le16();
    header.height = file.le16();
    header.bits = file.u8();
    const std::uint8_t descriptor = file.u8();
    header.alpha_bits = descriptor & 0x0FU;
    header.right_first = (descriptor & 0x10U) != 0;
    header.top_first = (descriptor & 0x20U) != 0;

    const auto is_colour = [](std::uint32_t bits) {
        return bits == 15 || bits == 16 || bits == 24 || bits == 32;
    };
    const bool narrow = header.bits == 8 || header.bits == 16;
    const bool known =
        (header.type == Type::palette && narrow && header.colours > 0 && is_colour(header.colour_bits)) ||
        (header.type == Type::colour && is_colour(header.bits)) || (header.type == Type::grey && narrow);
    if (!known || has_palette > 1) {
        malformed("not a TGA file, nor any other image that has a signature");
    }
    if (descriptor >= 0x40) {
        unsupported("the rows of this TGA file are interleaved");
    }
    return header;
}

// Calls `use(size, read)` with the size of a colour of so many bits, and the function that reads one.
void with_colours(std::uint32_t bits, bool has_alpha, auto use) {
    using Stored = const std::uint8_t*;
    if (bits == 32) {
        use(std::integral_constant<std::size_t, 4>(), [](Stored bgra) {
            const auto stored = load<std::uint32_t>(bgra);
            constexpr std::uint32_t swapped = rgba(0xFF, 0, 0xFF, 0);
            return (stored & ~swapped) | std::rotl(stored & swapped, 16);
        });
    } else if (bits == 24) {
        use(std::integral_constant<std::size_t, 3>(),
            [](Stored bgr) { return rgba(bgr[2], bgr[1], bgr[0], 0xFF); });
    } else {
        use(std::integral_constant<std::size_t, 2>(), [opaque = bits == 15 || !has_alpha](Stored argb) {
            const unsigned stored = load<std::uint16_t>(argb);
            const auto channel = [&](unsigned shift) { return (stored >> shift & 31U) * 255 / 31; };
            return rgba(channel(10), channel(5), channel(0), opaque || stored >= 0x8000 ? 0xFF : 0);
        });
    }
}

template <std::size_t Size>
void convert(Bytes stored, std::uint32_t* out, auto read) {
    for (std::size_t i = 0; i < stored.size() / Size; ++i) {
        out[i] = read(&stored[i * Size]);
    }
}

// A packet may run on from one row into the next.
template <std::size_t Size>
void read_pixels(Reader file, const Header& header, std::uint32_t* pixels, auto read) {
    std::size_t pending = header.packed ? 0 : SIZE_MAX;
    bool repeats = false;
    std::uint32_t repeated = 0;
    for (std::size_t y = 0; y < header.height; ++y) {
        const std::span row(pixels + (header.top_first ? y : header.height - 1 - y) * header.width,
                            header.width);
        for (std::size_t x = 0; x < row.size();) {
            if (pending == 0) {
                const std::uint8_t packet = file.u8();
                pending = packet % longest_packet + 1;
                repeats = packet >= longest_packet;
                repeated = repeats ? read(file.take(Size).data()) : 0;
            }
            const std::size_t count = std::min(pending, row.size() - x);
            if (repeats) {
                std::fill_n(&row[x], count, repeated);
            } else {
                convert<Size>(file.take(count * Size), &row[x], read);
            }
            x += count;
            pending -= count;
        }
        if (header.right_first) {
            std::ranges::reverse(row);
        }
    }
}

void read_indexed(const DecodeCx& cx, Bytes stored_palette, Reader file, const Header& header,
                  std::uint32_t* pixels) {
    const auto palette = cx.scratch<std::uint32_t>(header.colours);
    with_colours(header.colour_bits, header.alpha_bits > 0,
                 [&](auto size, auto read) { convert<size>(stored_palette, palette.data(), read); });
    const auto look_up = [palette, first = header.first_colour](std::uint32_t index) {
        if (index - first >= palette.size()) {
            malformed("a pixel names a colour that the palette lacks");
        }
        return palette[index - first];
    };
    if (header.bits == 8) {
        read_pixels<1>(file, header, pixels, [&](const std::uint8_t* index) { return look_up(index[0]); });
    } else {
        read_pixels<2>(file, header, pixels,
                       [&](const std::uint8_t* index) { return look_up(load<std::uint16_t>(index)); });
    }
}

} // namespace

Info describe(Peeker& file) {
    Reader reader(file.at(0, header_size));
    const Header header = read_header(reader);
    const std::uint32_t bits = header.final_bits();
    if (header.type == Type::grey) {
        return {header.width, header.height, 1, 1, bits / 8, 8};
    }
    const bool alpha = bits == 32 || (bits == 16 && header.alpha_bits > 0);
    return {header.width, header.height, 1, 1, alpha ? 4U : 3U, bits <= 16 ? 5U : 8U};
}

void decode(DecodeCx& cx, Image& image) {
    Reader file(cx.bytes());
    const Header header = read_header(file);
    const Bytes palette = file.skip(header.id_size).take(header.colours * ((header.colour_bits + 7) / 8));
    image = flat_image(header.width, header.height);
    check_room(cx, image);
    const std::uint64_t least_stored =
        std::uint64_t{header.width} * header.height / (header.packed ? longest_packet : 1);
    if (least_stored * header.pixel_size() > file.left()) {
        cut_short();
    }

    const Memory bytes = allocate_pixels(cx, image);
    auto* pixels = reinterpret_cast<std::uint32_t*>(bytes.data());
    if (header.type == Type::palette) {
        read_indexed(cx, palette, file, header, pixels);
    } else if (header.type == Type::colour) {
        with_colours(header.bits, header.alpha_bits > 0,
                     [&](auto size, auto read) { read_pixels<size>(file, header, pixels, read); });
    } else if (header.bits == 8) {
        read_pixels<1>(file, header, pixels,
                       [](const std::uint8_t* g) { return rgba(g[0], g[0], g[0], 0xFF); });
    } else {
        read_pixels<2>(file, header, pixels,
                       [](const std::uint8_t* g) { return rgba(g[0], g[0], g[0], g[1]); });
    }

    // Writers disagree on declaring alpha. Where it is undeclared or a single bit, all zeroes mean that it is
    // unused.
    if (header.alpha_bits <= 1 && alpha_is_all(bytes, 0)) {
        for (std::size_t at = 3; at < bytes.size(); at += 4) {
            bytes[at] = 0xFF;
        }
    }
}

} // namespace larder::image::tga
