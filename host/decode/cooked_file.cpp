#include "decode/cooked_file.hpp"

#include "base/text.hpp"
#include "content/os_file.hpp"
#include "content/path.hpp"
#include "decode/codec.hpp"
#include "decode/packed.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

constexpr std::string_view magic = "\x89LARDER\n";
constexpr std::uint32_t format_version = 1;
constexpr std::size_t header_size = 24;
constexpr std::uint64_t max_records = 256;
// A larger file's header is read first, since its asset may then be read straight into place.
constexpr std::uint64_t largest_read_blindly = 1U << 20U;

} // namespace

Failure needs_source(std::string_view cause) {
    return {
        std::string(needs_source_code),
        {},
        fmt::format("it is cooked, and {}; supply its source in a mod, or cook it with --keep-source", cause)};
}

bool is_needs_source(const Failure& failure) {
    return !failure.problems.empty() && failure.problems.front().code == needs_source_code;
}

std::optional<CookedFile> CookedFile::open(Subject& subject, const larder_limits& limits,
                                           std::uint64_t read_whole_up_to) {
    read_whole_up_to = std::min(read_whole_up_to, largest_read_blindly);
    const std::string_view prefix =
        subject.size() >= magic.size() ? wire::chars(subject.prefix(read_whole_up_to)) : "";
    if (!prefix.starts_with(magic)) {
        return std::nullopt;
    }
    return reading_cooked(subject, [&] { return CookedFile(subject, limits, prefix); });
}

CookedFile::CookedFile(Subject& subject, const larder_limits& limits, std::string_view prefix)
    : subject_(&subject), header_(prefix.substr(0, header_size)), max_file_size_(limits.max_file_size) {
    wire::Reader header{prefix.substr(magic.size())};
    if (const auto version = header.fixed<std::uint32_t>(); version != format_version) {
        throw Failure("unsupported", subject.shown(),
                      fmt::format("it was cooked in version {} of the format, and this Larder reads version {}",
                                  version, format_version));
    }
    const auto directory_size = header.fixed<std::uint32_t>();
    const auto directory_checksum = header.fixed<std::uint64_t>();
    body_at_ = header_size + std::uint64_t{directory_size};
    wire::Reader file{body_at_ <= prefix.size() ? prefix : whole()};
    wire::Reader in{file.take(body_at_).substr(header_size)};
    wire::expect(wire::checksum(in.rest) == directory_checksum, "its directory does not match its checksum");

    source_path = read_text(in);
    wire::expect(is_normal_path(source_path), "its source's path is not a path");
    source_digest = in.fixed<wire::Digest>();
    body_checksum_ = in.fixed<std::uint64_t>();
    records.resize(static_cast<std::size_t>(in.number(max_records)));
    wire::expect(!records.empty(), "it holds no asset");
    for (CookedRecord& record : records) {
        record = {read_text(in), in.string(), in.string(), read_section(in)};
    }
    if (in.number(1) == 1) {
        source = read_section(in);
    }
}

CookedSection CookedFile::read_section(wire::Reader& in) {
    CookedSection section{static_cast<larder_codec>(in.number(LARDER_CODEC_NONE)), in.number(), body_size_,
                          in.number()};
    wire::expect(section.stored_size <= subject_->size(), "it ends too early");
    body_size_ += section.stored_size;
    return section;
}

std::string_view CookedFile::whole() {
    const std::string_view file = wire::chars(subject_->whole(false, max_file_size_));
    if (!file.starts_with(header_)) { // it has been cooked again since that was read
        fail_as_changed();
    }
    return file;
}

void CookedFile::read_body() {
    if (!body_) {
        wire::Reader file{whole()};
        file.take(body_at_);
        const std::string_view body = file.take(body_size_);
        wire::expect(file.rest.empty(), "something follows its end");
        wire::expect(wire::checksum(body) == body_checksum_, "its body does not match its checksum");
        body_ = body;
    }
}

