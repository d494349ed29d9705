#pragma once

#include "command.hpp"

namespace larder::cli {

struct Invocation {
    const Command* command = nullptr; ///< none if only `reply` was asked for
    Arguments arguments;
    std::string reply; ///< help, or the version
};

/// Throws UsageError.
Invocation parse_command_line(const std::vector<Command>& commands, std::vector<std::string> words);

} // namespace larder::cli
