#pragma once

#include "content/source.hpp"

namespace larder::host {

/// Lists the folder at the origin's path.
std::shared_ptr<const Source> open_folder(std::shared_ptr<const Origin> origin, Problems& problems);

/// A folder that lists nothing, and opens entries of the caller's making. One whose fingerprint is the file's
/// is trusted; any other is checked for links that lead out.
std::shared_ptr<const Source> unlisted_folder(std::shared_ptr<const Origin> origin);

} // namespace larder::host
