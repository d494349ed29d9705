#pragma once

#include "cook/engine.hpp"
#include "cook/journal.hpp"
#include "cook/tree_index.hpp"

#include <atomic>

namespace larder::cook {

/// Something that a step looked up, and what it found: zero for nothing.
struct Lookup {
    larder_input_type type;
    std::string_view path;
    wire::Digest found;

    /// A list of them is kept as bytes, in the journal.
    static Lookup read(wire::Reader& in) {
        return {in.fixed<std::uint8_t>(), in.string(), in.fixed<wire::Digest>()};
    }
    void write(wire::Writer& out) const {
        out.fixed(static_cast<std::uint8_t>(type)).string(path).fixed(found);
    }
};

/// Throws unless the file at this OS path still has the stamp.
void confirm_unchanged(const std::string& path, const Stamp& stamp);

/// The tree's files as they were when it was walked: one that has changed since cannot be read. For any thread.
class Inputs {
public:
    /// What problems call the tree's layer, so that no output depends on where the tree lies.
    static constexpr std::string_view layer_name = "<input>";

    Inputs(const Host& host, const Options& options, const Tree& tree, Journal& journal);

    /// As people know it.
    std::string shown(std::string_view path) const { return os::join_path(root_, path); }
    const TreeFile* find(std::string_view path) const { return index_.find(path); }
    const Tree& tree() const { return tree_; }
    TreeIndex& index() { return index_; }

    std::string read(const TreeFile& file);
    /// Of a file that may have changed since the walk. Gives what looking it up will find from now on.
    std::optional<std::string> read_afresh(std::string_view path, wire::Digest& found);
    wire::Digest scan(const TreeFile& file, const disk::TakePiece& each);
    /// Reads the file only if the journal does not know this version of it.
    wire::Digest digest(const TreeFile& file);

    /// What a look-up finds.
    wire::Digest look_up(larder_input_type type, std::string_view path);
    /// The first of a list that no longer finds the same.
    std::optional<Lookup> first_change(std::string_view lookups);

    const Content& content();

private:
    struct Slot {
        std::atomic<bool> known = false;
        wire::Digest digest;
    };

    disk::File open(const TreeFile& file) const;
    void confirm(const TreeFile& file, const disk::File& opened) const;
    wire::Digest learn(const TreeFile& file, wire::Digest digest);
    Content mount();

    const Host& host_;
    bool ignore_case_;
    const Tree& tree_;
    std::string root_;
    Journal& journal_;

    TreeIndex index_;
    std::vector<Slot> slots_;
    std::mutex learning_;
    std::mutex mounting_;
    std::optional<Content> content_;
};

} // namespace larder::cook
