// Stands in for the sh.exe of Git or MSYS2, for `exec` rules: it hands its work to Linux's shell.
#include "windows/wine.hpp"

#include <filesystem>

int wmain(int count, wchar_t** arguments, wchar_t** environment) {
    using namespace larder::test::wine;
    const auto narrowed = [](const wchar_t* wide) { return std::filesystem::path(wide).string(); };
    std::vector<std::string> words = {"env"};
    for (; *environment != nullptr; ++environment) {
        if (const std::string variable = narrowed(*environment); variable.starts_with("LARDER_")) {
            const std::size_t value = variable.find('=') + 1;
            words.push_back(variable.substr(0, value) + linux_word(variable.substr(value)));
        }
    }
    words.emplace_back("sh");
    for (int i = 1; i < count; ++i) {
        words.push_back(narrowed(arguments[i]));
    }
    return run_in_linux(words);
}
