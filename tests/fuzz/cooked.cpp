// The cooked form.
#include "fuzz/decoding.hpp"
#include "shared/digest.hpp"
#include "shared/wire.hpp"

namespace larder::fuzz {
namespace {

// Puts both checksums right, as anyone who forges a file would.
std::string sealed(std::string_view bytes) {
    constexpr std::size_t size_at = 12;
    constexpr std::size_t checksum_at = 16;
    constexpr std::size_t directory_at = 24;
    std::string file(bytes);
    try {
        wire::Reader header{bytes};
        header.take(size_at);
        const auto size = header.fixed<std::uint32_t>();
        header.take(directory_at - checksum_at);
        wire::Reader directory{header.take(size)};
        directory.string();
        directory.fixed<wire::Digest>();
        const auto body_checksum_at = static_cast<std::size_t>(directory.take(8).data() - bytes.data());

        const auto put = [&](std::size_t at, std::string_view part) {
            file.replace(at, 8, wire::Writer().fixed(wire::checksum(part)).written);
        };
        put(body_checksum_at, header.rest);
        put(checksum_at, std::string_view(file).substr(directory_at, size));
    } catch (const wire::Malformed&) { // NOLINT(bugprone-empty-catch): too broken to seal, so it goes as it is
    }
    return file;
}

Way cooked_way(const std::string& path, const test::Files& beside, const CookOptions& options,
               const char* kind = "") {
    test::Files files = beside;
    files.emplace_back(path, sample(path));
    const Cooked cooked = cook_file(content_of(files).value(), path, options).value();
    expect(cooked.file.has_value(), path + " cooks");
    return decoding({.path = path,
                     .seed = std::string(cooked.file->text()),
                     .kind = kind,
                     .beside = beside,
                     .seal = sealed});
}

Target cooked() {
    constexpr CookOptions plain{.codec = LARDER_CODEC_NONE};
    return {cooked_way("ui/heart.png", samples({"ui/heart.png.meta"}), plain),
            cooked_way("ui/heart.png", {}, {.codec = LARDER_CODEC_LZ4}, "larder.image_info"),
            cooked_way("ui/panel.png", {}, {.codec = LARDER_CODEC_ZSTD, .keep_source = true}, "larder.bytes"),
            cooked_way("models/slime.glb", {}, plain),
            cooked_way("models/signpost.obj", samples({"models/signpost.mtl"}), plain),
            cooked_way("materials/water.fmat", {}, plain),
            cooked_way("atlas.xml", samples({"page.png"}), plain),
            cooked_way("text.fnt", samples({"page.png"}), plain),
            cooked_way("palettes/meadow.gpl", {}, plain),
            cooked_way("./cast.atlas", samples({"sprites/slime.png"}), plain)};
}

const Register registered{"cooked", cooked};

} // namespace
} // namespace larder::fuzz
