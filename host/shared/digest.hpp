#pragma once

#include <xxhash.h>
#if __has_include(<xxh_x86dispatch.h>)
#include <xxh_x86dispatch.h> // the same functions, with the widest vectors that the processor has
#endif

#include <compare>
#include <cstdint>
#include <memory>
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

/// Gives either for bytes that come in pieces: both widths of XXH3 keep the same state.
class Hasher {
public:
    Hasher() {
        if (XXH3_64bits_reset(state_.get()) != XXH_OK) {
            throw std::bad_alloc();
        }
    }

    void add(std::string_view bytes) { XXH3_64bits_update(state_.get(), bytes.data(), bytes.size()); }
    std::uint64_t checksum() const { return XXH3_64bits_digest(state_.get()); }
    Digest digest() const { return Digest::from(XXH3_128bits_digest(state_.get())); }

private:
    std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state_{XXH3_createState(), XXH3_freeState};
};

} // namespace larder::wire
