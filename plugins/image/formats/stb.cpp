// BMP, GIF, PSD and Radiance HDR, by stb_image.
#include "formats.hpp"
#include "formats/loan.hpp"

#include <cstdio>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_ONLY_PSD
#define STBI_ONLY_HDR
#define STBI_NO_STDIO
#define STBI_FAILURE_USERMSG
#define STBI_ASSERT(holds) ((holds) ? static_cast<void>(0) : larder::image::malformed("the file is damaged"))
#define STBI_MALLOC(size) larder::image::Loan::allocate(size)
#define STBI_REALLOC(memory, size) nullptr // only animations grow
#define STBI_FREE(memory) static_cast<void>(0)
#include <stb_image.h>

namespace larder::image::stb {
namespace {

constexpr std::size_t os2_header_size = 12;
constexpr std::size_t psd_header_size = 26;
constexpr std::size_t hdr_header_size = 65536; // at most

// Left to itself, stb reads zeroes past the end of a file: it invents pixels, or never returns.
struct Source {
    Bytes rest;
    const char* read_ahead = nullptr; // stb's own buffer, the only one that need not be filled

    static int read(void* user, char* out, int wanted) {
        auto& self = *static_cast<Source*>(user);
        self.read_ahead = self.read_ahead != nullptr ? self.read_ahead : out;
        const Bytes bytes = self.take(wanted);
        if (bytes.empty() || (out != self.read_ahead && std::ssize(bytes) < wanted)) {
            cut_short();
        }
        std::memcpy(out, bytes.data(), bytes.size());
        return static_cast<int>(bytes.size());
    }

    Bytes take(int wanted) {
        const Bytes taken = rest.first(std::min(rest.size(), static_cast<std::size_t>(wanted)));
        rest = rest.subspan(taken.size());
        return taken;
    }
};

constexpr stbi_io_callbacks callbacks = {
    Source::read, [](void* user, int count) { static_cast<Source*>(user)->take(count); },
    [](void* user) -> int { return static_cast<Source*>(user)->rest.empty(); }};

[[noreturn]] void fail() {
    const std::string reason = stbi_failure_reason() != nullptr && *stbi_failure_reason() != '\0'
                                   ? stbi_failure_reason()
                                   : "the file is damaged";
    throw sdk::Error(reason.find("support") != std::string::npos ? "unsupported" : "parse", reason);
}

template <auto Function>
void* load_rgba(Source& source, int& width, int& height) {
    return Function(&callbacks, &source, &width, &height, nullptr, 4);
}

// stb's public calls do not tell whether the pixels filled the frame.
void* load_first_frame(Source& source, int& width, int& height) {
    stbi__context context;
    stbi__start_callbacks(&context, const_cast<stbi_io_callbacks*>(&callbacks), &source);
    stbi__gif gif{};
    int channels = 0;
    void* pixels = stbi__gif_load_next(&context, &gif, &channels, 4, nullptr);
    if (pixels == &context) {
        malformed("the file holds no frame");
    }
    if (pixels != nullptr && gif.cur_y < gif.max_y) {
        malformed("the pixels end before the last row");
    }
    width = gif.w;
    height = gif.h;
    return pixels;
}

void load_image(const DecodeCx& cx, Bytes file, const Info& info, larder_pixel_format format, Image& image) {
    image = flat_image(info.width, info.height, format);
    const Loan loan(allocate_pixels(cx, image), &cx);
    const auto read = format == LARDER_PIXEL_RGBA32F  ? load_rgba<stbi_loadf_from_callbacks>
                      : format == LARDER_PIXEL_RGBA16 ? load_rgba<stbi_load_16_from_callbacks>
                      : sniff_gif(file)               ? load_first_frame
                                                      : load_rgba<stbi_load_from_callbacks>;
    stbi__g_failure_reason = nullptr; // some failures leave it as an earlier file did
    Source source{file};
    int width = 0;
    int height = 0;
    const void* pixels = read(source, width, height);
    if (pixels == nullptr) {
        fail();
    }
    if (pixels != image.pixels.data || std::cmp_not_equal(width, info.width) ||
        std::cmp_not_equal(height, info.height)) {
        malformed("the pixels do not match the header");
    }
}

// The headers are read here because stb's own query loses the reason for a refusal.

Reader after_signature(Bytes file, Sniff sniff, std::size_t size, const std::string& format) {
    if (!sniff(file)) {
        malformed("not a " + format + " file");
    }
    return Reader(file).skip(size);
}

Info bmp_header(Bytes file) {
    Reader header = after_signature(file, sniff_bmp, 14, "BMP");
    const std::uint32_t header_size = header.le32();
    const auto side = [&] { return header_size == os2_header_size ? header.le16() : header.le32(); };
    const std::uint32_t width = side();
    const std::uint32_t height = side(); // negative if the top row comes first
    const std::uint32_t depth = header.skip(2).le16();
    return {width, std::min(height, 0U - height), 1, 1, depth == 32 ? 4U : 3U, depth == 16 ? 5U : 8U};
}

Info gif_header(Bytes file) {
    Reader header = after_signature(file, sniff_gif, 6, "GIF");
    return {header.le16(), header.le16(), 1, 1, 4, 8};
}

Info psd_header(Bytes file) {
    Reader header = after_signature(file, sniff_psd, 12, "PSD");
    const std::uint32_t channels = header.be16();
    const std::uint32_t height = header.be32();
    const std::uint32_t width = header.be32();
    return {width, height, 1, 1, std::min(channels, 4U), header.be16()};
}

Info hdr_header(Bytes file) {
    Reader header = after_signature(file, sniff_hdr, 0, "Radiance HDR");
    std::string_view text = header.text(std::min(header.left(), hdr_header_size));
    constexpr std::string_view rows_down = "\n\n-Y ";
    const std::size_t start = text.find(rows_down);
    const std::string size(start != std::string_view::npos ? text.substr(start + rows_down.size(), 32) : "");
    Info info{0, 0, 1, 1, 3, 32};
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): nine digits cannot overflow
    if (std::sscanf(size.c_str(), "%9u +X %9u", &info.height, &info.width) != 2) {
        malformed("the header does not end in a size of the form \"-Y height +X width\"");
    }
    return info;
}

bool has_second_frame(Bytes file) {
    Reader gif(file);
    const auto skip_palette = [&](unsigned flags) { gif.skip((flags & 0x80U) != 0 ? 6U << (flags & 7U) : 0); };
    skip_palette(Reader(gif.skip(10).take(3)).u8());
    for (bool seen = false; gif.left() > 0;) {
        const std::uint8_t block = gif.u8();
        if (block == ',') {
            if (std::exchange(seen, true)) {
                return true;
            }
            skip_palette(gif.skip(8).u8());
        } else if (block != '!') {
            break;
        }
        gif.skip(1); // a frame's code size, or an extension's type
        while (const std::uint8_t size = gif.u8()) {
            gif.skip(size);
        }
    }
    return false;
}

bool is_run_length_psd(Bytes file) {
    Reader psd(file);
    psd.skip(psd_header_size);
    for (int section = 0; section < 3; ++section) { // colour mode, resources, layers
        psd.skip(psd.be32());
    }
    return psd.be16() != 0;
}

} // namespace

