#include "isolate/process.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace larder::host::isolate {

Failure cannot_launch(const std::filesystem::path& program, const std::system_error& error) {
    return {"not-isolated",
            {},
            fmt::format("the plugin cannot be isolated, because {} does not start: {}", utf8(program),
                        error.what())};
}

Fault exited(std::int64_t status, std::uint64_t memory_cap) {
    if (status == out_of_memory_exit) {
        return {"out-of-memory", fmt::format("ran out of memory, of which it has {},", size_text(memory_cap))};
    }
    return {"crashed", fmt::format("exited with status {}", status)};
}

int milliseconds_until(Clock::time_point deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    return static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, INT32_MAX));
}

} // namespace larder::host::isolate
