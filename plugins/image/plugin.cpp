#include "formats.hpp"
#include "kind/kind.hpp"

#include <larder/sdk/plugin.hpp>

namespace larder::image {
namespace {

// Twice an uncompressed texture of 8192 x 8192.
constexpr std::uint64_t max_file_size = std::uint64_t{512} << 20U;

struct Codec {
    std::string_view id;
    std::vector<std::string_view> extensions;
    Sniff* sniff;
    Decode* decode;
    Describe* describe;
    Encode* encode = nullptr;
};

std::vector<Codec> codecs() {
    std::vector<Codec> all = {{"larder.png", {"png"}, png::sniff, png::decode, png::describe}};
#if LARDER_WITH_LIBPNG
    all.back().encode = png::encode;
#endif
#if LARDER_WITH_JPEG
    all.push_back({"larder.jpeg", {"jpg", "jpeg"}, jpeg::sniff, jpeg::decode, jpeg::describe, jpeg::encode});
#endif
#if LARDER_WITH_WEBP
    all.push_back({"larder.webp", {"webp"}, webp::sniff, webp::decode, webp::describe, webp::encode});
#endif
#if LARDER_WITH_QOI
    all.push_back({"larder.qoi", {"qoi"}, qoi::sniff, qoi::decode, qoi::describe, qoi::encode});
#endif
    all.push_back({"larder.dds", {"dds"}, dds::sniff, dds::decode, dds::describe, dds::encode});
    all.push_back({"larder.ktx2", {"ktx2"}, ktx2::sniff, ktx2::decode, ktx2::describe});
    all.push_back({"larder.tga", {"tga"}, nullptr, tga::decode, tga::describe});
#if LARDER_WITH_STB
    all.push_back({"larder.bmp", {"bmp"}, stb::sniff_bmp, stb::decode_bmp, stb::describe_bmp});
    all.push_back({"larder.gif", {"gif"}, stb::sniff_gif, stb::decode_gif, stb::describe_gif});
    all.push_back({"larder.psd", {"psd"}, stb::sniff_psd, stb::decode_psd, stb::describe_psd});
    all.push_back({"larder.hdr", {"hdr"}, stb::sniff_hdr, stb::decode_hdr, stb::describe_hdr});
#endif
    return all;
}

void start(sdk::Registrar& registrar) {
    registrar.section<Settings>();
    registrar.kind<Image>({.validate = validate, .adjust = adjust});
    registrar.kind<Info>({.flags = LARDER_KIND_BY_NAME_ONLY, .validate = validate_info});

    for (const Codec& codec : codecs()) {
        registrar.format<Image>({.id = codec.id,
                                 .extensions = codec.extensions,
                                 .max_file_size = max_file_size,
                                 .sniff = codec.sniff,
                                 .decode = codec.decode,
                                 .encode = codec.encode});
        registrar.format<Info>({.id = codec.id,
                                .extensions = codec.extensions,
                                .flags = LARDER_FORMAT_STREAMED,
                                .max_file_size = max_file_size,
                                .sniff = codec.sniff,
                                .decode = [describe = codec.describe](DecodeCx& cx, Info& info) {
                                    Peeker file(cx);
                                    info = describe(file);
                                }});
    }
}

} // namespace
} // namespace larder::image

LARDER_PLUGIN("larder.image", LARDER_RELEASE, larder::image::start)
