// The files that one decode sees.
#pragma once

#include "base/problem.hpp"
#include "content/memo.hpp"
#include "content/stream.hpp"

#include <larder/content.h>

#include <filesystem>

namespace larder::host {

struct Entry;
class Source;

/// One layer's version of a file. It lasts as long as its snapshot.
struct File {
    std::string_view path;
    std::uint64_t size; ///< when it was listed; `open` and `read_all` give a folder's file as it is now
    const Source* source;
    const Entry* entry;
    larder_layer layer = 0;
    std::uint32_t layer_height = 0;
    const File* hides = nullptr; ///< the next version down

    /// The position of its layer, from 0 at the bottom.
    std::uint32_t height() const { return layer_height; }
    /// "<layer name>/<path>". It always ends with `path`.
    std::string shown() const;

    /// Whether every read that succeeds gives the same bytes.
    bool is_fixed() const;

    /// Both throw a Failure that names the file.
    std::unique_ptr<Stream> open() const;
    Buffer read_all(std::uint64_t max_file_size) const;
};

/// A file or a folder that may have been meant.
struct Near {
    std::string path; ///< empty if there is none
    bool but_for_case = false;

    /// "; did you mean 'x'?", or "".
    std::string question() const {
        return path.empty() ? "" : "; did you mean '" + path + (but_for_case ? "'? Letter case matters" : "'?");
    }
};

/// Immutable, for any thread. Paths are normal ones; each file is the topmost version.
class Snapshot {
public:
    virtual ~Snapshot() = default;

    virtual const File* find(std::string_view path) const = 0;
    /// The files named `<id>.<anything>`, sorted.
    virtual std::vector<const File*> with_stem(std::string_view id) const = 0;
    /// False if no file is `<id>.<extension>`, for an extension without a dot. Much quicker than `with_stem`.
    virtual bool may_have_stem(std::string_view /*id*/) const { return true; }
    /// A folder's files, sorted.
    virtual std::vector<const File*> list(std::string_view folder, bool recursive) const = 0;
    /// For a path or an id that is missing: the real spelling, or a name that is close.
    virtual Near nearest_to(std::string_view path) const = 0;
    /// What to add to the message that it is missing.
    virtual std::string hint(std::string_view path) const { return nearest_to(path).question(); }
    /// The form in which paths compare: two name the same file exactly if their keys are equal.
    virtual std::string key(std::string_view path) const { return std::string(path); }

    mutable Memo memo; ///< only for files that are fixed
};

/// A file on disk, in a snapshot that asks the disk for each name instead of indexing it.
struct DiskFile {
    std::shared_ptr<const Snapshot> snapshot;
    std::string path;
};

/// The root is the working folder if the file is under it, and otherwise the file's own folder.
DiskFile open_disk_file(const std::filesystem::path& named);

} // namespace larder::host
