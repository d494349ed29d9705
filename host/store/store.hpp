#pragma once

#include "base/memory.hpp"
#include "content/content.hpp"
#include "registry/host.hpp"
#include "store/load.hpp"
#include "store/lock.hpp"
#include "store/scopes.hpp"
#include "store/workers.hpp"

#include <condition_variable>
#include <deque>
#include <map>

namespace larder::host {

struct Holding {
    larder_handle handle;
    Key key; ///< with the asset's kind
    std::uint64_t bytes;
    std::uint64_t load_microseconds;
    bool direct;
};

struct ScopeSummary {
    larder_scope scope;
    larder_scope parent;
    std::string name;
    std::uint64_t assets = 0;
    std::uint64_t bytes = 0;
};

struct StoreEvent {
    larder_event_type type;
    larder_handle handle;
    Key key;
    Problems problems;
};

/// One lock guards the whole graph of slots, scopes and loads, and is never held while a plugin runs. No load
/// blocks a thread on another: it waits as data, and whichever thread ends the other moves it on.
///
/// The members are defined by topic, in the files named below.
class Store : public std::enable_shared_from_this<Store> {
public:
    // store.cpp: its life, its lock, and who does the work.
    Store(std::shared_ptr<Host> host, std::shared_ptr<Content> content, const larder_store_options& options);
    /// Called from within the store's own work, it leaves the waiting until this thread has come out of that.
    void close();

    const Host& host() const { return *host_; }
    const void* read(larder_handle handle, const larder_type* layout) const noexcept {
        return slots_.read(handle, layout);
    }

    // holding.cpp: scopes and handles.
    larder_scope create_scope(larder_scope parent, std::string_view name);
    void dispose(larder_scope scope);
    /// None if it is not loaded.
    larder_handle take(larder_scope scope, const larder_request& request);
    /// Whether the file that a request stands for is loaded under another key.
    bool has_twin(const larder_request& request);
    void release(larder_scope scope, larder_handle handle);
    AssetPtr pin(larder_handle handle, const larder_type* layout);
    larder_handle follow(larder_handle owner, const larder_ref& reference);
    std::vector<Holding> holdings(larder_scope scope);
    std::vector<ScopeSummary> scopes();

    // batches.cpp: asking for what is not loaded yet.
    larder_handle load(larder_scope scope, const larder_request& request, Problems& warnings);
    larder_handle adopt(larder_scope scope, std::string_view path, AssetPtr asset, Problems& warnings);
    std::shared_ptr<Batch> create_batch(larder_scope scope, std::int64_t priority);
    void add(const std::shared_ptr<Batch>& batch, const larder_request& request);
    void add_folder(const std::shared_ptr<Batch>& batch, larder_request request, bool recursive);
    void wait(const Batch& batch);
    void cancel(const std::shared_ptr<Batch>& batch);
    /// Calls `look` under the lock, which a batch's fields need.
    void inspect(const auto& look) {
        const std::scoped_lock lock(mutex_);
        look();
    }

    // reloading.cpp
    /// Returns whether anything is still under way.
    bool update(std::chrono::microseconds budget, std::vector<StoreEvent>& events);

private:
    /// The lock. Stepping out of it does what must not be done under it: freeing assets, and starting jobs.
    class Turn {
    public:
        explicit Turn(Store& store);
        Turn(const Turn&) = delete;
        Turn& operator=(const Turn&) = delete;
        ~Turn();

        /// Runs `work`, which may be a plugin's, without the lock. It must not throw.
        void outside(const std::function<void()>& work);
        /// Until some other turn has ended.
        void sleep();
        /// Has this thread's outermost turn in `store` wind it up on ending; false if it is in none.
        static bool wind_up_later(Store& store);

    private:
        void let_go() noexcept;

        static thread_local Turn* innermost_;

        Store& store_;
        std::unique_lock<Lock> lock_;
        Turn* outer_;
        std::shared_ptr<Store> to_wind_up_;
    };

