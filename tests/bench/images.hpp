// Mounting a game and decoding its images to RGBA8, by the peer and by Larder.
#pragma once

#include "bench/bench.hpp"

#include <larder/host.hpp>

namespace larder::bench {

/// In lower case, with the dot.
using Extensions = std::vector<std::string>;

Contender physfs_and_stb(const std::filesystem::path& game, const Extensions& extensions);

/// Each thread asks for the next file, as an engine's job system would.
Work decoding_images(const Host& host, const std::filesystem::path& game, const Extensions& extensions,
                     unsigned threads);

} // namespace larder::bench
