#include "registry/dll.hpp"

#include <windows.h>

#include <memory>

namespace larder::host {

std::vector<std::string> missing_dlls(const std::filesystem::path& library) {
    using Module = std::unique_ptr<std::remove_pointer_t<HMODULE>, decltype(&FreeLibrary)>;
    const auto as_data = [](const std::filesystem::path& file) {
        return Module(LoadLibraryExW(file.c_str(), nullptr, LOAD_LIBRARY_AS_IMAGE_RESOURCE), FreeLibrary);
    };
    const Module module = as_data(library);
    if (!module) {
        return {};
    }
    constexpr std::uintptr_t marks_of_data = 3;
    const auto* marked = reinterpret_cast<const char*>(module.get());
    const char* base = marked - (reinterpret_cast<std::uintptr_t>(marked) & marks_of_data);
    const auto* headers = reinterpret_cast<const IMAGE_NT_HEADERS*>(
        base + reinterpret_cast<const IMAGE_DOS_HEADER*>(base)->e_lfanew);
    const DWORD table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;

    std::vector<std::string> missing;
    for (const auto* entry = reinterpret_cast<const IMAGE_IMPORT_DESCRIPTOR*>(base + table);
         table != 0 && entry->Name != 0; ++entry) {
        const char* name = base + entry->Name;
        if (!as_data(library.parent_path() / name) && !as_data(name)) {
            missing.emplace_back(name);
        }
    }
    return missing;
}

QuietLoader::QuietLoader() {
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, &before_);
}

QuietLoader::~QuietLoader() {
    SetThreadErrorMode(before_, nullptr);
}

} // namespace larder::host