    /// Runs `work(Turn&)`. If memory runs out, the store recovers before that is thrown on.
    decltype(auto) in_turn(const auto& work) {
        Turn turn(*this);
        try {
            return work(turn);
        } catch (const std::bad_alloc&) {
            recover();
            throw;
        }
    }

    // store.cpp
    /// Waits for the work of a closed store, and destroys what is left.
    void wind_up();
    void run_job();
    /// Does one piece of queued work of at least this priority; false if there is none.
    bool work(Turn& turn, std::int64_t least_priority, bool may_finish);
    void work_until_over(Turn& turn, const Batch& batch);
    /// Lets go of an asset that a slot has, later and on the right thread. Only an opaque one can fail.
    void discard(AssetPtr asset);
    /// The same for one of several references, of which only the last matters.
    void discard_spare(AssetPtr asset) noexcept;
    /// Lets go of anything else when the turn ends.
    void drop(std::shared_ptr<const void> litter) noexcept;
    static void refuse_to_wait_in_a_plugin();

    // holding.cpp
    Key key_for(KeyView typed) const;
    static KeyView typed_key(const larder_request& request);
    SlotIndex find_retyped(const KeyView& typed) const;
    SlotIndex find_loaded(const KeyView& typed) const {
        SlotIndex index = slots_.find(typed); // most paths are typed just as they are kept
        index = index != no_slot ? index : find_retyped(typed);
        return index != no_slot && slots_[index].asset ? index : no_slot;
    }
    /// Throws `wrong-kind` if it is loaded, but the request's layout cannot read it.
    SlotIndex find_readable(const larder_request& request) const;
    void hold(Scope& scope, SlotIndex index) {
        if (slots_[index].last_scope != scope.index) {
            hold_anew(scope, index);
        }
    }
    void hold_anew(Scope& scope, SlotIndex index);
    void let_go_of(SlotIndex index);
    void unlink(SlotIndex referrer, std::vector<SlotIndex> needs, std::vector<SlotIndex>& released);
    /// Empties a slot that nothing holds. The slots that it held are added to `released`.
    void evict(SlotIndex index, std::vector<SlotIndex>& released);
    void dispose_one(Scope& scope);
    /// Children first. The root itself stays.
    void dispose_tree(Scope& top) noexcept;
    std::vector<Holding> holdings_of(const Scope& scope) const;

    // batches.cpp
    void add_item(const std::shared_ptr<Batch>& batch, const larder_request& request);
    void await(const std::shared_ptr<Batch>& batch, SlotIndex index);
    void end_item(const std::shared_ptr<Batch>& batch, std::size_t index, larder_status status,
                  Problems problems);
    void end_pending(const std::shared_ptr<Batch>& batch, larder_status status, const Problem& why);
    larder_handle only_result(Turn& turn, Batch& batch, Problems& warnings);

    // fetching.cpp: from a key to an asset.
    class Target;
    void fetch(Turn& turn, const LoadPtr& load);
    void fly(Turn& turn, const LoadPtr& load, Target& target);
    const Slot* twin_of(const Key& file, const Kind* kind) const;
    /// False if another load is already decoding it.
    bool board(const LoadPtr& load, const Key& file);
    void leave(const std::shared_ptr<Flight>& flight);
    void receive(const LoadPtr& load, const Fetched& whole);
    void finish(Turn& turn, const LoadPtr& load);

    // linking.cpp: from an asset to a filled slot.
    LoadPtr begin_load(SlotIndex index, std::int64_t priority, std::uint64_t order);
    /// Holds the slot for a key, and starts loading it if it is new.
    SlotIndex acquire(const Key& key, std::int64_t priority, std::uint64_t order);
    void promote(SlotIndex index, std::int64_t priority);
    /// Moves on every load that can, without recursion.
    void advance();
    void link(const LoadPtr& load);
    void link_one(const LoadPtr& load, const larder_ref& reference);
    std::vector<SlotIndex> chain_between(SlotIndex from, SlotIndex to) const;
    void lose_need(Load& load, std::size_t need, const Problems& causes, std::set<Input> failed_inputs);
    bool may_close_a_cycle(const Load& load, SlotIndex needed) const;
    /// Sends a load back to its start if what it read has changed since. Not for ever: every load must end.
    bool restart_if_overtaken(const LoadPtr& load);
    /// Lets go of all that a load has gathered. The slots that it held are added to `released`.
    void empty(Load& load, std::vector<SlotIndex>& released);
    void conclude(const LoadPtr& load);
    void publish(Load& load);
    /// Empties a load and takes it out of its slot.
    void retire(Load& load, std::vector<SlotIndex>& released);

