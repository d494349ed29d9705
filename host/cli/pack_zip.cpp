// libzip writes the archive, but would deflate slowly and on one thread. So the files are first deflated by
// libdeflate, on every thread, into a spool file, from which libzip takes them as they are.
#include "cook/parallel.hpp"
#include "pack.hpp"
#include "temporary.hpp"
#include "terminal.hpp"
#include "text.hpp"

#include <libdeflate.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <deque>
#include <fstream>
#include <mutex>

namespace larder::cli {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;
using Buffer = std::vector<std::uint8_t>;

// libdeflate needs a file whole. A larger one is judged by a part of this size, and left to libzip.
constexpr std::uint64_t largest_in_memory = std::uint64_t{64} << 20U;
constexpr std::uint64_t piece_size = std::uint64_t{256} << 10U;
constexpr std::uint64_t first_look = 4096;
constexpr int level = 6;

constexpr zip_uint16_t first_of_january_1980 = 0x21;
constexpr zip_uint32_t plain_file = 0100644U << 16U;

struct Entry {
    std::string path;
    std::uint64_t size = 0;
    bool deflate = false;
    bool spooled = false; // with these three:
    std::uint64_t spool_offset = 0;
    std::uint64_t deflated_size = 0;
    std::uint32_t crc = 0;
};

// Some of these would shrink a little more, but not enough to pay for inflating them at every load.
bool is_compressed_format(std::string_view start) {
    constexpr std::array signatures = {
        "\x89PNG"sv,      "\xFF\xD8\xFF"sv,     "GIF8"sv,        "OggS"sv, "fLaC"sv, "ID3"sv, "PK\3\4"sv,
        "\x1F\x8B\x08"sv, "\x28\xB5\x2F\xFD"sv, "\x89LARDER\n"sv};
    return (start.starts_with("RIFF") && start.substr(0, 12).find("WEBP") == 8) ||
           std::ranges::any_of(signatures,
                               [&](std::string_view signature) { return start.starts_with(signature); });
}

// These two throw the problems, as they are called on threads that may not report them.
Stream open(const Content& content, const Entry& entry) {
    auto stream = content.open(entry.path);
    return stream ? *std::move(stream) : throw Problems(stream.problems());
}

void read(Stream& stream, std::uint64_t offset, std::uint64_t count, Buffer& out) {
    out.resize(static_cast<std::size_t>(count));
    if (const Result<> done = stream.read(offset, out); !done) {
        throw Problems(done.problems());
    }
}

class Spool {
public:
    explicit Spool(const fs::path& folder)
        : name_(folder),
          file_(name_.path(), std::ios::binary | std::ios::in | std::ios::out | std::ios::trunc) {
        require_good(file_);
    }

    /// Gives the offset. [many threads at once]
    std::uint64_t append(Bytes bytes) {
        const std::scoped_lock lock(mutex_);
        if (file_) { // otherwise another thread has thrown the reason
            require_good(file_.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)));
        }
        return std::exchange(size_, size_ + bytes.size());
    }

    void read(std::uint64_t offset, std::uint64_t count, Buffer& out) {
        out.resize(static_cast<std::size_t>(count));
        require_good(file_.seekg(static_cast<std::streamoff>(offset)));
        require_good(file_.read(reinterpret_cast<char*>(out.data()), std::ssize(out)));
    }

private:
    TemporaryName name_;
    std::fstream file_;
    std::uint64_t size_ = 0;
    std::mutex mutex_;
};

