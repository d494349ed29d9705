// Undoing PNG's row filters, which predict each byte from those to its left, above it and above left.
#pragma once

#include <cstddef>
#include <cstdint>

namespace larder::image::png {

enum Filter : std::uint8_t { none, sub, up, average, paeth };

struct RowShape {
    std::size_t size; ///< in bytes, without the filter's byte, which comes just before each row
    std::size_t step; ///< the bytes in a pixel, at least one
};

/// The portable way, in place. The filter must be a known one.
void unfilter_row(std::uint8_t* row, const std::uint8_t* above, RowShape shape);

inline constexpr std::size_t band_rows = 8;
/// What vector code may touch before and after any row that it is given.
inline constexpr std::size_t row_margin = 64;

/// Unfilters up to `band_rows` rows that follow one another, with any known filters. `out` has room for
/// `band_rows` rows, `band_stride` apart; its last row may be `above`.
using UnfilterBand = void(const std::uint8_t* first, std::size_t count, const std::uint8_t* above,
                          std::size_t row_size, std::uint8_t* out);

constexpr std::size_t band_stride(std::size_t row_size) {
    return row_size + 2 * row_margin;
}

/// Null if this processor has no vector code for pixels of this size.
UnfilterBand* vector_unfilter(std::size_t step);

} // namespace larder::image::png
