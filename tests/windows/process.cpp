// Under Wine the tests' shell is Linux's, and the programs that were built are run through Wine again.
#include "support/process.hpp"

#include "support/files.hpp"
#include "windows/wine.hpp"

namespace larder::test {

Exit run(const std::vector<std::string>& words, const std::filesystem::path& folder) {
    const TempFolder captured;
    std::vector<std::string> line = {
        "sh", "-c", R"(exec </dev/null >"$0/out" 2>"$0/err"; cd "$1" && shift && "$@")",
        wine::linux_word(captured.path().string()), wine::linux_word(absolute(folder).string())};
    const std::filesystem::path program = words[0] + ".exe";
    const bool is_built = exists(program);
    if (is_built) {
        line.insert(line.end(), {"wine", program.string()});
    }
    line.insert(line.end(), words.begin() + (is_built ? 1 : 0), words.end());

    Exit exit{wine::run_in_linux(line), read_file(captured / "out"), read_file(captured / "err")};
    if (is_built) { // the samples print as any Windows program does
        std::erase(exit.out, '\r');
    }
    return exit;
}

Exit shell(const std::string& line, const std::filesystem::path& folder) {
    return run({"bash", "-o", "pipefail", "-c", "PATH=$0:$PATH\n" + line, LARDER_COMMAND_DIR}, folder);
}

} // namespace larder::test
