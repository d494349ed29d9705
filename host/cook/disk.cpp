#include "cook/disk.hpp"

#include "cook/fault.hpp"

#include <boost/interprocess/sync/file_lock.hpp>
#include <fmt/core.h>
#include <uv.h>

#include <chrono>

namespace larder::cook::disk {
namespace {

constexpr std::size_t piece_size = std::size_t{1} << 20U;
constexpr int any_permissions = 0666;

// Given no loop and no callback, libuv makes the call at once.
struct Call : uv_fs_t {
    Call(auto function, auto... arguments) { result = function(nullptr, this, arguments..., nullptr); }
    Call(const Call&) = delete;
    ~Call() { uv_fs_req_cleanup(this); }

    bool missed() const { return result == UV_ENOENT || result == UV_ENOTDIR || result == UV_ELOOP; }

    std::size_t need(std::string_view verb, const std::string& name) const {
        return result >= 0
                   ? static_cast<std::size_t>(result)
                   : throw Fault(missed() ? "missing-file" : "io", name,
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

} // namespace

std::string join(std::string_view folder, std::string_view name) {
    std::string path;
    path.reserve(folder.size() + 1 + name.size());
    path.append(folder).append(folder.empty() || folder.ends_with('/') ? "" : "/").append(name);
    return path;
}

bool is_within(std::string_view path, std::string_view folder) {
    return path.starts_with(folder) &&
           (path.size() == folder.size() || folder.ends_with('/') || path[folder.size()] == '/');
}

std::string text_of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path path_of(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

Status status(const std::string& path, Links links) {
    const Call call(links == Links::follow ? uv_fs_stat : uv_fs_lstat, path.c_str());
    if (call.missed()) {
        return {};
    }
    call.need("look at", path);
    return call.status();
}

std::string real_path(const std::string& path) {
    const std::filesystem::path real = weakly_canonical(absolute(path_of(path)));
    return text_of(real.has_filename() ? real : real.parent_path());
}

std::vector<Entry> list(const std::string& folder) {
    Call call(uv_fs_scandir, folder.c_str(), 0);
    std::vector<Entry> entries;
    entries.reserve(call.need("list", folder));
    for (uv_dirent_t entry; uv_fs_scandir_next(&call, &entry) == 0;) {
        entries.push_back({entry.name, entry.type == UV_DIRENT_FILE ? Type::file
                                       : entry.type == UV_DIRENT_DIR
                                           ? Type::folder
                                           : status(join(folder, entry.name), Links::keep).type});
    }
    return entries;
}

void make_folders(const std::string& path) {
    std::error_code failure;
    create_directories(path_of(path), failure);
    if (failure) {
        throw Fault("io", path, "cannot make the folder: " + failure.message());
    }
}

bool remove_file(const std::string& path) {
    const Call call(uv_fs_unlink, path.c_str());
    return !call.missed() && call.need("remove", path) == 0;
}

bool remove_empty_folder(const std::string& path) {
    return Call(uv_fs_rmdir, path.c_str()).result == 0;
}

void remove_tree(const std::string& path) {
    std::error_code ignored;
    remove_all(path_of(path), ignored);
}

bool move(const std::string& from, const std::string& to) {
    const Call call(uv_fs_rename, from.c_str(), to.c_str());
    return call.result != UV_EXDEV && call.need("write", to) == 0;
}

File::File(std::string path, Mode mode)
    : path_(std::move(path)),
      number_(static_cast<int>(
          Call(uv_fs_open, path_.c_str(), flags_of(mode), any_permissions).need("open", path_))) {}

std::optional<File> File::find(const std::string& path) {
    const Call call(uv_fs_open, path.c_str(), flags_of(Mode::read), 0);
    return call.missed() ? std::nullopt : std::optional(File(path, static_cast<int>(call.need("open", path))));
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
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    if (XXH3_128bits_reset(state.get()) != XXH_OK) {
        throw std::bad_alloc();
    }
    std::string piece;
    for (std::uint64_t at = 0; at < size; at += piece.size()) {
        piece.resize(static_cast<std::size_t>(std::min<std::uint64_t>(size - at, piece_size)));
        read(at, piece);
        XXH3_128bits_update(state.get(), piece.data(), piece.size());
        if (each) {
            each(at, piece);
        }
    }
    return wire::Digest::from(XXH3_128bits_digest(state.get()));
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
    auto held = std::make_shared<boost::interprocess::file_lock>(path_of(path).c_str());
    held->lock();
    return held;
}

} // namespace larder::cook::disk
