#include "cook/disk.hpp"

#include "cook/fault.hpp"
#include "shared/file_request.hpp"

#include <boost/interprocess/sync/file_lock.hpp>
#include <fmt/core.h>
#include <uv.h>

#include <chrono>
#include <random>

namespace larder::cook::disk {
namespace {

using os::UvPath;

constexpr std::size_t piece_size = std::size_t{1} << 20U;
constexpr int any_permissions = 0666;
constexpr int any_folder_permissions = 0777;

struct Call : os::FileRequest {
    using FileRequest::FileRequest;

    std::size_t need(std::string_view verb, const std::string& name) const {
        return result >= 0
                   ? static_cast<std::size_t>(result)
                   : throw Fault(found_nothing() ? "missing-file" : "io", name,
                                 fmt::format("cannot {} it: {}", verb, uv_strerror(static_cast<int>(result))));
    }

    Status status() const {
        const auto nanoseconds = [](uv_timespec_t time) {
            return static_cast<std::int64_t>((static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000) +
                                             time.tv_nsec);
        };
        const auto kind = statbuf.st_mode & S_IFMT;
        return {kind == S_IFREG   ? Type::file
                : kind == S_IFDIR ? Type::folder
                : kind == S_IFLNK ? Type::link
                                  : Type::other,
                {statbuf.st_size, nanoseconds(statbuf.st_mtim), nanoseconds(statbuf.st_ctim), statbuf.st_ino}};
    }
};

int flags_of(File::Mode mode) {
    switch (mode) {
    case File::Mode::read: return UV_FS_O_RDONLY | UV_FS_O_NONBLOCK; // a pipe must not make it wait
    case File::Mode::create: return UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL;
    default: return UV_FS_O_RDWR | UV_FS_O_CREAT;
    }
}

uv_buf_t piece_of(const char* data, std::size_t size) {
    return uv_buf_init(const_cast<char*>(data), static_cast<unsigned>(std::min(size, 1024 * piece_size)));
}

// Windows will not replace a file that a running game has open, but lets it be renamed and then deleted.
bool replace_open_file(const std::string& from, const std::string& to) {
    const auto renamed = [](const std::string& old_name, const std::string& new_name) {
        return Call(uv_fs_rename, UvPath(old_name).c_str(), UvPath(new_name).c_str()).result == 0;
    };
    const std::string aside = fmt::format("{}.{:08x}.old", from, std::random_device()());
    if (status(to, Links::keep).type != Type::file || !renamed(to, aside)) {
        return false;
    }
    if (!renamed(from, to)) {
        renamed(aside, to);
        return false;
    }
    const Call once_it_is_closed(uv_fs_unlink, UvPath(aside).c_str());
    return true;
}

} // namespace

bool is_within(std::string_view path, std::string_view folder) {
    return path.starts_with(folder) &&
           (path.size() == folder.size() || folder.ends_with('/') || path[folder.size()] == '/');
}

Status status(const std::string& path, Links links) {
    const Call call(links == Links::follow ? uv_fs_stat : uv_fs_lstat, UvPath(path).c_str());
    if (call.found_nothing()) {
        return {};
    }
    call.need("look at", path);
    return call.status();
}

std::string real_path(const std::string& path) {
    // Not `weakly_canonical`, which on Windows may see neither links nor the true case of a name.
    const Call call(uv_fs_realpath, UvPath(path).c_str());
    // Wine cannot resolve a long path, but what is no link lies where its folder does.
    const bool too_long =
        os::is_windows && call.result == UV_UNKNOWN && status(path, Links::keep).type != Type::link;
    if (!call.found_nothing() && !too_long) {
        call.need("look at", path);
        return os::with_slashes(static_cast<const char*>(call.ptr));
    }
    const std::filesystem::path whole = absolute(os::os_path(path));
    if (!whole.has_relative_path()) {
        return os::utf8(whole);
    }
    const std::string folder = real_path(os::utf8(whole.parent_path()));
    const std::string name = os::utf8(whole.filename());
    return name == ".."                  ? os::utf8(os::os_path(folder).parent_path())
           : name.empty() || name == "." ? folder
                                         : os::join_path(folder, name);
}

std::vector<Entry> list(const std::string& folder) {
    Call call(uv_fs_scandir, UvPath(folder).c_str(), 0);
    std::vector<Entry> entries;
    entries.reserve(call.need("list", folder));
    for (uv_dirent_t entry; uv_fs_scandir_next(&call, &entry) == 0;) {
        entries.push_back({entry.name, entry.type == UV_DIRENT_FILE ? Type::file
                                       : entry.type == UV_DIRENT_DIR
                                           ? Type::folder
                                           : status(os::join_path(folder, entry.name), Links::keep).type});
    }
    if constexpr (os::is_windows) { // elsewhere libuv has done it
        std::ranges::sort(entries, {}, &Entry::name);
    }
    return entries;
}

void make_folders(const std::string& path) {
    // Not `create_directories`, which on Windows may not understand the form that a long path needs.
    if (status(path, Links::follow).type == Type::folder) {
        return;
    }
    if (const std::filesystem::path parsed = os::os_path(path);
        parsed.has_relative_path() && parsed.has_parent_path()) {
        make_folders(os::utf8(parsed.parent_path()));
    }
    const Call call(uv_fs_mkdir, UvPath(path).c_str(), any_folder_permissions);
    if (call.result < 0 && status(path, Links::follow).type != Type::folder) {
        throw Fault("io", path,
                    fmt::format("cannot make the folder: {}", uv_strerror(static_cast<int>(call.result))));
    }
}

bool remove_file(const std::string& path) {
    const Call call(uv_fs_unlink, UvPath(path).c_str());
    return !call.found_nothing() && call.need("remove", path) == 0;
}

bool remove_empty_folder(const std::string& path) {
    return Call(uv_fs_rmdir, UvPath(path).c_str()).result == 0;
}

void remove_tree(const std::string& path) {
    // Not `remove_all`, which on Windows may follow a link and empty what it leads to.
    try {
        if (status(path, Links::keep).type != Type::folder) {
            remove_file(path);
            return;
        }
        for (const Entry& entry : list(path)) {
            remove_tree(os::join_path(path, entry.name));
        }
        remove_empty_folder(path);
    } catch (const Fault&) { // NOLINT(bugprone-empty-catch): what cannot be removed stays
    }
}

bool move(const std::string& from, const std::string& to) {
    const Call call(uv_fs_rename, UvPath(from).c_str(), UvPath(to).c_str());
    if (os::is_windows && call.result == UV_EPERM && replace_open_file(from, to)) {
        return true;
    }
    return call.result != UV_EXDEV && call.need("write", to) == 0;
}

File::File(std::string path, Mode mode)
    : path_(std::move(path)),
      number_(static_cast<int>(
          Call(uv_fs_open, UvPath(path_).c_str(), flags_of(mode), any_permissions).need("open", path_))) {}

std::optional<File> File::find(const std::string& path) {
    const Call call(uv_fs_open, UvPath(path).c_str(), flags_of(Mode::read), 0);
    return call.found_nothing() ? std::nullopt
                                : std::optional(File(path, static_cast<int>(call.need("open", path))));
}

std::optional<File> File::create_if_absent(const std::string& path) {
    const Call call(uv_fs_open, UvPath(path).c_str(), flags_of(Mode::create), any_permissions);
    return call.result == UV_EEXIST ? std::nullopt
                                    : std::optional(File(path, static_cast<int>(call.need("open", path))));
}

File::~File() {
    if (number_ >= 0) {
        const Call closing(uv_fs_close, number_);
    }
}

void File::close() {
    Call(uv_fs_close, std::exchange(number_, -1)).need("write", path_);
}

Stamp File::stamp() const {
    const Call call(uv_fs_fstat, number_);
    call.need("look at", path_);
    return call.status().stamp;
}

void File::read(std::uint64_t offset, std::span<char> out) const {
    for (std::size_t done = 0; done < out.size();) {
        const uv_buf_t piece = piece_of(out.data() + done, out.size() - done);
        const std::size_t count =
            Call(uv_fs_read, number_, &piece, 1U, static_cast<std::int64_t>(offset + done)).need("read", path_);
        done += count > 0 ? count : throw Fault("changed", path_, "it shrank while it was being read");
    }
}

std::string File::read_all(std::uint64_t size) const {
    std::string bytes(static_cast<std::size_t>(size), '\0');
    read(0, bytes);
    return bytes;
}

wire::Digest File::scan(std::uint64_t size, const TakePiece& each) const {
    wire::Hasher hasher;
    std::string piece;
    for (std::uint64_t at = 0; at < size; at += piece.size()) {
        piece.resize(static_cast<std::size_t>(std::min<std::uint64_t>(size - at, piece_size)));
        read(at, piece);
        hasher.add(piece);
        if (each) {
            each(at, piece);
        }
    }
    return hasher.digest();
}

void File::write(std::uint64_t offset, std::string_view bytes) const {
    for (std::size_t done = 0; done < bytes.size();) {
        const uv_buf_t piece = piece_of(bytes.data() + done, bytes.size() - done);
        done += Call(uv_fs_write, number_, &piece, 1U, static_cast<std::int64_t>(offset + done))
                    .need("write", path_);
    }
}

void File::touch() const {
    const double now =
        std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
    const Call allowed_to_fail(uv_fs_futime, number_, now, now);
}

void replace(const std::string& path, std::string_view bytes) {
    const std::string temporary = path + ".larder-new";
    remove_file(temporary);
    try {
        File file(temporary, File::Mode::create);
        file.write(0, bytes);
        file.close();
        move(temporary, path);
    } catch (Fault& fault) {
        remove_file(temporary);
        fault.file = path;
        throw;
    }
}

std::shared_ptr<void> lock(const std::string& path) {
    File(path, File::Mode::update).close();
    auto held = std::make_shared<boost::interprocess::file_lock>(os::reachable(os::os_path(path)).c_str());
    held->lock();
    return held;
}

} // namespace larder::cook::disk
