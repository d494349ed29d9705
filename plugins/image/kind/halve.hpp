#pragma once

#include "image.hpp"

namespace larder::image {

/// Averages each 2 x 2 of RGBA8 pixels. Most mip levels are made so, and a general resizer is far slower at it.
void halve(const Surface& from, const Surface& to, larder_colour_space colour_space, bool weigh_by_alpha);

} // namespace larder::image
