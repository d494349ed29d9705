// Running another program.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace larder::cook {

using Environment = std::map<std::string, std::string>;

/// Runs a program, found on the PATH, to its end. It inherits the working folder, the environment and the
/// standard streams, but for an output that is sent to `stdout_os_path`. Returns nothing if its status was 0,
/// and otherwise what went wrong: "ended with status 3".
std::string run_program(std::vector<std::string> arguments, const std::string& stdout_os_path = {},
                        Environment added = {});

/// The same, but passes each line of its output to `hear`, which says whether the line shows progress. The
/// program is killed once it has shown none for `patience` seconds.
std::string follow_program(std::vector<std::string> arguments, std::uint32_t patience,
                           const std::function<bool(std::string_view)>& hear);

/// The OS path of the program that is running.
std::string own_program();

} // namespace larder::cook
