// Small files that ask for a great deal.
#pragma once

#include "content/raw_zip.hpp"

namespace larder::test {

std::string repeated(std::string_view text, std::size_t times);

/// So many mebibytes of blanks, deflated to a thousandth.
RawEntry blanks(std::string name, std::uint64_t mebibytes);

/// Empty entries whose names all have one hash in libzip.
std::vector<RawEntry> colliding_entries(std::size_t count);

/// It has these sides, and the pixels of an image that has one.
std::string png_claiming(std::uint32_t width, std::uint32_t height);

} // namespace larder::test
