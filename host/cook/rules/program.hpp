// Running another program.
#pragma once

#include <string>
#include <vector>

namespace larder::cook::rules {

/// Runs a program, found on the PATH, to its end. It inherits the working folder, the environment and the
/// standard streams, but for an output that is sent to `stdout_os_path`. Returns nothing if its status was 0,
/// and otherwise what went wrong: "ended with status 3".
std::string run_program(std::vector<std::string> arguments, const std::string& stdout_os_path = {});

} // namespace larder::cook::rules
