#include "store/store.hpp"

#include "content/index.hpp"
#include "content/path.hpp"

#include <fmt/core.h>

namespace larder::host {

KeyView Store::typed_key(const larder_request& request) {
    return {view(request.layout != nullptr ? request.layout->name : request.kind), view(request.path),
            view(request.label), view(request.settings)};
}

Key Store::key_for(KeyView typed) const {
    Key key(typed);
    key.path = epoch_->world.files->key(normal_path(typed.path));
    return key;
}

SlotIndex Store::find_retyped(const KeyView& typed) const {
    return slots_.find(key_for(typed).view());
}

SlotIndex Store::find_readable(const larder_request& request) const {
    const SlotIndex index = find_loaded(typed_key(request));
    if (index != no_slot && slots_.read(slots_.handle(index), request.layout) == nullptr) {
        slots_.checked(slots_.handle(index), request.layout);
    }
    return index;
}

void Store::hold_anew(Scope& scope, SlotIndex index) {
    Slot& slot = slots_[index];
    slot.holders += scope.held.insert(index).second ? 1 : 0;
    slot.last_scope = scope.index;
}

void Store::unlink(SlotIndex referrer, std::vector<SlotIndex> needs, std::vector<SlotIndex>& released) {
    for (const SlotIndex needed : needs) {
        auto& referrers = slots_[needed].extras->referrers;
        if (const auto times = referrers.find(referrer); --times->second == 0) {
            referrers.erase(times);
            slots_[needed].trim();
        }
    }
    if (released.empty()) { // so that `sweep` needs no memory
        released = std::move(needs);
    } else {
        released.insert(released.end(), needs.begin(), needs.end());
    }
}

void Store::evict(SlotIndex index, std::vector<SlotIndex>& released) {
    Slot& slot = slots_[index];
    discard(slot.asset);
    if (slot.load() != nullptr) {
        retire(*LoadPtr(slot.extras->load), released);
    }
    if (const std::unique_ptr<SlotExtras> extras = slots_.remove(index)) {
        leave(extras->flight);
        unlink(index, std::move(extras->needs), released);
    }
}

void Store::let_go_of(SlotIndex index) {
    std::vector<SlotIndex> released; // instead of recursion, since a chain of references may be long
    while (true) {
        if (--slots_[index].holders == 0) {
            evict(index, released);
        }
        if (released.empty()) {
            return;
        }
        index = released.back();
        released.pop_back();
    }
}

larder_scope Store::create_scope(larder_scope parent, std::string_view name) {
    const std::scoped_lock lock(mutex_);
    return scopes_.handle(scopes_.add(parent.store != 0 ? scopes_[parent] : scopes_.root(), name));
}

void Store::dispose_one(Scope& scope) {
    for (const std::shared_ptr<Batch>& batch : std::vector(open_batches_.begin(), open_batches_.end())) {
        if (slot_of(batch->scope) == scope.index) {
            end_pending(batch, LARDER_DISPOSED,
                        {"disposed-scope",
                         {},
                         fmt::format("the scope '{}' was disposed before this had loaded", scope.name)});
        }
    }
    for (const SlotIndex index : scope.held) {
        slots_[index].last_scope = no_slot;
        let_go_of(index);
    }
    scopes_.remove(scope);
}

void Store::dispose_tree(Scope& top) noexcept {
    const bool orderly = fits_in_memory([&] {
        const std::vector<Scope*> below = Scopes::below(top);
        std::for_each(below.rbegin(), below.rend(), [&](Scope* each) { dispose_one(*each); });
        if (top.parent != nullptr) {
            dispose_one(top);
        }
    });
    if (!orderly) { // this is how a game gets memory back, so it must not fail for the lack of it
        scopes_.remove(top);
        recover();
    }
}

void Store::dispose(larder_scope scope) {
    const Turn turn(*this);
    dispose_tree(scopes_[scope]);
}

larder_handle Store::take(larder_scope scope, const larder_request& request) {
    const Lock::Brief lock(mutex_);
    Scope& holder = scopes_[scope];
    const bool plain = request.layout != nullptr && (request.label.size | request.settings.size) == 0;
    SlotIndex index = plain ? slots_.find_again(view(request.path), *request.layout) : no_slot;
    index = index != no_slot ? index : find_readable(request);
    if (index == no_slot) {
        return {};
    }
    hold(holder, index);
    return slots_.handle(index);
}

void Store::release(larder_scope scope, larder_handle handle) {
    const Turn turn(*this);
    Scope& holder = scopes_[scope];
    const SlotIndex index = slots_.checked(handle, nullptr);
    if (holder.held.erase(index) == 0) {
        throw Failure("not-held", std::string(slots_[index].asset->file()),
                      fmt::format("the scope '{}' does not hold it", holder.name), LARDER_NOT_FOUND);
    }
    slots_[index].last_scope = no_slot;
    if (!fits_in_memory([&] { let_go_of(index); })) {
        recover();
    }
}

AssetPtr Store::pin(larder_handle handle, const larder_type* layout) {
    const Lock::Brief lock(mutex_);
    return slots_[slots_.checked(handle, layout)].asset;
}

larder_handle Store::follow(larder_handle owner, const larder_ref& reference) {
    const Lock::Brief lock(mutex_);
    KeyView typed{view(reference.kind), view(reference.path), view(reference.label)};
    if (const Slot* from = owner.store != 0 ? &slots_[slots_.checked(owner, nullptr)] : nullptr;
        from != nullptr && is_own_part(*from->asset, reference)) {
        typed.settings = from->key().settings;
    }
    const SlotIndex index = typed.path.empty() ? no_slot : find_loaded(typed);
    return index != no_slot ? slots_.handle(index) : larder_handle{};
}

std::vector<Holding> Store::holdings_of(const Scope& scope) const {
    std::vector<SlotIndex> reached(scope.held.begin(), scope.held.end());
    std::ranges::sort(reached);
    boost::unordered_flat_set<SlotIndex> seen = scope.held;
    boost::unordered_flat_set<const Asset*> counted;
    std::vector<Holding> found;
    while (found.size() < reached.size()) {
        const SlotIndex index = reached[found.size()];
        const Slot& slot = slots_[index];
        std::ranges::copy_if(slot.needs(), std::back_inserter(reached),
                             [&](SlotIndex needed) { return seen.insert(needed).second; });
        const bool first_key = counted.insert(slot.asset.get()).second; // an object under two keys counts once
        const Asset* whole =
            slot.extras && slot.extras->flight ? slot.extras->flight->result->asset.get() : nullptr;
        const std::uint64_t bytes = (first_key ? slot.asset->bytes() : 0) +
                                    (whole != nullptr && counted.insert(whole).second ? whole->bytes() : 0);
        found.push_back(
            {slots_.handle(index), slot.full_key(), bytes, slot.load_microseconds, scope.held.contains(index)});
    }
    return found;
}

std::vector<Holding> Store::holdings(larder_scope scope) {
    const std::scoped_lock lock(mutex_);
    return holdings_of(scopes_[scope]);
}

std::vector<ScopeSummary> Store::scopes() {
    const std::scoped_lock lock(mutex_);
    std::vector<ScopeSummary> summaries;
    for (const Scope* scope : Scopes::below(scopes_.root())) {
        ScopeSummary& summary = summaries.emplace_back(
            ScopeSummary{scopes_.handle(*scope), scopes_.handle(*scope->parent), scope->name});
        for (const Holding& holding : holdings_of(*scope)) {
            summary.assets += holding.bytes > 0 ? 1 : 0;
            summary.bytes += holding.bytes;
        }
    }
    return summaries;
}

} // namespace larder::host