    // reloading.cpp
    bool outdated() const {
        return content_->version() != content_version_ || host_->version() != host_version_;
    }
    /// Brings the epoch up to date and starts the reloads that follow. Not under the lock.
    std::shared_ptr<Epoch> catch_up();
    static bool affected(const Slot& slot, const Changes& changes);
    void start_reload(SlotIndex index);
    /// Without the memory to test or to start, the slot is left to a later update.
    void reload_if(SlotIndex index, const auto& test) {
        const bool settled = fits_in_memory([&] {
            if (test()) {
                start_reload(index);
            }
        });
        if (!settled) {
            put_off_reload(index);
        }
    }
    void reload_if_missed(SlotIndex index, std::shared_ptr<Epoch> epoch);
    void keep_old_version(Load& load);
    void swap_in_reloads(std::vector<StoreEvent>& events);
    void tell_referrers(std::vector<StoreEvent>& events) const;
    /// Destroys one released opaque asset; false if there is none.
    bool bury_one(Turn& turn);
    void look_over_pinned();
    bool update_in(Turn& turn, std::chrono::microseconds budget, std::vector<StoreEvent>& events);

    // recovering.cpp: after memory has run out under the lock.
    /// Ends every load, and leaves the store sound. It needs no memory.
    void recover() noexcept;
    void drop_loads() noexcept;
    void recount() noexcept;
    /// Evicts the slots that nothing holds.
    void sweep() noexcept;
    void put_off_reload(SlotIndex index) noexcept;
    /// Takes up what had to be put off.
    void resume();

    const std::shared_ptr<Host> host_;
    const std::shared_ptr<Content> content_;
    const std::uint64_t id_;

    Lock mutex_;
    std::condition_variable_any turn_ended_;
    std::size_t sleepers_ = 0;
    bool news_ = false; // the present turn has done something that others may be waiting for
    Slots slots_;
    Scopes scopes_;

    LoadQueue to_fetch_{Load::Stage::queued};
    LoadQueue to_finish_{Load::Stage::to_finish};
    std::deque<LoadPtr> to_advance_;
    std::map<Key, std::shared_ptr<Flight>> flights_;
    boost::unordered_flat_set<std::shared_ptr<Batch>, std::hash<std::shared_ptr<Batch>>> open_batches_;
    std::uint64_t next_order_ = 0;
    std::size_t loads_ = 0;

    std::mutex catching_up_; // taken before the lock
    std::atomic<std::uint64_t> content_version_;
    std::atomic<std::uint64_t> host_version_;
    std::shared_ptr<Epoch> epoch_;
    bool catch_up_wanted_ = false;
    bool searching_ = false;          // for the slots that a change affects
    std::size_t reloads_ = 0;         // of the loads
    std::size_t unready_reloads_ = 0; // of those
    std::vector<LoadPtr> ready_reloads_;

    std::vector<AssetPtr> trash_;                     // freed when the turn ends
    std::vector<std::shared_ptr<const void>> litter_; // likewise, since a plugin may shut down with it
    std::deque<AssetPtr> graveyard_;                  // opaque, and so freed by an update
    std::deque<AssetPtr> pinned_;                     // the same, once nobody else holds them
    boost::unordered_flat_set<const Asset*> buried_;

    std::thread::id update_thread_ = std::this_thread::get_id();
    std::size_t jobs_ = 0;    // submitted and not yet ended
    std::size_t outside_ = 0; // threads that are working or freeing without the lock
    bool put_off_ = false;    // some slot is stale, or loaded and not held
    bool closed_ = false;
    Workers workers_;
};

} // namespace larder::host
