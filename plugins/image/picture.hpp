// What the encoders have in common.
#pragma once

#include "image.hpp"

#include <vector>

namespace larder::image {

/// An image with its top row first, copied only if it was the other way up.
class Upright {
public:
    explicit Upright(const Image& image);
    Upright(const Upright&) = delete;
    Upright& operator=(const Upright&) = delete;
    ~Upright() = default;

    const Image& operator*() const { return image_; }
    const Image* operator->() const { return &image_; }

private:
    Image image_;
    std::vector<std::uint8_t> copy_;
};

/// A format that holds one picture with straight alpha.
struct PictureFormat {
    std::string name;
    std::uint32_t max_side = LARDER_IMAGE_MAX_SIDE;
    bool has_16_bits = false;
    bool has_colour_space = false;
};

/// Refuses an image of which the format would lose something.
Upright picture_for(const EncodeCx& cx, const Image& image, const PictureFormat& format);

void warn_of_lost_colour_space(const EncodeCx& cx, const std::string& format);

} // namespace larder::image
