// The way out of Wine, to the programs of the Linux that it runs on.
#pragma once

#include <string>
#include <vector>

namespace larder::test::wine {

/// What Linux calls the file, if `word` starts with a drive letter. Otherwise `word`.
std::string linux_word(const std::string& word);

/// Runs a Linux program with this process's streams, and gives its status.
int run_in_linux(const std::vector<std::string>& words);

} // namespace larder::test::wine
