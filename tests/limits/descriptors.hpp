#pragma once

#include <filesystem>

namespace larder::test {

inline std::ptrdiff_t open_descriptors() {
    return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
}

} // namespace larder::test
