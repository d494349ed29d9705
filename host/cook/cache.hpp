#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace larder::cook {

/// Entries by key, for any thread. A key is a hash, and its entry starts with it. A cache may lose or damage
/// any entry: its user checks what it gets. None of this throws, since a cook can do without.
class Cache {
public:
    enum class Access : std::uint8_t { none, read, write };

    virtual ~Cache() = default;

    /// What is still worth asking of it.
    virtual Access access() const { return Access::write; }
    virtual std::optional<std::string> get(std::string_view key) = 0;
    virtual void put(std::string_view key, std::string_view entry) = 0;
    /// Told of an entry that failed its check.
    virtual void note_damage(std::string_view /*key*/) {}
    /// Ends a run. Gives the reason why it was not of full use, or nothing.
    virtual std::string close() = 0;
};

/// A file for each entry, of which the least lately used go when they take more than `max_size`.
/// Processes may share the folder.
std::unique_ptr<Cache> folder_cache(std::string folder, std::uint64_t max_size);

inline std::string in_hex(std::string_view bytes) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const unsigned char byte : bytes) {
        text += {digits[byte / 16], digits[byte % 16]};
    }
    return text;
}

} // namespace larder::cook
