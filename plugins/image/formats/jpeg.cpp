#include "formats.hpp"
#include "jump.hpp"
#include "picture.hpp"

#include <climits>
#include <cstdio> // jpeglib.h needs FILE

#include <jpeglib.h>

#include <jerror.h>

namespace larder::image::jpeg {
namespace {

// Each scan of a progressive file passes over the whole image. Real files have about ten.
constexpr int max_scans = 100;
constexpr int quality = 92;

// Makes libjpeg's errors into exceptions, and with them the warnings after which it would invent pixels.
class Errors : public jpeg_error_mgr {
public:
    Errors() : jpeg_error_mgr() {
        jpeg_std_error(this);
        error_exit = stop;
        emit_message = notice;
    }

    template <class Calls>
    void run(const Calls& calls) {
        if (completes(target_, calls)) {
            return;
        }
        switch (msg_code) {
        case JWRN_JPEG_EOF:
        case JWRN_HIT_MARKER:
        case JERR_INPUT_EMPTY: malformed("the file is cut short or damaged: its pixels end early");
        case JERR_OUT_OF_MEMORY: throw std::bad_alloc();
        case JERR_NO_BACKING_STORE:
            throw sdk::Error("too-big", "this progressive JPEG needs more memory than one decode may use; "
                                        "shrink it or raise max_decode_memory");
        case JERR_BAD_PRECISION:
        case JERR_SOF_UNSUPPORTED:
        case JERR_CONVERSION_NOTIMPL: unsupported(message.data());
        default: malformed(message.data());
        }
    }

    std::array<char, JMSG_LENGTH_MAX> message{}; // of the error, or else of the last warning
    bool may_lack_end_marker = false;

private:
    [[noreturn]] static void stop(j_common_ptr codec) {
        auto& self = *static_cast<Errors*>(codec->err);
        self.format_message(codec, self.message.data());
        std::longjmp(self.target_, 1);
    }

    static void notice(j_common_ptr codec, int level) {
        auto& self = *static_cast<Errors*>(codec->err);
        const int code = self.msg_code;
        if (level >= 0) {
            return; // only a trace
        }
        const bool harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR ||
                              code == JWRN_ADOBE_XFORM || code == JWRN_NOT_SEQUENTIAL ||
                              (code == JWRN_JPEG_EOF && self.may_lack_end_marker);
        if (!harmless) {
            stop(codec);
        }
        self.format_message(codec, self.message.data());
    }

    std::jmp_buf target_{};
};

template <class Struct>
struct Session : Struct {
    Session() : Struct() { this->err = &errors; }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() { jpeg_destroy(reinterpret_cast<j_common_ptr>(static_cast<Struct*>(this))); }

    Errors errors;
};
using Decompressor = Session<jpeg_decompress_struct>;

void read_scans(const DecodeCx& cx, Decompressor& jpeg) {
    for (int status = 0; status != JPEG_REACHED_EOI;) {
        cx.stop_if_cancelled();
        if (jpeg.input_scan_number > max_scans) {
            throw sdk::Error("too-big", "the file has more than " + std::to_string(max_scans) + " scans");
        }
        jpeg.errors.run([&] { status = jpeg_consume_input(&jpeg); });
    }
    jpeg.errors.run([&] { jpeg_start_output(&jpeg, jpeg.input_scan_number); });
}

void read_rows(const DecodeCx& cx, Decompressor& jpeg, Memory pixels) {
    while (jpeg.output_scanline < jpeg.output_height) {
        cx.stop_if_cancelled();
        std::array<JSAMPROW, 4> rows{};
        const JDIMENSION count = std::min<JDIMENSION>(rows.size(), jpeg.output_height - jpeg.output_scanline);
        for (std::size_t i = 0; i < count; ++i) {
            rows[i] = &pixels[(jpeg.output_scanline + i) * jpeg.output_width * 4];
        }
        jpeg.errors.run([&] { jpeg_read_scanlines(&jpeg, rows.data(), count); });
    }
}

// Adobe's files store the absence of each ink, so that black dims the other three as alpha would.
void inks_to_rgba(Memory pixels, bool inverted) {
    const std::uint32_t invert = inverted ? 0 : UINT32_MAX;
    for (std::size_t at = 0; at < pixels.size(); at += 4) {
        store(&pixels[at], times_alpha(load<std::uint32_t>(&pixels[at]) ^ invert) | rgba(0, 0, 0, 0xFF));
    }
}

// Hands each full buffer to the host.
struct Destination : jpeg_destination_mgr {
    explicit Destination(const EncodeCx& context) : jpeg_destination_mgr(), cx(context) {
        init_destination = [](j_compress_ptr jpeg) { flush(jpeg, 0); };
        empty_output_buffer = [](j_compress_ptr jpeg) -> boolean {
            flush(jpeg, capacity);
            return TRUE;
        };
        term_destination = [](j_compress_ptr jpeg) { flush(jpeg, capacity - jpeg->dest->free_in_buffer); };
    }

