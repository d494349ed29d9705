#include "report/picture.hpp"
#include "report/preview.hpp"
#include "text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace larder::cli::report {
namespace {

struct Placed {
    const larder_glyph* glyph;
    double x;
    double y;
};

// A phrase if the font has its letters, and otherwise the first glyphs that it has.
std::vector<const larder_glyph*> specimen(const Font& font) {
    constexpr std::string_view phrase = "Quick brown fox";
    std::vector<const larder_glyph*> glyphs;
    for (const char letter : phrase) {
        glyphs.push_back(larder_font_glyph(&font, static_cast<std::uint32_t>(letter)));
    }
    if (std::ranges::count(glyphs, nullptr) == 0) {
        return glyphs;
    }
    glyphs.clear();
    for (const larder_glyph& glyph : view(font.glyphs)) {
        if (glyph.width > 0 && glyph.code_point != LARDER_MISSING_GLYPH && glyphs.size() < 10) {
            glyphs.push_back(&glyph);
        }
    }
    return glyphs;
}

// Those that have ink, with the top left corner of it all at zero.
std::vector<Placed> set_line(const Font& font) {
    std::vector<Placed> line;
    double pen = 0;
    std::uint32_t previous = 0;
    for (const larder_glyph* glyph : specimen(font)) {
        pen += larder_font_kerning(&font, std::exchange(previous, glyph->code_point), glyph->code_point);
        if (glyph->width > 0 && std::isfinite(pen + glyph->offset_x + glyph->offset_y)) {
            line.push_back({glyph, std::round(pen + glyph->offset_x), std::round(glyph->offset_y)});
        }
        pen += glyph->advance;
    }
    if (!line.empty()) {
        const double left = std::ranges::min(line, {}, &Placed::x).x;
        const double top = std::ranges::min(line, {}, &Placed::y).y;
        for (Placed& placed : line) {
            placed = {placed.glyph, placed.x - left, placed.y - top};
        }
    }
    return line;
}

Rgba ink(const Font& font, const larder_glyph& glyph, Rgba stored) {
    const bool packed = std::has_single_bit(glyph.channels);
    const bool has_alpha = font.alpha != LARDER_FONT_CHANNEL_ONE && font.alpha != LARDER_FONT_CHANNEL_ZERO;
    if (font.style == LARDER_FONT_BITMAP && !packed && has_alpha) {
        return stored;
    }
    std::uint8_t value = stored[packed ? std::countr_zero(glyph.channels) % 4 : (has_alpha ? 3 : 0)];
    if (font.style == LARDER_FONT_MSDF || font.style == LARDER_FONT_MTSDF) {
        value = std::clamp(stored[2], std::min(stored[0], stored[1]), std::max(stored[0], stored[1]));
    }
    if (font.style != LARDER_FONT_BITMAP) {
        const float coverage = (static_cast<float>(value) - 127.5F) * font.distance_range + 127.5F;
        value = static_cast<std::uint8_t>(coverage > 0 ? std::min(coverage, 255.0F) : 0);
    }
    return {255, 255, 255, value};
}

// `step` pixels of the font go to one of the picture.
void stamp(const Font& font, const Placed& placed, const Image& image, double step, Picture& picture) {
    const larder_glyph& glyph = *placed.glyph;
    const larder_page& page = font.pages.data[glyph.page];
    for (std::uint32_t y = 0; y < picture.height; ++y) {
        for (std::uint32_t x = 0; x < picture.width; ++x) {
            const double column = x * step - placed.x;
            const double row = y * step - placed.y;
            if (column < 0 || column >= glyph.width || row < 0 || row >= glyph.height) {
                continue;
            }
            // Import settings may have given the image another size than the page's.
            const std::uint64_t across = (glyph.x + static_cast<std::uint64_t>(column)) * image.width;
            const std::uint64_t down = (glyph.y + static_cast<std::uint64_t>(row)) * image.height;
            const Rgba colour = ink(font, glyph,
                                    texel(image, static_cast<std::uint32_t>(across / page.width),
                                          static_cast<std::uint32_t>(down / page.height)));
            if (colour[3] > picture.at(x, y)[3]) {
                picture.at(x, y) = colour;
            }
        }
    }
}

void draw_specimen(const Subject& subject, const Font& font, Preview& preview) {
    std::vector<Placed> line = set_line(font);
    if (line.empty()) {
        preview.note = "It has no glyph to draw.";
        return;
    }

    double width = 0;
    double height = 0;
    for (const auto& [glyph, x, y] : line) {
        width = std::max(width, x + glyph->width);
        height = std::max(height, y + glyph->height);
    }
    constexpr std::uint32_t longest = 768;
    const double step = std::ceil(std::max({width, height, 1.0}) / longest);
    const auto scaled = [&](double length) {
        return std::max(static_cast<std::uint32_t>(std::ceil(length / step)), 1U);
    };
    Picture canvas(scaled(width), scaled(height));

    std::ranges::sort(line, {}, [](const Placed& placed) { return placed.glyph->page; });
    Asset<Image> image;
    for (std::uint32_t loaded = LARDER_NO_INDEX; const Placed& placed : line) {
        if (std::exchange(loaded, placed.glyph->page) != placed.glyph->page) {
            image = page_image(subject, font.pages.data[loaded], preview);
        }
        if (!image) {
            return;
        }
        stamp(font, placed, *image, step, canvas);
    }
    preview.drawing.emplace_back("specimen", picture(canvas.image(), longest));
}

} // namespace

void draw(const Subject& subject, const Font& font, Preview& preview) {
    preview.caption = counted(font.glyphs.count, "glyph");
    preview.facts = {{"Name", std::string(view(font.name))},
                     {"Size", fmt::format("{:g} px, on lines of {:g}", font.size, font.line_height)},
                     {"Glyphs", std::to_string(font.glyphs.count)},
                     {"Pages", std::to_string(font.pages.count)}};
    draw_specimen(subject, font, preview);
}

} // namespace larder::cli::report
