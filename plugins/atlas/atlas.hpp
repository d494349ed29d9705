#pragma once

#include <larder/kinds/atlas.h>
#include <larder/sdk/context.hpp>

namespace larder::atlas {

using Atlas = larder_atlas;
using Frame = larder_atlas_frame;
using sdk::Bytes;
using sdk::DecodeCx;

/// What a frame has unless its file says otherwise.
inline constexpr Frame default_frame{.pivot_x = 0.5F, .pivot_y = 0.5F, .duration = 100};

bool lies_on(const larder_page& page, const Frame& frame);
void validate(const Atlas& atlas, const sdk::Reporter& reporter);

bool sniff_json(Bytes prefix);
void decode_json(DecodeCx& cx, Atlas& atlas);

bool sniff_starling(Bytes prefix);
void decode_starling(DecodeCx& cx, Atlas& atlas);

bool sniff_folder(Bytes prefix);
void decode_folder(DecodeCx& cx, Atlas& atlas);

} // namespace larder::atlas
