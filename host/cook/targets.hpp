// A plan, arranged for the engine.
#pragma once

#include "cook/fingerprints.hpp"

namespace larder::cook {

/// One output, and the steps that give it.
struct Target {
    std::span<const Step> steps;
    wire::Digest digest; ///< of the steps
    std::string reason;  ///< to make it; empty if it is up to date
    Action action = Action::failed;
    bool is_copy = false;
    bool made_otherwise = false; ///< from the same input, new steps have given new bytes
    Problems problems;

    const std::string& output() const { return steps.front().output; }
};

/// Sorted by output. They point into the plan, which is sorted for that.
std::vector<Target> targets_of(Plan& plan, Fingerprints& fingerprints);

/// Started late, a large input would keep one thread busy when the others have finished. The small ones keep
/// their order, in which they lie together on disk.
std::vector<Target*> in_working_order(std::vector<Target>& targets, const Inputs& inputs);

} // namespace larder::cook
