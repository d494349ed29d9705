#pragma once

#include "decode/asset.hpp"
#include "store/key.hpp"

#include <larder/store.h>

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

namespace larder::host {

struct Flight;
struct Load;

using SlotIndex = std::uint32_t;
inline constexpr SlotIndex no_slot = UINT32_MAX;

// The id of a handle or of a scope.
constexpr std::uint64_t make_id(std::uint32_t slot, std::uint32_t generation) {
    return std::uint64_t{generation} << 32U | slot;
}
constexpr std::uint32_t slot_of(auto handle) {
    return static_cast<std::uint32_t>(handle.id);
}
constexpr std::uint32_t generation_of(auto handle) {
    return static_cast<std::uint32_t>(handle.id >> 32U);
}

inline void warm_up([[maybe_unused]] const void* memory, [[maybe_unused]] std::size_t cache_line = 0) {
#ifdef __GNUC__
    __builtin_prefetch(static_cast<const char*>(memory) + (cache_line * 64));
#endif
}

Failure no_handle();

/// What few slots have for long, kept out of line so that a million of the others stay small.
struct SlotExtras {
    std::optional<Key> key;         ///< unless the asset tells it
    std::shared_ptr<Load> load;     ///< its first, or a reload
    std::shared_ptr<Flight> flight; ///< a part keeps its file's decode, for the other parts
    std::string whole_kind;
    std::vector<SlotIndex> needs;                                  ///< held by this one
    boost::unordered_flat_map<SlotIndex, std::uint32_t> referrers; ///< how many times each needs this one
    std::vector<Input> inputs;                                     ///< besides the asset's own
    std::vector<Input> failed_inputs;                              ///< of the last reload, if it failed
};

/// One key and its asset.
struct Slot {
    Load* load() const { return extras ? extras->load.get() : nullptr; }
    std::span<const SlotIndex> needs() const {
        return extras ? std::span<const SlotIndex>(extras->needs) : std::span<const SlotIndex>();
    }
    KeyView key() const {
        return extras && extras->key ? extras->key->view()
                                     : KeyView{asset->layout().name(), asset->path().substr(0, key_size)};
    }
    /// Whether its key is its asset's kind and this path, with no label or settings.
    bool has_plain_key(std::string_view path) const {
        if (extras && extras->key) {
            return false;
        }
        // Its name and its struct follow it, and need not wait for it to arrive.
        warm_up(asset.get(), 1);
        warm_up(asset.get(), 2);
        return asset->path().substr(0, key_size) == path;
    }
    /// A copy that names the kind even if that was chosen from the file.
    Key full_key() const;
    SlotExtras& more();
    /// Drops whatever of the extras is not needed.
    void trim();

    AssetPtr asset; ///< none until its first load ends
    std::unique_ptr<SlotExtras> extras;
    std::uint32_t holders = 0;          ///< scopes, referrers, and batch items and loads that wait for it
    std::uint32_t last_scope = no_slot; ///< one that is known to hold it, which saves asking that scope
    std::uint32_t load_microseconds = 0;
    std::uint32_t key_size : 30 = 0; ///< an id is the start of its file's path
    std::uint32_t adopted : 1 = 0;
    std::uint32_t stale : 1 = 0; ///< a reload was due, and there was no memory for it
};

/// The slots of one store, by index and by key. They never move. Only `read` is safe without the lock.
class Slots {
public:
    explicit Slots(std::uint64_t store);
    Slots(const Slots&) = delete;
    Slots& operator=(const Slots&) = delete;

    Slot& operator[](SlotIndex index) const { return chunks_[index / chunk_size]->slots[index % chunk_size]; }
    SlotIndex count() const { return count_.load(std::memory_order_acquire); }
    larder_handle handle(SlotIndex index) const {
        return {store_, make_id(index, face(index).generation.load(std::memory_order_relaxed))};
    }

