// A new format for a standard kind. A farbfeld picture is a signature, a width and a height, and then RGBA in
// 16 bits, all big-endian.
#include <larder/kinds/image.h>
#include <larder/sdk.hpp>

namespace {

namespace sdk = larder::sdk;

constexpr std::size_t header_size = 16;

bool sniff(sdk::Bytes prefix) {
    return sdk::as_text(prefix).starts_with("farbfeld");
}

larder_image_info read_header(sdk::Bytes file) {
    if (file.size() < header_size || !sniff(file)) {
        throw sdk::Error("parse", "it does not start as a farbfeld picture does");
    }
    const auto side = [&](std::size_t at) {
        return std::uint32_t{file[at]} << 24U | file[at + 1] << 16U | file[at + 2] << 8U | file[at + 3];
    };
    return {
        .width = side(8), .height = side(12), .levels = 1, .layers = 1, .channels = 4, .bits_per_channel = 16};
}

void decode(sdk::DecodeCx& cx, larder_image& image) {
    const larder_image_info info = read_header(cx.bytes());
    const sdk::Bytes samples = cx.bytes().subspan(header_size);
    const std::uint64_t area = std::uint64_t{info.width} * info.height;
    if (samples.size() / 8 < area) {
        throw sdk::Error("parse", "the file is cut short");
    }
    const auto pixels = cx.allocate<std::uint8_t>(area * 4);
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        pixels[i] = samples[2 * i]; // RGBA8 is the default format
    }
    image = {.width = info.width,
             .height = info.height,
             .levels = 1,
             .layers = 1,
             .pixels = {pixels.data(), pixels.size()}};
}

void describe(sdk::DecodeCx& cx, larder_image_info& info) {
    std::array<std::uint8_t, header_size> header{};
    info = read_header(cx.open().read(0, header, cx));
}

void start(sdk::Registrar& registrar) {
    registrar.format<larder_image>(
        {.id = "acme.farbfeld", .extensions = {"ff"}, .sniff = sniff, .decode = decode});
    registrar.format<larder_image_info>({.id = "acme.farbfeld",
                                         .extensions = {"ff"},
                                         .flags = LARDER_FORMAT_STREAMED,
                                         .sniff = sniff,
                                         .decode = describe});
}

} // namespace

LARDER_PLUGIN("acme.farbfeld", "1.0", start, "larder.image")
