// What a worker needs of its operating system, each of which has a file of its own.
#pragma once

#include "isolate/link.hpp"

#include <memory>

namespace larder::host::isolate::worker {

/// The link that the host has handed over. It never throws: when the host has gone, this process ends.
std::unique_ptr<Link> connect_to_host(std::span<char*> arguments);

/// For good, and for every thread. Libraries can still be loaded afterwards, for as long as the host allows.
/// Throws std::system_error.
void confine(std::uint64_t memory_cap);

} // namespace larder::host::isolate::worker
