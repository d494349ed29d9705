// All that the page says, gathered through the public API.
#pragma once

#include "report/preview.hpp"
#include "workspace.hpp"

namespace larder::cli::report {

/// One layer's version of a file.
struct Version {
    const FileInfo* file = nullptr;
    std::size_t layer = 0;        ///< counted from the bottom
    bool failed = false;          ///< in the check, which sees only topmost versions
    bool compared = false;        ///< it is in an override
    bool identical = false;       ///< to the one after it in its override
    std::size_t shared_lines = 0; ///< before the winner of its override parts from the next that differs
    Preview preview;
    std::set<std::size_t> uses;
};

struct Findings {
    Listing listing;
    std::vector<NamedLayer> layers;
    std::vector<Version> versions; ///< the topmost, in the listing's order, and then the hidden ones
    std::vector<std::vector<std::size_t>> overrides; ///< the versions in each, from the winner down
    std::vector<JsonText> problems;
};

/// Checks the files, reporting as `check` does, and then makes their previews on every thread.
Findings gather(const Workspace& workspace, Stack stack);

/// The problems as the page shows them: tied to their files and lines, and without paths of this machine.
std::vector<JsonText> describe_problems(const Problems& problems, const Content& content,
                                        const Findings& findings);

} // namespace larder::cli::report
