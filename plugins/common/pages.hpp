#pragma once

#include <larder/kinds/page.h>
#include <larder/sdk/context.hpp>

namespace larder::sheets {

/// Of a file that describes pages: some 200,000 frames or glyphs.
inline constexpr std::uint64_t max_descriptor_size = 64 << 20;

/// A page of another file, named on this line, at the size that its header gives.
larder_page measure_page(const sdk::DecodeCx& cx, std::string_view name, std::uint32_t line);

constexpr bool lies_on(const larder_page& page, std::uint64_t x, std::uint64_t y, std::uint64_t width,
                       std::uint64_t height) {
    return x + width <= page.width && y + height <= page.height;
}

inline std::string in_quotes(std::string_view text) {
    return std::string("'").append(text).append("'");
}

/// "'hero.png', which is 64 x 32"
std::string describe(const larder_page& page);

/// Fails a validation, naming what must hold.
void require(bool holds, const char* invariant);
void validate_pages(larder_pages pages);

} // namespace larder::sheets
