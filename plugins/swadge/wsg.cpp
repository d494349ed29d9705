// A firmware image: a heatshrink container of its sides and a palette index for each pixel.
#include "assets.hpp"

#include "heatshrink.hpp"
#include "palette.hpp"

namespace larder::swadge {
namespace {

constexpr std::size_t sides_size = 4;

struct Sides {
    std::uint32_t width;
    std::uint32_t height;

    std::uint64_t area() const { return std::uint64_t{width} * height; }
};

Sides read_sides(Bytes start, std::uint64_t file_size) {
    const std::uint32_t size = heatshrink::declared_size(start, file_size);
    std::array<std::uint8_t, sides_size> header{};
    heatshrink::expand(start, header);
    const Sides sides{big_endian(Bytes(header).first(2)), big_endian(Bytes(header).last(2))};
    if (sides.area() == 0 || size != sides_size + sides.area()) {
        throw sdk::Error("parse", "this is no WSG image: it declares " + std::to_string(size) + " bytes for " +
                                      std::to_string(sides.width) + " x " + std::to_string(sides.height) +
                                      " pixels");
    }
    return sides;
}

constexpr auto colours = [] {
    using namespace palette;
    std::array<std::array<std::uint8_t, 4>, transparent + 1> table{};
    for (std::size_t i = 0; i < transparent; ++i) {
        const auto value = [](std::size_t level) { return static_cast<std::uint8_t>(level % levels * step); };
        table[i] = {value(i / levels / levels), value(i / levels), value(i), 255};
    }
    return table;
}();

} // namespace

void decode_wsg(sdk::DecodeCx& cx, larder_image& image) {
    const Sides sides = read_sides(cx.bytes(), cx.size());
    const auto payload = cx.scratch<std::uint8_t>(sides_size + sides.area());
    const auto pixels = cx.allocate<std::uint8_t>(sides.area() * 4, LARDER_MEMORY_UNINITIALISED, 16);
    heatshrink::expand(cx.bytes(), payload);

    std::uint8_t* out = pixels.data();
    for (const std::uint8_t index : payload.subspan(sides_size)) {
        if (index >= colours.size()) {
            throw sdk::Error("parse", "a pixel is " + std::to_string(index) + ", and the palette ends at 216");
        }
        out = std::ranges::copy(colours[index], out).out;
    }
    image = flat_image(sides.width, sides.height, pixels);
}

void describe_wsg(sdk::DecodeCx& cx, larder_image_info& info) {
    std::array<std::uint8_t, 16> start{};
    const Sides sides = read_sides(cx.open().read(0, start, cx), cx.size());
    info = {.width = sides.width,
            .height = sides.height,
            .levels = 1,
            .layers = 1,
            .channels = 4,
            .bits_per_channel = 8};
}

} // namespace larder::swadge
