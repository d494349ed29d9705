// The kinds' invariants, and the import settings, which apply alike to what any format decodes.
#pragma once

#include "image.hpp"

namespace larder::image {

void validate(const Image& image, const sdk::ValidateCx& cx);
void validate_info(const Info& info, const sdk::Reporter& reporter);
void adjust(DecodeCx& cx, Image& image);

// The steps of `adjust`. The first two work in place.

void flip(Image& image);
void premultiply(Image& image);
/// Scales the top level to these sides, and makes each further level from the one before.
void resample(const DecodeCx& cx, Image& image, std::uint32_t width, std::uint32_t height, std::uint32_t levels,
              bool alpha_is_coverage);
void compress(const DecodeCx& cx, Image& image, larder_pixel_format format);

} // namespace larder::image
