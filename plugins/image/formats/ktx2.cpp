// Khronos Texture 2. Each level holds its layers in the order that an image does.
#include "formats.hpp"
#include "formats/texture.hpp"
#include "inflate.hpp"

#if LARDER_WITH_ZSTD
#include <zstd.h>
#include <zstd_errors.h>
#endif

namespace larder::image::ktx2 {
namespace {

constexpr std::string_view signature = "\xABKTX 20\xBB\r\n\x1A\n";
constexpr std::size_t header_size = 48;

enum class Scheme : std::uint32_t { none, basis_lz, zstandard, zlib };

struct Header {
    Texture texture;
    Scheme scheme;
};

Header read_header(Reader& file) {
    if (const std::string_view start = file.text(signature.size()); start != signature) {
        malformed(start.starts_with("\xABKTX 11") ? "this is a KTX 1 file; convert it with ktx2ktx2"
                                                  : "not a KTX2 file");
    }
    const std::uint32_t format = file.le32();
    const std::uint32_t width = file.skip(4).le32();
    const std::uint32_t height = std::max(file.le32(), 1U);
    const std::uint32_t depth = file.le32();
    const std::uint32_t layers = file.le32();
    const std::uint32_t faces = file.le32();
    const std::uint32_t levels = file.le32();
    const Scheme scheme{file.le32()};
    if (format == 0) {
        unsupported(std::string("Basis Universal (") + (scheme == Scheme::basis_lz ? "BasisLZ" : "UASTC") +
                    ") needs transcoding; export the texture as BC1 to BC7, or as RGBA");
    }
    refuse_volume(depth > 1);
    if (faces != 1 && faces != 6) {
        malformed("a texture has one face or six, not " + std::to_string(faces));
    }
    return {Texture(vulkan_encoding(format), width, height, levels, layers, faces == 6), scheme};
}

Reader next_section(const DecodeCx& cx, Reader& index) {
    const std::uint32_t offset = index.le32();
    return Reader(Reader(cx.bytes()).skip(offset).take(index.le32()));
}

void read_metadata(const DecodeCx& cx, Reader entries, Image& image) {
    while (entries.left() > 0) {
        const std::string_view entry = entries.text(entries.le32());
        entries.skip(std::min(entries.left(), (4 - entry.size() % 4) % 4));
        const std::string_view key = entry.substr(0, entry.find('\0'));
        const std::string_view value = entry.substr(std::min(key.size() + 1, entry.size()));
        if (key == "KTXorientation") {
            if (value.starts_with('l')) {
                unsupported("the rows of this texture run from right to left");
            }
            image.bottom_up = value.starts_with("ru");
        } else if (key == "KTXswizzle" && !value.starts_with("rgba")) {
            cx.warn("dropped", "the file asks for its channels to be swizzled; they are loaded as stored");
        }
    }
}

void decompress(Scheme scheme, Bytes compressed, Memory out) {
    std::optional<std::size_t> size;
    switch (scheme) {
    case Scheme::zlib: size = inflate(compressed, out); break;
    case Scheme::zstandard:
#if LARDER_WITH_ZSTD
        size = ZSTD_decompress(out.data(), out.size(), compressed.data(), compressed.size());
        if (ZSTD_getErrorCode(*size) == ZSTD_error_memory_allocation) {
            throw std::bad_alloc();
        }
        break;
#else
        unsupported("this build lacks Zstandard, with which the file is supercompressed");
#endif
    default:
        unsupported("supercompression scheme " + std::to_string(static_cast<std::uint32_t>(scheme)) +
                    " is not supported");
    }
    if (size != out.size()) {
        malformed("a compressed level is damaged");
    }
}

} // namespace

bool sniff(Bytes prefix) {
    return starts_with(prefix, signature);
}

Info describe(Peeker& file) {
    Reader header(file.at(0, header_size));
    return read_header(header).texture.info();
}

void decode(DecodeCx& cx, Image& image) {
    Reader index(cx.bytes());
    const auto [texture, scheme] = read_header(index);
    image = texture.image;
    check_room(cx, image);
    constexpr std::size_t descriptor_flags = 15;
    image.premultiplied = (next_section(cx, index).skip(descriptor_flags).u8() & 1U) != 0;
    read_metadata(cx, next_section(cx, index), image);
    index.skip(16); // BasisLZ's tables

    std::array<Bytes, 32> levels;
    for (std::uint32_t level = 0; level < image.levels; ++level) {
        const std::uint64_t offset = index.le64();
        levels[level] = Reader(cx.bytes()).skip(offset).take(index.le64());
        const std::uint64_t inflated_size = index.le64();
        if ((scheme == Scheme::none ? levels[level].size() : inflated_size) !=
            texture.stored_size(level) * image.layers) {
            malformed("the size of level " + std::to_string(level) + " does not match the header");
        }
    }

    allocate_pixels(cx, image);
    for (std::uint32_t level = 0; level < image.levels; ++level) {
        cx.stop_if_cancelled();
        std::uint8_t* out = surface(image, level, 0).bytes.data();
        const auto size = static_cast<std::size_t>(texture.stored_size(level) * image.layers);
        if (scheme == Scheme::none) {
            texture.unpack(levels[level], out);
        } else if (texture.packing.size == 0) {
            decompress(scheme, levels[level], {out, size});
        } else {
            const Memory packed = cx.scratch<std::uint8_t>(size);
            decompress(scheme, levels[level], packed);
            texture.unpack(packed, out);
        }
    }
}

} // namespace larder::image::ktx2
