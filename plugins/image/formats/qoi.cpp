#include "formats.hpp"
#include "formats/loan.hpp"
#include "picture.hpp"

#include <climits>

// A game that links this plugin in may have its own copy of the library.
#define qoi_decode larder_qoi_decode
#define qoi_encode larder_qoi_encode
#define QOI_IMPLEMENTATION
#define QOI_NO_STDIO
#define QOI_MALLOC(size) larder::image::Loan::allocate(size)
#define QOI_FREE(memory) static_cast<void>(0)
#include <qoi.h>

namespace larder::image::qoi {
namespace {

constexpr std::size_t header_size = 14;
constexpr std::string_view end_marker("\0\0\0\0\0\0\0\1", 8);

Info read_header(Bytes bytes) {
    if (!sniff(bytes)) {
        malformed("not a QOI file");
    }
    Reader header(bytes);
    return {header.skip(4).be32(), header.be32(), 1, 1, header.u8(), 8};
}

// The library repeats the last pixel once the data runs out, so this counts the pixels beforehand.
void check_complete(Bytes file, std::uint64_t pixels) {
    std::size_t at = header_size;
    for (std::uint64_t made = 0; made < pixels && at < file.size();) {
        const unsigned op = file[at];
        const bool literal = op >= QOI_OP_RGB;
        made += 1 + (op >= QOI_OP_RUN && !literal ? op - QOI_OP_RUN : 0);
        at += 1 + (literal ? op - QOI_OP_RGB + 3 : 0) + ((op & QOI_MASK_2) == QOI_OP_LUMA ? 1 : 0);
    }
    if (Reader(file).skip(at).text(end_marker.size()) != end_marker) {
        malformed("the file is damaged: its pixels do not end where its header says");
    }
}

// The library counts bytes in an int.
void check_countable(std::uint64_t bytes) {
    if (bytes > INT_MAX) {
        throw sdk::Error("too-big", "QOI images must stay below 2 GiB");
    }
}

} // namespace

bool sniff(Bytes prefix) {
    return starts_with(prefix, "qoif");
}

Info describe(Peeker& file) {
    return read_header(file.at(0, header_size));
}

void decode(DecodeCx& cx, Image& image) {
    const Info info = read_header(cx.bytes());
    image = flat_image(info.width, info.height);
    check_room(cx, image);
    check_countable(std::max(cx.size(), size_of(image)));
    check_complete(cx.bytes(), std::uint64_t{info.width} * info.height);

    const Loan loan(allocate_pixels(cx, image));
    qoi_desc description{};
    if (qoi_decode(cx.bytes().data(), static_cast<int>(cx.size()), &description, 4) == nullptr) {
        malformed("the header names an unknown number of channels or colour space");
    }
    image.colour_space = description.colorspace == QOI_LINEAR ? LARDER_COLOUR_LINEAR : LARDER_COLOUR_SRGB;
}

void encode(EncodeCx& cx, const Image& image) {
    const Upright picture = picture_for(cx, image, {.name = "QOI", .has_colour_space = true});
    const std::uint64_t worst_size = header_size + image.pixels.count / 4 * 5 + end_marker.size();
    check_countable(worst_size);
    std::vector<std::uint8_t> file(worst_size);

    const Loan loan(file);
    const qoi_desc description{image.width, image.height, 4,
                               static_cast<unsigned char>(image.colour_space == LARDER_COLOUR_LINEAR)};
    int size = 0;
    if (qoi_encode(picture->pixels.data, &description, &size) == nullptr) {
        unsupported("QOI cannot hold " + sides_text(image.width, image.height) + " pixels");
    }
    cx.write(Bytes(file).first(static_cast<std::size_t>(size)));
}

} // namespace larder::image::qoi
