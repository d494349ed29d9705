#include "png/unfilter.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace larder::image::png {
namespace {

// Of left, above and corner, the nearest to left + above - corner. That is the larger of the first two if the
// corner lies in the lowest third of their range or below it, the smaller if in the highest third or above.
int predict_paeth(int left, int above, int corner) {
    const int low = std::min(left, above);
    const int high = std::max(left, above);
    const int low_or_corner = 3 * corner >= low + 2 * high ? low : corner;
    return 3 * corner <= 2 * low + high ? high : low_or_corner;
}

// Neighbours stay in registers, so that no pixel waits for the one before to pass through memory.
template <std::size_t Step>
void add_predictions(std::uint8_t* row, const std::uint8_t* above, std::size_t size, auto predict) {
    using Pixel = std::array<std::uint8_t, Step>;
    Pixel left{};
    Pixel corner{};
    for (std::size_t at = 0; at < size; at += Step) {
        Pixel stored;
        Pixel over;
        std::memcpy(stored.data(), row + at, Step);
        std::memcpy(over.data(), above + at, Step);
        for (std::size_t i = 0; i < Step; ++i) {
            left[i] = static_cast<std::uint8_t>(stored[i] + predict(left[i], over[i], corner[i]));
        }
        std::memcpy(row + at, left.data(), Step);
        corner = over;
    }
}

template <std::size_t Step>
void unfilter(std::uint8_t* row, const std::uint8_t* above, std::size_t size) {
    switch (row[-1]) {
    case sub: add_predictions<Step>(row, above, size, [](int left, int, int) { return left; }); break;
    case up:
        for (std::size_t at = 0; at < size; ++at) {
            row[at] = static_cast<std::uint8_t>(row[at] + above[at]);
        }
        break;
    case average:
        add_predictions<Step>(row, above, size, [](int left, int over, int) { return (left + over) / 2; });
        break;
    case paeth:
        add_predictions<Step>(row, above, size, [](auto... around) { return predict_paeth(around...); });
        break;
    default: break;
    }
}

} // namespace

void unfilter_row(std::uint8_t* row, const std::uint8_t* above, RowShape shape) {
    switch (shape.step) {
    case 1: unfilter<1>(row, above, shape.size); break;
    case 2: unfilter<2>(row, above, shape.size); break;
    case 3: unfilter<3>(row, above, shape.size); break;
    case 4: unfilter<4>(row, above, shape.size); break;
    case 6: unfilter<6>(row, above, shape.size); break;
    default: unfilter<8>(row, above, shape.size); break;
    }
}

} // namespace larder::image::png
