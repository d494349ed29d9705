// A pixel depends on its left neighbour, so one row cannot fill a vector. Eight rows can: each 32-bit lane
// works along its own row, one pixel behind the lane before, whose last result is the pixel above its next.
#include "png/unfilter.hpp"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#define AVX2 __attribute__((target("avx2")))

namespace larder::image::png {
namespace {

// Four pixels of each of the eight rows.
struct Tile {
    __m256i first, second, third, fourth;
};

// Turns vectors that each hold two rows (n and n + 4) into vectors that each hold a column, or back again.
AVX2 Tile transpose(const Tile& tile) {
    const __m256i a = _mm256_unpacklo_epi32(tile.first, tile.second);
    const __m256i b = _mm256_unpackhi_epi32(tile.first, tile.second);
    const __m256i c = _mm256_unpacklo_epi32(tile.third, tile.fourth);
    const __m256i d = _mm256_unpackhi_epi32(tile.third, tile.fourth);
    return {_mm256_unpacklo_epi64(a, c), _mm256_unpackhi_epi64(a, c), _mm256_unpacklo_epi64(b, d),
            _mm256_unpackhi_epi64(b, d)};
}

// Moves four pixels that lie `From` bytes apart so that they lie `To` bytes apart, in each half.
template <std::size_t From, std::size_t To>
AVX2 __m256i respace(__m256i pixels) {
    static constexpr auto order = [] {
        std::array<std::uint8_t, 32> indices{};
        for (std::size_t i = 0; i < indices.size(); ++i) {
            indices[i] = static_cast<std::uint8_t>((i % 16 / To * From + i % 16 % To) % 16);
        }
        return indices;
    }();
    return From == To
               ? pixels
               : _mm256_shuffle_epi8(pixels, _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&order)));
}

template <std::size_t Step>
AVX2 __m256i load_rows(const std::uint8_t* low, const std::uint8_t* high) {
    return respace<Step, 4>(
        _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(high), reinterpret_cast<const __m128i*>(low)));
}

template <std::size_t Step>
AVX2 void store_rows(std::uint8_t* low, std::uint8_t* high, __m256i pixels) {
    const __m256i packed = respace<4, Step>(pixels);
    const __m128i low_half = _mm256_castsi256_si128(packed);
    const __m128i high_half = _mm256_extracti128_si256(packed, 1);
    std::memcpy(low, &low_half, std::bit_ceil(4 * Step));
    std::memcpy(high, &high_half, std::bit_ceil(4 * Step));
}

// `amount` in the bytes where it is at least twice `other`, and zero elsewhere.
AVX2 __m256i if_dominant(__m256i amount, __m256i other) {
    const __m256i shortfall = _mm256_subs_epu8(other, _mm256_subs_epu8(amount, other));
    return _mm256_and_si256(amount, _mm256_cmpeq_epi8(shortfall, _mm256_setzero_si256()));
}

AVX2 __m256i lanes_with(__m256i filters, Filter filter) {
    return _mm256_cmpeq_epi32(filters, _mm256_set1_epi32(filter));
}

class Wavefront {
public:
    // None, Sub and Up are all Paeth with some of the neighbours taken as zero.
    AVX2 explicit Wavefront(__m256i filters)
        : uses_corner_(lanes_with(filters, paeth)),
          uses_left_(_mm256_or_si256(uses_corner_, lanes_with(filters, sub))),
          uses_above_(_mm256_or_si256(uses_corner_, lanes_with(filters, up))),
          uses_average_(lanes_with(filters, average)),
          column_(_mm256_setr_epi32(0, -1, -2, -3, -4, -5, -6, -7)),
          left_(_mm256_setzero_si256()),
          corner_(_mm256_setzero_si256()) {}

