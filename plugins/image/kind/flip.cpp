#include "kind/kind.hpp"

namespace larder::image {
namespace {

void reverse_rows(Memory bytes, std::size_t rows) {
    const std::size_t stride = bytes.size() / rows;
    for (std::size_t y = 0; y < rows / 2; ++y) {
        std::ranges::swap_ranges(bytes.subspan(y * stride, stride), bytes.subspan((rows - 1 - y) * stride));
    }
}

// BC1 to BC5 are made of 8-byte halves, each of which ends in four rows of equally many bits.
std::array<unsigned, 2> row_bits_of_halves(larder_pixel_format format) {
    switch (format) {
    case LARDER_PIXEL_BC1: return {8, 8};
    case LARDER_PIXEL_BC2: return {16, 8};
    case LARDER_PIXEL_BC3: return {12, 8};
    case LARDER_PIXEL_BC4:
    case LARDER_PIXEL_BC5: return {12, 12};
    default: unsupported(name_of(format) + " blocks cannot be flipped; export the texture the other way up");
    }
}

void reverse_within_half(Memory half, unsigned row_bits, unsigned rows) {
    const auto before = load<std::uint64_t>(half.data());
    const std::uint64_t mask = (std::uint64_t{1} << row_bits) - 1;
    const auto position = [&](unsigned row) { return 64 - (4 - row) * row_bits; };
    std::uint64_t after = before;
    for (unsigned row = 0; row < rows; ++row) {
        after &= ~(mask << position(row));
        after |= (before >> position(rows - 1 - row) & mask) << position(row);
    }
    store(half.data(), after);
}

void flip_blocks(const Surface& blocks, larder_pixel_format format) {
    const auto row_bits = row_bits_of_halves(format);
    if (blocks.height > 4 && blocks.height % 4 != 0) {
        unsupported(
            "a compressed level of " + std::to_string(blocks.height) +
            " rows cannot be flipped, as that is no multiple of 4; export the texture the other way up");
    }
    reverse_rows(blocks.bytes, (blocks.height + 3) / 4);
    for (std::size_t half = 0; half < blocks.bytes.size() / 8; ++half) {
        reverse_within_half(blocks.bytes.subspan(half * 8), row_bits[half % 2], std::min(blocks.height, 4U));
    }
}

} // namespace

void flip(Image& image) {
    for_each_surface(image, [&](std::uint32_t level, std::uint32_t layer) {
        const Surface each = surface(image, level, layer);
        if (is_compressed(image.format)) {
            flip_blocks(each, image.format);
        } else {
            reverse_rows(each.bytes, each.height);
        }
    });
    image.bottom_up = !image.bottom_up;
}

} // namespace larder::image
