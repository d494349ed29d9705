// The standard kinds. They are the C structs themselves; `larder::view` reads their strings and spans.
#pragma once

#include <larder/kinds/data.h>
#include <larder/kinds/image.h>
#include <larder/kinds/material.h>
#include <larder/kinds/model.h>

namespace larder {

using Binary = larder_binary;
using Text = larder_text;
using Json = larder_json;
using Image = larder_image;
using ImageInfo = larder_image_info;
using Material = larder_material;
using Model = larder_model;

} // namespace larder
