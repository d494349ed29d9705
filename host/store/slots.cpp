#include "store/slots.hpp"

#include <fmt/core.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace larder::host {

namespace {

XXH64_hash_t mix(XXH64_hash_t hash, std::string_view text) {
    return XXH64(text.data(), text.size(), hash);
}

} // namespace

Failure no_handle() {
    return {"no-handle", {}, "the handle is none: it was never set, or its load failed", LARDER_NO_HANDLE};
}

const void* Slots::if_served(const void* data, std::uint32_t shape, const larder_type* layout) const noexcept {
    bool served = false;
    Problems unsound_layout;
    attempt(unsound_layout, {}, [&] { served = data != nullptr && shapes_[shape]->serves(layout); });
    if (served && layout != nullptr) {
        last_readers_[shape].store(layout, std::memory_order_relaxed);
    }
    return served ? data : nullptr;
}

Key Slot::full_key() const {
    Key copy(key());
    copy.kind = asset->layout().name();
    return copy;
}

SlotExtras& Slot::more() {
    if (!extras) {
        extras = std::make_unique<SlotExtras>();
    }
    return *extras;
}

void Slot::trim() {
    if (!extras || !asset) {
        return;
    }
    if (const auto& own = extras->key;
        own && own->view() == KeyView{asset->layout().name(), asset->path().substr(0, own->path.size())}) {
        key_size = static_cast<std::uint32_t>(own->path.size());
        extras->key.reset();
    }
    if (!extras->key && !extras->load && !extras->flight && extras->needs.empty() &&
        extras->referrers.empty() && extras->inputs.empty() && extras->failed_inputs.empty()) {
        extras.reset();
    }
}

std::size_t Slots::hash_of(std::string_view path) {
    return static_cast<std::size_t>(XXH3_64bits(path.data(), path.size()));
}

std::size_t Slots::ByKey::operator()(const KeyView& key) const {
    // Not the kind: one path has few, and leaving it out halves the work of the commonest look-up.
    XXH64_hash_t hash = hash_of(key.path);
    if (!key.label.empty() || !key.settings.empty()) [[unlikely]] {
        hash = mix(mix(hash, key.label), key.settings);
    }
    return static_cast<std::size_t>(hash);
}

Slots::Slots(std::uint64_t store) : store_(store), by_key_(0, ByKey{this}, ByKey{this}) {}

SlotIndex Slots::checked(larder_handle handle, const larder_type* layout) const {
    if (handle.store == 0) {
        throw no_handle();
    }
    if (handle.store != store_ || slot_of(handle) >= count()) {
        throw Failure("foreign-handle", {}, "the handle belongs to another store", LARDER_FOREIGN);
    }
    const Slot& slot = (*this)[slot_of(handle)];
    if (face(slot_of(handle)).generation != generation_of(handle) || !slot.asset) {
        throw Failure("stale-handle", {},
                      "the handle's asset has been released; load it again for a new handle", LARDER_STALE);
    }
    if (!slot.asset->layout().serves(layout)) {
        throw Failure("wrong-kind", std::string(slot.asset->file()),
                      fmt::format("the handle cannot be read so: {}", *slot.asset->layout().refusal(layout)),
                      LARDER_WRONG_KIND);
    }
    return slot_of(handle);
}

SlotIndex Slots::add(const KeyView& key) {
    if (free_.empty()) {
        const SlotIndex index = count();
        if (index == chunk_size * max_chunks) {
            throw Failure("too-big", {}, fmt::format("a store holds at most {} assets", index));
        }
        if (index % chunk_size == 0) {
            free_.reserve(index + chunk_size); // so that removing needs no memory
            chunks_[index / chunk_size] = std::make_unique<Chunk>();
        }
        free_.push_back(index);
        count_.store(index + 1, std::memory_order_release);
    }
    const SlotIndex index = free_.back();
    (*this)[index].more().key.emplace(key);
    by_key_.insert(index);
    free_.pop_back();
    return index;
}

std::uint32_t Slots::shape_of(const Asset& asset) {
    const Layout& wanted = asset.layout();
    for (std::uint32_t index = 0; index < max_shapes; ++index) {
        if (!shapes_[index]) {
            shapes_[index] = asset.maker().layout;
        }
        // By content too, since each reload of a plugin brings new copies of its layouts.
        const Layout& known = *shapes_[index];
        if (&known == &wanted || (known.name() == wanted.name() && known.root().count == wanted.root().count &&
                                  !known.conflict_with(wanted))) {
            return index;
        }
    }
    throw Failure("too-big", {}, fmt::format("a store holds at most {} kinds", max_shapes));
}

bool Slots::taken(SlotIndex index) const {
    const Slot& slot = (*this)[index];
    return slot.asset || (slot.extras && slot.extras->key && by_key_.contains(index));
}

void Slots::fill(SlotIndex index, AssetPtr asset) {
    Slot& slot = (*this)[index];
    if (!slot.more().key) { // the next asset may not tell it
        slot.extras->key = Key(slot.key());
    }
    face(index).shape.store(shape_of(*asset), std::memory_order_release);
    face(index).data.store(asset->data(), std::memory_order_release);
    slot.asset = std::move(asset);
}

std::unique_ptr<SlotExtras> Slots::remove(SlotIndex index) noexcept {
    by_key_.erase(index);
    Slot& slot = (*this)[index];
    const bool worn_out =
        ++face(index).generation == UINT32_MAX; // reusing it would bring old handles back to life
    face(index).data.store(nullptr, std::memory_order_release);
    slot.asset.reset();
    slot.last_scope = no_slot;
    slot.adopted = false;
    slot.stale = false;
    if (!worn_out) {
        free_.push_back(index);
    }
    return std::move(slot.extras);
}

} // namespace larder::host
