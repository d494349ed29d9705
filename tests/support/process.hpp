// Running real programs.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace larder::test {

struct Exit {
    int status = 0; ///< 128 and up for a signal, as in a shell
    std::string out;
    std::string err;
};

/// Runs a program to its end, with nothing on its standard input.
Exit run(const std::vector<std::string>& words, const std::filesystem::path& folder = ".");

/// Runs a line of bash in which `larder` is the command that has just been built.
Exit shell(const std::string& line, const std::filesystem::path& folder = ".");

} // namespace larder::test
