#pragma once

#include <larder/kinds/font.h>
#include <larder/sdk/context.hpp>

#include <utility>

namespace larder::font {

using Font = larder_font;
using Glyph = larder_glyph;
using KerningPair = larder_kerning_pair;
using sdk::Bytes;
using sdk::DecodeCx;

inline constexpr std::uint32_t last_code_point = 0x10FFFF;
inline constexpr std::uint32_t all_channels =
    LARDER_GLYPH_RED | LARDER_GLYPH_GREEN | LARDER_GLYPH_BLUE | LARDER_GLYPH_ALPHA;

/// What kerning pairs are sorted by.
constexpr std::uint64_t order_of(const KerningPair& pair) {
    return std::uint64_t{pair.first} << 32U | pair.second;
}

void validate(const Font& font, const sdk::Reporter& reporter);

bool sniff_text(Bytes prefix);
void decode_text(DecodeCx& cx, Font& font);

bool sniff_xml(Bytes prefix);
void decode_xml(DecodeCx& cx, Font& font);

bool sniff_json(Bytes prefix);
void decode_json(DecodeCx& cx, Font& font);

bool sniff_binary(Bytes prefix);
void decode_binary(DecodeCx& cx, Font& font);

bool sniff_outlines(Bytes prefix);
void bake(DecodeCx& cx, Font& font);

} // namespace larder::font
