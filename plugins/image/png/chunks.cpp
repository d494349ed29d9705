#include "png/chunks.hpp"

#include "formats.hpp"

#include <libdeflate.h>

#include <optional>

namespace larder::image::png {
namespace {

constexpr std::string_view signature = "\x89PNG\r\n\x1A\n";
constexpr std::size_t framing = 12; // a chunk's length, type and CRC
constexpr std::size_t header_end = signature.size() + framing + 13;

struct Chunk {
    std::string_view type;
    Bytes data;
    std::uint32_t crc;

    bool critical() const { return type[0] >= 'A' && type[0] <= 'Z'; }
    bool intact() const { return libdeflate_crc32(0, type.data(), type.size() + data.size()) == crc; }

    void check() const {
        if (!intact()) {
            malformed("the file is damaged: the CRC of its " + std::string(type) + " chunk is wrong");
        }
    }
};

Chunk next_chunk(Reader& reader) {
    const std::uint32_t length = reader.be32();
    return {reader.text(4), reader.take(length), reader.be32()};
}

bool depth_suits(Colour colour, unsigned depth) {
    switch (colour) {
    case Colour::grey: return std::has_single_bit(depth) && depth <= 16;
    case Colour::palette: return std::has_single_bit(depth) && depth <= 8;
    case Colour::rgb:
    case Colour::grey_alpha:
    case Colour::rgba: return depth == 8 || depth == 16;
    }
    return false;
}

Header read_header(Reader& reader) {
    if (const std::string_view start = reader.text(signature.size()); start != signature) {
        malformed(start.substr(1, 3) == "PNG" ? "the PNG signature is damaged; was the file copied as text?"
                                              : "not a PNG file, nor any other image that has a signature");
    }
    const Chunk chunk = next_chunk(reader);
    if (chunk.type == "CgBI") {
        unsupported("this is Apple's CgBI variant of PNG; use the file from before Xcode processed it");
    }
    if (chunk.type != "IHDR" || chunk.data.size() != 13) {
        malformed("the file does not begin with an IHDR chunk of 13 bytes");
    }
    chunk.check();

    Reader fields(chunk.data);
    Header header{fields.be32(), fields.be32(), fields.u8(), Colour{fields.u8()}};
    if (!depth_suits(header.colour, header.depth)) {
        malformed("PNG has no colour type " + std::to_string(static_cast<int>(header.colour)) + " of depth " +
                  std::to_string(header.depth));
    }
    const std::uint32_t compression_and_filter = fields.be16();
    const std::uint8_t interlace = fields.u8();
    if (compression_and_filter != 0 || interlace > 1) {
        malformed("IHDR names an unknown method of compression, filtering or interlacing");
    }
    header.interlaced = interlace == 1;
    return header;
}

// The size of the tRNS chunk that suits this file, at most.
std::size_t transparency_size(const File& file) {
    switch (file.header.colour) {
    case Colour::grey: return 2;
    case Colour::rgb: return 6;
    case Colour::palette: return file.palette.size() / 3;
    default: return 0;
    }
}

void accept_transparency(const DecodeCx& cx, File& file, const Chunk& chunk) {
    const std::size_t size = transparency_size(file);
    if (size == 0) {
        return; // the pixels have their own alpha
    }
    if (chunk.intact() && (file.header.colour == Colour::palette || chunk.data.size() == size)) {
        file.transparency = chunk.data.first(std::min(size, chunk.data.size()));
    } else {
        cx.warn("dropped", "the tRNS chunk is damaged, so the image has lost its transparency");
    }
}

Bytes join_data(const DecodeCx& cx, Reader chunks, std::size_t size) {
    const Memory joined = cx.scratch<std::uint8_t>(size);
    for (auto out = joined.begin(); out != joined.end();) {
        if (const Chunk chunk = next_chunk(chunks); chunk.type == "IDAT") {
            out = std::ranges::copy(chunk.data, out).out;
        }
    }
    return joined;
}

} // namespace

unsigned Header::samples() const {
    switch (colour) {
    case Colour::grey_alpha: return 2;
    case Colour::rgb: return 3;
    case Colour::rgba: return 4;
    default: return 1;
    }
}

File read_chunks(const DecodeCx& cx) {
    Reader reader(cx.bytes());
    File file{read_header(reader)};
    const Reader after_header = reader;
    std::size_t data_size = 0;
    std::optional<Chunk> transparency;
    bool animated = false;

    for (Chunk chunk = next_chunk(reader); chunk.type != "IEND"; chunk = next_chunk(reader)) {
        if (chunk.type == "IDAT") {
            chunk.check();
            file.compressed = chunk.data;
            data_size += chunk.data.size();
        } else if (chunk.type == "PLTE") {
            chunk.check();
            file.palette = chunk.data;
        } else if (chunk.type == "tRNS") {
            transparency = chunk;
        } else if (chunk.type == "acTL") {
            animated = true;
        } else if (chunk.critical()) {
            malformed(chunk.intact() ? "the file has a critical chunk that is unknown or out of place"
                                     : "the file is damaged: a chunk has an unknown type and a wrong CRC");
        }
    }

    if (data_size == 0) {
        malformed("the file has no IDAT chunk with pixels in it");
    }
    const std::size_t palette_size = file.palette.size();
    if (file.header.colour == Colour::palette &&
        (palette_size == 0 || palette_size > 768 || palette_size % 3 != 0)) {
        malformed("the file needs a PLTE chunk of 1 to 256 colours");
    }
    if (transparency) {
        accept_transparency(cx, file, *transparency);
    }
    if (animated) {
        cx.warn("dropped", "this PNG is animated; only its still image is loaded");
    }
    if (file.compressed.size() != data_size) {
        file.compressed = join_data(cx, after_header, data_size);
    }
    return file;
}

bool sniff(Bytes prefix) {
    return starts_with(prefix, signature);
}

Info describe(Peeker& file) {
    Reader start(file.at(0, header_end));
    const Header header = read_header(start);
    const bool indexed = header.colour == Colour::palette;
    Info info{header.width, header.height, 1, 1, indexed ? 3 : header.samples(), indexed ? 8 : header.depth};

    // Without an alpha channel, a tRNS chunk ahead of the pixels stands for one.
    for (std::uint64_t offset = header_end; info.channels % 2 == 1;) {
        Reader chunk(file.at(offset, 8));
        offset += framing + chunk.be32();
        const std::string_view type = chunk.text(4);
        if (type == "IDAT") {
            break;
        }
        info.channels += type == "tRNS" ? 1 : 0;
    }
    return info;
}

} // namespace larder::image::png
