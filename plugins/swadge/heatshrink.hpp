// The firmware's container: the length, then heatshrink's LZSS with a window of 256 and matches of up to 16.
#pragma once

#include "fields.hpp"

namespace larder::swadge::heatshrink {

/// The greedy parse, with the nearest of equal matches, which is the one that heatshrink itself makes.
Buffer compress(Bytes input);

/// The length that a container declares. Refuses one that a file of `file_size` bytes cannot hold.
std::uint32_t declared_size(Bytes container, std::uint64_t file_size);

/// Fills `out` with the start of the payload.
void expand(Bytes container, std::span<std::uint8_t> out);

} // namespace larder::swadge::heatshrink
