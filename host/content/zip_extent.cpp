#include "content/zip_extent.hpp"

#include "base/problem.hpp"

#include <optional>

namespace larder::host {
namespace {

constexpr std::string_view end_signature = "PK\5\6";
constexpr std::size_t end_size = 22;
constexpr std::size_t locator_size = 20;
constexpr std::size_t end64_size = 56;

bool has_at(Stream& file, std::uint64_t offset, std::string_view signature) {
    return file.size() - offset >= signature.size() &&
           read_part(file, offset, signature.size()).text() == signature;
}

// The zip that the end record at `at` describes, if that makes sense. The tail starts at `tail_start` in the
// file.
std::optional<ZipExtent> described_by(Stream& file, const Buffer& tail, std::uint64_t tail_start,
                                      std::size_t at) {
    const Bytes bytes = tail.bytes();
    if (bytes.size() - at < end_size || bytes.size() - at - end_size < little_endian<2>(bytes, at + 20)) {
        return std::nullopt;
    }
    std::uint64_t volume = little_endian<2>(bytes, at + 4);
    std::uint64_t directory_end = tail_start + at;
    std::uint64_t entries = little_endian<2>(bytes, at + 10);
    std::uint64_t directory_size = little_endian<4>(bytes, at + 12);
    std::uint64_t directory = little_endian<4>(bytes, at + 16);

    if (directory_end >= locator_size + end64_size) {
        const Buffer zip64 =
            read_part(file, directory_end - locator_size - end64_size, locator_size + end64_size);
        if (zip64.text().starts_with("PK\6\6") && zip64.text().substr(end64_size).starts_with("PK\6\7")) {
            directory_end -= locator_size + end64_size;
            volume = little_endian<4>(zip64.bytes(), 16);
            entries = little_endian<8>(zip64.bytes(), 32);
            directory_size = little_endian<8>(zip64.bytes(), 40);
            directory = little_endian<8>(zip64.bytes(), 48);
        }
    }
    if (directory_size > directory_end || directory > directory_end - directory_size) {
        return std::nullopt;
    }
    // Twenty zeros after the signature could be anything, so an empty zip has to be the whole file.
    if (directory_size == 0) {
        return directory_end == 0 && entries == 0 ? std::optional(ZipExtent{}) : std::nullopt;
    }
    // Bytes that the offsets do not account for lie before the zip or, rarely, just after its directory.
    for (const std::uint64_t start : {directory_end - directory_size - directory, std::uint64_t{0}}) {
        if (has_at(file, start + directory, "PK\1\2")) {
            if (volume != 0) {
                throw Failure("bad-archive", {},
                              "it is the last part of a split zip; zip it again as one file");
            }
            return ZipExtent{start, directory, directory_size, entries};
        }
    }
    return std::nullopt;
}

std::optional<ZipExtent> last_zip_within(Stream& file, std::uint64_t tail_size, bool must_start_the_file) {
    constexpr int most_candidates = 256;
    const std::uint64_t tail_start = file.size() - tail_size;
    const Buffer tail = read_part(file, tail_start, tail_size);
    std::size_t at = tail.text().rfind(end_signature);
    for (int tried = 0; at != std::string_view::npos && tried < most_candidates; ++tried) {
        const auto extent = described_by(file, tail, tail_start, at);
        if (extent && (extent->start == 0 || !must_start_the_file)) {
            return extent;
        }
        at = tail.text().substr(0, at).rfind(end_signature);
    }
    return std::nullopt;
}

} // namespace

ZipExtent find_zip(Stream& file) {
    // In a file that starts as a zip, one that starts later is only an entry of it, which must not be taken for
    // the whole when the rest has been cut off.
    const bool starts_as_zip = has_at(file, 0, zip_header_signature);
    for (const std::uint64_t tail_size : {1U << 10U, 1U << 17U, 1U << 24U}) {
        if (const auto extent = last_zip_within(file, std::min(tail_size, file.size()), starts_as_zip)) {
            return *extent;
        }
    }
    throw Failure("bad-archive", {},
                  starts_as_zip
                      ? "the zip is cut short or damaged: its directory is missing; copy or download it again"
                      : "it is not a zip, nor an archive of any type that a plugin reads");
}

} // namespace larder::host
