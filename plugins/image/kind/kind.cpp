#include "kind/kind.hpp"

namespace larder::image {
namespace {

void refuse(const std::string& fault) {
    if (!fault.empty()) {
        throw sdk::Error("invalid-asset", fault);
    }
}

// The file's own smaller levels are better than any that could be made here, and need no decompressing.
void drop_levels_above(const DecodeCx& cx, Image& image, std::uint32_t max_size) {
    std::uint32_t dropped = 0;
    while (dropped + 1 < image.levels && std::max(image.width, image.height) >> dropped > max_size) {
        ++dropped;
    }
    if (dropped > 0) {
        const Surface top = surface(image, dropped, 0);
        image.width = top.width;
        image.height = top.height;
        image.levels -= dropped;
        // A copy, so that the host can free the larger levels.
        const Memory kept = allocate_pixels(cx, image);
        std::copy_n(top.bytes.data(), kept.size(), kept.data());
    }
}

void apply_size(const DecodeCx& cx, Image& image, const Settings& settings, bool alpha_is_coverage) {
    const std::uint32_t max_size = settings.max_size != 0 ? settings.max_size : LARDER_IMAGE_MAX_SIDE;
    drop_levels_above(cx, image, max_size);

    const std::uint64_t longer = std::max(image.width, image.height);
    const auto fit = [&](std::uint64_t side) {
        const std::uint64_t scaled = (side * max_size + longer / 2) / longer;
        return static_cast<std::uint32_t>(std::clamp<std::uint64_t>(scaled, 1, side));
    };
    const std::uint32_t width = fit(image.width);
    const std::uint32_t height = fit(image.height);
    const std::uint32_t levels =
        settings.mipmaps && image.levels == 1 ? full_levels(width, height) : image.levels;
    if (longer <= max_size && levels == image.levels) {
        return;
    }
    if constexpr (LARDER_WITH_RESIZE) {
        resample(cx, image, width, height, levels, alpha_is_coverage);
    } else {
        unsupported("this build lacks stb_image_resize, which the settings mipmaps and max_size need");
    }
}

void apply_compression(const DecodeCx& cx, Image& image, larder_compression wanted) {
    if (wanted == LARDER_COMPRESS_NONE || wanted == image.format) {
        return;
    }
    if (is_compressed(image.format)) {
        cx.warn("ignored", "the file is already compressed, as " + name_of(image.format) +
                               ", and is not compressed again as " + name_of(wanted));
    } else if constexpr (LARDER_WITH_DXT) {
        compress(cx, image, wanted);
    } else {
        unsupported("this build lacks stb_dxt, which the setting compress needs");
    }
}

} // namespace

void validate(const Image& image, const sdk::ValidateCx& cx) {
    if (larder_image_bytes(image.format, 1, 1) == 0) {
        unsupported("its pixel format is newer than this version of Larder");
    }
    refuse(shape_fault(image));
    if (image.pixels.count != size_of(image)) {
        refuse("the image has " + std::to_string(image.pixels.count) +
               " bytes of pixels, but its shape needs " + std::to_string(size_of(image)));
    }
    check_sides(cx.limits(), image); // for cooked images, and other plugins' formats
}

void validate_info(const Info& info, const sdk::Reporter& /*reporter*/) {
    refuse(shape_fault({info.width, info.height, info.levels, info.layers}));
    if (info.channels == 0 || info.channels > 4 || info.bits_per_channel == 0) {
        refuse("an image needs one to four channels of at least one bit");
    }
}

void adjust(DecodeCx& cx, Image& image) {
    const auto& settings = cx.settings<Settings>();
    // One or two channels hold data, such as heights or normals, not colours.
    const bool data = !is_compressed(image.format) &&
                      (settings.compress == LARDER_COMPRESS_BC4 || settings.compress == LARDER_COMPRESS_BC5);
    if (settings.colour_space != LARDER_COLOUR_AS_FILE || data) {
        image.colour_space =
            settings.colour_space == LARDER_COLOUR_AS_SRGB ? LARDER_COLOUR_SRGB : LARDER_COLOUR_LINEAR;
    }
    apply_size(cx, image, settings, !data);
    if (settings.premultiply && !image.premultiplied) {
        premultiply(image);
    }
    if (settings.flip && !image.bottom_up) {
        flip(image);
    }
    apply_compression(cx, image, settings.compress);
}

} // namespace larder::image