    const void* read(larder_handle handle, const larder_type* layout) const noexcept {
        if (handle.store != store_ || slot_of(handle) >= count()) {
            return nullptr;
        }
        const Face& shown = face(slot_of(handle));
        const void* data = shown.data.load(std::memory_order_acquire);
        const std::uint32_t shape = shown.shape.load(std::memory_order_acquire);
        // The generation last: if it still matches, the other two were this asset's.
        if (shown.generation.load(std::memory_order_acquire) != generation_of(handle)) {
            return nullptr;
        }
        return last_readers_[shape].load(std::memory_order_relaxed) == layout ? data
                                                                              : if_served(data, shape, layout);
    }

    /// The slot that `read` would use, or a Failure that says why there is none.
    SlotIndex checked(larder_handle handle, const larder_type* layout) const;

    SlotIndex find(const KeyView& key) const {
        const auto found = by_key_.find(key);
        return found != by_key_.end() ? *found : no_slot;
    }

    /// The commonest ask: a loaded asset by the path that it is kept under, and the layout that last read its
    /// kind.
    SlotIndex find_again(std::string_view path, const larder_type& layout) const {
        const auto found = by_key_.find(Again{path, &layout});
        return found != by_key_.end() ? *found : no_slot;
    }

    SlotIndex add(const KeyView& key);
    /// Whether it has been added and not removed.
    bool taken(SlotIndex index) const;
    /// If it throws, the slot is as it was.
    void fill(SlotIndex index, AssetPtr asset);
    /// Gives what the slot had besides its asset.
    std::unique_ptr<SlotExtras> remove(SlotIndex index) noexcept;

private:
    static constexpr SlotIndex chunk_size = 4096;
    static constexpr SlotIndex max_chunks = 8192;
    static constexpr std::uint32_t max_shapes = 4096;

    // All that reading through a handle touches. It lies apart from the slot, so that more of them fit in a
    // cache.
    struct Face {
        std::atomic<const void*> data = nullptr;
        std::atomic<std::uint32_t> generation = 1;
        std::atomic<std::uint32_t> shape = 0;
    };

    struct alignas(64) Chunk {
        std::array<Face, chunk_size> faces;
        std::array<Slot, chunk_size> slots;
    };

    struct Again {
        std::string_view path;
        const larder_type* layout;
    };

    // The table holds only indices, and reaches through them for the keys.
    struct ByKey {
        using is_transparent = void;
        using is_avalanching = void;

        std::size_t operator()(const KeyView& key) const;
        std::size_t operator()(SlotIndex index) const { return (*this)((*slots)[index].key()); }
        bool operator()(SlotIndex a, SlotIndex b) const { return a == b; }
        std::size_t operator()(const Again& key) const { return hash_of(key.path); }
        bool operator()(const KeyView& key, SlotIndex index) const { return (*slots)[index].key() == key; }
        bool operator()(const Again& key, SlotIndex index) const {
            const std::uint32_t shape = slots->face(index).shape.load(std::memory_order_relaxed);
            return (*slots)[index].has_plain_key(key.path) &&
                   slots->last_readers_[shape].load(std::memory_order_relaxed) == key.layout;
        }

        const Slots* slots;
    };

    Face& face(SlotIndex index) const { return chunks_[index / chunk_size]->faces[index % chunk_size]; }
    static std::size_t hash_of(std::string_view path);
    std::uint32_t shape_of(const Asset& asset);
    const void* if_served(const void* data, std::uint32_t shape, const larder_type* layout) const noexcept;

    std::uint64_t store_;
    std::atomic<SlotIndex> count_ = 0;
    std::array<std::unique_ptr<Chunk>, max_chunks> chunks_;
    // Each layout that some slot has had. They last as long as the store, so that readers need no lock.
    std::array<std::shared_ptr<const Layout>, max_shapes> shapes_;
    mutable std::array<std::atomic<const larder_type*>, max_shapes> last_readers_{};
    std::vector<SlotIndex> free_;
    boost::unordered_flat_set<SlotIndex, ByKey, ByKey> by_key_;
};

} // namespace larder::host
