// The standard kinds. They are the C structs themselves; `larder::view` reads their strings and spans.
#pragma once

#include <larder/kinds/atlas.h>
#include <larder/kinds/audio.h>
#include <larder/kinds/data.h>
#include <larder/kinds/font.h>
#include <larder/kinds/image.h>
#include <larder/kinds/material.h>
#include <larder/kinds/model.h>
#include <larder/kinds/palette.h>

namespace larder {

using Binary = larder_binary;
using Text = larder_text;
using Json = larder_json;
using Image = larder_image;
using ImageInfo = larder_image_info;
using Material = larder_material;
using Model = larder_model;
using Palette = larder_palette;
using Atlas = larder_atlas;
using Font = larder_font;
using Sound = larder_sound;
using Music = larder_music;

} // namespace larder