// Decides whether the entry is worth deflating, and does it if it can.
void prepare(Entry& entry, const Content& content, libdeflate_compressor& compressor, Spool& spool) {
    Stream stream = open(content, entry);
    Buffer plain;
    read(stream, 0, std::min<std::uint64_t>(entry.size, first_look), plain);
    if (is_compressed_format({reinterpret_cast<const char*>(plain.data()), plain.size()})) {
        return;
    }
    const std::uint64_t count = std::min(entry.size, largest_in_memory);
    if (count > first_look) {
        read(stream, (entry.size - count) / 2, count, plain);
    }

    Buffer deflated(plain.size() * 31 / 32); // what does not fit is not worth it
    deflated.resize(
        libdeflate_deflate_compress(&compressor, plain.data(), plain.size(), deflated.data(), deflated.size()));
    entry.deflate = !deflated.empty();
    entry.spooled = entry.deflate && count == entry.size;
    if (entry.spooled) {
        entry.crc = libdeflate_crc32(0, plain.data(), plain.size());
        entry.deflated_size = deflated.size();
        entry.spool_offset = spool.append(deflated);
    }
}

// Where each run of entries starts, and the last one ends. A compressor costs more than a small file, so a run
// shares one; and it is short enough for the threads to end together.
std::vector<std::size_t> runs_of(const std::vector<Entry>& entries) {
    constexpr std::uint64_t run_size = 1 << 20;
    constexpr std::uint64_t cost_of_a_file = 4096;
    std::vector<std::size_t> starts = {0};
    std::uint64_t size = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        size += cost_of_a_file + entries[i].size;
        if (size >= run_size || i + 1 == entries.size()) {
            starts.push_back(i + 1);
            size = 0;
        }
    }
    return starts;
}

void prepare_all(std::vector<Entry>& entries, const Content& content, Spool& spool, std::uint32_t threads) {
    ProgressBar progress;
    const std::vector<std::size_t> starts = runs_of(entries);
    cook::in_parallel(starts.size() - 1, threads, 1, [&](std::size_t run) {
        const detail::Owned<libdeflate_compressor, libdeflate_free_compressor> compressor(
            libdeflate_alloc_compressor(level));
        if (!compressor) {
            throw std::bad_alloc();
        }
        for (std::size_t i = starts[run]; i < starts[run + 1]; ++i) {
            prepare(entries[i], content, *compressor, spool);
            progress.advance(entries.size());
        }
    });
}

// Gives libzip the entries' bytes, one entry at a time.
class Feeder {
public:
    Feeder(const Content& content, Spool& spool) : content_(content), spool_(spool) {}

    zip_source_t* source_for(zip_t* zip, const Entry& entry) {
        return zip_source_function(zip, callback, &feeds_.emplace_back(Feed{this, &entry}));
    }

