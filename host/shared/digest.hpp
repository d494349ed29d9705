#pragma once

#include <xxhash.h>

#include <compare>
#include <cstdint>
#include <string_view>

namespace larder::wire {

/// Stands for some content. All zeroes stands for none.
struct Digest {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    static Digest from(XXH128_hash_t hash) { return {hash.low64, hash.high64}; }
    auto operator<=>(const Digest&) const = default;
};

inline Digest digest(std::string_view bytes) {
    return Digest::from(XXH3_128bits(bytes.data(), bytes.size()));
}

/// Tells damage from none.
inline std::uint64_t checksum(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

} // namespace larder::wire