// False if that would not be quicker, or if anything is amiss; `read_body` then finds out what.
bool CookedFile::read_in_place(const CookedSection& section, std::span<std::uint8_t> out) {
    if (body_ || section.codec != LARDER_CODEC_NONE || section.stored_size != out.size() ||
        out.size() <= largest_read_blindly || subject_->size() > max_file_size_) {
        return false;
    }
    const std::unique_ptr<Stream> file = subject_->open();
    if (file->prefers_one_read() || file->size() != body_at_ + body_size_) {
        return false;
    }
    constexpr std::size_t step = 256 << 10; // so that it is summed while it is in the cache
    Buffer elsewhere(step);
    wire::Hasher hasher;
    std::uint64_t done = 0;
    const auto read_until = [&](std::uint64_t end, bool wanted) {
        while (done < end) {
            const auto count = static_cast<std::size_t>(std::min<std::uint64_t>(step, end - done));
            const auto piece = wanted ? out.subspan(static_cast<std::size_t>(done - section.stored_at), count)
                                      : elsewhere.bytes().first(count);
            file->read_unverified(body_at_ + std::exchange(done, done + count), piece);
            hasher.add(wire::chars(piece));
        }
    };
    read_until(section.stored_at, false);
    read_until(section.stored_at + section.stored_size, true);
    read_until(body_size_, false);
    return hasher.checksum() == body_checksum_;
}

void CookedFile::extract(const CookedSection& section, std::span<std::uint8_t> out) {
    if (read_in_place(section, out)) {
        return;
    }
    read_body();
    const std::string_view stored = body_.value_or("").substr(static_cast<std::size_t>(section.stored_at),
                                                              static_cast<std::size_t>(section.stored_size));
    wire::expect(decompress(section.codec, stored, out), "its data does not unpack to the size that it states");
}

Buffer CookedFile::extract_source() {
    const CookedSection section = source.value_or(CookedSection{});
    if (section.size > max_file_size_) {
        throw Failure("too-big", subject_->shown(),
                      fmt::format("its source has {}, and the limit (max_file_size) is {}",
                                  size_text(section.size), size_text(max_file_size_)));
    }
    Buffer bytes(static_cast<std::size_t>(section.size));
    reading_cooked(*subject_, [&] { extract(section, bytes.bytes()); });
    return bytes;
}

void CookedFileWriter::add_record(std::string_view kind, std::string_view history, std::string_view manifest,
                                  std::string_view heap) {
    ++count_;
    // A source that is as large as its asset had little to unpack, and would load faster than LZ4.
    const bool was_raw = codec_ == LARDER_CODEC_LZ4 && heap.size() <= source_size_ + (source_size_ / 8);
    add_section(records_.string(kind).string(history).string(manifest), heap,
                was_raw ? larder_codec{LARDER_CODEC_NONE} : codec_);
}

void CookedFileWriter::add_section(wire::Writer& directory, std::string_view plain, larder_codec codec) {
    const std::optional<std::string> smaller = compress(codec, plain);
    const std::string_view stored = smaller ? *smaller : plain;
    directory.number(smaller ? codec : larder_codec{LARDER_CODEC_NONE})
        .number(plain.size())
        .number(stored.size());
    body_ += stored;
}

Buffer CookedFileWriter::finish(std::string_view source_path, Bytes source, bool keep_source) {
    records_.number(keep_source ? 1 : 0);
    if (keep_source) {
        add_section(records_, wire::chars(source), codec_);
    }
    wire::Writer directory;
    directory.string(source_path).fixed(wire::digest(wire::chars(source))).fixed(wire::checksum(body_));
    directory.number(count_).written += records_.written;

    wire::Writer file{std::string(magic)};
    file.fixed(format_version).fixed(static_cast<std::uint32_t>(directory.written.size()));
    file.fixed(wire::checksum(directory.written)).written.append(directory.written).append(body_);
    return Buffer(file.written);
}

} // namespace larder::host
