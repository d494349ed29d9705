#pragma once

#include "base/problem.hpp"

#include <map>
#include <mutex>

namespace larder::host {

/// Which assets load which, gathered from many threads while a game is checked.
class ReferenceGraph {
public:
    /// `file` is where `from` is shown to be.
    void add(const std::string& from, std::string_view file, const std::string& to);

    /// One for each reference that closes a cycle.
    Problems cycles() const;

private:
    struct Node {
        std::string file;
        std::vector<std::string> targets;
    };

    std::mutex mutex_;
    std::map<std::string, Node, std::less<>> nodes_;
};

/// "path", or "path part label".
std::string asset_name(std::string_view path, std::string_view label);

/// `chain` starts with the asset that its last one refers to.
Problem cycle_problem(std::string file, std::span<const std::string> chain);

} // namespace larder::host
