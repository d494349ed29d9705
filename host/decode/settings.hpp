// Import settings: `<file>.meta` and `_folder.meta`.
#pragma once

#include "decode/job.hpp"

namespace larder::host {

/// The settings passed with a request. Throws unless they are wholly right.
JsonDocument parse_request_settings(std::string_view text, const Registry& registry,
                                    const larder_limits& limits);

/// The struct for a section as it applies to the file at `path`: the request's, the nearest settings file's, or
/// the defaults. It lasts as long as `arena` and the registry.
const void* find_settings(Job& job, std::string_view path, const larder_type* section, Arena& arena,
                          Problems& warnings);

/// The same as JSON in one spelling, or nothing for the defaults. The section need not be registered.
std::string settings_text(Job& job, std::string_view path, std::string_view section);
/// Where that comes from, for a message.
std::string settings_origin(Job& job, std::string_view path, std::string_view section);
bool request_sets(const Request& request, std::string_view section);

/// Appends everything that is wrong with a settings file, or throws if it cannot be read.
void check_settings_file(const Request& request, const File& file, Problems& problems);

} // namespace larder::host
