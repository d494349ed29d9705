#include "report/picture.hpp"

#include "report/indexed_png.hpp"

#include <webp/encode.h>

#include <algorithm>
#include <memory>
#include <new>
#include <span>

namespace larder::cli::report {
namespace {

// For each of `count` cells along a side, `taps` evenly spread positions among its `length` pixels.
std::vector<std::uint32_t> tap_positions(std::uint64_t length, std::uint64_t count, std::uint64_t taps) {
    std::vector<std::uint32_t> positions(count * taps);
    for (std::uint64_t i = 0; i < positions.size(); ++i) {
        positions[i] = static_cast<std::uint32_t>((2 * i + 1) * length / (2 * positions.size()));
    }
    return positions;
}

// Reads a row's texels at `columns`.
void gather(const larder_image& image, std::uint32_t row, std::span<const std::uint32_t> columns, Rgba* out) {
    if (image.format == LARDER_PIXEL_RGBA8 && image.premultiplied == 0 && image.bottom_up == 0) { // as most are
        const std::uint8_t* start = image.pixels.data + std::size_t{row} * image.width * sizeof(Rgba);
        std::ranges::transform(columns, out,
                               [=](std::size_t x) { return load<Rgba>(start + x * sizeof(Rgba)); });
    } else {
        std::ranges::transform(columns, out, [&](std::uint32_t x) { return texel(image, x, row); });
    }
}

// The mean of a square of texels, each weighted by its alpha.
Rgba mean(const Rgba* corner, std::uint32_t side, std::size_t stride) {
    std::array<std::uint32_t, 4> sum{};
    for (std::uint32_t row = 0; row < side; ++row) {
        for (const auto [red, green, blue, alpha] : std::span(corner + row * stride, side)) {
            sum = {sum[0] + red * alpha, sum[1] + green * alpha, sum[2] + blue * alpha, sum[3] + alpha};
        }
    }
    const auto divided = [&](std::size_t channel, std::uint32_t weight) {
        return static_cast<std::uint8_t>(sum[channel] / weight);
    };
    return sum[3] == 0
               ? Rgba{}
               : Rgba{divided(0, sum[3]), divided(1, sum[3]), divided(2, sum[3]), divided(3, side * side)};
}

// Averages a few texels for each pixel, so that the time does not depend on the image's size.
Picture shrunk(const larder_image& image, std::uint32_t side) {
    const std::uint32_t longer = std::max({image.width, image.height, side});
    const auto fitted = [&](std::uint64_t length) {
        return std::max(static_cast<std::uint32_t>((length * side + longer / 2) / longer), 1U);
    };
    Picture picture(fitted(image.width), fitted(image.height));
    const std::uint32_t taps = std::min((longer + side - 1) / side, 3U);
    const auto columns = tap_positions(image.width, picture.width, taps);
    const auto rows = tap_positions(image.height, picture.height, taps);

    std::vector<Rgba> band(columns.size() * taps);
    for (std::uint32_t y = 0; y < picture.height; ++y) {
        if (taps == 1) {
            gather(image, y, columns, &picture.at(0, y));
            continue;
        }
        for (std::uint32_t tap = 0; tap < taps; ++tap) {
            gather(image, rows[y * taps + tap], columns, &band[tap * columns.size()]);
        }
        for (std::uint32_t x = 0; x < picture.width; ++x) {
            picture.at(x, y) = mean(&band[x * taps], taps, columns.size());
        }
    }
    return picture;
}

std::string base64(std::string_view bytes) {
    const std::size_t size = bytes.size();
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text((size + 2) / 3 * 4, '=');
    char* out = text.data();
    for (std::size_t at = 0; at < size; at += 3) {
        const auto byte = [&](std::size_t i) {
            return at + i < size ? static_cast<std::uint8_t>(bytes[at + i]) : 0U;
        };
        const unsigned bits = byte(0) << 16U | byte(1) << 8U | byte(2);
        for (const unsigned shift : {18, 12, 6, 0}) {
            *out++ = digits[bits >> shift & 63U];
        }
    }
    std::fill_n(text.rbegin(), (3 - size % 3) % 3, '=');
    return text;
}

std::string as_webp(const Picture& picture, bool lossless) {
    WebPConfig config{};
    WebPConfigInit(&config);
    config.lossless = lossless ? 1 : 0;
    config.quality = lossless ? 0 : 80; // without loss this is effort, as the method is
    config.method = 0;
    config.alpha_filtering = 0;

    WebPMemoryWriter file{};
    const std::unique_ptr<WebPMemoryWriter, decltype(&WebPMemoryWriterClear)> bytes(&file,
                                                                                    WebPMemoryWriterClear);
    WebPPicture source{};
    WebPPictureInit(&source);
    const std::unique_ptr<WebPPicture, decltype(&WebPPictureFree)> planes(&source, WebPPictureFree);
    source.use_argb = config.lossless;
    source.width = static_cast<int>(picture.width);
    source.height = static_cast<int>(picture.height);
    source.writer = WebPMemoryWrite;
    source.custom_ptr = &file;
    if (WebPPictureImportRGBA(&source, picture.image().pixels.data, source.width * 4) == 0 ||
        WebPEncode(&config, &source) == 0) {
        throw std::bad_alloc(); // nothing else can go wrong at this size
    }
    return {file.mem, file.mem + file.size};
}

} // namespace

larder_image Picture::image() const {
    return {.width = width,
            .height = height,
            .levels = 1,
            .layers = 1,
            .pixels = {reinterpret_cast<const std::uint8_t*>(pixels.data()), pixels.size() * sizeof(Rgba)}};
}

std::string thumbnail(const larder_image& image, std::uint32_t side) {
    const Picture picture = shrunk(image, side);
    const bool is_whole = std::max(image.width, image.height) <= side;
    if (const auto png = is_whole ? as_indexed_png(picture) : std::nullopt) {
        return "data:image/png;base64," + base64(*png);
    }
    constexpr std::size_t tiny = 32 * 32;
    return "data:image/webp;base64," + base64(as_webp(picture, is_whole && picture.pixels.size() <= tiny));
}

} // namespace larder::cli::report
