// Takes PNG over from the standard plugin. Code that loads images does not change, and the kind still applies
// the import settings. Samples always come out as 8-bit sRGB.
#include <larder/kinds/image.h>
#include <larder/sdk.hpp>

#include <png.h>

namespace {

namespace sdk = larder::sdk;

bool sniff(sdk::Bytes prefix) {
    return prefix.size() >= 8 && png_sig_cmp(prefix.data(), 0, 8) == 0;
}

void decode(sdk::DecodeCx& cx, larder_image& image) {
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> cleanup(&png, png_image_free);
    if (png_image_begin_read_from_memory(&png, cx.bytes().data(), cx.bytes().size()) == 0) {
        throw sdk::Error("parse", png.message);
    }
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;

    // The host refuses this if the header claims more than a decode may allocate.
    const auto pixels =
        cx.allocate<std::uint8_t>(larder_image_bytes(LARDER_PIXEL_RGBA8, png.width, png.height));
    if (png_image_finish_read(&png, nullptr, pixels.data(), 0, nullptr) == 0) {
        throw sdk::Error("parse", png.message);
    }
    image = {.width = png.width,
             .height = png.height,
             .levels = 1,
             .layers = 1,
             .pixels = {pixels.data(), pixels.size()}};
}

void start(sdk::Registrar& registrar) {
    registrar.format<larder_image>({.id = "acme.libpng",
                                    .extensions = {"png"},
                                    .max_file_size = 256 << 20,
                                    .sniff = sniff,
                                    .decode = decode},
                                   LARDER_VERB_REPLACE);
}

} // namespace

LARDER_PLUGIN("acme.replace_png", "1.0", start, "larder.image")
