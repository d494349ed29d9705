#include "report/picture.hpp"

#include <webp/encode.h>

#include <algorithm>
#include <memory>
#include <new>
#include <unordered_set>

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

    for (std::uint32_t y = 0; y < picture.height; ++y) {
        for (std::uint32_t x = 0; x < picture.width; ++x) {
            std::array<std::uint32_t, 4> sum{};
            for (std::uint32_t row = y * taps; row < (y + 1) * taps; ++row) {
                for (std::uint32_t column = x * taps; column < (x + 1) * taps; ++column) {
                    const auto [red, green, blue, alpha] = texel(image, columns[column], rows[row]);
                    sum = {sum[0] + red * alpha, sum[1] + green * alpha, sum[2] + blue * alpha, sum[3] + alpha};
                }
            }
            const auto mean = [&](std::size_t channel, std::uint32_t weight) {
                return static_cast<std::uint8_t>(sum[channel] / std::max(weight, 1U));
            };
            picture.at(x, y) = {mean(0, sum[3]), mean(1, sum[3]), mean(2, sum[3]), mean(3, taps * taps)};
        }
    }
    return picture;
}

bool is_pixel_art(const Picture& picture) {
    constexpr std::size_t tiny = 32 * 32;
    constexpr std::size_t most_colours = 256;
    if (picture.pixels.size() <= tiny) {
        return true;
    }
    std::unordered_set<std::uint32_t> colours;
    return std::ranges::all_of(picture.pixels, [&](const Rgba& pixel) {
        colours.insert(load<std::uint32_t>(pixel.data()));
        return colours.size() <= most_colours;
    });
}

std::string base64(const std::uint8_t* bytes, std::size_t size) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text((size + 2) / 3 * 4, '=');
    for (std::size_t bit = 0; bit < size * 8; bit += 6) {
        const std::size_t at = bit / 8;
        const unsigned pair = bytes[at] * 256U + (at + 1 < size ? bytes[at + 1] : 0U);
        text[bit / 6] = digits[pair >> (10 - bit % 8) & 63U];
    }
    return text;
}

std::string as_webp(const Picture& picture, bool lossless) {
    WebPConfig config{};
    WebPConfigInit(&config);
    config.lossless = lossless ? 1 : 0;
    config.quality = lossless ? 0 : 80; // without loss this is effort, as the method is
    config.method = 0;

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
    return base64(file.mem, file.size);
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
    return as_webp(picture, std::max(image.width, image.height) <= side && is_pixel_art(picture));
}

} // namespace larder::cli::report
