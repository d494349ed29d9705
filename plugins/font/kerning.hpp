#pragma once

#include "face.hpp"

namespace larder::font {

/// The kerning between these characters, sorted, in pixels.
std::vector<KerningPair> read_kerning(const Face& face, std::span<const Character> characters);

} // namespace larder::font
