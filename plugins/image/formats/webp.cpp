#include "formats.hpp"
#include "picture.hpp"

#include <webp/decode.h>
#include <webp/encode.h>

#include <memory>

namespace larder::image::webp {
namespace {

void check(VP8StatusCode status) {
    switch (status) {
    case VP8_STATUS_OK: return;
    case VP8_STATUS_OUT_OF_MEMORY: throw std::bad_alloc();
    case VP8_STATUS_NOT_ENOUGH_DATA:
    case VP8_STATUS_SUSPENDED: cut_short();
    default: malformed("not a WebP file, or a damaged one");
    }
}

void check_version(int matches) {
    if (matches == 0) {
        throw sdk::Error("plugin", "libwebp is not of the version that the plugin was built with");
    }
}

Info read_header(Bytes bytes, WebPBitstreamFeatures& features) {
    check(WebPGetFeatures(bytes.data(), bytes.size(), &features));
    return {static_cast<std::uint32_t>(features.width),
            static_cast<std::uint32_t>(features.height),
            1,
            1,
            features.has_alpha != 0 ? 4U : 3U,
            8};
}

} // namespace

bool sniff(Bytes prefix) {
    return prefix.size() >= 12 && starts_with(prefix, "RIFF") && starts_with(prefix.subspan(8), "WEBP");
}

Info describe(Peeker& file) {
    WebPBitstreamFeatures features{};
    return read_header(file.at(0, 64), features);
}

void decode(DecodeCx& cx, Image& image) {
    WebPDecoderConfig config{};
    check_version(WebPInitDecoderConfig(&config));
    const Info info = read_header(cx.bytes(), config.input);
    if (config.input.has_animation != 0) {
        unsupported("this WebP is animated; export its frames as an atlas");
    }
    image = flat_image(info.width, info.height);
    // For lossless pixels or alpha, libwebp keeps a whole image of its own.
    check_room(cx, image, larder_image_bytes(image.format, info.width, info.height));
    const Memory pixels = allocate_pixels(cx, image);

    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA = {pixels.data(), config.input.width * 4, pixels.size()};
    check(WebPDecode(cx.bytes().data(), cx.bytes().size(), &config));
}

void encode(EncodeCx& cx, const Image& image) {
    const Upright upright = picture_for(cx, image, {.name = "WebP", .max_side = WEBP_MAX_DIMENSION});
    WebPConfig config{};
    check_version(WebPConfigInit(&config));
    config.lossless = 1;
    config.exact = 1; // keeps the colour of transparent pixels, which filtering brings back into view

    WebPPicture picture{};
    check_version(WebPPictureInit(&picture));
    const std::unique_ptr<WebPPicture, decltype(&WebPPictureFree)> owner(&picture, WebPPictureFree);
    picture.use_argb = 1;
    picture.width = static_cast<int>(image.width);
    picture.height = static_cast<int>(image.height);
    picture.custom_ptr = &cx;
    picture.writer = [](const std::uint8_t* data, std::size_t size, const WebPPicture* source) -> int {
        const auto& out = *static_cast<const EncodeCx*>(source->custom_ptr);
        return sdk::guard(out.reporter(), [&] { out.write(Bytes(data, size)); }) == LARDER_OK;
    };
    if (WebPPictureImportRGBA(&picture, upright->pixels.data, picture.width * 4) == 0 ||
        WebPEncode(&config, &picture) == 0) {
        if (picture.error_code == VP8_ENC_ERROR_OUT_OF_MEMORY ||
            picture.error_code == VP8_ENC_ERROR_BITSTREAM_OUT_OF_MEMORY) {
            throw std::bad_alloc();
        }
        throw sdk::Error("encode", "libwebp failed with error " + std::to_string(picture.error_code));
    }
}

} // namespace larder::image::webp
