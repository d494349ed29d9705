#pragma once

#include <larder/kinds/palette.h>
#include <larder/sdk/context.hpp>

namespace larder::palette {

using Palette = larder_palette;
using sdk::Bytes;
using sdk::DecodeCx;

bool sniff_gpl(Bytes prefix);
void decode_gpl(DecodeCx& cx, Palette& palette);

bool sniff_jasc(Bytes prefix);
void decode_jasc(DecodeCx& cx, Palette& palette);

bool sniff_hex(Bytes prefix);
void decode_hex(DecodeCx& cx, Palette& palette);

bool sniff_json(Bytes prefix);
void decode_json(DecodeCx& cx, Palette& palette);

} // namespace larder::palette
