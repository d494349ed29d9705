// Checking a whole game, apart from how the findings are shown.
#pragma once

#include "workspace.hpp"

#include <functional>

namespace larder::cli {

struct Tally {
    std::uint64_t decoded = 0;
    std::uint64_t failed = 0;
    std::uint64_t measured = 0; ///< of those decoded, the ones whose asset was built
    std::uint64_t bytes = 0;    ///< that those would hold
};

struct Survey {
    std::map<std::string, Tally> kinds;
    Tally total;                ///< `failed` includes settings files
    std::uint64_t settings = 0; ///< settings files without an error
    std::uint64_t skipped = 0;  ///< files that no format claims, or of another kind than was asked for
};

bool is_settings_file(std::string_view path);

/// Checks every file, with a progress bar, and reports each problem once, in the order of the paths.
/// `inspect` sees each outcome while its asset is in memory: one at a time, in any order. It must not throw.
Survey survey(const Workspace& workspace, const Content& content,
              const std::function<void(const Outcome<>&)>& inspect = {});

/// "no problems" or "1 error, 2 warnings", in colour on a terminal.
std::string verdict(const Output& output);

} // namespace larder::cli
