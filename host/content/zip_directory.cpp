// libzip parses the directory, a few records at a time. Given all of them, it would put their names in one hash
// table, which names chosen to collide make quadratic.
#include "content/zip_directory.hpp"

#include "content/zip_extent.hpp"

#include <fmt/core.h>
#include <zip.h>

namespace larder::host {
namespace {

constexpr std::size_t records_at_once = 512;
constexpr std::size_t fixed_record_size = 46;

[[noreturn]] void fail_as_unreadable(std::string_view reason) {
    throw Failure("bad-archive", {}, fmt::format("the zip's directory cannot be read: {}", reason));
}

[[noreturn]] void fail_with(zip_error_t* error) {
    if (zip_error_code_zip(error) == ZIP_ER_MEMORY) {
        throw std::bad_alloc();
    }
    fail_as_unreadable(zip_error_strerror(error));
}

struct Error : zip_error_t {
    Error() : zip_error_t() { zip_error_init(this); }
    Error(const Error&) = delete;
    ~Error() { zip_error_fini(this); }
};

// The size of the record that these bytes start with, or zero if they do not hold all of it.
std::size_t record_size(Bytes bytes) {
    if (bytes.size() < fixed_record_size) {
        return 0;
    }
    const std::uint64_t whole = fixed_record_size + little_endian<2>(bytes, 28) + little_endian<2>(bytes, 30) +
                                little_endian<2>(bytes, 32); // the name, the extra fields and the comment
    return whole <= bytes.size() ? static_cast<std::size_t>(whole) : 0;
}

// Where the entry of a whole record is, for which libzip has no call.
std::uint64_t header_offset(Bytes record) {
    const auto is_in_zip64 = [&](std::size_t field) { return little_endian<4>(record, field) == UINT32_MAX; };
    const std::size_t at = 4 + (is_in_zip64(20) ? 8 : 0) + (is_in_zip64(24) ? 8 : 0); // past the two sizes
    Bytes extras =
        record.subspan(fixed_record_size + little_endian<2>(record, 28), little_endian<2>(record, 30));
    while (is_in_zip64(42) && extras.size() >= at + 8) {
        if (little_endian<2>(extras, 0) == 1) {
            return little_endian<8>(extras, at);
        }
        extras = extras.subspan(std::min<std::size_t>(4 + little_endian<2>(extras, 2), extras.size()));
    }
    return little_endian<4>(record, 42);
}

// Whole records, one after another.
struct Records {
    Bytes bytes;
    std::size_t count = 0;
};

Records leading_records(Bytes directory) {
    std::size_t size = 0;
    std::size_t count = 0;
    for (std::size_t next = 0; count < records_at_once && (next = record_size(directory.subspan(size))) > 0;
         ++count) {
        size += next;
    }
    return {directory.first(size), count};
}

// A zip that has only these records and is otherwise zeros, open in libzip.
class Excerpt {
public:
    explicit Excerpt(const Records& records)
        : records_(records.bytes),
          end_at_(records_.size() + searched_for_ends),
          end_(end_records(records.count)) {
        Error error;
        zip_source_t* source = zip_source_function_create(serve, this, &error);
        zip_.reset(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr);
        if (!zip_) {
            zip_source_free(source);
            fail_with(&error);
        }
    }
    Excerpt(const Excerpt&) = delete;

    /// Its name lasts as long as this.
    zip_stat_t stat(std::uint64_t index) const {
        zip_stat_t stat;
        if (zip_stat_index(zip_.get(), index, ZIP_FL_ENC_GUESS, &stat) != 0) {
            fail_with(zip_get_error(zip_.get()));
        }
        return stat;
    }

private:
    // libzip parses the records again for every end record that it finds this near the end, even in a name.
    static constexpr std::uint64_t searched_for_ends = 0x10100;

    std::vector<std::uint8_t> end_records(std::uint64_t count) const {
        std::vector<std::uint8_t> bytes;
        const auto put = [&](unsigned size, std::initializer_list<std::uint64_t> fields) {
            for (const std::uint64_t field : fields) {
                for (unsigned i = 0; i < size; ++i) {
                    bytes.push_back(static_cast<std::uint8_t>(field >> (8 * i)));
                }
            }
        };
        put(4, {0x06064B50, 44, 0, 0x002D002D, 0, 0}); // Zip64's
        put(8, {count, count, records_.size(), 0});
        put(4, {0x07064B50, 0}); // its locator
        put(8, {end_at_});
        put(4, {1});
        put(4, {0x06054B50, 0, UINT32_MAX, UINT32_MAX, UINT32_MAX}); // the plain one, which defers to it
        put(2, {0});
        return bytes;
    }

