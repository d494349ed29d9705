// Pixel art for the page. WebP without loss, and the image plugin's PNG, take several times as long.
#pragma once

#include "report/picture.hpp"

#include <optional>

namespace larder::cli::report {

/// A PNG file with a palette; nothing if the picture has over 256 colours.
std::optional<std::string> as_indexed_png(const Picture& picture);

} // namespace larder::cli::report
