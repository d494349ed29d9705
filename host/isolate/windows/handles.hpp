#pragma once

#include <windows.h>

#include <memory>
#include <system_error>

namespace larder::host::isolate {

/// All that a worker inherits, in the order of its arguments.
enum Inherited : std::uint8_t { memory_handle, host_bell_handle, worker_bell_handle, inherited_handles };

/// Throws if a system call has failed.
template <class Result>
Result checked(Result result, const char* call) {
    if (!result) {
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), call);
    }
    return result;
}

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

} // namespace larder::host::isolate
