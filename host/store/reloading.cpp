#include "store/store.hpp"

#include "content/index.hpp"

namespace larder::host {
namespace {

using Clock = std::chrono::steady_clock;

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
    const std::shared_ptr<Epoch> last = epoch_;
    auto next = std::make_shared<Epoch>(Epoch{{content_->index(), host_->registry()}, last->number + 1});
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
            if (const Slot& slot = slots_[index]; slot.asset && slot.load() == nullptr) {
                reload_if(index, [&] { return affected(slot, changes); });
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

void Store::reload_if_missed(SlotIndex index, std::shared_ptr<Epoch> epoch) {
    reload_if(index, [&] {
        return epoch && epoch->since([&](const Changes& changes) { return affected(slots_[index], changes); });
    });
    drop(std::move(epoch));
}

void Store::keep_old_version(Load& load) {
    const SlotIndex index = load.slot;
    slots_[index].extras->failed_inputs.assign(load.result.failed_inputs.begin(),
                                               load.result.failed_inputs.end());
    std::shared_ptr<Epoch> epoch = load.epoch;
    std::vector<SlotIndex> released;
    retire(load, released);
    reload_if_missed(index, std::move(epoch));
    std::ranges::for_each(released, [&](SlotIndex unneeded) { let_go_of(unneeded); });
}

void Store::swap_in_reloads(std::vector<StoreEvent>& events) {
    std::erase_if(ready_reloads_, [&](const LoadPtr& load) {
        return load->stage == Load::Stage::over || restart_if_overtaken(load);
    });
    if (unready_reloads_ > 0) {
        return;
    }
    std::vector<LoadPtr> ready = std::exchange(ready_reloads_, {});
    const auto loaded = [](const LoadPtr& load) { return load->result.status == LARDER_OK; };
    const auto met_cycle = [](const LoadPtr& load) {
        return std::ranges::count(load->result.problems, "cycle", &Problem::code) > 0;
    };
    const bool any_clean =
        std::ranges::any_of(ready, [&](const LoadPtr& load) { return loaded(load) && !met_cycle(load); });
    std::ranges::stable_partition(ready, loaded); // a new version may no longer need what failed
    for (const LoadPtr& load : ready) {
        if (load->stage == Load::Stage::over) {
            continue;
        }
        // A cycle may have run through an old version that is now being replaced.
        const bool try_again = any_clean && met_cycle(load);
        const larder_handle handle = slots_.handle(load->slot);
        if (loaded(load) || !try_again) {
            events.push_back({loaded(load) ? LARDER_EVENT_RELOADED : LARDER_EVENT_RELOAD_FAILED, handle,
                              slots_[load->slot].full_key(),
                              try_again ? Problems() : std::move(load->result.problems)});
        }
        loaded(load) ? publish(*load) : keep_old_version(*load);
        if (try_again && read(handle, nullptr) != nullptr && slots_[load->slot].load() == nullptr) {
            start_reload(load->slot);
        }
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

bool Store::bury_one(Turn& turn) {
    while (!graveyard_.empty()) {
        if (graveyard_.front()->has_one_holder()) {
            AssetPtr asset = std::move(graveyard_.front());
            graveyard_.pop_front();
            buried_.erase(asset.get());
            turn.outside([&] { asset.reset(); });
            return true;
        }
        pinned_.push_back(std::move(graveyard_.front())); // or loaded under another key
        graveyard_.pop_front();
    }
    return false;
}

void Store::look_over_pinned() {
    constexpr std::size_t per_update = 64;
    for (std::size_t left = std::min(per_update, pinned_.size()); left > 0; --left) {
        (pinned_.front()->has_one_holder() ? graveyard_ : pinned_).push_back(std::move(pinned_.front()));
        pinned_.pop_front();
    }
}

bool Store::update(std::chrono::microseconds budget, std::vector<StoreEvent>& events) {
    refuse_to_wait_in_a_plugin();
    return in_turn([&](Turn& turn) {
        try {
            return update_in(turn, budget, events);
        } catch (const std::bad_alloc&) { // the game will not be told of these, so they must happen again
            for (const StoreEvent& event : events) {
                if (read(event.handle, nullptr) != nullptr && !slots_[slot_of(event.handle)].adopted) {
                    put_off_reload(slot_of(event.handle));
                }
            }
            throw;
        }
    });
}

bool Store::update_in(Turn& turn, std::chrono::microseconds budget, std::vector<StoreEvent>& events) {
    if (put_off_) {
        resume();
    }
    update_thread_ = std::this_thread::get_id();
    catch_up_wanted_ = outdated() && !searching_;
    look_over_pinned();
    // A decode that nobody wants any more may still end in an object to destroy.
    const auto busy = [&] { return loads_ + outside_ + graveyard_.size() > 0 || put_off_ || outdated(); };
    if (!catch_up_wanted_ &&
        to_fetch_.size() + to_finish_.size() + ready_reloads_.size() + graveyard_.size() == 0) {
        return busy();
    }

    const auto in_budget = [budget, start = Clock::now()] {
        return std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - start) < budget;
    };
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
    while (step() && in_budget()) {
    }
    // All at once, so that no frame shows half of a mod.
    if (!ready_reloads_.empty() && unready_reloads_ == 0 && !searching_) {
        swap_in_reloads(events);
    }
    while (bury_one(turn) && in_budget()) {
    }
    return busy();
}

} // namespace larder::host
