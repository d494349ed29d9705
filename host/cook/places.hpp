#pragma once

#include "cook/engine.hpp"

namespace larder::cook {

/// A cook keeps what it knows of the output folder `x` in `.x.larder`, beside it.
inline constexpr std::string_view own_folder_suffix = ".larder";

/// Where a cook reads and writes. Each path is absolute and without links.
struct Places {
    /// Throws unless they are apart enough for the cook to leave its inputs alone.
    explicit Places(const Options& options);

    /// Whether a path under the input is one that the cook writes, and so no input.
    bool is_written(std::string_view path) const;

    std::string input;
    std::string output;
    std::string own;
    std::string cache;
    std::string stamp; ///< may be empty
};

/// Throws if any folder cannot be listed, since its files would pass for deleted.
Tree walk(const Options& options, const Places& places, Problems& warnings);

} // namespace larder::cook
