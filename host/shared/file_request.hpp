#pragma once

#include <uv.h>

namespace larder::os {

/// One of libuv's file calls, which it makes at once, on this thread, when it is given no loop and no callback.
struct FileRequest : uv_fs_t {
    template <class Function, class... Arguments>
    explicit FileRequest(Function function, Arguments... arguments) : uv_fs_t{} {
        result = function(nullptr, this, arguments..., nullptr);
    }
    FileRequest(const FileRequest&) = delete;
    FileRequest& operator=(const FileRequest&) = delete;
    ~FileRequest() {
        // Cleaning up leaks an entry if a listing was left at its last one.
        for (uv_dirent_t entry; fs_type == UV_FS_SCANDIR && uv_fs_scandir_next(this, &entry) == 0;) {
        }
        uv_fs_req_cleanup(this);
    }

    bool found_nothing() const { return result == UV_ENOENT || result == UV_ENOTDIR || result == UV_ELOOP; }
};

} // namespace larder::os
