// Sources that are one file, or one list, of a fixed content.
#pragma once

#include "content/os_file.hpp"
#include "content/source.hpp"

namespace larder::host {

/// What an archive is made from.
struct ArchiveFile {
    std::shared_ptr<const Origin> origin;
    std::shared_ptr<Stream> bytes; ///< for many threads at once
    std::optional<Stamp> stamp;    ///< if it is on disk
};

class Archive : public Source {
public:
    std::shared_ptr<const Source> refreshed(const Rescan& rescan, Problems& problems) const final;
    bool is_on_disk() const { return stamp_.has_value(); }

protected:
    Archive(const ArchiveFile& file, std::vector<Entry> entries)
        : Source(file.origin, std::move(entries)), stamp_(file.stamp) {}

private:
    std::optional<Stamp> stamp_;
};

/// Opens the origin's range of the file as the first of the plugins' types that claims it, or else as a zip.
std::shared_ptr<const Source> open_archive(ArchiveFile file, Problems& problems);

/// Opens the folder or the archive at the origin's path.
std::shared_ptr<const Source> open_on_disk(std::shared_ptr<const Origin> origin, Problems& problems);

} // namespace larder::host
