#pragma once

#include "content/archive.hpp"

namespace larder::host {

std::shared_ptr<const Source> open_zip(const ArchiveFile& file, Problems& problems);

} // namespace larder::host
