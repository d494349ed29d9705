// Reading the firmware's files back.
#pragma once

#include <larder/kinds/image.h>
#include <larder/sdk/context.hpp>

namespace larder::swadge {

void decode_wsg(sdk::DecodeCx& cx, larder_image& image);
void describe_wsg(sdk::DecodeCx& cx, larder_image_info& info);

} // namespace larder::swadge
