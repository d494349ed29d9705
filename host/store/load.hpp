// The store's work in progress. All of it is guarded by the store's lock, except where it says otherwise.
#pragma once

#include "store/changes.hpp"
#include "store/slots.hpp"

#include <chrono>
#include <queue>
#include <set>

namespace larder::host {

/// Above any batch's: a thread is waiting.
inline constexpr std::int64_t urgent = INT64_MAX;

/// Whether a reference names a part of the very file that it is in, which is then made by the same decode.
inline bool is_own_part(const Asset& referrer, const larder_ref& reference) {
    return reference.label.size > 0 && view(reference.path) == referrer.path();
}

/// A blocking load is a batch of one.
struct Batch {
    struct Item {
        /// Its problems, and a cause if there was no memory to note one.
        Problems explained() const {
            const bool unexplained = status == LARDER_OUT_OF_MEMORY && !has_errors(problems);
            return unexplained ? Problems{{"out-of-memory", path, "out of memory"}} : problems;
        }

        std::string path;
        const larder_type* layout;
        SlotIndex slot = no_slot; ///< held until it ends
        larder_status status = LARDER_PENDING;
        larder_handle handle{};
        Problems problems;
    };

    bool over() const { return ended == items.size(); }

    larder_scope scope;
    std::int64_t priority;
    std::deque<Item> items;
    std::uint64_t ended = 0;
    std::uint64_t failed = 0;
};

/// An asset, or why there is none.
struct Fetched {
    larder_status status = LARDER_OK;
    AssetPtr asset;
    Problems problems;
    std::set<Input> failed_inputs; ///< a change to any of them may cure the failure
    std::chrono::microseconds time{};
};

/// One decode of one file, shared by every load that needs it: by id, by path, or for a labelled part.
struct Flight {
    Flight(Key file, std::uint64_t when) : key(std::move(file)), epoch(when) {}

    bool failed() const {
        return (result && result->status != LARDER_OK) || (finished && finished->status != LARDER_OK);
    }

    Key key;
    std::uint64_t epoch;
    std::atomic<std::uint32_t> users = 0;       ///< the decoder reads this to learn that it may give up
    std::vector<std::shared_ptr<Load>> waiting; ///< for the decode, or later for the finish step
    std::optional<Fetched> result;
    std::optional<Fetched> finished; ///< how its finish step went
};

/// Getting one slot its asset, for the first time or again.
struct Load {
    enum class Stage : std::uint8_t {
        queued,
        fetching,  ///< on a thread, or waiting for a flight
        fetched,   ///< its references are next
        linking,   ///< waiting for those
        to_finish, ///< queued for the update thread
        finishing,
        ready, ///< a reload, waiting for the others
        over,
    };

    /// An item of a batch or else a need of another load.
    struct Waiter {
        std::shared_ptr<Batch> batch;
        std::weak_ptr<Load> referrer;
        std::size_t index;
    };

    struct Need {
        const larder_ref* reference;
        SlotIndex slot; ///< held by this load; none if it failed
    };

    Key key; ///< never changes, so a thread may read it without the lock
    SlotIndex slot;
    std::int64_t priority;
    std::uint64_t order; ///< references take their referrer's, so that a batch's items end one by one
    bool reload = false;
    std::string whole_kind; ///< of the file that a part is in; if empty, it is chosen from the file
    Stage stage = Stage::queued;
    std::uint8_t restarts = 0;

    std::shared_ptr<Epoch> epoch;
    std::shared_ptr<Flight> flight;
    AssetPtr whole; ///< the file's main asset, of which the result may be a part
    Fetched result;
    std::vector<Need> needs;
    std::size_t pending = 0;
    std::vector<Waiter> waiters;
};

using LoadPtr = std::shared_ptr<Load>;

/// Loads at one stage, most urgent first. One that is promoted is simply pushed again.
class LoadQueue {
public:
    explicit LoadQueue(Load::Stage stage) : stage_(stage) {}

    std::size_t size() const { return entries_.size(); }
    void push(const LoadPtr& load) { entries_.push({load->priority, load->order, load}); }

    LoadPtr pop(std::int64_t least_priority) {
        while (!entries_.empty() && entries_.top().priority >= least_priority) {
            LoadPtr load = entries_.top().load.lock();
            entries_.pop();
            if (load && load->stage == stage_) {
                return load;
            }
        }
        return nullptr;
    }

private:
    struct Entry {
        std::int64_t priority;
        std::uint64_t order;
        std::weak_ptr<Load> load;

        bool operator<(const Entry& other) const {
            return priority != other.priority ? priority < other.priority : order > other.order;
        }
    };

    Load::Stage stage_;
    std::priority_queue<Entry> entries_;
};

} // namespace larder::host
