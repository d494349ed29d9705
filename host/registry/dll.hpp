// What loading a library takes on Windows alone.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace larder::host {

/// The DLLs that `library` imports and that are nowhere to be found. Windows itself does not say which.
std::vector<std::string> missing_dlls(const std::filesystem::path& library);

/// While it lives, a DLL that does not load is an error on this thread, and no dialogue box.
class QuietLoader {
public:
    QuietLoader();
    QuietLoader(const QuietLoader&) = delete;
    ~QuietLoader();

private:
    unsigned long before_ = 0;
};

} // namespace larder::host
