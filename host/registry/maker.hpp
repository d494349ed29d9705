// What an asset must know about where it came from, after the registry and even the host have gone.
#pragma once

#include "registry/plugin.hpp"

namespace larder::host {

/// One host's account of one kind.
struct Ledger {
    std::atomic<std::uint64_t> assets = 0;
    std::atomic<std::uint64_t> bytes = 0;
    std::atomic<bool> ever_loaded = false;
};

/// A callback of a kind, with its `self`.
template <class Function>
struct Bound {
    Function function = nullptr;
    void* self = nullptr;

    explicit operator bool() const { return function != nullptr; }
    auto operator()(auto... arguments) const { return function(self, arguments...); }
};

/// One format, or one kind, as the assets that it makes remember it.
struct Maker {
    std::shared_ptr<const Layout> layout;
    std::string format;
    std::shared_ptr<Ledger> ledger;
    larder_allocator allocator;

    // Only an opaque asset has code to run, and so keeps its plugins running.
    Bound<decltype(larder_kind::finish)> finish;
    Bound<decltype(larder_kind::destroy)> destroy;
    Bound<decltype(larder_kind::outside_bytes)> outside_bytes;
    std::vector<std::shared_ptr<const Plugin>> plugins;
};

} // namespace larder::host
