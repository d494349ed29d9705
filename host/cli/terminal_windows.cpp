#include "terminal.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

// It needs windows.h first.
#include <shellapi.h>

#include <cstdlib>
#include <memory>

namespace larder::cli {
namespace {

HANDLE handle_of(std::FILE* stream) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is one
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

std::string narrowed(std::wstring_view wide) {
    std::string text(3 * wide.size(), '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                    static_cast<int>(text.size()), nullptr, nullptr));
    return text;
}

} // namespace

// `_isatty` would count NUL as one.
bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

void use_binary_output() {
    std::setvbuf(stderr, nullptr, _IONBF, 0); // it is buffered when redirected, and a watch never ends
    for (std::FILE* stream : {stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
        if (DWORD mode = 0; GetConsoleMode(handle_of(stream), &mode) != 0) {
            SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
    // The console, and so its code page, outlives the program.
    static const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(code_page); });
}

// Those that `main` gets have lost every character that the system's code page lacks.
std::vector<std::string> typed_words(int /*argc*/, char** /*argv*/) {
    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&LocalFree)> wide(CommandLineToArgvW(GetCommandLineW(), &count),
                                                               LocalFree);
    std::vector<std::string> words;
    for (int i = 1; i < count; ++i) {
        words.push_back(narrowed(wide.get()[i]));
    }
    return words;
}

} // namespace larder::cli