    // Only the first lane of `above_band` counts.
    AVX2 __m256i advance(__m256i stored, __m256i above_band) {
        const __m256i shifted = _mm256_permutevar8x32_epi32(left_, _mm256_setr_epi32(0, 0, 1, 2, 3, 4, 5, 6));
        const __m256i above = _mm256_blend_epi32(shifted, above_band, 1);

        // Lanes that have yet to reach their row must give zero, which is what lies to its left.
        stored = _mm256_andnot_si256(_mm256_srai_epi32(column_, 31), stored);
        column_ = _mm256_add_epi32(column_, _mm256_set1_epi32(1));

        const __m256i rounding = _mm256_and_si256(_mm256_xor_si256(left_, above), _mm256_set1_epi8(1));
        const __m256i mean = _mm256_sub_epi8(_mm256_avg_epu8(left_, above), rounding);
        stored = _mm256_add_epi8(stored, _mm256_and_si256(mean, uses_average_));

        // Paeth moves from the corner to the higher or the lower neighbour, if that is twice as far as the
        // other.
        const __m256i a = _mm256_and_si256(left_, uses_left_);
        const __m256i b = _mm256_and_si256(above, uses_above_);
        const __m256i c = _mm256_and_si256(corner_, uses_corner_);
        const __m256i rise = _mm256_subs_epu8(_mm256_max_epu8(a, b), c);
        const __m256i fall = _mm256_subs_epu8(c, _mm256_min_epu8(a, b));
        const __m256i move = _mm256_sub_epi8(if_dominant(rise, fall), if_dominant(fall, rise));

        corner_ = above;
        left_ = _mm256_add_epi8(_mm256_add_epi8(stored, c), move);
        return left_;
    }

private:
    __m256i uses_corner_, uses_left_, uses_above_, uses_average_;
    __m256i column_, left_, corner_;
};

template <std::size_t Step>
AVX2 void unfilter_band(const std::uint8_t* first, std::size_t count, const std::uint8_t* above,
                        std::size_t row_size, std::uint8_t* out) {
    std::array<const std::uint8_t*, band_rows> from{};
    std::array<std::uint8_t*, band_rows> to{};
    std::array<std::int32_t, band_rows> filters{};
    for (std::size_t lane = 0; lane < band_rows; ++lane) {
        const std::uint8_t* row = first + std::min(lane, count - 1) * (row_size + 1);
        filters[lane] = row[-1];
        from[lane] = row - lane * Step;
        to[lane] = out + lane * band_stride(row_size) - lane * Step;
    }

    Wavefront wave(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(filters.data())));
    for (std::size_t at = 0; at < row_size + (count - 1) * Step; at += 4 * Step) {
        const __m256i over = load_rows<Step>(above + at, above + at);
        const Tile stored = transpose(
            {load_rows<Step>(from[0] + at, from[4] + at), load_rows<Step>(from[1] + at, from[5] + at),
             load_rows<Step>(from[2] + at, from[6] + at), load_rows<Step>(from[3] + at, from[7] + at)});
        const Tile pixels = transpose({wave.advance(stored.first, over),
                                       wave.advance(stored.second, _mm256_srli_si256(over, 4)),
                                       wave.advance(stored.third, _mm256_srli_si256(over, 8)),
                                       wave.advance(stored.fourth, _mm256_srli_si256(over, 12))});
        store_rows<Step>(to[0] + at, to[4] + at, pixels.first);
        store_rows<Step>(to[1] + at, to[5] + at, pixels.second);
        store_rows<Step>(to[2] + at, to[6] + at, pixels.third);
        store_rows<Step>(to[3] + at, to[7] + at, pixels.fourth);
    }
}

} // namespace

UnfilterBand* vector_unfilter(std::size_t step) {
    static constexpr std::array by_step = {unfilter_band<1>, unfilter_band<2>, unfilter_band<3>,
                                           unfilter_band<4>};
    return step <= by_step.size() && __builtin_cpu_supports("avx2") ? by_step[step - 1] : nullptr;
}

} // namespace larder::image::png

#else

larder::image::png::UnfilterBand* larder::image::png::vector_unfilter(std::size_t /*step*/) {
    return nullptr;
}

#endif
