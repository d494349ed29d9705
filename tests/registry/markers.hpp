// The real plugins that are built from plugins/marker.c.
#pragma once

#include "support/notes.hpp"

namespace larder::test {

struct Marker {
    larder_str by;
    std::uint32_t size;
};
LARDER_DESCRIBE(Marker, "test.marker", by, size)

inline std::filesystem::path test_library(const std::string& name) {
    return LARDER_BINARY_DIR "/tests/plugins/" + name + LARDER_MODULE_SUFFIX;
}
inline std::filesystem::path marker(const std::string& name) {
    return test_library("marker_" + name);
}

} // namespace larder::test
