#include "kind/half.hpp"
#include "kind/halve.hpp"
#include "kind/kind.hpp"

#include <climits>

namespace larder::image {
namespace {

// Working memory that counts against the decode's limit, and is reused from one surface to the next.
class Workspace {
public:
    explicit Workspace(const DecodeCx& cx) : cx_(cx) {}

    template <class T>
    std::span<T> get(std::size_t count) {
        if (count * sizeof(T) > memory_.size()) {
            memory_ = cx_.scratch<std::uint8_t>(count * sizeof(T), alignof(std::max_align_t));
        }
        return {reinterpret_cast<T*>(memory_.data()), count};
    }

private:
    const DecodeCx& cx_;
    Memory memory_;
};

} // namespace
} // namespace larder::image

#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_STATIC
#define STBIR_MALLOC(size, workspace) static_cast<larder::image::Workspace*>(workspace)->get<char>(size).data()
#define STBIR_FREE(memory, workspace) static_cast<void>(0)
#define STBIR_ASSERT(holds) \
    static_cast<void>(0) // one of them rejects sound weights, just before it scales them
#include <stb_image_resize.h>

namespace larder::image {
namespace {

class Resampler {
public:
    Resampler(const DecodeCx& cx, const Image& image, bool alpha_is_coverage)
        : image_(image),
          weigh_by_alpha_(alpha_is_coverage && !image.premultiplied),
          filters_(cx),
          floats_(cx) {}

    void operator()(const Surface& from, const Surface& to, stbir_filter filter) {
        if (from.width == to.width && from.height == to.height) {
            std::ranges::copy(from.bytes, to.bytes.begin());
            return;
        }
        if (filter == STBIR_FILTER_BOX && image_.format == LARDER_PIXEL_RGBA8 && from.width == 2 * to.width &&
            from.height == 2 * to.height) {
            halve(from, to, image_.colour_space, weigh_by_alpha_);
            return;
        }
        switch (image_.format) {
        case LARDER_PIXEL_R8: resize(from, to, STBIR_TYPE_UINT8, 1, filter); break;
        case LARDER_PIXEL_RG8: resize(from, to, STBIR_TYPE_UINT8, 2, filter); break;
        case LARDER_PIXEL_RGBA8: resize(from, to, STBIR_TYPE_UINT8, 4, filter); break;
        case LARDER_PIXEL_RGBA16: resize(from, to, STBIR_TYPE_UINT16, 4, filter); break;
        case LARDER_PIXEL_RGBA32F: resize(from, to, STBIR_TYPE_FLOAT, 4, filter); break;
        default: resize_halves(from, to, filter); break;
        }
    }

private:
    void resize(const Surface& from, const Surface& to, stbir_datatype type, int channels,
                stbir_filter filter) {
        constexpr std::uint32_t max_side = 32768; // stb takes the square of a side to prepare its weights
        if (std::max(from.width, from.height) > max_side || from.bytes.size() > INT_MAX) {
            throw sdk::Error("too-big",
                             "an image of 2 GiB, or with a side of more than 32768, cannot be resized");
        }
        const int done = stbir_resize(
            from.bytes.data(), static_cast<int>(from.width), static_cast<int>(from.height), 0, to.bytes.data(),
            static_cast<int>(to.width), static_cast<int>(to.height), 0, type, channels,
            channels == 4 ? 3 : STBIR_ALPHA_CHANNEL_NONE, weigh_by_alpha_ ? 0 : STBIR_FLAG_ALPHA_PREMULTIPLIED,
            STBIR_EDGE_CLAMP, STBIR_EDGE_CLAMP, filter, filter,
            image_.colour_space == LARDER_COLOUR_SRGB ? STBIR_COLORSPACE_SRGB : STBIR_COLORSPACE_LINEAR,
            &filters_);
        if (done == 0) {
            unsupported("an image of " + sides_text(from.width, from.height) + " pixels could not be resized");
        }
    }

    void resize_halves(const Surface& from, const Surface& to, stbir_filter filter) {
        const std::size_t inputs = from.bytes.size() / 2;
        const std::size_t outputs = to.bytes.size() / 2;
        const auto floats = floats_.get<float>(inputs + outputs);
        for (std::size_t i = 0; i < inputs; ++i) {
            floats[i] = from_half(load<std::uint16_t>(&from.bytes[2 * i]));
        }
        const Memory bytes(reinterpret_cast<std::uint8_t*>(floats.data()), floats.size_bytes());
        resize({from.width, from.height, bytes.first(inputs * 4)},
               {to.width, to.height, bytes.last(outputs * 4)}, STBIR_TYPE_FLOAT, 4, filter);
        for (std::size_t i = 0; i < outputs; ++i) {
            store(&to.bytes[2 * i], to_half(floats[inputs + i]));
        }
    }

    const Image& image_;
    bool weigh_by_alpha_;
    Workspace filters_;
    Workspace floats_;
};

} // namespace

void resample(const DecodeCx& cx, Image& image, std::uint32_t width, std::uint32_t height, std::uint32_t levels,
              bool alpha_is_coverage) {
    if (is_compressed(image.format)) {
        unsupported("the settings mipmaps and max_size cannot resize " + name_of(image.format) +
                    " blocks; export the texture with all of its mip levels");
    }
    const Image source = image;
    image.width = width;
    image.height = height;
    image.levels = levels;
    allocate_pixels(cx, image);

    // Neither filter has negative lobes, which would ring around bright lights and the edges of sprites.
    Resampler resampler(cx, source, alpha_is_coverage);
    for_each_surface(image, [&](std::uint32_t level, std::uint32_t layer) {
        cx.stop_if_cancelled();
        if (level == 0) {
            resampler(surface(source, 0, layer), surface(image, 0, layer), STBIR_FILTER_TRIANGLE);
        } else {
            resampler(surface(image, level - 1, layer), surface(image, level, layer), STBIR_FILTER_BOX);
        }
    });
}

} // namespace larder::image
