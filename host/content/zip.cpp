#include "content/zip.hpp"

#include "base/text.hpp"
#include "content/decompressor.hpp"
#include "content/zip_directory.hpp"
#include "content/zip_extent.hpp"

#include <fmt/core.h>
#include <libdeflate.h>

#include <array>

namespace larder::host {
namespace {

using Out = std::span<std::uint8_t>;

constexpr const char* overlaps = "its data overlaps another entry's, or lies outside the archive";

[[noreturn]] void fail_as_corrupt(std::string_view cause) {
    throw Failure("corrupt", {}, fmt::format("the zip's entry is damaged: {}", cause));
}

std::string method_name(std::uint16_t method) {
    switch (method) {
    case 9: return "Deflate64";
    case 14: return "LZMA";
    case 93: return "zstd";
    case 95: return "XZ";
    case 98: return "PPMd";
    default: return fmt::format("method {}", method);
    }
}

bool has_room(const ZipMember& member) {
    return member.packed_size == 0 ||
           (member.room >= zip_header_size && member.packed_size <= member.room - zip_header_size);
}

bool can_give(const ZipMember& member, std::uint64_t size) {
    // Deflate's longest match is 258 bytes for two bits; a block of bzip2 gives under 47 MB for over 20 bytes.
    const std::uint64_t best_ratio = member.method == zip_deflate ? 1032 : 2'500'000;
    return member.method == zip_stored || member.packed_size == 0 ? size == member.packed_size
                                                                  : size / best_ratio <= member.packed_size;
}

// Everything that can be told before memory is spent on the entry.
void check_claims(const ZipMember& member, std::uint64_t size) {
    if (member.encrypted) {
        throw Failure("encrypted", {}, "it is encrypted; zip it again without a password");
    }
    if (!member.readable()) {
        throw Failure("unsupported", {},
                      fmt::format("it is compressed with {}, which is not supported; zip it again with Deflate",
                                  method_name(member.method)));
    }
    if (!has_room(member)) {
        fail_as_corrupt(overlaps);
    }
    if (!can_give(member, size)) {
        fail_as_corrupt(fmt::format("it declares {} bytes, which its {} bytes in the archive cannot give", size,
                                    member.packed_size));
    }
}

// A limit on each file would not stop a zip of a thousand files that are each just within it.
void refuse_bomb(std::span<const Entry> entries, std::span<const ZipMember> members, std::uint64_t zip_size,
                 const larder_limits& limits) {
    constexpr std::uint64_t usual_ratio = 100; // games' zips are below 10
    const std::uint64_t allowance = std::max<std::uint64_t>(limits.max_file_size / 8, 1U << 27U);
    double total = 0;
    for (const Entry& entry : entries) {
        const ZipMember& member = members[entry.index];
        total += has_room(member) && can_give(member, entry.size) ? static_cast<double>(entry.size)
                                                                  : 0; // the others are never read
    }
    if (total > static_cast<double>(allowance) + (usual_ratio * static_cast<double>(zip_size))) {
        throw Failure("too-big", {},
                      fmt::format("it looks like a zip bomb: its {} bytes unpack to {:.0f}, which is over {} "
                                  "times as many plus {}; "
                                  "zip it without compression, or raise the host's max_file_size "
                                  "(--max-file-size) to eight times its unpacked size",
                                  zip_size, total, usual_ratio, size_text(allowance)));
    }
}

// An entry's bytes as the archive holds them.
class Packed {
public:
    Packed(Stream& file, const ZipMember& member) : file_(file), member_(member) {}

    std::uint64_t size() const { return member_.packed_size; }

    void read(std::uint64_t offset, Out out) {
        if (out.empty()) {
            return;
        }
        if (header_size_ == 0) {
            std::array<std::uint8_t, zip_header_size> header;
            file_.read(member_.header, header);
            header_size_ = size_of_header(header);
        }
        file_.read(member_.header + header_size_ + offset, out);
    }

