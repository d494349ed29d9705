#pragma once

#include "decode/asset.hpp"
#include "registry/registry.hpp"

#include <boost/unordered/unordered_flat_set.hpp>

#include <functional>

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
    template <std::ranges::range Inputs>
    bool affect(const Inputs& inputs) const {
        return std::ranges::any_of(inputs, [&](const Input& input) { return affect(input); });
    }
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
    std::uint64_t number = 0;
    std::optional<Changes> ended_by;
    std::shared_ptr<Epoch> next;

    /// Whether any of the changes since this epoch passes a test.
    bool since(const std::function<bool(const Changes&)>& test) const {
        for (const Epoch* epoch = this; epoch->ended_by; epoch = epoch->next.get()) {
            if (test(*epoch->ended_by)) {
                return true;
            }
        }
        return false;
    }
};

} // namespace larder::host
