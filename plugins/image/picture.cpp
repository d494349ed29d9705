#include "picture.hpp"

#include "kind/kind.hpp"

namespace larder::image {

Upright::Upright(const Image& image) : image_(image) {
    if (image.bottom_up) {
        copy_.assign(image.pixels.data, image.pixels.data + image.pixels.count);
        image_.pixels.data = copy_.data();
        flip(image_);
    }
}

Upright picture_for(const EncodeCx& cx, const Image& image, const PictureFormat& format) {
    const auto refuse_if = [&](bool lost, const std::string& what) {
        if (lost) {
            unsupported(format.name + " cannot hold " + what + "; DDS can");
        }
    };
    const bool deep = image.format == LARDER_PIXEL_RGBA16 && format.has_16_bits;
    refuse_if(image.format != LARDER_PIXEL_RGBA8 && !deep, name_of(image.format) + " pixels");
    refuse_if(image.levels > 1, "mip levels");
    refuse_if(image.layers > 1, "layers");
    refuse_if(image.premultiplied, "premultiplied alpha");
    refuse_if(std::max(image.width, image.height) > format.max_side,
              "a side of more than " + std::to_string(format.max_side) + " pixels");
    if (image.colour_space != LARDER_COLOUR_SRGB && !format.has_colour_space) {
        warn_of_lost_colour_space(cx, format.name);
    }
    return Upright(image);
}

void warn_of_lost_colour_space(const EncodeCx& cx, const std::string& format) {
    cx.warn("dropped",
            format + " does not record this image's colour space; give it in the setting colour_space");
}

} // namespace larder::image
