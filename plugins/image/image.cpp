#include "image.hpp"

namespace larder::image {
namespace {

constexpr std::uint64_t past_counting = UINT64_MAX;

std::uint32_t side_at(std::uint32_t side, std::uint32_t level) {
    return std::max(side >> level, 1U);
}

// One layer's share of the first `levels` levels.
std::uint64_t chain_size(const Image& image, std::uint32_t levels) {
    std::uint64_t size = 0;
    for (std::uint32_t level = 0; level < levels; ++level) {
        size += layer_size(image, level);
    }
    return size;
}

} // namespace

void malformed(const std::string& cause) {
    throw sdk::Error("parse", cause);
}

void unsupported(const std::string& cause) {
    throw sdk::Error("unsupported", cause);
}

std::string name_of(larder_pixel_format format) {
    const auto& known = larder_pixel_format_type_values;
    return std::string(sdk::view(std::ranges::find(known, format, &larder_enumerator::value)->name));
}

std::string sides_text(std::uint32_t width, std::uint32_t height) {
    return std::to_string(width) + " x " + std::to_string(height);
}

std::uint32_t full_levels(std::uint32_t width, std::uint32_t height) {
    return static_cast<std::uint32_t>(std::bit_width(std::max(width, height)));
}

std::string shape_fault(const Image& image) {
    const auto sides = [&] { return sides_text(image.width, image.height) + " pixels"; };
    if (image.width == 0 || image.height == 0 || image.layers == 0) {
        return "the image is empty: it has " + (image.layers == 0 ? "no layers" : sides());
    }
    if (std::max(image.width, image.height) > LARDER_IMAGE_MAX_SIDE) {
        return "the image has " + sides() + "; no side may exceed " + std::to_string(LARDER_IMAGE_MAX_SIDE);
    }
    if (image.levels == 0 || image.levels > full_levels(image.width, image.height)) {
        return "an image of " + sides() + " cannot have " + std::to_string(image.levels) + " mip levels";
    }
    if (image.cube && (image.width != image.height || image.layers % 6 != 0)) {
        return "a cube map needs square layers, six to a cube";
    }
    return {};
}

std::uint64_t layer_size(const Image& image, std::uint32_t level) {
    return larder_image_bytes(image.format, side_at(image.width, level), side_at(image.height, level));
}

std::uint64_t size_of(const Image& image) {
    const std::uint64_t chain = chain_size(image, image.levels);
    return chain > past_counting / image.layers ? past_counting : chain * image.layers;
}

Image flat_image(std::uint32_t width, std::uint32_t height, larder_pixel_format format) {
    return {.width = width, .height = height, .levels = 1, .layers = 1, .format = format};
}

void check_sides(const larder_limits& limits, const Image& image) {
    if (const std::uint32_t most = std::min(limits.max_image_side, LARDER_IMAGE_MAX_SIDE);
        std::max(image.width, image.height) > most) {
        throw sdk::Error("too-big", "the image has " + sides_text(image.width, image.height) +
                                        " pixels, and no side may exceed " + std::to_string(most) +
                                        "; shrink it or raise max_image_side (--max-image-side)");
    }
}

void check_room(const DecodeCx& cx, const Image& image, std::uint64_t working) {
    check_sides(cx.limits(), image);
    if (const auto fault = shape_fault(image); !fault.empty()) {
        malformed(fault);
    }
    const std::uint64_t limit = cx.limits().max_decode_memory;
    if (working > limit || size_of(image) > limit - working) {
        throw sdk::Error(
            "too-big",
            "an image of " + sides_text(image.width, image.height) + " pixels needs more than the " +
                std::to_string(limit) +
                " bytes that one decode may use; shrink it or raise max_decode_memory (--max-memory)");
    }
}

Memory allocate_pixels(const DecodeCx& cx, Image& image) {
    constexpr std::size_t alignment = 16; // of the widest pixel
    check_room(cx, image);
    const Memory pixels = cx.allocate<std::uint8_t>(size_of(image), LARDER_MEMORY_UNINITIALISED, alignment);
    image.pixels = {pixels.data(), pixels.size()};
    return pixels;
}

Surface surface(const Image& image, std::uint32_t level, std::uint32_t layer) {
    const auto size = static_cast<std::size_t>(layer_size(image, level));
    const std::uint8_t* start = image.pixels.data + chain_size(image, level) * image.layers + size * layer;
    return {
        side_at(image.width, level), side_at(image.height, level), {const_cast<std::uint8_t*>(start), size}};
}

bool alpha_is_all(Bytes pixels, std::uint8_t alpha) {
    for (std::size_t i = 3; i < pixels.size(); i += 4) {
        if (pixels[i] != alpha) {
            return false;
        }
    }
    return true;
}

} // namespace larder::image
