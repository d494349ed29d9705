#pragma once

#include "content/layer.hpp"

namespace larder::host {

/// A thread that refreshes the folders and archives of some layers as they change on disk.
class Watcher {
public:
    /// Called from the watcher's thread, and from `start_watcher`.
    struct Client {
        std::function<Layers()> layers;
        std::function<void(const Rescans&, Problems&)> refresh;
        std::function<void(Problems)> report;
    };

    virtual ~Watcher() = default;

    /// Tells it, from any thread, that layers have been mounted or unmounted.
    virtual void follow_layers() = 0;
};

/// Catches up with the disk before it returns. Throws `cannot-watch` unless it can watch everything.
std::unique_ptr<Watcher> start_watcher(Watcher::Client client);

} // namespace larder::host
