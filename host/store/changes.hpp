#pragma once

#include "decode/asset.hpp"
#include "registry/registry.hpp"

#include <boost/unordered/unordered_flat_set.hpp>

namespace larder::host {

class Index;

/// The files and the plugins at one moment.
struct World {
    std::shared_ptr<const Index> files;
    std::shared_ptr<const Registry> registry;
};

/// What differs between two worlds, in a form that is quick to ask about.
class Changes {
public:
    Changes(World before, World after);

    bool none() const { return paths_.empty() && kinds_.empty() && !reordered_; }

    /// Whether looking this up again could give another answer.
    bool affect(const Input& input) const;
    bool affect(std::span<const Input> inputs) const;
    bool affect(const Asset& asset) const;
    /// Whether an id now stands for another file. `kind` may be empty.
    bool redirect(std::string_view id, std::string_view kind) const;

private:
    using Names = boost::unordered_flat_set<std::string>;

    void note_listed(std::string_view path);
    void note_ids(std::string_view path);

    World before_;
    World after_;
    Names paths_;
    Names ids_;     // that could stand for one of them
    Names folders_; // in which a file came or went
    Names trees_;   // the same, with the folders above
    Names kinds_;
    bool settings_ = false;
    bool reordered_ = false;
};

/// A stretch of time in which the world stood still. A load that began in one follows the chain when it ends,
/// to learn what it has missed.
struct Epoch {
    World world;
    std::optional<Changes> ended_by;
    std::shared_ptr<Epoch> next;
};

} // namespace larder::host
