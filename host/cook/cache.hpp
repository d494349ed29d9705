#pragma once

#include "shared/digest.hpp"

#include <memory>
#include <optional>
#include <string>

namespace larder::cook {

/// Bytes by key, for any thread. A cache may lose or damage any entry: its user checks what it gets.
/// None of this throws, since a cook can do without.
class Cache {
public:
    virtual ~Cache() = default;

    virtual std::optional<std::string> get(const wire::Digest& key) = 0;
    virtual void put(const wire::Digest& key, std::string_view bytes) = 0;
    /// Ends a run. Gives the first reason why something could not be kept, or nothing.
    virtual std::string close() = 0;
};

/// A file for each entry, of which the least lately used go when they take more than `max_size`.
/// Processes may share the folder.
std::unique_ptr<Cache> folder_cache(std::string folder, std::uint64_t max_size);

} // namespace larder::cook