    std::uint64_t size() const { return end_at_ + end_.size(); }

    static zip_int64_t serve(void* user, void* data, zip_uint64_t size, zip_source_cmd_t command) noexcept {
        Excerpt& self = *static_cast<Excerpt*>(user);
        switch (command) {
        case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_SEEKABLE;
        case ZIP_SOURCE_ERROR: return zip_error_to_data(&self.error_, data, size);
        case ZIP_SOURCE_TELL: return static_cast<zip_int64_t>(self.position_);
        case ZIP_SOURCE_READ:
            return self.read({static_cast<std::uint8_t*>(data),
                              static_cast<std::size_t>(std::min(size, self.size() - self.position_))});
        case ZIP_SOURCE_SEEK: {
            const zip_int64_t to =
                zip_source_seek_compute_offset(self.position_, self.size(), data, size, &self.error_);
            self.position_ = to < 0 ? self.position_ : static_cast<std::uint64_t>(to);
            return std::min<zip_int64_t>(to, 0);
        }
        case ZIP_SOURCE_STAT:
            static_cast<zip_stat_t*>(data)->size = self.size();
            static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
            return sizeof(zip_stat_t);
        default: return 0;
        }
    }

    zip_int64_t read(std::span<std::uint8_t> out) {
        const auto overlay = [&](Bytes part, std::uint64_t at) {
            const std::uint64_t from = std::max(at, position_);
            if (const std::uint64_t to = std::min(at + part.size(), position_ + out.size()); from < to) {
                std::memcpy(&out[from - position_], &part[from - at], to - from);
            }
        };
        std::fill_n(out.data(), out.size(), std::uint8_t{0});
        overlay(records_, 0);
        overlay(end_, end_at_);
        position_ += out.size();
        return std::ssize(out);
    }

    Bytes records_;
    std::uint64_t end_at_;
    std::vector<std::uint8_t> end_;
    std::uint64_t position_ = 0;
    Error error_;
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
};

// An entry may use the bytes up to the next one. Sharing them is how a small zip claims to hold terabytes.
void share_out_room(std::vector<ZipMember>& members, std::vector<std::size_t> placed, std::uint64_t directory) {
    std::ranges::stable_sort(placed, std::greater(), [&](std::size_t index) { return members[index].header; });
    std::uint64_t next = directory;
    for (const std::size_t index : placed) {
        members[index].room = next - members[index].header;
        next = members[index].header;
    }
}

} // namespace

std::vector<ZipMember> read_zip_directory(Stream& file, const larder_limits& limits, EntryList& entries) {
    const ZipExtent extent = find_zip(file);
    check_entry_count(extent.entries, limits);

    std::vector<ZipMember> members;
    std::vector<std::size_t> placed;
    const auto add = [&](const Records& records) {
        check_entry_count(members.size() + records.count, limits);
        const Excerpt excerpt(records);
        Bytes record = records.bytes;
        for (std::size_t i = 0; i < records.count; ++i, record = record.subspan(record_size(record))) {
            const zip_stat_t stat = excerpt.stat(i);
            entries.add({stat.name, stat.size, stat.crc, members.size()});
            ZipMember& member = members.emplace_back(ZipMember{0, 0, stat.comp_size, stat.crc, stat.comp_method,
                                                               stat.encryption_method != ZIP_EM_NONE});
            if (const std::uint64_t header = header_offset(record);
                member.readable() && member.packed_size > 0 && header < extent.directory) {
                member.header = extent.start + header;
                placed.push_back(members.size() - 1);
            }
        }
    };

    constexpr std::uint64_t piece_size = 1U << 18U; // more than the longest record
    for (std::uint64_t done = 0; done < extent.directory_size;) {
        const Buffer piece = read_part(file, extent.start + extent.directory + done,
                                       std::min(piece_size, extent.directory_size - done));
        Bytes rest = piece.bytes();
        for (Records records; (records = leading_records(rest)).count > 0;
             rest = rest.subspan(records.bytes.size())) {
            add(records);
        }
        if (rest.size() == piece.bytes().size()) {
            fail_as_unreadable("its last record is cut short");
        }
        done += piece.bytes().size() - rest.size();
    }
    // Some writers let the declared count wrap round.
    if (members.size() != extent.entries && members.size() % 0x10000 != extent.entries) {
        fail_as_unreadable(fmt::format("it has {} entries, but declares {}", members.size(), extent.entries));
    }
    share_out_room(members, std::move(placed), extent.start + extent.directory);
    return members;
}

} // namespace larder::host
