#include "content/archive.hpp"

#include "content/folder.hpp"
#include "content/listed.hpp"
#include "content/zip.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

std::shared_ptr<Stream> range_of(std::shared_ptr<Stream> whole, const Origin& origin) {
    const std::uint64_t size = whole->size();
    if (origin.offset > size || origin.size > size - origin.offset) {
        throw Failure("bad-archive", {},
                      fmt::format("the file has {} bytes, too few for a range of {} at offset {}", size,
                                  origin.size, origin.offset));
    }
    return window(std::move(whole), origin.offset, origin.size != 0 ? origin.size : size - origin.offset);
}

std::shared_ptr<const Source> open_archive_on_disk(std::shared_ptr<const Origin> origin, Problems& problems) {
    const auto file = std::make_shared<OsFile>(origin->os_path);
    std::shared_ptr<Stream> bytes = origin->environment.open_archives->share(file, origin->os_path);
    return open_archive({std::move(origin), std::move(bytes), file->stamp()}, problems);
}

} // namespace

std::shared_ptr<const Source> Archive::refreshed(const Rescan& /*rescan*/, Problems& problems) const {
    if (!stamp_ || stamp_of(origin()->os_path, Links::follow) == stamp_) {
        return nullptr;
    }
    return open_archive_on_disk(origin(), problems);
}

std::shared_ptr<const Source> open_archive(ArchiveFile file, Problems& problems) {
    if (const std::uint32_t most = file.origin->environment.limits.max_depth; file.origin->depth >= most) {
        throw Failure(
            "too-big", {},
            fmt::format("archives nest more than {} deep; raise the host's max_depth (--max-depth)", most));
    }
    file.bytes = range_of(std::move(file.bytes), *file.origin);
    const Buffer prefix =
        read_part(*file.bytes, 0, std::min<std::uint64_t>(file.bytes->size(), LARDER_SNIFF_SIZE));
    for (const auto& type : file.origin->environment.archive_types()) {
        if (type->sniff(type->self, abi_bytes(prefix.bytes())) != 0) {
            return open_plugin_archive(file, type, problems);
        }
    }
    return open_zip(file, problems);
}

std::shared_ptr<const Source> open_on_disk(std::shared_ptr<const Origin> origin, Problems& problems) {
    const auto stamp = stamp_of(origin->os_path, Links::follow);
    if (!stamp) {
        throw Failure("missing-file", {}, "there is no such folder or archive", LARDER_NOT_FOUND);
    }
    if (stamp->type != Stamp::Type::folder) {
        return open_archive_on_disk(std::move(origin), problems);
    }
    require(origin->offset == 0 && origin->size == 0, "a folder has no offset or size");
    return open_folder(std::move(origin), problems);
}

} // namespace larder::host
