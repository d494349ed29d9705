// The pending work of a cook, with all that another machine needs to prove that it would do the same.
#pragma once

#include "cook/team/strong_fingerprints.hpp"

namespace larder::cook::team {

/// Fingerprints are in hex.
struct WorkList {
    struct Task {
        std::string input;
        std::string recipe;
        std::uint64_t size = 0;
    };

    StrongFingerprints::Named plugins;
    Tree tree;                        ///< all of it, since any file may turn out to be a side file; no stamps
    std::vector<std::string> sources; ///< the fingerprint of each of its files
    std::vector<Task> tasks;

    static WorkList of(const std::vector<const Step*>& steps, Inputs& inputs, StrongFingerprints& fingerprints,
                       unsigned threads);
    /// Throws a Fault that names the file.
    static WorkList read(const std::string& path);
    /// Throws wire::Malformed.
    static WorkList parse(std::string_view text);
    std::string text() const;

    /// The tasks of one part, from 1, the largest first. The parts are of about one size.
    std::vector<const Task*> part(unsigned number, unsigned count) const;
};

/// Whether another machine can do it.
bool can_be_listed(const Step& step);

} // namespace larder::cook::team
