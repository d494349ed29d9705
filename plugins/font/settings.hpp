#pragma once

#include "font.hpp"

#include <vector>

namespace larder::font {

using Settings = larder_font_settings;

inline constexpr Settings default_settings{.size = 32, .spread = 4, .max_page_size = 2048};

void validate_settings(const Settings& settings, const sdk::Reporter& reporter);

struct CodeRange {
    std::uint32_t first;
    std::uint32_t last;
};

/// Each throws if the settings are not valid.
std::vector<CodeRange> wanted_ranges(const Settings& settings);
/// Sorted and distinct, without control characters.
std::vector<std::uint32_t> wanted_characters(const Settings& settings);

} // namespace larder::font
