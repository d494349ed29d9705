#pragma once

#include "content/source.hpp"

#include <larder/content.h>

namespace larder::host {

/// How a source is mounted. Both paths are normal.
struct Mount {
    larder_layer id = 0;
    std::string subfolder;
    std::string prefix;
    bool ignore_case = false;
};

/// One listing of a source, under the paths that its mount gives it. Immutable.
class Layer {
public:
    struct Item {
        std::string_view path;
        std::string_view key;
        const Entry* entry;
    };

    Layer(std::shared_ptr<const Source> source, Mount mount);
    Layer(const Layer&) = delete;

    const std::shared_ptr<const Source>& source() const { return source_; }
    const Mount& mount() const { return mount_; }
    /// Sorted by key, and then by path.
    std::span<const Item> items() const { return items_; }

private:
    std::shared_ptr<const Source> source_;
    Mount mount_;
    std::deque<std::string> texts_; // the paths and keys that are not the entries' own
    std::vector<Item> items_;
};

/// Bottom first.
using Layers = std::vector<std::shared_ptr<const Layer>>;

} // namespace larder::host
