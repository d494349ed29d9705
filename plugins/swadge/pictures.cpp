// The processors that start from an image.
#include "heatshrink.hpp"
#include "palette.hpp"
#include "processors.hpp"

#include <larder/kinds/image.h>

#include <numeric>
#include <random>

namespace larder::swadge {
namespace {

using Rgba = std::array<std::uint8_t, 4>;

class Picture {
public:
    explicit Picture(const ProcessCx& cx) : image_(cx.decode<larder_image>()) {
        if (image_.format != LARDER_PIXEL_RGBA8) {
            throw sdk::Error("unsupported", "its pixels are not 8-bit colour; save it as a PNG");
        }
    }

    std::uint32_t width() const { return image_.width; }
    std::uint32_t height() const { return image_.height; }

    /// Counted from the top.
    std::span<const Rgba> row(std::size_t y) const {
        const std::size_t stored = image_.bottom_up != 0 ? height() - 1 - y : y;
        return {reinterpret_cast<const Rgba*>(image_.pixels.data) + (stored * width()), width()};
    }

private:
    const larder_image& image_;
};

void quantise(const Picture& picture, std::uint8_t* out) {
    using palette::nearest_level;
    for (std::size_t y = 0; y < picture.height(); ++y) {
        for (const auto& [red, green, blue, alpha] : picture.row(y)) {
            *out++ = palette::index_of(nearest_level(red), nearest_level(green), nearest_level(blue), alpha);
        }
    }
}

// The same for every run and every standard library, which std::shuffle is not.
std::vector<std::uint32_t> scattered_order(std::size_t count) {
    std::vector<std::uint32_t> order(count);
    std::iota(order.begin(), order.end(), 0U);
    std::mt19937 random;
    for (; count > 1; --count) {
        std::swap(order[count - 1], order[static_cast<std::size_t>(std::uint64_t{random()} * count >> 32U)]);
    }
    return order;
}

// Each pixel hands what its colour lost to the neighbours that have not had their turn.
void dither(const Picture& picture, std::uint8_t* out) {
    struct Cell {
        std::array<std::int16_t, 3> error{};
        bool waiting = false;
    };
    // A border of cells that are not waiting gives every pixel eight neighbours.
    const std::ptrdiff_t stride = std::ptrdiff_t{picture.width()} + 2;
    std::vector<Cell> cells(static_cast<std::size_t>(stride) * (picture.height() + 2));
    const auto cell_at = [&](std::uint32_t x, std::uint32_t y) {
        return cells.data() + ((y + 1) * stride) + x + 1;
    };
    for (std::uint32_t y = 0; y < picture.height(); ++y) {
        std::fill_n(cell_at(0, y), picture.width(), Cell{.waiting = true});
    }
    const std::array<std::pair<std::ptrdiff_t, int>, 8> neighbours = {{{-stride - 1, 1},
                                                                       {-stride, 2},
                                                                       {-stride + 1, 1},
                                                                       {-1, 2},
                                                                       {1, 2},
                                                                       {stride - 1, 1},
                                                                       {stride, 2},
                                                                       {stride + 1, 1}}};

    for (const std::uint32_t index : scattered_order(std::size_t{picture.width()} * picture.height())) {
        const std::uint32_t x = index % picture.width();
        const std::uint32_t y = index / picture.width();
        const Rgba& pixel = picture.row(y)[x];
        Cell* const cell = cell_at(x, y);
        cell->waiting = false;

        std::array<int, 3> level{};
        for (std::size_t c = 0; c < level.size(); ++c) {
            level[c] = palette::nearest_level(
                static_cast<std::uint8_t>(std::clamp(pixel[c] + cell->error[c], 0, 255)));
        }
        out[index] = palette::index_of(level[0], level[1], level[2], pixel[3]);

        int total = 0;
        for (const auto& [offset, weight] : neighbours) {
            total += cell[offset].waiting ? weight : 0;
        }
        for (const auto& [offset, weight] : neighbours) {
            for (std::size_t c = 0; cell[offset].waiting && c < level.size(); ++c) {
                // The share plus a half, truncated towards zero.
                const int lost = pixel[c] - (level[c] * palette::step);
                cell[offset].error[c] = static_cast<std::int16_t>(((2 * lost * weight) + total) / (2 * total));
            }
        }
    }
}

bool is_ink(const Rgba& pixel) {
    return (pixel[0] | pixel[1] | pixel[2]) == 0;
}

void put_glyph(Buffer& out, const Picture& picture, std::size_t left, std::size_t width) {
    out.push_back(static_cast<std::uint8_t>(fitting("a glyph's width", width, UINT8_MAX)));
    std::size_t bit = 0;
    for (std::size_t y = 0; y + 2 < picture.height(); ++y) {
        for (const Rgba& pixel : picture.row(y).subspan(left, width)) {
            if (bit % 8 == 0) {
                out.push_back(0);
            }
            out.back() |= static_cast<std::uint8_t>(unsigned{is_ink(pixel)} << (bit++ % 8));
        }
    }
}

} // namespace

void process_wsg(ProcessCx& cx, const WsgOptions& options) {
    const Picture picture(cx);
    Buffer sides;
    put_big_endian(sides, fitting("the width", picture.width(), UINT16_MAX), 2);
    put_big_endian(sides, fitting("the height", picture.height(), UINT16_MAX), 2);
    Buffer payload(sides.size() + (std::size_t{picture.width()} * picture.height()));
    (options.dither ? dither : quantise)(picture, std::ranges::copy(sides, payload.data()).out);
    cx.write(heatshrink::compress(payload));
}

void process_gs(ProcessCx& cx) {
    const Picture picture(cx);
    Buffer out;
    for (const std::uint32_t side : {fitting("the width", picture.width(), UINT16_MAX),
                                     fitting("the height", picture.height(), UINT16_MAX)}) {
        out.push_back(static_cast<std::uint8_t>(side));
        out.push_back(static_cast<std::uint8_t>(side >> 8U));
    }
    for (std::size_t y = picture.height(); y-- > 0;) {
        for (const Rgba& pixel : picture.row(y)) {
            out.push_back(static_cast<std::uint8_t>((pixel[0] + pixel[1] + pixel[2] + 1) / 3));
        }
    }
    cx.write(out);
}

void process_font(ProcessCx& cx) {
    const Picture picture(cx);
    if (picture.height() < 3) {
        throw sdk::Error("parse", "a font needs at least three rows: its glyphs, a gap and the row of markers");
    }
    Buffer out = {static_cast<std::uint8_t>(fitting("the glyphs' height", picture.height() - 2, UINT8_MAX))};

    const std::span<const Rgba> markers = picture.row(picture.height() - 1);
    std::size_t count = 0;
    // A marker that starts in the last column is no glyph.
    for (auto start = std::ranges::find_if(markers, is_ink); markers.end() - start > 1; ++count) {
        const auto end = std::find_if_not(start, markers.end(), is_ink);
        put_glyph(out, picture, static_cast<std::size_t>(start - markers.begin()),
                  static_cast<std::size_t>(end - start));
        start = std::find_if(end, markers.end(), is_ink);
    }
    if (count != 95 && count != 96) {
        cx.warn("glyph-count", "its bottom row marks " + std::to_string(count) +
                                   " glyphs; a font has 95, from space to ~, and may have one more");
    }
    cx.write(out);
}

} // namespace larder::swadge