    static void flush(j_compress_ptr jpeg, std::size_t size) {
        auto& self = *static_cast<Destination*>(jpeg->dest);
        if (sdk::guard(self.cx.reporter(), [&] { self.cx.write(Bytes(self.buffer).first(size)); }) !=
            LARDER_OK) {
            ERREXIT(jpeg, JERR_OUT_OF_MEMORY);
        }
        self.next_output_byte = self.buffer.data();
        self.free_in_buffer = capacity;
    }

    static constexpr std::size_t capacity = 16384;
    const EncodeCx& cx;
    std::array<std::uint8_t, capacity> buffer{};
};

} // namespace

bool sniff(Bytes prefix) {
    return starts_with(prefix, "\xFF\xD8\xFF");
}

void decode(DecodeCx& cx, Image& image) {
    Decompressor jpeg;
    jpeg.errors.run([&] {
        jpeg_create_decompress(&jpeg);
        jpeg_mem_src(&jpeg, cx.bytes().data(), static_cast<unsigned long>(cx.bytes().size()));
        jpeg_read_header(&jpeg, TRUE);
        jpeg.buffered_image = jpeg_has_multiple_scans(&jpeg);
    });
    image = flat_image(jpeg.image_width, jpeg.image_height);
    const Memory pixels = allocate_pixels(cx, image);

    const bool inks = jpeg.jpeg_color_space == JCS_CMYK || jpeg.jpeg_color_space == JCS_YCCK;
    jpeg.out_color_space = inks ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg.mem->max_memory_to_use = static_cast<long>(
        std::clamp<std::uint64_t>(cx.limits().max_decode_memory - pixels.size(), 1, LONG_MAX));
    // Only in a single Huffman scan does libjpeg notice by itself that pixels are missing.
    jpeg.errors.may_lack_end_marker = !jpeg.buffered_image && !jpeg.arith_code;

    jpeg.errors.run([&] { jpeg_start_decompress(&jpeg); });
    if (jpeg.buffered_image) {
        read_scans(cx, jpeg);
    }
    read_rows(cx, jpeg, pixels);
    if (inks) {
        inks_to_rgba(pixels, jpeg.saw_Adobe_marker);
    }
    if (jpeg.errors.message[0] != '\0') {
        cx.warn("parse", jpeg.errors.message.data());
    }
}

// libjpeg would read through the thumbnails and profiles that stand before the frame's header; this steps over.
Info describe(Peeker& file) {
    if (!sniff(file.at(0, 3))) {
        malformed("not a JPEG file");
    }
    for (std::uint64_t offset = 2;;) {
        Reader segment(file.at(offset, 10));
        const std::uint32_t marker = segment.be16();
        if (marker < 0xFFC0 || marker == 0xFFFF) {
            offset += 1; // padding
        } else if (marker == 0xFFDA) {
            malformed("the pixels come before the frame's header");
        } else if (marker > 0xFFCF || marker == 0xFFC4 || marker == 0xFFC8 || marker == 0xFFCC) {
            offset += 2 + segment.be16();
        } else {
            const std::uint32_t bits = segment.skip(2).u8();
            const std::uint32_t height = segment.be16();
            const std::uint32_t width = segment.be16();
            return {width, height, 1, 1, segment.u8() == 1 ? 1U : 3U, bits};
        }
    }
}

void encode(EncodeCx& cx, const Image& image) {
    const Upright picture = picture_for(cx, image, {.name = "JPEG", .max_side = JPEG_MAX_DIMENSION});
    if (!alpha_is_all(sdk::view(image.pixels), 0xFF)) {
        unsupported("JPEG cannot hold transparency; PNG, WebP and QOI can");
    }
    Destination destination(cx);
    Session<jpeg_compress_struct> jpeg;
    jpeg.errors.run([&] {
        jpeg_create_compress(&jpeg);
        jpeg.dest = &destination;
        jpeg.image_width = image.width;
        jpeg.image_height = image.height;
        jpeg.input_components = 4;
        jpeg.in_color_space = JCS_EXT_RGBA;
        jpeg_set_defaults(&jpeg);
        jpeg_set_quality(&jpeg, quality, TRUE);
        // Colour at full resolution: game art has sharp edges.
        jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = 1;
        jpeg_start_compress(&jpeg, TRUE);
        for (std::size_t y = 0; y < image.height; ++y) {
            auto* row = const_cast<JSAMPROW>(picture->pixels.data + y * image.width * 4);
            jpeg_write_scanlines(&jpeg, &row, 1);
        }
        jpeg_finish_compress(&jpeg);
    });
}

} // namespace larder::image::jpeg
