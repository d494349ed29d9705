#include "content/zip_directory.hpp"

#include "content/zip_extent.hpp"

#include <fmt/core.h>
#include <zip.h>

namespace larder::host {
namespace {

// The file as libzip reads it.
class Feed {
public:
    Feed(Stream& file, const ZipExtent& extent) : file_(file), extent_(extent) { zip_error_init(&error_); }

    static zip_int64_t serve(void* self, void* data, zip_uint64_t size, zip_source_cmd_t command) {
        Feed& feed = *static_cast<Feed*>(self);
        try {
            return feed.answer(data, size, command);
        } catch (...) {
            feed.thrown_ = std::current_exception();
            zip_error_set(&feed.error_, ZIP_ER_READ, 0);
            return -1;
        }
    }

    void rethrow() const {
        if (thrown_) {
            std::rethrow_exception(thrown_);
        }
    }

    /// libzip has no call for where an entry is, but shows it by reading there. Served only zeros, it sees a
    /// header with no name and goes for the data straight after, and the disk is not touched.
    std::optional<std::uint64_t> header_offset(zip_t* zip, std::uint64_t index) {
        blank_ = true;
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(
            zip_fopen_index(zip, index, ZIP_FL_COMPRESSED), zip_fclose);
        std::uint8_t first = 0;
        if (!entry || zip_fread(entry.get(), &first, 1) != 1) {
            return std::nullopt;
        }
        return position_ - 1 - zip_header_size;
    }

private:
    zip_int64_t answer(void* data, zip_uint64_t size, zip_source_cmd_t command) {
        switch (command) {
        case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_SEEKABLE;
        case ZIP_SOURCE_ERROR: return zip_error_to_data(&error_, data, size);
        case ZIP_SOURCE_TELL: return static_cast<zip_int64_t>(position_);
        case ZIP_SOURCE_READ:
            return read({static_cast<std::uint8_t*>(data),
                         static_cast<std::size_t>(std::min(size, extent_.size - position_))});
        case ZIP_SOURCE_SEEK: {
            const zip_int64_t to = zip_source_seek_compute_offset(position_, extent_.size, data, size, &error_);
            position_ = to < 0 ? position_ : static_cast<std::uint64_t>(to);
            return std::min<zip_int64_t>(to, 0);
        }
        case ZIP_SOURCE_STAT:
            static_cast<zip_stat_t*>(data)->size = extent_.size;
            static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
            return sizeof(zip_stat_t);
        default: return 0;
        }
    }

    // libzip reads a large directory a field at a time.
    zip_int64_t read(std::span<std::uint8_t> out) {
        constexpr std::uint64_t read_ahead = 1U << 17U;
        if (blank_) {
            std::ranges::fill(out, 0);
        } else {
            // libzip parses a directory for every end record that it finds, and a hostile zip has thousands.
            served_ += out.size();
            if (served_ / 4 > extent_.size - extent_.directory + read_ahead) {
                throw Failure("bad-archive", {}, "the zip claims to have many directories");
            }
            if (position_ < held_at_ || position_ + out.size() > held_at_ + held_.bytes().size()) {
                held_ = read_part(
                    file_, extent_.start + position_,
                    std::min(std::max<std::uint64_t>(read_ahead, out.size()), extent_.size - position_));
                held_at_ = position_;
            }
            std::ranges::copy(held_.bytes().subspan(position_ - held_at_, out.size()), out.begin());
        }
        position_ += out.size();
        return std::ssize(out);
    }

    Stream& file_;
    ZipExtent extent_;
    std::uint64_t position_ = 0;
    Buffer held_{std::size_t{0}};
    std::uint64_t held_at_ = 0;
    std::uint64_t served_ = 0;
    bool blank_ = false;
    zip_error_t error_{};
    std::exception_ptr thrown_;
};

[[noreturn]] void fail_with(zip_error_t* error) {
    const std::string reason = zip_error_strerror(error);
    zip_error_fini(error);
    throw Failure("bad-archive", {}, fmt::format("the zip's directory cannot be read: {}", reason));
}

using ParsedZip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

ParsedZip parse(Feed& feed) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = zip_source_function_create(Feed::serve, &feed, &error);
    ParsedZip zip(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr, zip_discard);
    if (!zip) {
        zip_source_free(source);
    }
    feed.rethrow();
    if (!zip) {
        fail_with(&error);
    }
    return zip;
}

// An entry may use the bytes up to the next one. Sharing them is how a small zip claims to hold terabytes.
void share_out_room(std::vector<ZipMember*> members, std::uint64_t directory) {
    std::ranges::stable_sort(members, std::greater(), &ZipMember::header);
    std::uint64_t next = directory;
    for (ZipMember* member : members) {
        member->room = next - member->header;
        next = member->header;
    }
}

} // namespace

std::vector<ZipMember> read_zip_directory(Stream& file, const larder_limits& limits, EntryList& entries) {
    const ZipExtent extent = find_zip(file);
    check_entry_count(extent.entries, limits);
    Feed feed(file, extent);
    const ParsedZip zip = parse(feed);
    // Some writers let the declared count wrap round.
    const auto count = static_cast<std::size_t>(zip_get_num_entries(zip.get(), 0));
    check_entry_count(count, limits);

    std::vector<ZipMember> members(count);
    std::vector<ZipMember*> placed;
    for (std::size_t i = 0; i < count; ++i) {
        zip_stat_t stat;
        if (zip_stat_index(zip.get(), i, ZIP_FL_ENC_GUESS, &stat) != 0) {
            fail_with(zip_get_error(zip.get()));
        }
        entries.add({stat.name, stat.size, stat.crc, i});
        ZipMember& member = members[i];
        member = {0, 0, stat.comp_size, stat.crc, stat.comp_method, stat.encryption_method != ZIP_EM_NONE};
        if (member.readable() && member.packed_size > 0) {
            if (const auto header = feed.header_offset(zip.get(), i); header && *header < extent.directory) {
                member.header = extent.start + *header;
                placed.push_back(&member);
            }
        }
    }
    share_out_room(std::move(placed), extent.start + extent.directory);
    return members;
}

} // namespace larder::host
