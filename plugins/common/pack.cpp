#include "pack.hpp"

// The library is given one box at a time, in our order: its own sort differs between C libraries.
#define STB_RECT_PACK_IMPLEMENTATION
#define STBRP_STATIC
#include <stb_rect_pack.h>

#include <bit>
#include <cmath>
#include <tuple>

namespace larder::sheets {
namespace {

// Pages are filled from the top, so this is the width that makes one about square.
std::uint32_t page_width(std::span<Box* const> boxes, const PackOptions& options) {
    std::uint64_t area = 0;
    std::uint64_t widest = 1;
    for (const Box* box : boxes) {
        area += std::uint64_t{box->width + options.padding} * (box->height + options.padding);
        widest = std::max<std::uint64_t>(widest, box->width);
    }
    const auto side = std::max(widest, static_cast<std::uint64_t>(std::sqrt(static_cast<double>(area)) * 1.05));
    return static_cast<std::uint32_t>(
        std::min<std::uint64_t>(options.power_of_two ? std::bit_ceil(side) : side, options.max_size));
}

// Places boxes until one does not fit, drops those from `waiting`, and returns the extent of the page.
Box fill_page(std::span<Box*>& waiting, std::uint32_t page, std::uint32_t width, const PackOptions& options) {
    // Each box carries its padding to the right and below, which may hang over the edge.
    const auto padded = [&](std::uint32_t side) { return static_cast<int>(side + options.padding); };
    std::vector<stbrp_node> nodes(width + options.padding);
    stbrp_context skyline;
    stbrp_init_target(&skyline, padded(width), padded(options.max_size), nodes.data(), padded(width));

    Box extent{1, 1};
    for (; !waiting.empty(); waiting = waiting.subspan(1)) {
        Box& box = *waiting.front();
        stbrp_rect rect{.w = padded(box.width), .h = padded(box.height)};
        if (stbrp_pack_rects(&skyline, &rect, 1) == 0) {
            break;
        }
        box = {box.width, box.height, page, static_cast<std::uint32_t>(rect.x),
               static_cast<std::uint32_t>(rect.y)};
        extent = {std::max(extent.width, box.x + box.width), std::max(extent.height, box.y + box.height)};
    }
    return options.power_of_two ? Box{std::bit_ceil(extent.width), std::bit_ceil(extent.height)} : extent;
}

} // namespace

Packed pack(const sdk::DecodeCx& cx, std::span<Box> boxes, const PackOptions& options) {
    std::vector<Box*> order;
    for (Box& box : boxes) {
        if (box.width > 0 && box.height > 0) {
            order.push_back(&box);
        }
    }
    std::ranges::sort(order, [](const Box* a, const Box* b) {
        return std::tie(b->height, b->width, a) < std::tie(a->height, a->width, b);
    });
    const std::uint32_t width = page_width(order, options);

    std::vector<larder_page> pages;
    std::vector<Canvas> canvases;
    for (std::span<Box*> waiting = order; !waiting.empty() || pages.empty();) {
        cx.stop_if_cancelled();
        const Box extent = fill_page(waiting, static_cast<std::uint32_t>(pages.size()), width, options);
        const std::string label = "page" + std::to_string(pages.size());
        const auto pixels = cx.allocate<std::uint8_t>(std::uint64_t{extent.width} * extent.height * 4, 0, 16);
        auto& image = cx.add_part<larder_image>(label);
        image = {.width = extent.width,
                 .height = extent.height,
                 .levels = 1,
                 .layers = 1,
                 .pixels = {pixels.data(), pixels.size()}};
        canvases.push_back({&image, pixels});
        pages.push_back({cx.refer<larder_image>({}, {.label = label}), extent.width, extent.height});
    }
    return {cx.keep(pages), std::move(canvases)};
}

} // namespace larder::sheets
