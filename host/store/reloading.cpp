#include "store/store.hpp"

#include "content/index.hpp"

namespace larder::host {
namespace {

// So that a thread that wants the lock never waits for a whole search of the store.
constexpr SlotIndex slots_per_turn = 1024;

} // namespace

std::shared_ptr<Epoch> Store::catch_up() {
    const std::scoped_lock only_one(catching_up_);
    if (!outdated()) {
        return epoch_; // only this function changes it
    }
    const std::uint64_t content_version = content_->version();
    const std::uint64_t host_version = host_->version();
    auto next = std::make_shared<Epoch>(Epoch{{content_->index(), host_->registry()}});
    const std::shared_ptr<Epoch> last = epoch_;
    Changes found(last->world, next->world);
    inspect([&] {
        last->ended_by = std::move(found);
        last->next = epoch_ = next;
        searching_ = true;
    });

    const Changes& changes = *last->ended_by;
    for (SlotIndex index = 0; !changes.none() && index < slots_.count();) {
        const std::scoped_lock lock(mutex_);
        for (const SlotIndex end = std::min(index + slots_per_turn, slots_.count()); index < end; ++index) {
            // A load that is under way finds out for itself when it ends.
            if (const Slot& slot = slots_[index];
                slot.asset && slot.load() == nullptr && affected(slot, changes)) {
                start_reload(index);
            }
        }
    }
    inspect([&] {
        searching_ = false;
        content_version_ = content_version;
        host_version_ = host_version;
    });
    return next;
}

bool Store::affected(const Slot& slot, const Changes& changes) {
    if (slot.adopted) {
        return false;
    }
    const KeyView key = slot.key();
    const bool by_id = key.path.size() != slot.asset->path().size();
    return changes.affect(*slot.asset) ||
           (by_id && changes.redirect(key.path, key.label.empty() ? key.kind : "")) ||
           (slot.extras && (changes.affect(slot.extras->inputs) || changes.affect(slot.extras->failed_inputs)));
}

void Store::start_reload(SlotIndex index) {
    begin_load(index, 0, next_order_++);
    ++reloads_;
    ++unready_reloads_;
}

void Store::reload_if_missed(SlotIndex index, const Epoch* since) {
    for (; since != nullptr && since->ended_by; since = since->next.get()) {
        if (affected(slots_[index], *since->ended_by)) {
            start_reload(index);
            return;
        }
    }
}

void Store::keep_old_version(Load& load, bool try_again) {
    const SlotIndex index = load.slot;
    slots_[index].extras->failed_inputs = std::move(load.result.failed_inputs);
    const std::shared_ptr<Epoch> epoch = load.epoch;
    std::vector<SlotIndex> released;
    retire(load, released);
    try_again ? start_reload(index) : reload_if_missed(index, epoch.get());
    std::ranges::for_each(released, [&](SlotIndex unneeded) { let_go_of(unneeded); });
}

void Store::swap_in_reloads(std::vector<StoreEvent>& events) {
    std::vector<LoadPtr> ready = std::exchange(ready_reloads_, {});
    // Failures last: a new version may no longer need what failed.
    const auto loaded = [](const LoadPtr& load) { return load->result.status == LARDER_OK; };
    std::ranges::stable_partition(ready, loaded);
    for (const LoadPtr& load : ready) {
        if (load->stage == Load::Stage::over) {
            continue;
        }
        // A cycle may have run through an old version that has just been replaced.
        Problems& problems = load->result.problems;
        const bool try_again =
            !loaded(load) && loaded(ready.front()) && std::ranges::count(problems, "cycle", &Problem::code) > 0;
        if (!try_again) {
            events.push_back({loaded(load) ? LARDER_EVENT_RELOADED : LARDER_EVENT_RELOAD_FAILED,
                              slots_.handle(load->slot), slots_[load->slot].full_key(), std::move(problems)});
        }
        loaded(load) ? publish(*load) : keep_old_version(*load, try_again);
    }
    std::erase_if(events, [&](const StoreEvent& event) { return read(event.handle, nullptr) == nullptr; });
    tell_referrers(events);
}

void Store::tell_referrers(std::vector<StoreEvent>& events) const {
    boost::unordered_flat_set<SlotIndex> told;
    for (std::size_t visited = 0; visited < events.size();) {
        const StoreEvent& event = events[visited++];
        const Slot& slot = slots_[slot_of(event.handle)];
        if (event.type == LARDER_EVENT_RELOAD_FAILED || !slot.extras) {
            continue;
        }
        for (const auto& [referrer, times] : slot.extras->referrers) {
            if (told.insert(referrer).second) {
                events.push_back(
                    {LARDER_EVENT_REFERENCE_RELOADED, slots_.handle(referrer), slots_[referrer].full_key()});
            }
        }
    }
}

void Store::bury(Turn& turn) {
    // One that is still pinned, or loaded under another key, stays until this is the last to hold it.
    std::vector<AssetPtr> dead;
    std::erase_if(graveyard_, [&](const AssetPtr& asset) {
        const bool last = asset->has_one_holder();
        if (last) {
            buried_.erase(asset.get());
            dead.push_back(asset);
        }
        return last;
    });
    if (!dead.empty()) {
        turn.outside([&] { std::ranges::fill(dead, nullptr); });
    }
}

bool Store::update(std::chrono::microseconds budget, std::vector<StoreEvent>& events) {
    refuse_to_wait_in_a_plugin();
    Turn turn(*this);
    update_thread_ = std::this_thread::get_id();
    catch_up_wanted_ = outdated() && !searching_;
    if (catch_up_wanted_ || to_fetch_.size() + to_finish_.size() > 0) {
        const auto start = std::chrono::steady_clock::now();
        const auto step = [&] {
            if (workers_.capacity() == 0) {
                return work(turn, INT64_MIN, true);
            }
            const LoadPtr unfinished = to_finish_.pop(INT64_MIN);
            if (unfinished) {
                finish(turn, unfinished);
                advance();
            }
            return unfinished != nullptr;
        };
        while (step() && std::chrono::duration_cast<std::chrono::microseconds>(
                             std::chrono::steady_clock::now() - start) < budget) {
        }
    }
    // All at once, so that no frame shows half of a mod.
    if (!ready_reloads_.empty() && unready_reloads_ == 0 && !searching_) {
        swap_in_reloads(events);
    }
    bury(turn);
    return loads_ > 0 || outdated();
}

} // namespace larder::host
