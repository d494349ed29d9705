#include "content/os_file.hpp"

#include "base/text.hpp"
#include "shared/file_request.hpp"

#include <fmt/core.h>
#include <uv.h>
#include <xxhash.h>

namespace larder::host {
namespace {

struct Request : os::FileRequest {
    using FileRequest::FileRequest;

    std::size_t value(std::string_view action) const {
        if (result == UV_ENOMEM) {
            throw std::bad_alloc();
        }
        if (result == UV_EMFILE || result == UV_ENFILE) {
            throw Failure(
                "too-many-open", {},
                fmt::format("cannot {}: too many files are open; close some, or raise `ulimit -n`", action));
        }
        if (result < 0) {
            throw Failure(found_nothing() ? "missing-file" : "io", {},
                          fmt::format("cannot {}: {}", action, uv_strerror(static_cast<int>(result))),
                          found_nothing() ? LARDER_NOT_FOUND : LARDER_FAILED);
        }
        return static_cast<std::size_t>(result);
    }

    Stamp stamp() const {
        value("look at it");
        Stamp stamp{Stamp::Type::other, statbuf.st_size,        statbuf.st_dev,
                    statbuf.st_ino,     statbuf.st_mtim.tv_sec, statbuf.st_mtim.tv_nsec};
        switch (statbuf.st_mode & S_IFMT) {
        case S_IFREG: stamp.type = Stamp::Type::file; break;
        case S_IFDIR: stamp.type = Stamp::Type::folder; break;
        case S_IFLNK: stamp.type = Stamp::Type::link; break;
        default: break;
        }
        return stamp;
    }
};

} // namespace

std::uint64_t Stamp::fingerprint() const {
    static_assert(std::has_unique_object_representations_v<Stamp>);
    return XXH3_64bits(this, sizeof *this);
}

std::optional<Stamp> stamp_of(const std::string& os_path, Links links) {
    const Request request(links == Links::follow ? uv_fs_stat : uv_fs_lstat, os::UvPath(os_path).c_str());
    return request.found_nothing() ? std::nullopt : std::optional(request.stamp());
}

std::optional<std::string> real_path(const std::string& path) {
    const Request request(uv_fs_realpath, os::UvPath(path).c_str());
    if (request.found_nothing()) {
        return std::nullopt;
    }
    // Wine cannot resolve a long path, but what is no link lies where its folder does.
    if (os::is_windows && request.result == UV_UNKNOWN) {
        const auto stamp = stamp_of(path, Links::keep);
        if (const auto whole = absolute(os_path(path)).lexically_normal();
            stamp && stamp->type != Stamp::Type::link && whole.has_relative_path()) {
            const auto folder = real_path(utf8(whole.parent_path()));
            return folder && whole.has_filename() ? utf8(os_path(*folder) / whole.filename()) : folder;
        }
    }
    request.value("find where it leads");
    return os::with_slashes(static_cast<const char*>(request.ptr));
}

std::vector<std::string> names_in(const std::string& os_folder) {
    Request request(uv_fs_scandir, os::UvPath(os_folder).c_str(), 0);
    std::vector<std::string> names;
    names.reserve(request.value("list the folder"));
    for (uv_dirent_t entry; uv_fs_scandir_next(&request, &entry) == 0;) {
        names.emplace_back(entry.name);
    }
    if constexpr (os::is_windows) { // elsewhere libuv has done it
        std::ranges::sort(names);
    }
    return names;
}

// Without these flags, opening a pipe would wait for a writer, and a terminal could become ours.
OsFile::Descriptor::Descriptor(const std::string& os_path)
    : number(static_cast<int>(Request(uv_fs_open, os::UvPath(os_path).c_str(),
                                      UV_FS_O_RDONLY | UV_FS_O_NONBLOCK | UV_FS_O_NOCTTY, 0)
                                  .value("open it"))) {}

OsFile::Descriptor::~Descriptor() {
    const Request closing(uv_fs_close, number);
}

Stamp OsFile::Descriptor::stamp() const {
    return Request(uv_fs_fstat, number).stamp();
}

OsFile::OsFile(const std::string& os_path) : descriptor_(os_path), stamp_(descriptor_.stamp()) {
    if (stamp_.type != Stamp::Type::file) {
        throw Failure("not-a-file", {},
                      stamp_.type == Stamp::Type::folder ? "it is a folder, not a file"
                                                         : "it is a pipe, a socket or a device, not a file");
    }
}

void OsFile::read_unverified(std::uint64_t offset, std::span<std::uint8_t> out) {
    constexpr std::size_t most_at_once = std::size_t{1} << 30U;
    while (!out.empty()) {
        const uv_buf_t part = uv_buf_init(reinterpret_cast<char*>(out.data()),
                                          static_cast<unsigned>(std::min(out.size(), most_at_once)));
        const std::size_t count =
            Request(uv_fs_read, descriptor_.number, &part, 1U, static_cast<std::int64_t>(offset))
                .value("read it");
        if (count == 0) {
            fail_as_changed();
        }
        offset += count;
        out = out.subspan(count);
    }
}

void OsFile::read(std::uint64_t offset, std::span<std::uint8_t> out) {
    read_unverified(offset, out);
    if (descriptor_.stamp() != stamp_) {
        fail_as_changed();
    }
}

void fail_as_changed() {
    throw Failure("changed", {},
                  "it has changed on disk since it was opened; refresh the content and try again");
}

} // namespace larder::host
