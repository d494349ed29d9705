#include "isolate/channel.hpp"
#include "isolate/windows/handles.hpp"
#include "isolate/worker/system.hpp"

#include <algorithm>

namespace larder::host::isolate::worker {
namespace {

class HostChannel final : public Channel {
public:
    explicit HostChannel(std::span<char*> arguments) {
        if (arguments.size() != 1 + inherited_handles) {
            throw std::invalid_argument("no handles were given");
        }
        std::ranges::transform(arguments.subspan(1), handles_.begin(), [](const char* number) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): it is one
            return reinterpret_cast<HANDLE>(std::stoull(number));
        });
        auto& memory = *static_cast<SharedMemory*>(
            checked(MapViewOfFile(handles_[memory_handle], FILE_MAP_WRITE, 0, 0, 0), "MapViewOfFile"));
        attach(memory.to_worker, memory.to_host);
    }

private:
    void wake_peer() override { SetEvent(handles_[host_bell_handle]); }
    void sleep() override { WaitForSingleObject(handles_[worker_bell_handle], INFINITE); }

    std::array<HANDLE, inherited_handles> handles_{};
};

} // namespace

std::unique_ptr<Link> connect_to_host(std::span<char*> arguments) {
    return std::make_unique<HostChannel>(arguments);
}

// The host's job has held this process from its start. What is left is to end at once, without a dialogue box.
void confine(std::uint64_t /*memory_cap*/) {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    _set_error_mode(_OUT_TO_STDERR);
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* exception) -> LONG {
        TerminateProcess(GetCurrentProcess(), exception->ExceptionRecord->ExceptionCode);
        return EXCEPTION_EXECUTE_HANDLER;
    });
}

} // namespace larder::host::isolate::worker
