#include "formats.hpp"
#include "jump.hpp"
#include "picture.hpp"

#include <png.h>

namespace larder::image::png {
namespace {

struct Writer {
    explicit Writer(const EncodeCx& context) : cx(context) {}
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    ~Writer() { png_destroy_write_struct(&png, &info); }

    static void fail(png_structp png, png_const_charp message) {
        static_cast<Writer*>(png_get_error_ptr(png))->cx.error("encode", message);
        png_longjmp(png, 1);
    }

    // libpng's own would print to the standard error.
    static void warn(png_structp png, png_const_charp message) {
        static_cast<Writer*>(png_get_error_ptr(png))->cx.warn("encode", message);
    }

    static void write(png_structp png, png_bytep data, std::size_t size) {
        const EncodeCx& cx = static_cast<Writer*>(png_get_io_ptr(png))->cx;
        if (sdk::guard(cx.reporter(), [&] { cx.write(Bytes(data, size)); }) != LARDER_OK) {
            png_longjmp(png, 1);
        }
    }

    const EncodeCx& cx;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, this, fail, warn);
    png_infop info = png_create_info_struct(png);
};

} // namespace

void encode(EncodeCx& cx, const Image& image) {
    const Upright picture = picture_for(cx, image, {.name = "PNG", .has_16_bits = true});
    const bool wide = image.format == LARDER_PIXEL_RGBA16;
    const bool opaque = !wide && alpha_is_all(sdk::view(image.pixels), 0xFF);

    Writer writer(cx);
    png_structp png = writer.png;
    if (writer.info == nullptr) {
        throw std::bad_alloc();
    }
    const bool written = completes(png_jmpbuf(png), [&] {
        png_set_write_fn(png, &writer, Writer::write, [](png_structp) {});
        png_set_user_limits(png, LARDER_IMAGE_MAX_SIDE, LARDER_IMAGE_MAX_SIDE);
        png_set_IHDR(png, writer.info, image.width, image.height, wide ? 16 : 8,
                     opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_write_info(png, writer.info);
        if (opaque) {
            png_set_filler(png, 0, PNG_FILLER_AFTER);
        }
        png_set_swap(png);
        for (std::size_t y = 0; y < image.height; ++y) {
            png_write_row(png, picture->pixels.data + y * larder_image_bytes(image.format, image.width, 1));
        }
        png_write_end(png, nullptr);
    });
    sdk::stop_unless_ok(written ? LARDER_OK : LARDER_FAILED);
}

} // namespace larder::image::png
