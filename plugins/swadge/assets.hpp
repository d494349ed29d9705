// Reading the firmware's files back.
#pragma once

#include <larder/kinds/font.h>
#include <larder/kinds/image.h>
#include <larder/sdk/context.hpp>

namespace larder::swadge {

void decode_wsg(sdk::DecodeCx& cx, larder_image& image);
void describe_wsg(sdk::DecodeCx& cx, larder_image_info& info);
bool sniff_font(sdk::Bytes prefix);
void decode_font(sdk::DecodeCx& cx, larder_font& font);

inline larder_image flat_image(std::uint32_t width, std::uint32_t height, sdk::Bytes rgba) {
    return {.width = width, .height = height, .levels = 1, .layers = 1, .pixels = {rgba.data(), rgba.size()}};
}

} // namespace larder::swadge
