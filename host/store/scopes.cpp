#include "store/scopes.hpp"

#include <bit>

namespace larder::host {

void Scopes::refuse(larder_scope handle) const {
    if (handle.store == 0) {
        throw Failure("no-scope", {}, "the scope is none: it was never made, or has been moved from",
                      LARDER_NO_HANDLE);
    }
    if (handle.store != store_ || slot_of(handle) >= scopes_.size()) {
        throw Failure("foreign-scope", {}, "the scope belongs to another store", LARDER_FOREIGN);
    }
    throw Failure("disposed-scope", {}, "the scope has been disposed, by itself or with its parent",
                  LARDER_DISPOSED);
}

Scope& Scopes::add(Scope& parent, std::string_view name) {
    if (free_.empty()) {
        free_.reserve(std::bit_ceil(scopes_.size() + 1)); // so that removing needs no memory
        scopes_.push_back(std::make_unique<Scope>(Scope{static_cast<std::uint32_t>(scopes_.size())}));
        free_.push_back(scopes_.back()->index);
    }
    Scope& scope = *scopes_[free_.back()];
    scope.name = name;
    parent.children.insert(&scope);
    scope.parent = &parent;
    free_.pop_back();
    return scope;
}

void Scopes::remove(Scope& top) noexcept {
    for (Scope* scope = &top; scope != nullptr;) {
        while (!scope->children.empty()) {
            scope = *scope->children.begin();
        }
        Scope* const parent = scope->parent;
        if (parent != nullptr) {
            parent->children.erase(scope);
            *scope = {scope->index, scope->generation + 1};
            if (scope->generation != UINT32_MAX) {
                free_.push_back(scope->index);
            }
        }
        scope = scope != &top ? parent : nullptr;
    }
}

std::vector<Scope*> Scopes::below(const Scope& top) {
    std::vector<Scope*> found;
    const auto add_children = [&](const Scope& scope) {
        const auto first = found.insert(found.end(), scope.children.begin(), scope.children.end());
        std::ranges::sort(first, found.end(), {}, &Scope::index);
    };
    add_children(top);
    for (std::size_t visited = 0; visited < found.size();) {
        add_children(*found[visited++]);
    }
    return found;
}

} // namespace larder::host
