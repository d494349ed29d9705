// The store's bookkeeping allocates at many points, and is not undone at each. Only what lasts is kept whole at
// all of them: the scopes, what they hold, and each loaded asset with those that it needs. When memory runs
// out, all the work in progress is dropped and the rest is counted again.
#include "store/store.hpp"

namespace larder::host {

void Store::recover() noexcept {
    for (const std::shared_ptr<Batch>& batch : open_batches_) {
        batch->failed = 0;
        for (Batch::Item& item : batch->items) {
            item.status = item.status == LARDER_PENDING ? larder_status{LARDER_OUT_OF_MEMORY} : item.status;
            batch->failed += item.status != LARDER_OK ? 1 : 0;
        }
        batch->ended = batch->items.size();
    }
    open_batches_.clear();
    drop_loads();
    recount();
    sweep();
}

void Store::drop_loads() noexcept {
    for (SlotIndex index = 0; index < slots_.count(); ++index) {
        if (const Slot& slot = slots_[index]; slot.load() != nullptr) {
            const LoadPtr load = slot.extras->load;
            if (load->reload) {
                put_off_reload(index);
            }
            load->needs.clear();
            std::vector<SlotIndex> none;
            retire(*load, none);
        }
    }
    loads_ = reloads_ = unready_reloads_ = 0;
    to_advance_.clear();
    ready_reloads_.clear();
    flights_.clear();
}

void Store::recount() noexcept {
    const auto each_slot = [&](const auto& visit) {
        for (SlotIndex index = 0; index < slots_.count(); ++index) {
            visit(index, slots_[index]);
        }
    };
    each_slot([](SlotIndex, Slot& slot) {
        slot.holders = 0;
        slot.last_scope = no_slot;
        if (slot.extras) {
            std::ranges::for_each(slot.extras->referrers, [](auto& referrer) { referrer.second = 0; });
        }
    });
    each_slot([&](SlotIndex index, const Slot& slot) {
        for (const SlotIndex needed : slot.needs()) {
            ++slots_[needed].holders;
            ++slots_[needed].extras->referrers.find(index)->second;
        }
    });
    each_slot([](SlotIndex, Slot& slot) {
        if (slot.extras) {
            boost::unordered::erase_if(slot.extras->referrers,
                                       [](const auto& referrer) { return referrer.second == 0; });
        }
    });
    for (const auto& scope : scopes_.all()) {
        for (const SlotIndex index : scope->held) {
            ++slots_[index].holders;
        }
    }
}

void Store::sweep() noexcept {
    for (bool again = true; std::exchange(again, false);) {
        for (SlotIndex index = 0; index < slots_.count(); ++index) {
            const Slot& slot = slots_[index];
            if (slot.holders > 0 || !slots_.taken(index)) {
                continue;
            }
            // An opaque asset that cannot be queued for the update thread stays loaded until it can.
            const bool evicted = fits_in_memory([&] {
                std::vector<SlotIndex> needs;
                evict(index, needs);
                for (const SlotIndex needed : needs) {
                    again |= --slots_[needed].holders == 0;
                }
            });
            put_off_ |= !evicted;
        }
    }
}

void Store::put_off_reload(SlotIndex index) noexcept {
    slots_[index].stale = true;
    put_off_ = true;
}

void Store::resume() {
    put_off_ = false;
    sweep();
    for (SlotIndex index = 0; index < slots_.count(); ++index) {
        if (Slot& slot = slots_[index]; slot.stale) {
            slot.stale = false;
            reload_if(index, [&] { return slot.load() == nullptr; });
        }
    }
}

} // namespace larder::host
