#pragma once

namespace larder::host::isolate::worker {

/// The filter lets a worker close only descriptors below this.
inline constexpr unsigned most_descriptors = 32;

/// Leaves this process able to compute, to manage its own memory and threads, and to talk to its host.
/// Every other system call fails with EPERM. Throws std::system_error.
void filter_system_calls();

} // namespace larder::host::isolate::worker
