#pragma once

#include "content/layer.hpp"
#include "content/snapshot.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include <mutex>

namespace larder::host {

/// The snapshot of a stack of layers: one table, however many they are.
class Index final : public Snapshot {
public:
    Index(Layers layers, bool ignore_case);

    const File* find(std::string_view path) const override;
    std::vector<const File*> with_stem(std::string_view id) const override;
    bool may_have_stem(std::string_view id) const override;
    std::vector<const File*> list(std::string_view folder, bool recursive) const override;
    Near nearest_to(std::string_view path) const override;
    std::string key(std::string_view path) const override;

    /// As `find`, for a path in any spelling. Throws as `normal_path` does.
    const File* find_as_typed(std::string_view path) const;
    const File* find_key(std::string_view key) const;
    /// Whether any file lies under it.
    bool has_folder(std::string_view folder) const;

    const Layers& layers() const { return layers_; }
    /// Pairs of key and file, in no order.
    const auto& topmost() const { return topmost_; }
    /// Every layer's version of every file: the layers in order, each as its items.
    std::span<const File> versions() const { return versions_; }

private:
    struct Hash {
        using is_avalanching = void;
        std::size_t operator()(std::string_view key) const;
        std::uint64_t seed; // so that a mod cannot choose names that collide
    };
    struct Keyed {
        std::string_view key;
        const File* file;
    };
    using Range = std::span<const Keyed>;

    static Range starting_with(Range sorted, std::string_view start);
    /// The topmost files, by key.
    Range sorted() const;
    /// The same by case-folded path.
    Range sorted_blind() const;
    std::vector<const File*> files_in(Range range, std::size_t name_start, std::size_t most) const;

    Layers layers_;
    bool ignore_case_;
    std::vector<File> versions_;
    boost::unordered_flat_map<std::string_view, const File*, Hash> topmost_;

    // Made when first needed: many snapshots are only ever looked up in.
    mutable std::once_flag stems_once_;
    mutable boost::unordered_flat_set<std::string_view, Hash> stems_;
    mutable std::once_flag sorted_once_;
    mutable std::vector<Keyed> sorted_;
    mutable std::once_flag blind_once_;
    mutable std::vector<std::string> blind_keys_;
    mutable std::vector<Keyed> blind_;
};

} // namespace larder::host
