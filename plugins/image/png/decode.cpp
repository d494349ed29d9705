// Inflates all of a PNG's rows at once, then unfilters and expands them a few at a time, while they are in
// cache.
#include "formats.hpp"
#include "inflate.hpp"
#include "png/expand.hpp"
#include "png/unfilter.hpp"

namespace larder::image::png {
namespace {

// The pixels that are stored together: all of them, or one of Adam7's seven lattices.
struct Pass {
    std::uint32_t left, top, across, down;

    std::size_t columns(const Header& header) const { return (header.width + across - 1 - left) / across; }
    std::size_t rows(const Header& header) const {
        return columns(header) == 0 ? 0 : (header.height + down - 1 - top) / down;
    }
    std::uint64_t stored_size(const Header& header) const {
        return std::uint64_t{rows(header)} * (1 + header.row_size(columns(header)));
    }
};

std::span<const Pass> passes_of(const Header& header) {
    static constexpr Pass whole[] = {{0, 0, 1, 1}};
    static constexpr Pass adam7[] = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                     {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    return header.interlaced ? std::span<const Pass>(adam7) : whole;
}

Memory scratch_with_margins(const DecodeCx& cx, std::uint64_t size) {
    return cx.scratch<std::uint8_t>(size + 2 * row_margin).subspan(row_margin, static_cast<std::size_t>(size));
}

std::uint8_t* inflate_rows(const DecodeCx& cx, Bytes compressed, std::uint64_t expected) {
    Memory rows = scratch_with_margins(cx, expected);
    auto size = inflate(compressed, rows);
    if (!size) {
        constexpr std::uint64_t tolerance = 1U << 20U;
        rows = scratch_with_margins(cx, 2 * expected + tolerance);
        size = inflate(compressed, rows);
        if (!size) {
            malformed("the file holds far more pixels than its header says");
        }
        cx.warn("dropped", "the file holds " +
                               std::to_string(*size - std::min<std::uint64_t>(*size, expected)) +
                               " bytes of pixels beyond its last row");
    }
    if (*size < expected) {
        malformed("the pixels end before the last row");
    }
    return rows.data();
}

class RowDecoder {
public:
    RowDecoder(const DecodeCx& cx, const File& file, const Surface& target, bool wide)
        : cx_(cx),
          header_(file.header),
          target_(target),
          pixel_size_(wide ? 8 : 4),
          step_(header_.row_size(1)),
          expand_(file, wide),
          unfilter_band_(vector_unfilter(step_)) {
        // One allocation: a row of zeroes to stand above the first, a band, and a row of a lattice.
        const std::size_t stride = band_stride(header_.row_size(header_.width));
        const std::size_t band_size = unfilter_band_ != nullptr ? band_rows * stride : 0;
        const std::size_t lattice_size = header_.interlaced ? header_.width * pixel_size_ : 0;
        zeroes_ = scratch_with_margins(cx, stride + band_size + lattice_size).data();
        band_ = zeroes_ + stride;
        lattice_row_ = band_ + band_size;
        std::memset(zeroes_, 0, stride);
    }

    void decode(const Pass& pass, std::uint8_t* stored) {
        const std::size_t columns = pass.columns(header_);
        const std::size_t rows = pass.rows(header_);
        const std::size_t size = header_.row_size(columns);
        for (std::size_t y = 0; y < rows; ++y) {
            if (stored[y * (size + 1)] > paeth) {
                malformed("a row of pixels names an unknown filter");
            }
        }

        const std::uint8_t* above = zeroes_;
        for (std::size_t y = 0; y < rows;) {
            std::uint8_t* row = stored + y * (size + 1) + 1;
            if (unfilter_band_ != nullptr && row[-1] >= average) {
                const std::size_t count = std::min(band_rows, rows - y);
                unfilter_band_(row, count, above, size, band_);
                for (std::size_t i = 0; i < count; ++i) {
                    above = band_ + i * band_stride(size);
                    place(pass, y++, columns, above);
                }
            } else {
                unfilter_row(row, above, {size, step_});
                above = row;
                place(pass, y++, columns, above);
            }
        }
    }

    void finish() const {
        if (expand_.left_palette()) {
            cx_.warn("dropped", "some pixels name a colour beyond the palette, and are black");
        }
    }

private:
    void place(const Pass& pass, std::size_t y, std::size_t columns, const std::uint8_t* row) {
        std::uint8_t* out =
            &target_.bytes[((pass.top + y * pass.down) * target_.width + pass.left) * pixel_size_];
        if (pass.across == 1) {
            expand_(row, columns, out);
            return;
        }
        expand_(row, columns, lattice_row_);
        if (pixel_size_ == 4) {
            scatter<4>(columns, pass.across, out);
        } else {
            scatter<8>(columns, pass.across, out);
        }
    }

    template <std::size_t PixelSize>
    void scatter(std::size_t columns, std::size_t across, std::uint8_t* out) const {
        for (std::size_t x = 0; x < columns; ++x) {
            std::memcpy(out + x * across * PixelSize, lattice_row_ + x * PixelSize, PixelSize);
        }
    }

    const DecodeCx& cx_;
    const Header& header_;
    Surface target_;
    std::size_t pixel_size_;
    std::size_t step_;
    Expander expand_;
    UnfilterBand* unfilter_band_;
    std::uint8_t* zeroes_;
    std::uint8_t* band_;
    std::uint8_t* lattice_row_;
};

} // namespace

void decode(DecodeCx& cx, Image& image) {
    const File file = read_chunks(cx);
    const Header& header = file.header;
    const bool wide = header.depth == 16 && cx.settings<Settings>().keep_16_bits;
    image = flat_image(header.width, header.height, wide ? LARDER_PIXEL_RGBA16 : LARDER_PIXEL_RGBA8);

    std::uint64_t stored_size = 0;
    for (const Pass& pass : passes_of(header)) {
        stored_size += pass.stored_size(header);
    }
    check_room(cx, image, stored_size);
    if (stored_size > file.compressed.size() * best_deflate_ratio) {
        malformed("the header claims " + sides_text(header.width, header.height) + " pixels, which " +
                  std::to_string(file.compressed.size()) + " bytes of data cannot fill");
    }

    std::uint8_t* stored = inflate_rows(cx, file.compressed, stored_size);
    cx.stop_if_cancelled();
    RowDecoder rows(cx, file, {image.width, image.height, allocate_pixels(cx, image)}, wide);
    for (const Pass& pass : passes_of(header)) {
        rows.decode(pass, stored);
        stored += pass.stored_size(header);
    }
    rows.finish();
}

} // namespace larder::image::png
