// A firmware font: the height, then for each character from the space on a width and a bitmap.
#include "assets.hpp"

namespace larder::swadge {
namespace {

using sdk::Bytes;

constexpr std::uint32_t most_glyphs = 96;
constexpr std::uint32_t spacing = 1; // that the firmware leaves between glyphs and between lines
constexpr std::string_view page_label = "page0";

struct Strip {
    std::vector<larder_glyph> glyphs;
    std::vector<Bytes> bitmaps;
    std::uint32_t width = 0;
};

std::size_t bitmap_size(std::size_t width, std::size_t height) {
    return ((width * height) + 7) / 8;
}

Strip lay_out(const sdk::DecodeCx& cx, Bytes rest, std::uint32_t height) {
    Strip strip;
    for (std::uint32_t index = 0; index < most_glyphs && !rest.empty(); ++index) {
        const std::uint32_t width = rest.front();
        const std::size_t size = bitmap_size(width, height);
        if (size >= rest.size()) {
            throw sdk::Error("parse", "the file is cut short in glyph " + std::to_string(index + 1));
        }
        strip.glyphs.push_back(
            {.code_point = ' ' + index,
             .x = width > 0 ? strip.width : 0,
             .width = width,
             .height = width > 0 ? height : 0,
             .advance = static_cast<float>(width + spacing),
             .channels = LARDER_GLYPH_RED | LARDER_GLYPH_GREEN | LARDER_GLYPH_BLUE | LARDER_GLYPH_ALPHA});
        strip.bitmaps.push_back(rest.subspan(1, size));
        strip.width += width + spacing;
        rest = rest.subspan(1 + size);
    }
    if (!rest.empty()) {
        cx.warn("glyph-count", "what follows the 96th glyph is ignored, as it is by the firmware");
    }
    return strip;
}

// White, with the ink as its alpha.
larder_image draw(const sdk::DecodeCx& cx, const Strip& strip, std::uint32_t height) {
    const auto pixels =
        cx.allocate<std::uint8_t>(std::uint64_t{strip.width} * height * 4, LARDER_MEMORY_UNINITIALISED, 16);
    for (std::size_t at = 0; at < pixels.size(); ++at) {
        pixels[at] = at % 4 == 3 ? 0 : 255;
    }
    for (std::size_t i = 0; i < strip.glyphs.size(); ++i) {
        const larder_glyph& glyph = strip.glyphs[i];
        for (std::uint32_t bit = 0; bit < glyph.width * glyph.height; ++bit) {
            const std::size_t pixel =
                (std::size_t{bit / glyph.width} * strip.width) + glyph.x + (bit % glyph.width);
            pixels[(pixel * 4) + 3] = (strip.bitmaps[i][bit / 8] >> (bit % 8) & 1U) != 0 ? 255 : 0;
        }
    }
    return flat_image(strip.width, height, pixels);
}

} // namespace

// There is no signature, but the first glyph is the space, and so is blank.
bool sniff_font(Bytes prefix) {
    const std::size_t size = prefix.size() > 2 ? bitmap_size(prefix[1], prefix[0]) : 0;
    return size > 0 && size <= prefix.size() - 2 &&
           std::ranges::all_of(prefix.subspan(2, size), [](std::uint8_t bits) { return bits == 0; });
}

void decode_font(sdk::DecodeCx& cx, larder_font& font) {
    const Bytes file = cx.bytes();
    if (file.size() < 2 || file.front() == 0) {
        throw sdk::Error("parse", "this is no Swadge font: it has no glyph, or no height");
    }
    if (std::ranges::min(file) >= '\t') { // other games describe their fonts in `.font` files
        throw sdk::Error("parse", "this is no Swadge font: it is text");
    }
    const std::uint32_t height = file.front();
    const Strip strip = lay_out(cx, file.subspan(1), height);
    cx.add_part<larder_image>(page_label) = draw(cx, strip, height);
    const larder_page page{cx.refer<larder_image>({}, {.label = page_label}), strip.width, height};

    font.size = font.baseline = static_cast<float>(height);
    font.line_height = static_cast<float>(height + spacing);
    font.red = font.green = font.blue = LARDER_FONT_CHANNEL_ONE;
    font.pages = cx.keep(std::array{page});
    font.glyphs = cx.keep(strip.glyphs);
}

} // namespace larder::swadge
