// The standard kinds. They are the C structs themselves; `larder::view` reads their strings and spans.
#pragma once

#include <larder/kinds/data.h>
#include <larder/kinds/image.h>

namespace larder {

using Binary = larder_binary;
using Text = larder_text;
using Json = larder_json;
using Image = larder_image;
using ImageInfo = larder_image_info;

} // namespace larder
