// Shared libraries. Once loaded they stay mapped, since nothing proves that unloading one is safe.
#pragma once

#include "registry/plugin.hpp"

#include <filesystem>

namespace larder::host {

/// Throws `not-a-plugin` for a library without the entry, and `bad-plugin` for one that does not load.
Descriptor load_library(const std::filesystem::path& os_path);

/// The same from a copy under a new name, since the loader would answer the old name with the old code.
Descriptor load_library_afresh(const std::filesystem::path& os_path);

/// The same without a look at the file first. Its problems name `shown`.
Descriptor load_library_as(const std::filesystem::path& file, const std::string& shown);

/// Throws `missing-file`.
void insist_on_plugin_file(const std::filesystem::path& os_path);

bool has_library_extension(const std::filesystem::path& os_path);

std::filesystem::path standard_plugin_folder();

} // namespace larder::host