    /// The quick way to a whole entry: `unpack` gets all of its bytes, and the CRC proves the result. If this
    /// fails, reading it the slow way finds out why.
    template <class Unpack>
    bool unpack_all(Out out, const Unpack& unpack) {
        bool unpacked = false;
        if (member_.room <= sizeof(Small) && size() > 0) {
            Small small;
            const Out room(small.data(), member_.room);
            file_.read_unverified(member_.header, room);
            const std::uint64_t header = zip_header_size + names_size(room);
            unpacked = has_signature(room) && header <= room.size() - size() &&
                       unpack(room.subspan(header, size()), out);
        } else if (member_.method == zip_deflate) {
            Buffer all(static_cast<std::size_t>(size()));
            read(0, all.bytes());
            unpacked = unpack(all.bytes(), out);
        }
        return unpacked && libdeflate_crc32(0, out.data(), out.size()) == member_.crc;
    }

private:
    // A small entry comes with its header, in one read.
    using Small = std::array<std::uint8_t, 16384>;

    static bool has_signature(Bytes header) {
        return std::ranges::equal(header.first(zip_header_signature.size()), zip_header_signature);
    }
    static std::uint64_t names_size(Bytes header) {
        return little_endian<2>(header, 26) + little_endian<2>(header, 28);
    }

    std::uint64_t size_of_header(Bytes header) const {
        if (!has_signature(header)) {
            fail_as_corrupt("it is not where the directory says");
        }
        const std::uint64_t whole = zip_header_size + names_size(header);
        if (whole > member_.room - size()) {
            fail_as_corrupt(overlaps);
        }
        return whole;
    }

    Stream& file_;
    const ZipMember& member_;
    std::uint64_t header_size_ = 0;
};

// The CRC of an entry, checked as soon as every byte has been seen in order.
class Checksum {
public:
    Checksum(std::uint64_t size, std::uint32_t expected) : size_(size), expected_(expected) {}

    void see(std::uint64_t offset, Bytes bytes) {
        if (offset <= seen_ && seen_ < offset + bytes.size()) {
            const Bytes news = bytes.subspan(static_cast<std::size_t>(seen_ - offset));
            crc_ = libdeflate_crc32(crc_, news.data(), news.size());
            seen_ += news.size();
        }
        if (seen_ == size_ && crc_ != expected_) {
            fail_as_corrupt(fmt::format("its CRC is {:08x}, but should be {:08x}", crc_, expected_));
        }
    }

private:
    std::uint64_t size_;
    std::uint32_t expected_;
    std::uint64_t seen_ = 0;
    std::uint32_t crc_ = 0;
};

class StoredStream final : public Stream {
public:
    StoredStream(Stream& file, const ZipMember& member)
        : packed_(file, member), checksum_(member.packed_size, member.crc) {}

    std::uint64_t size() const override { return packed_.size(); }
    void read(std::uint64_t offset, Out out) override {
        const auto copy = [](Bytes in, Out to) { return std::ranges::copy(in, to.begin()).out == to.end(); };
        if (out.size() < size() || !packed_.unpack_all(out, copy)) {
            packed_.read(offset, out);
            checksum_.see(offset, out);
        }
    }

private:
    Packed packed_;
    Checksum checksum_;
};

// One pass through a compressed entry, from its start.
class Pass {
public:
    Pass(Packed& packed, std::uint16_t method, std::uint64_t size)
        : packed_(packed),
          size_(size),
          decompressor_(method == zip_deflate ? deflate_decompressor() : bzip2_decompressor()) {}

    std::uint64_t position() const { return position_; }

    void read(Out out) {
        if (pull(out) < out.size()) {
            fail_as_corrupt(fmt::format("it unpacks to less than the {} bytes that it declares", size_));
        }
        position_ += out.size();
        if (std::uint8_t extra = 0; position_ == size_ && pull({&extra, 1}) > 0) {
            fail_as_corrupt(fmt::format("it unpacks to more than the {} bytes that it declares", size_));
        }
    }

private:
    // Fills `out` unless the data ends first, and returns how much it gave.
    std::size_t pull(Out out) {
        std::size_t done = 0;
        while (done < out.size() && !ended_) {
            if (in_.empty()) {
                refill();
            }
            Out room = out.subspan(done, std::min<std::size_t>(out.size() - done, 1U << 30U));
            const std::size_t had_room = room.size();
            const std::size_t had_input = in_.size();
            const Decompressor::State state = decompressor_->run(in_, room);
            done += had_room - room.size();
            ended_ = state == Decompressor::State::ended;
            if (state == Decompressor::State::damaged ||
                (!ended_ && room.size() == had_room && in_.size() == had_input)) {
                fail_as_corrupt("its compressed data is invalid or cut short");
            }
        }
        return done;
    }

