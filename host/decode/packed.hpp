// An asset with its parts as bytes: what a cooked file stores, apart from that container.
#pragma once

#include "decode/job.hpp"
#include "decode/subject.hpp"
#include "shared/wire.hpp"

namespace larder::host {

struct Packed {
    std::string manifest; ///< the layouts and the root structs
    std::string heap;     ///< all that those lead to
};

/// The asset must not be opaque. Throws `too-big` if its heap would pass `max_size`.
Packed pack(Asset& asset, std::uint64_t max_size);

/// A packed asset on its way in. None of it is trusted.
struct Parcel {
    std::string_view manifest;
    std::uint64_t heap_size;
    std::function<void(std::span<std::uint8_t>)> fill_heap;
    Problems warnings;
    /// Where the target of a reference is now. Without it, each is where it was.
    std::function<std::string(std::string_view)> relocate;
};

/// Proves the asset as it would a decoder's. Throws wire::Malformed, the kinds' own problems, or `needs-source`
/// if this host lays a kind out otherwise.
AssetPtr unpack(Job& job, const Kind& kind, const Subject& subject, Parcel parcel);

void write_warnings(wire::Writer& out, std::span<const Problem> warnings);
Problems read_warnings(wire::Reader& in, Budget& budget);

/// A string that must be UTF-8.
std::string_view read_text(wire::Reader& in);

} // namespace larder::host
