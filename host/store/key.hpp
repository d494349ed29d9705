#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace larder::host {

/// What an asset was asked for by. `hero` and `hero.png` are two keys, since a mod may part them; they share
/// one object for as long as they name one file.
struct KeyView {
    std::string_view kind; ///< empty if it is chosen from the file
    std::string_view path; ///< normal, and case-folded if the content ignores case
    std::string_view label;
    std::string_view settings;

    bool operator==(const KeyView&) const = default;
};

struct Key {
    explicit Key(KeyView key) : kind(key.kind), path(key.path), label(key.label), settings(key.settings) {}

    KeyView view() const { return {kind, path, label, settings}; }
    auto operator<=>(const Key&) const = default;

    std::string kind;
    std::string path;
    std::string label;
    std::string settings;
};

} // namespace larder::host