    // Reads grow, so that a look at the start of a file costs little.
    void refill() {
        const std::uint64_t wanted = std::clamp<std::uint64_t>(fetched_, 4096, input_.bytes().size());
        const Out part = input_.bytes().first(std::min(wanted, packed_.size() - fetched_));
        packed_.read(fetched_, part);
        fetched_ += part.size();
        in_ = part;
    }

    Packed& packed_;
    std::uint64_t size_;
    std::unique_ptr<Decompressor> decompressor_;
    Buffer input_{std::size_t{1} << 16U};
    Bytes in_;
    std::uint64_t fetched_ = 0;
    std::uint64_t position_ = 0;
    bool ended_ = false;
};

class CompressedStream final : public Stream {
public:
    CompressedStream(Stream& file, const ZipMember& member, std::uint64_t size, const larder_limits& limits)
        : packed_(file, member),
          method_(member.method),
          size_(size),
          may_hold_(size <= limits.max_file_size),
          checksum_(size, member.crc) {}

    std::uint64_t size() const override { return size_; }
    bool prefers_one_read() const override { return true; }

    void read(std::uint64_t offset, Out out) override {
        // Going back means starting again, so for a reader that jumps about it is cheaper to keep it all.
        if (!held_ && may_hold_ && skipped_ / 2 > size_) {
            Buffer all(static_cast<std::size_t>(size_));
            unpack(0, all.bytes());
            held_ = memory_stream(std::move(all));
        }
        if (held_) {
            held_->read(offset, out);
        } else if (!out.empty() || size_ == 0) {
            unpack(offset, out);
        }
    }

private:
    void unpack(std::uint64_t offset, Out out) {
        if (out.size() == size_ && method_ == zip_deflate && packed_.size() / 2 <= size_ + 64 &&
            packed_.unpack_all(out, inflate_at_once)) {
            return;
        }
        std::unique_ptr<Pass> pass = std::move(pass_); // and one that fails is not used again
        if (!pass || pass->position() > offset) {
            pass = std::make_unique<Pass>(packed_, method_, size_);
        }
        skipped_ += offset - pass->position();
        for (std::array<std::uint8_t, 16384> unwanted; pass->position() < offset;) {
            take(*pass,
                 Out(unwanted).first(std::min<std::uint64_t>(unwanted.size(), offset - pass->position())));
        }
        take(*pass, out);
        pass_ = std::move(pass);
    }

    void take(Pass& pass, Out out) {
        const std::uint64_t offset = pass.position();
        pass.read(out);
        checksum_.see(offset, out);
    }

    Packed packed_;
    std::uint16_t method_;
    std::uint64_t size_;
    bool may_hold_;
    Checksum checksum_;
    std::unique_ptr<Pass> pass_;
    std::uint64_t skipped_ = 0;
    std::unique_ptr<Stream> held_;
};

class Zip final : public Archive {
public:
    Zip(const ArchiveFile& file, std::vector<Entry> entries, std::vector<ZipMember> members)
        : Archive(file, std::move(entries)), file_(file.bytes), members_(std::move(members)) {}

    std::unique_ptr<Stream> open(const Entry& entry) const override {
        const ZipMember& member = members_[entry.index];
        check_claims(member, entry.size);
        if (member.method == zip_stored || member.packed_size == 0) {
            return std::make_unique<StoredStream>(*file_, member);
        }
        return std::make_unique<CompressedStream>(*file_, member, entry.size, origin()->environment.limits);
    }

private:
    std::shared_ptr<Stream> file_;
    std::vector<ZipMember> members_;
};

} // namespace

std::shared_ptr<const Source> open_zip(const ArchiveFile& file, Problems& problems) {
    EntryList entries(*file.origin, problems);
    std::vector<ZipMember> members = read_zip_directory(*file.bytes, file.origin->environment.limits, entries);
    std::vector<Entry> sorted = entries.finish();
    refuse_bomb(sorted, members, file.bytes->size(), file.origin->environment.limits);
    return std::make_shared<Zip>(file, std::move(sorted), std::move(members));
}

} // namespace larder::host
