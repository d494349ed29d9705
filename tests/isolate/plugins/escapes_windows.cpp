#include "escapes.hpp"

#include <windows.h>

#include <array>

namespace larder::test {

std::string own_path() {
    static const char anchor = 0;
    HMODULE module = nullptr;
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, &anchor, &module);
    std::array<char, MAX_PATH> path{};
    GetModuleFileNameA(module, path.data(), MAX_PATH);
    return path.data();
}

unsigned long process_id() {
    return GetCurrentProcessId();
}

int start_threads(int /*most*/) {
    return 0;
}

// Windows closes none of them.
std::string try_escapes(const std::string& /*folder*/) {
    return {};
}

} // namespace larder::test
