// An outline font, drawn once onto pages.
#include "kerning.hpp"

#include <pack.hpp>

#include <unordered_map>

namespace larder::font {
namespace {

using std::uint32_t;

std::uint64_t big_endian(Bytes bytes, std::size_t offset, std::size_t size) {
    std::uint64_t value = 0;
    for (std::size_t i = offset; i < offset + size; ++i) {
        value = value << 8U | (i < bytes.size() ? bytes[i] : 0U);
    }
    return value;
}

// FreeType passes over a table that reaches past the end, and the font would quietly lose it.
void refuse_if_cut_short(Bytes file) {
    const std::uint64_t tables = sdk::as_text(file).starts_with("ttcf") ? 0 : big_endian(file, 4, 2);
    for (std::size_t entry = 12; entry < 12 + 16 * tables; entry += 16) {
        if (entry + 16 > file.size() ||
            big_endian(file, entry + 8, 4) + big_endian(file, entry + 12, 4) > file.size()) {
            throw sdk::Error("parse", "the font is cut short or damaged: a table reaches past its end");
        }
    }
}

void warn_of_absent(const DecodeCx& cx, std::span<const uint32_t> wanted, std::span<const Character> present) {
    constexpr std::size_t most_named = 8;
    std::size_t count = 0;
    std::string names;
    for (const uint32_t code_point : wanted) {
        if (!std::ranges::binary_search(present, code_point, {}, &Character::code_point) &&
            ++count <= most_named) {
            names += ' ' + name_of(code_point);
        }
    }
    if (count > 0) {
        cx.warn("unknown-name", "the font lacks " + std::to_string(count) + " of the characters asked for:" +
                                    names + (count > most_named ? " ..." : ""));
    }
}

std::vector<Character> choose_characters(const DecodeCx& cx, const Face& face, const Settings& settings) {
    std::vector<Character> chosen = face.characters();
    const std::vector<uint32_t> named = wanted_characters(settings);
    std::vector<CodeRange> ranges = wanted_ranges(settings);
    warn_of_absent(cx, named, chosen);
    if (!named.empty() || !ranges.empty()) {
        std::ranges::sort(ranges, {}, &CodeRange::first);
        std::vector<Character> kept;
        auto range = ranges.begin();
        for (const Character& character : chosen) {
            range = std::find_if(range, ranges.end(),
                                 [&](CodeRange next) { return next.last >= character.code_point; });
            if ((range != ranges.end() && range->first <= character.code_point) ||
                std::ranges::binary_search(named, character.code_point)) {
                kept.push_back(character);
            }
        }
        chosen = std::move(kept);
    }
    if (chosen.empty()) {
        throw sdk::Error("parse", "the font has no characters, or none of those asked for");
    }
    chosen.push_back({LARDER_MISSING_GLYPH, 0});
    return chosen;
}

// White all over, so that filtering darkens no edges.
void whiten(const sheets::Canvas& canvas) {
    constexpr std::uint8_t clear_white[] = {255, 255, 255, 0};
    for (std::size_t i = 0; i < canvas.pixels.size(); i += 4) {
        std::ranges::copy(clear_white, &canvas.pixels[i]);
    }
}

void paint(const Drawing& drawing, const sheets::Box& box, const sheets::Canvas& canvas) {
    for (std::size_t y = 0; y < box.height; ++y) {
        std::uint8_t* row = canvas.at(box.x, box.y + y);
        for (std::size_t x = 0; x < box.width; ++x) {
            row[x * 4 + 3] = drawing.pixels[y * box.width + x];
        }
    }
}

} // namespace

bool sniff_outlines(Bytes prefix) {
    const std::string_view magic = sdk::as_text(prefix).substr(0, 4);
    return magic == std::string_view("\0\1\0\0", 4) || magic == "OTTO" || magic == "true" || magic == "ttcf";
}

void bake(DecodeCx& cx, Font& font) {
    if (!sniff_outlines(cx.bytes())) { // FreeType would try a dozen other formats
        throw sdk::Error("parse", "it is not a TrueType or OpenType font");
    }
    refuse_if_cut_short(cx.bytes());
    const auto& settings = cx.settings<Settings>();
    const Face face(cx, settings);
    const std::vector<Character> characters = choose_characters(cx, face, settings);

    std::unordered_map<uint32_t, std::size_t> drawn; // characters may share a glyph
    std::vector<Drawing> drawings;
    std::vector<sheets::Box> boxes;
    for (const Character& character : characters) {
        if (drawn.emplace(character.glyph, drawings.size()).second) {
            cx.stop_if_cancelled();
            const Glyph& glyph = drawings.emplace_back(face.draw(character)).glyph;
            boxes.push_back({glyph.width, glyph.height});
        }
    }

    const sheets::Packed packed = sheets::pack(cx, boxes, {.max_size = settings.max_page_size, .padding = 1});
    std::ranges::for_each(packed.canvases, whiten);
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        paint(drawings[i], boxes[i], packed.canvases[boxes[i].page]);
    }

    face.describe(font);
    font.pages = packed.pages;
    font.red = font.green = font.blue = LARDER_FONT_CHANNEL_ONE;
    if (settings.rendering == LARDER_FONT_RENDER_SDF) {
        font.style = LARDER_FONT_SDF;
        font.distance_range = 2 * static_cast<float>(settings.spread);
    }
    font.glyphs = cx.keep(characters | std::views::transform([&](const Character& character) {
                              const std::size_t index = drawn.at(character.glyph);
                              Glyph glyph = drawings[index].glyph;
                              glyph.code_point = character.code_point;
                              glyph.page = boxes[index].page;
                              glyph.x = boxes[index].x;
                              glyph.y = boxes[index].y;
                              return glyph;
                          }));
    font.kerning = cx.keep(read_kerning(face, characters));
}

} // namespace larder::font