    void rethrow_failure() const {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

private:
    struct Feed {
        Feeder* feeder;
        const Entry* entry;
    };

    static zip_int64_t callback(void* user, void* data, zip_uint64_t size, zip_source_cmd_t command) noexcept {
        const auto& [self, entry] = *static_cast<const Feed*>(user);
        try {
            switch (command) {
            case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_READABLE;
            case ZIP_SOURCE_STAT: describe(*entry, *static_cast<zip_stat_t*>(data)); return sizeof(zip_stat_t);
            case ZIP_SOURCE_OPEN: self->start(*entry); return 0;
            case ZIP_SOURCE_READ: return self->give(*entry, static_cast<std::uint8_t*>(data), size);
            case ZIP_SOURCE_ERROR: return zip_error_to_data(&self->error_, data, size);
            default: return 0;
            }
        } catch (...) {
            self->failure_ = std::current_exception();
            return -1;
        }
    }

    static void describe(const Entry& entry, zip_stat_t& stat) {
        stat.size = entry.size;
        stat.valid |= ZIP_STAT_SIZE;
        if (entry.spooled) {
            stat.comp_method = ZIP_CM_DEFLATE;
            stat.comp_size = entry.deflated_size;
            stat.crc = entry.crc;
            stat.valid |= ZIP_STAT_COMP_METHOD | ZIP_STAT_COMP_SIZE | ZIP_STAT_CRC;
        }
    }

    void start(const Entry& entry) {
        stream_ = entry.spooled ? std::nullopt : std::optional(open(content_, entry));
        fetched_ = 0;
        ready_ = {};
    }

    zip_int64_t give(const Entry& entry, std::uint8_t* out, std::uint64_t room) {
        const std::uint64_t left = (entry.spooled ? entry.deflated_size : entry.size) - fetched_;
        if (ready_.empty() && left > 0) {
            const std::uint64_t count = std::min(left, piece_size);
            entry.spooled ? spool_.read(entry.spool_offset + fetched_, count, piece_)
                          : read(*stream_, fetched_, count, piece_);
            fetched_ += count;
            ready_ = piece_;
        }
        const Bytes given =
            ready_.first(static_cast<std::size_t>(std::min<std::uint64_t>(room, ready_.size())));
        std::ranges::copy(given, out);
        ready_ = ready_.subspan(given.size());
        return std::ssize(given);
    }

    const Content& content_;
    Spool& spool_;
    std::deque<Feed> feeds_;
    std::optional<Stream> stream_;
    std::uint64_t fetched_ = 0;
    Buffer piece_;
    Bytes ready_;
    zip_error_t error_{.zip_err = ZIP_ER_READ};
    std::exception_ptr failure_;
};

[[noreturn]] void fail(zip_error_t* error) {
    if (zip_error_system_type(error) == ZIP_ET_SYS) {
        throw std::system_error(zip_error_code_system(error), std::generic_category());
    }
    throw std::runtime_error(std::string("libzip: ") + zip_error_strerror(error));
}

void assemble(const std::vector<Entry>& entries, Feeder& feeder, const fs::path& file) {
    int code = 0;
    detail::Owned<zip_t, zip_discard> zip(zip_open(utf8(file).c_str(), ZIP_CREATE | ZIP_TRUNCATE, &code));
    if (!zip) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        fail(&error);
    }
    for (const Entry& entry : entries) {
        zip_source_t* source = feeder.source_for(zip.get(), entry);
        const zip_int64_t added = zip_file_add(zip.get(), entry.path.c_str(), source, ZIP_FL_ENC_UTF_8);
        if (added < 0) {
            zip_source_free(source);
            fail(zip_get_error(zip.get()));
        }
        const auto index = static_cast<zip_uint64_t>(added);
        if (zip_set_file_compression(zip.get(), index, entry.deflate ? ZIP_CM_DEFLATE : ZIP_CM_STORE, level) !=
                0 ||
            zip_file_set_dostime(zip.get(), index, 0, first_of_january_1980, 0) != 0 ||
            zip_file_set_external_attributes(zip.get(), index, 0, ZIP_OPSYS_UNIX, plain_file) != 0) {
            fail(zip_get_error(zip.get()));
        }
    }
    if (zip_close(zip.get()) != 0) {
        feeder.rethrow_failure();
        fail(zip_get_error(zip.get()));
    }
    std::ignore = zip.release(); // closing has freed it
}

} // namespace

void write_zip(const Workspace& workspace, const Selection& selection, const fs::path& file) try {
    std::vector<Entry> entries;
    entries.reserve(selection.files.size());
    std::uint64_t unpacked_size = 0;
    for (const larder_listed_file& listed : selection.files) {
        entries.push_back({std::string(view(listed.path)), listed.size});
        unpacked_size += listed.size;
    }
    Spool spool(file.parent_path());
    prepare_all(entries, selection.content, spool, workspace.arguments.threads);
    Feeder feeder(selection.content, spool);
    assemble(entries, feeder, file);
    constexpr std::uint64_t never_a_bomb = std::uint64_t{128} << 20U;
    if (unpacked_size > never_a_bomb &&
        !Source::open(workspace.host, file)) { // it has shrunk too far to be trusted
        for (Entry& entry : entries) {
            entry.deflate = entry.spooled = false;
        }
        assemble(entries, feeder, file);
    }
} catch (const Problems& problems) {
    workspace.output.report(problems);
    throw Stop();
}

} // namespace larder::cli
