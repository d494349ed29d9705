#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace larder {

/// Whether a problem with this code came of the moment, so that the same files may load another time.
/// What was made in spite of one is not the file's true asset.
inline bool is_mishap(std::string_view code) {
    constexpr std::array<std::string_view, 6> codes{"bad-reply", "changed",       "crashed",
                                                    "io",        "out-of-memory", "timed-out"};
    return std::ranges::find(codes, code) != codes.end();
}

} // namespace larder
