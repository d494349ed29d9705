#pragma once

#include <string>

namespace larder::test {

/// The file that this plugin was loaded from.
std::string own_path();

unsigned long process_id();

/// Tries each way out of a worker on `secret.txt` and `program` in a folder, and names those that worked.
std::string try_escapes(const std::string& folder);

/// Starts up to `most` threads that stay, and says how many the system allowed. Not on Windows.
int start_threads(int most);

} // namespace larder::test
