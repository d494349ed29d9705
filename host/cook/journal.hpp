// What a cook knows of its output folder. It only grows, an entry at a time and each before the change that it
// describes, so whenever a cook is killed the next one knows which files are its own.
#pragma once

#include "cook/disk.hpp"
#include "shared/wire.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <mutex>

namespace larder::cook {

struct KnownInput {
    Stamp stamp;
    wire::Digest digest;
};

struct KnownOutput {
    wire::Digest steps; ///< of the inputs' paths and the recipes' keys
    Stamp stamp;        ///< without `changed`, which moving it into place alters
    wire::Digest digest;
    wire::Digest replaced; ///< of the output that is still there if this one never arrived
    std::string_view lookups;
};

class Journal {
public:
    template <class Known>
    using ByPath = boost::unordered_flat_map<std::string_view, Known, std::hash<std::string_view>>;

    /// What is damaged, and all that follows it, is forgotten.
    explicit Journal(std::string path);

    /// As they were when it was opened.
    const ByPath<KnownInput>& inputs() const { return inputs_; }
    const ByPath<KnownOutput>& outputs() const { return outputs_; }
    /// Whether a run changed the outputs and did not get to its end.
    bool interrupted() const { return interrupted_; }
    /// The ids of those that the last whole run had.
    const std::vector<std::string>& plugins() const { return plugins_; }

    /// For any thread. Inputs are written with the next of the others.
    void note(std::string_view path, const KnownInput& input);
    void note(std::string_view path, const KnownOutput& output);
    void forget(std::string_view output);

    /// Ends a run. Once most entries are obsolete, it writes the journal anew.
    void close(const Tree& tree, const std::vector<std::string>& plugins);

private:
    void take(wire::Reader entry);
    void queue(const wire::Writer& entry);
    void flush();

    std::string path_;
    std::string bytes_;
    ByPath<KnownInput> inputs_;
    ByPath<KnownOutput> outputs_;
    bool interrupted_ = false;
    std::vector<std::string> plugins_;

    std::mutex mutex_;
    std::optional<disk::File> file_;
    std::uint64_t end_ = 0;
    std::size_t entries_ = 0;
    wire::Writer queued_;
};

} // namespace larder::cook
