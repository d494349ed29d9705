#pragma once

#include "content/environment.hpp"
#include "content/snapshot.hpp"

#include <atomic>
#include <optional>

namespace larder::host {

class Index;

/// A path whose topmost version differs between two snapshots.
struct Change {
    std::string path;    ///< as `Snapshot::key` gives it
    bool listed_changed; ///< it appeared or vanished, or is now spelt in another case
};

/// Sources stacked as layers. For any thread.
class Content {
public:
    Content(Environment environment, bool ignore_case);
    ~Content();

    const Environment& environment() const;

    std::shared_ptr<const Snapshot> snapshot() const;
    /// The same snapshot, as what it is.
    std::shared_ptr<const Index> index() const;

    /// Changes whenever the snapshot would. A snapshot taken after reading it is at least as new.
    std::uint64_t version() const noexcept { return version_.load(std::memory_order_acquire); }

    /// Both come from `snapshot` of one content. The order is not specified.
    static std::vector<Change> changes(const Snapshot& before, const Snapshot& after);

    /// The size of the file at a path in any spelling, without the cost of sharing the snapshot.
    std::optional<std::uint64_t> size_of(std::string_view path) const;

    /// Both paths are normal.
    larder_layer mount(std::shared_ptr<const Source> source, std::string subfolder, std::string prefix);
    void unmount(larder_layer layer);
    void move(larder_layer layer, std::uint64_t position);

    /// A source that cannot be opened again keeps its listing, and is an error among the problems.
    void refresh(Problems& problems);

    /// Starts or stops a thread that refreshes whatever changes on disk, and logs what goes wrong.
    void watch(bool on);

private:
    struct State;

    std::atomic<std::uint64_t> version_ = 1;
    std::unique_ptr<State> state_;
};

} // namespace larder::host
