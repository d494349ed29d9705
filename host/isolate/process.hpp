// Worker processes, as the host sees them. Each operating system has a file of its own.
#pragma once

#include "isolate/pool.hpp"

#include <filesystem>

namespace larder::host::isolate {

extern const char* const worker_name;

/// Each process ends when its link is destroyed, and when this process ends in any way.
Launch launcher(const std::filesystem::path& program, const std::filesystem::path& plugin,
                std::uint64_t memory_cap);

Failure cannot_launch(const std::filesystem::path& program, const std::system_error& error);

/// For a worker that has ended itself.
Fault exited(std::int64_t status, std::uint64_t memory_cap);

/// What is left until a deadline, rounded up.
int milliseconds_until(Clock::time_point deadline);

} // namespace larder::host::isolate
