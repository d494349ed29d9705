// Every call that the engine makes to the file system. Paths are UTF-8, and a failure is a Fault that names
// one.
#pragma once

#include "cook/plan.hpp"
#include "shared/digest.hpp"
#include "shared/system_path.hpp"

namespace larder::cook::disk {

enum class Type : std::uint8_t { missing, file, folder, link, other };

struct Status {
    Type type = Type::missing;
    Stamp stamp;
};

enum class Links : bool { keep, follow };

struct Entry {
    std::string name;
    Type type;
};

/// Whether `path` is `folder` or lies under it.
bool is_within(std::string_view path, std::string_view folder);

Status status(const std::string& path, Links links);
/// Absolute and without links, as far as it exists.
std::string real_path(const std::string& path);
/// Sorted by name.
std::vector<Entry> list(const std::string& folder);

void make_folders(const std::string& path);
/// Each of these is false if there is nothing to remove, or the folder is not empty.
bool remove_file(const std::string& path);
bool remove_empty_folder(const std::string& path);
/// As far as it can.
void remove_tree(const std::string& path);
/// Replaces `to`. False if the two are on different file systems.
bool move(const std::string& from, const std::string& to);

using TakePiece = std::function<void(std::uint64_t offset, std::string_view piece)>;

class File {
public:
    enum class Mode : std::uint8_t { read, create, update };

    /// `create` refuses a file that exists, and `update` makes one that does not.
    File(std::string path, Mode mode);
    /// Nothing if there is no such file.
    static std::optional<File> find(const std::string& path);
    /// Nothing if there is one already.
    static std::optional<File> create_if_absent(const std::string& path);
    File(File&& other) noexcept : path_(std::move(other.path_)), number_(std::exchange(other.number_, -1)) {}
    ~File();

    Stamp stamp() const;
    /// Fills `out`, or throws.
    void read(std::uint64_t offset, std::span<char> out) const;
    std::string read_all(std::uint64_t size) const;
    /// Reads `size` bytes a piece at a time, and gives their digest. `each` may be empty.
    wire::Digest scan(std::uint64_t size, const TakePiece& each) const;
    void write(std::uint64_t offset, std::string_view bytes) const;
    void touch() const;
    /// Some file systems tell only now that a write has failed.
    void close();

private:
    File(std::string path, int number) : path_(std::move(path)), number_(number) {}

    std::string path_;
    int number_;
};

/// Makes or replaces a small file, whole or not at all.
void replace(const std::string& path, std::string_view bytes);

/// Waits until no other process holds the file, and holds it for as long as the result lives.
std::shared_ptr<void> lock(const std::string& path);

} // namespace larder::cook::disk
