// Sources whose files someone else lists and opens: the caller, or a plugin's archive type.
#pragma once

#include "content/archive.hpp"

namespace larder::host {

/// Closes a caller's list.
class FileList {
public:
    explicit FileList(const larder_file_list* theirs);
    FileList(FileList&& other) noexcept : list_(std::exchange(other.list_, {})) {}
    ~FileList();

    const larder_file_list* operator->() const { return &list_; }

private:
    larder_file_list list_;
};

std::shared_ptr<const Source> open_list(std::shared_ptr<const Origin> origin, FileList list,
                                        Problems& problems);

std::shared_ptr<const Source> open_plugin_archive(const ArchiveFile& file,
                                                  std::shared_ptr<const larder_archive_type> type,
                                                  Problems& problems);

} // namespace larder::host
