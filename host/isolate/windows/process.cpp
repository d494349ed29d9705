// libuv cannot start a worker: it has no way to start one inside a job, or to choose what it inherits.
#undef _WIN32_WINNT
#define _WIN32_WINNT 0x0A00 // Windows 10, for the list of jobs

#include "isolate/process.hpp"

#include "isolate/channel.hpp"
#include "isolate/windows/handles.hpp"

#include <fmt/core.h>

namespace larder::host::isolate {
namespace {

Handle make_job(std::uint64_t memory_cap) {
    Handle job(checked(CreateJobObjectW(nullptr, nullptr), "CreateJobObject"));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              JOB_OBJECT_LIMIT_ACTIVE_PROCESS | JOB_OBJECT_LIMIT_JOB_MEMORY;
    limits.BasicLimitInformation.ActiveProcessLimit = 1;
    limits.JobMemoryLimit = static_cast<SIZE_T>(std::min<std::uint64_t>(memory_cap, SIZE_MAX));
    checked(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits),
            "SetInformationJobObject");
    return job;
}

std::wstring variable(const wchar_t* name) {
    std::wstring value(GetEnvironmentVariableW(name, nullptr, 0), L'\0');
    value.resize(GetEnvironmentVariableW(name, value.data(), static_cast<DWORD>(value.size())));
    return value;
}

// Only what is needed to find DLLs, among them those beside the library.
std::wstring environment_for(const std::filesystem::path& program) {
    return L"PATH=" + program.parent_path().parent_path().native() + L';' + variable(L"PATH") + L'\0' +
           L"SystemRoot=" + variable(L"SystemRoot") + L'\0';
}

class Attributes {
public:
    explicit Attributes(DWORD count) {
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, count, 0, &size);
        memory_.resize(size);
        checked(InitializeProcThreadAttributeList(get(), count, 0, &size), "InitializeProcThreadAttributeList");
    }
    Attributes(const Attributes&) = delete;
    Attributes& operator=(const Attributes&) = delete;
    ~Attributes() { DeleteProcThreadAttributeList(get()); }

    LPPROC_THREAD_ATTRIBUTE_LIST get() {
        return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(memory_.data());
    }

    void set(DWORD_PTR attribute, std::span<HANDLE> handles) {
        checked(UpdateProcThreadAttribute(get(), 0, attribute, handles.data(), handles.size_bytes(), nullptr,
                                          nullptr),
                "UpdateProcThreadAttribute");
    }

private:
    std::vector<std::byte> memory_;
};

Handle spawn(const std::filesystem::path& program, HANDLE job, std::array<HANDLE, inherited_handles> handles) {
    Attributes attributes(2);
    attributes.set(PROC_THREAD_ATTRIBUTE_JOB_LIST, {&job, 1});
    attributes.set(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles);
    STARTUPINFOEXW startup{.lpAttributeList = attributes.get()};
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;

    std::wstring command = L"larder-worker";
    for (HANDLE handle : handles) {
        command += L' ' + std::to_wstring(reinterpret_cast<std::uintptr_t>(handle));
    }
    PROCESS_INFORMATION started{};
    checked(CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE,
                           EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT | DETACHED_PROCESS,
                           environment_for(program).data(), program.parent_path().c_str(), &startup.StartupInfo,
                           &started),
            "CreateProcess");
    CloseHandle(started.hThread);
    return Handle(started.hProcess);
}

struct Unmap {
    void operator()(SharedMemory* memory) const { UnmapViewOfFile(memory); }
};

class Process final : public Channel {
public:
    Process(const std::filesystem::path& program, std::uint64_t memory_cap)
        : memory_cap_(memory_cap), job_(make_job(memory_cap)) {
        SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
        const Handle memory(checked(CreateFileMappingW(INVALID_HANDLE_VALUE, &inheritable, PAGE_READWRITE, 0,
                                                       sizeof(SharedMemory), nullptr),
                                    "CreateFileMapping"));
        memory_.reset(static_cast<SharedMemory*>(
            checked(MapViewOfFile(memory.get(), FILE_MAP_WRITE, 0, 0, 0), "MapViewOfFile")));
        attach(memory_->to_host, memory_->to_worker);
        for (Handle* bell : {&our_bell_, &their_bell_}) {
            bell->reset(checked(CreateEventW(&inheritable, FALSE, FALSE, nullptr), "CreateEvent"));
        }
        process_ = spawn(program, job_.get(), {memory.get(), our_bell_.get(), their_bell_.get()});
    }

    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() override {
        TerminateJobObject(job_.get(), 1);
        WaitForSingleObject(process_.get(), INFINITE); // until it lets go of the plugin's file
    }

    bool has_ended() override {
        return peer_is_asleep() && WaitForSingleObject(process_.get(), 0) == WAIT_OBJECT_0;
    }

private:
    void wake_peer() override { SetEvent(their_bell_.get()); }

    void sleep() override {
        const std::array watched = {our_bell_.get(), process_.get()};
        const auto timeout = static_cast<DWORD>(milliseconds_until(deadline));
        if (WaitForMultipleObjects(2, watched.data(), FALSE, timeout) != WAIT_OBJECT_0 + 1) {
            return;
        }
        DWORD status = 0;
        GetExitCodeProcess(process_.get(), &status);
        const bool is_exception = status >= 0x80000000U;
        throw is_exception ? Fault("crashed", fmt::format("crashed (exception {:#X})", status))
                           : exited(status, memory_cap_);
    }

    std::uint64_t memory_cap_;
    Handle job_;
    std::unique_ptr<SharedMemory, Unmap> memory_;
    Handle our_bell_;
    Handle their_bell_;
    Handle process_;
};

} // namespace

const char* const worker_name = "larder-worker.exe";

Launch launcher(const std::filesystem::path& program, const std::filesystem::path& /*plugin*/,
                std::uint64_t memory_cap) {
    return [=]() -> std::unique_ptr<Link> {
        try {
            return std::make_unique<Process>(program, memory_cap);
        } catch (const std::system_error& error) {
            throw cannot_launch(program, error);
        }
    };
}

} // namespace larder::host::isolate
