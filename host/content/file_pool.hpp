#pragma once

#include "content/os_file.hpp"

#include <deque>
#include <mutex>

namespace larder::host {

/// Keeps only the latest few archives open, so that a thousand mods need no thousand descriptors.
class FilePool : public std::enable_shared_from_this<FilePool> {
public:
    /// Takes over `file`, which was opened from `os_path`. Many threads may read the result at once.
    /// If it has to be opened again and is no longer the same file, reads fail.
    std::unique_ptr<Stream> share(std::shared_ptr<OsFile> file, std::string os_path);

private:
    class Member;

    void keep(std::shared_ptr<OsFile> file);
    void drop(const std::shared_ptr<OsFile>& file);

    std::mutex mutex_;
    std::deque<std::shared_ptr<OsFile>> open_; // oldest first
};

} // namespace larder::host
