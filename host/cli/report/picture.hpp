// Small pictures for the page.
#pragma once

#include "report/texels.hpp"

#include <string>
#include <vector>

namespace larder::cli::report {

struct Picture {
    Picture(std::uint32_t columns, std::uint32_t rows)
        : width(columns), height(rows), pixels(std::size_t{columns} * rows) {}

    Rgba& at(std::uint32_t x, std::uint32_t y) { return pixels[std::size_t{y} * width + x]; }
    /// Points into this.
    larder_image image() const;

    std::uint32_t width;
    std::uint32_t height;
    std::vector<Rgba> pixels;
};

/// The image as a `data:` URL, with neither side above `side`. Pixel art that fits loses nothing.
std::string thumbnail(const larder_image& image, std::uint32_t side);

} // namespace larder::cli::report
