#pragma once

#include <larder/kinds/image.h>
#include <larder/kinds/page.h>
#include <larder/sdk/context.hpp>

#include <vector>

namespace larder::sheets {

inline constexpr std::uint32_t largest_page = 16384;

struct PackOptions {
    std::uint32_t max_size = 0; ///< of a page's sides; at most `largest_page`
    std::uint32_t padding = 0;  ///< between boxes; at most `max_size`
    bool power_of_two = false;  ///< `max_size` must then be one
};

/// A size, at most that of a page, and the place that packing gives it. An empty box stays at the origin.
struct Box {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::uint32_t page = 0;
    std::uint32_t x = 0;
    std::uint32_t y = 0;
};

/// An RGBA8 image being made, which starts transparent.
struct Canvas {
    larder_image* image;
    std::span<std::uint8_t> pixels;

    std::uint8_t* at(std::size_t x, std::size_t y) const { return &pixels[(y * image->width + x) * 4]; }
};

struct Packed {
    larder_pages pages;
    std::vector<Canvas> canvases;
};

/// Places the boxes, the same way on every machine, and adds the pages to the asset as the parts "page0",
/// "page1" and so on.
Packed pack(const sdk::DecodeCx& cx, std::span<Box> boxes, const PackOptions& options);

} // namespace larder::sheets
