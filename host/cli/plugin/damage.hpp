// Damaged versions of a sound file, the same on every run. The tests put the standard formats through them too.
#pragma once

#include <larder/content.hpp>

namespace larder::cli {

struct Damaged {
    std::string bytes;
    std::string how; ///< "cut to 12 bytes"
};

/// Every number from zero at first, and then ever further apart.
std::vector<std::uint64_t> steps_below(std::uint64_t end);

/// The lengths to cut a file to, which lie closest together at its two ends.
std::vector<std::uint64_t> cut_lengths(std::uint64_t size);

/// With up to three places changed. `file` must not be empty.
Damaged altered(std::string file, std::uint32_t seed);

/// The line of a problem that means a fault in the plugin rather than in the file; empty if there is none.
std::string fault_in_plugin(const Problems& problems);

/// One file, read from `bytes`, which must outlive the source.
Result<Source> source_of(const Host& host, const std::string& path, const std::string& bytes);

} // namespace larder::cli
