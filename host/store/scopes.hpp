#pragma once

#include "store/slots.hpp"

namespace larder::host {

struct Scope {
    std::uint32_t index;
    std::uint32_t generation = 1;
    std::string name;
    Scope* parent = nullptr;
    boost::unordered_flat_set<Scope*> children;
    boost::unordered_flat_set<SlotIndex> held;
};

/// The tree of one store's scopes, under a root that has no handle.
class Scopes {
public:
    explicit Scopes(std::uint64_t store) : store_(store) {}

    Scope& root() { return root_; }
    larder_scope handle(const Scope& scope) const {
        return &scope != &root_ ? larder_scope{store_, make_id(scope.index, scope.generation)} : larder_scope{};
    }

    /// Throws unless it is a living scope of this store.
    Scope& operator[](larder_scope handle) {
        if (handle.store != store_ || slot_of(handle) >= scopes_.size() ||
            scopes_[slot_of(handle)]->generation != generation_of(handle) ||
            scopes_[slot_of(handle)]->parent == nullptr) {
            refuse(handle);
        }
        return *scopes_[slot_of(handle)];
    }

    void insist_on(larder_scope handle) { (*this)[handle]; }

    Scope& add(Scope& parent, std::string_view name);
    /// With all that lie below it. The root itself stays.
    void remove(Scope& top) noexcept;
    /// In no order, and with those that are not in use, which hold nothing.
    const std::vector<std::unique_ptr<Scope>>& all() const { return scopes_; }

    /// All that lie below a scope, each after its parent.
    static std::vector<Scope*> below(const Scope& top);

private:
    [[noreturn]] void refuse(larder_scope handle) const;

    std::uint64_t store_;
    Scope root_{no_slot};
    std::vector<std::unique_ptr<Scope>> scopes_;
    std::vector<std::uint32_t> free_;
};

} // namespace larder::host
