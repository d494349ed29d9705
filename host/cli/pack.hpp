// The parts of `larder pack`. Each reports its problems and throws Stop, or throws std::system_error if the
// archive cannot be written.
#pragma once

#include "workspace.hpp"

namespace larder::cli {

/// What goes into a pack.
struct Selection {
    Content content;
    std::vector<larder_listed_file> files; ///< in order; never empty
    Listing listing;                       ///< which their paths point into
};

/// The files of `folder`, sorted, or those of the list that the arguments name. Never `target` itself.
Selection select_files(const Workspace& workspace, const std::filesystem::path& folder,
                       const std::filesystem::path& target);

void write_zip(const Workspace& workspace, const Selection& selection, const std::filesystem::path& file);

/// Returns its problems instead, in which `shown` names the archive.
Result<> write_archive(const larder_archive_type& type, const Selection& selection,
                       const std::filesystem::path& file, std::string_view shown);

} // namespace larder::cli
