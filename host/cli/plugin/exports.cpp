// Apart from the other checks, because Boost.DLL is slow to compile.
#include "plugin/checks.hpp"
#include "plugin/verdict.hpp"
#include "text.hpp"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/library_info.hpp>
#include <fmt/format.h>

namespace larder::cli {
namespace {

std::vector<std::string> symbols_of(const std::filesystem::path& file) {
    try {
        const bool only_native = false;
        return boost::dll::library_info(file, only_native).symbols();
    } catch (const std::exception&) {
        throw CheckFailed("it cannot be read, is cut short, or is no shared library");
    }
}

} // namespace

std::string checks::exports(const Workspace& workspace) {
    const std::string entry = "larder_plugin_entry";
    announce::preparing("reading the library");
    std::vector<std::string> symbols = symbols_of(os_path(workspace.arguments.operands[0]));
    if (std::erase(symbols, entry) == 0) {
        throw CheckFailed("it does not export " + entry);
    }
    if (!symbols.empty()) {
        announce::trying("its other symbols");
        const std::span some(symbols.data(), std::min<std::size_t>(symbols.size(), 5));
        throw CheckFailed(fmt::format(
            "it exports {} more, which may clash with a game's: {}; build it with larder_add_plugin",
            symbols.size(), fmt::join(some, ", ")));
    }
    return "only " + entry;
}

} // namespace larder::cli
