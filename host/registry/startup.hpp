// Which plugins start, and in what order. Neither ever depends on how a file system lists a folder.
#pragma once

#include "registry/plugin.hpp"

#include <filesystem>
#include <functional>

namespace larder::host {

using LoadPlugin = std::function<Descriptor(const std::filesystem::path&)>;

/// The plugins at these paths, in the order named and by id within a folder, but each after those that it
/// needs. What cannot be loaded is left out and reported.
std::vector<Descriptor> find_plugins(std::span<const std::filesystem::path> os_paths, const LoadPlugin& load,
                                     Problems& problems);

/// The standard plugins of a static build, in the order that their folder would give. Otherwise none.
std::vector<Descriptor> linked_plugins(Problems& problems);

} // namespace larder::host
