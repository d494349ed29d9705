#include "windows/wine.hpp"

#include <windows.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>

namespace larder::test::wine {
namespace {

template <class Function>
Function* exported(const wchar_t* library, const char* name) {
    const FARPROC found = GetProcAddress(GetModuleHandleW(library), name);
    return found != nullptr ? reinterpret_cast<Function*>(reinterpret_cast<void (*)()>(found))
                            : throw std::runtime_error("this test runs only under Wine");
}

} // namespace

std::string linux_word(const std::string& word) {
    if (word.size() < 3 || word[1] != ':' || (word[2] != '/' && word[2] != '\\')) {
        return word;
    }
    // Wine translates only paths whose folders exist.
    char* drive = exported<char*(const wchar_t*)>(L"kernel32", "wine_get_unix_file_name")(
        std::filesystem::path(word.substr(0, 3)).c_str());
    std::string path = drive + word.substr(2);
    std::ranges::replace(path, '\\', '/');
    HeapFree(GetProcessHeap(), 0, drive);
    return path;
}

int run_in_linux(const std::vector<std::string>& words) {
    std::vector<const char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) {
        arguments[i] = words[i].c_str();
    }
    constexpr int wait = 1;
    return exported<LONG WINAPI(const char* const*, int)>(L"ntdll", "__wine_unix_spawnvp")(arguments.data(),
                                                                                           wait);
}

} // namespace larder::test::wine