bool sniff_bmp(Bytes prefix) {
    constexpr std::array<std::uint32_t, 7> header_sizes = {12, 40, 52, 56, 64, 108, 124};
    return starts_with(prefix, "BM") && prefix.size() >= 18 &&
           std::ranges::count(header_sizes, Reader(prefix).skip(14).le32()) > 0;
}

bool sniff_gif(Bytes prefix) {
    return starts_with(prefix, "GIF87a") || starts_with(prefix, "GIF89a");
}

bool sniff_psd(Bytes prefix) {
    return starts_with(prefix, "8BPS");
}

bool sniff_hdr(Bytes prefix) {
    return starts_with(prefix, "#?RADIANCE\n") || starts_with(prefix, "#?RGBE\n");
}

Info describe_bmp(Peeker& file) {
    return bmp_header(file.at(0, 30));
}

Info describe_gif(Peeker& file) {
    return gif_header(file.at(0, 10));
}

Info describe_psd(Peeker& file) {
    return psd_header(file.at(0, psd_header_size));
}

Info describe_hdr(Peeker& file) {
    return hdr_header(file.at(0, hdr_header_size));
}

void decode_bmp(DecodeCx& cx, Image& image) {
    const Info info = bmp_header(cx.bytes());
    // stb misses the last four colours of such a palette.
    if (Reader header(cx.bytes()); header.skip(14).le32() == os2_header_size && header.skip(6).le16() <= 8) {
        unsupported("this BMP has the palette of OS/2; save it again as a Windows BMP, or as PNG");
    }
    load_image(cx, cx.bytes(), info, LARDER_PIXEL_RGBA8, image);
}

void decode_gif(DecodeCx& cx, Image& image) {
    const Info info = gif_header(cx.bytes());
    if (has_second_frame(cx.bytes())) {
        cx.warn("dropped", "this GIF is animated; only its first frame is loaded");
    }
    // Around a frame that is smaller than the canvas, browsers show nothing. stb shows the background colour
    // with red and blue swapped, unless that is colour zero.
    constexpr std::size_t background_colour = 11;
    const Memory file = cx.scratch<std::uint8_t>(cx.bytes().size());
    std::ranges::copy(cx.bytes(), file.begin());
    file[background_colour] = 0;
    load_image(cx, file, info, LARDER_PIXEL_RGBA8, image);
}

void decode_psd(DecodeCx& cx, Image& image) {
    const Info info = psd_header(cx.bytes());
    const bool deep = info.bits_per_channel == 16;
    if (info.channels < 3 || (deep && is_run_length_psd(cx.bytes()))) {
        unsupported("a PSD file must be in RGB mode and, if it has 16 bits, uncompressed; export it as PNG");
    }
    const bool wide = deep && cx.settings<Settings>().keep_16_bits;
    load_image(cx, cx.bytes(), info, wide ? LARDER_PIXEL_RGBA16 : LARDER_PIXEL_RGBA8, image);
}

void decode_hdr(DecodeCx& cx, Image& image) {
    load_image(cx, cx.bytes(), hdr_header(cx.bytes()), LARDER_PIXEL_RGBA32F, image);
    image.colour_space = LARDER_COLOUR_LINEAR;
}

} // namespace larder::image::stb
