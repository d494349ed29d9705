#include "registry/library.hpp"

#include "base/text.hpp"
#include "registry/dll.hpp"
#include "shared/home.hpp"

#include <boost/dll/shared_library.hpp>
#include <fmt/core.h>

#include <mutex>
#include <random>
#include <set>

namespace larder::host {
namespace {

namespace dll = boost::dll;
namespace fs = std::filesystem;

constexpr const char* entry_name = "larder_plugin_entry";
constexpr const char* copy_extension = ".reload";

const dll::shared_library& keep_mapped(dll::shared_library library) {
    static std::mutex mutex;
    static auto& mapped = *new std::set<dll::shared_library>(); // never destroyed, so never unloaded
    const std::scoped_lock lock(mutex);
    return *mapped.insert(std::move(library)).first;
}

const dll::shared_library& map_library(const fs::path& file, const std::string& shown) {
    // An absolute path, so that nothing is searched for; on Windows its own dependencies may lie beside it.
    // The last flag only stops Boost from taking a long Windows path for a relative one.
    const auto mode = dll::load_mode::rtld_now | dll::load_mode::rtld_local |
                      dll::load_mode::load_with_altered_search_path | dll::load_mode::search_system_folders;
    const fs::path whole = os::reachable(fs::absolute(file));
    try {
#ifdef _WIN32
        const QuietLoader quiet;
#endif
        return keep_mapped(dll::shared_library(whole, mode));
    } catch (const std::system_error& error) {
        std::string why = error.what();
#ifdef _WIN32
        constexpr int module_not_found = 126;
        if (error.code().value() == module_not_found) {
            const std::vector<std::string> missing = missing_dlls(whole);
            why = fmt::format("it needs {}, which should lie beside it",
                              missing.empty() ? "a further DLL" : joined(missing));
        }
#endif
        throw Failure("bad-plugin", shown, "the library does not load: " + why);
    }
}

// Windows keeps a copy for as long as it is mapped, so each is left for a later process to remove.
[[maybe_unused]] void remove_unmapped_copies(const fs::path& original) {
    const std::string start = utf8(original.filename()) + '.';
    std::error_code ignored;
    for (const fs::path& file : fs::directory_iterator(original.parent_path(), ignored)) {
        if (file.extension() == copy_extension && utf8(file.filename()).starts_with(start)) {
            fs::remove(file, ignored);
        }
    }
}

} // namespace

Descriptor load_library_as(const fs::path& file, const std::string& shown) {
    const dll::shared_library& library = map_library(file, shown);
    if (!library.has(entry_name)) {
        throw Failure("not-a-plugin", shown,
                      std::string("this library is no Larder plugin: it does not export ") + entry_name);
    }
    return {library.get<const larder_plugin* LARDER_CALL()>(entry_name)(), shown};
}

void insist_on_plugin_file(const fs::path& os_path) {
    if (std::error_code ignored; !fs::is_regular_file(os::reachable(os_path), ignored)) {
        throw Failure("missing-file", utf8(os_path), "there is no such plugin file or folder");
    }
}

Descriptor load_library(const fs::path& os_path) {
    insist_on_plugin_file(os_path);
    return load_library_as(os_path, utf8(os_path));
}

Descriptor load_library_afresh(const fs::path& os_path) {
    insist_on_plugin_file(os_path);
    // Beside the original, where its own dependencies are, and under an extension that no folder scan takes.
    std::random_device random;
    const fs::path original = os::reachable(os_path);
    if constexpr (os::is_windows) {
        remove_unmapped_copies(original);
    }
    fs::path copy = original;
    copy += fmt::format(".{:08x}{:08x}{}", random(), random(), copy_extension);
    const auto remove = [](const fs::path* path) {
        std::error_code still_mapped;
        fs::remove(*path, still_mapped);
    };
    const std::unique_ptr<const fs::path, decltype(remove)> removed(&copy);
    fs::copy_file(original, copy);
    return load_library_as(copy, utf8(os_path));
}

bool has_library_extension(const fs::path& os_path) {
    return equal_ignoring_ascii_case(utf8(os_path.extension()), utf8(dll::shared_library::suffix()));
}

fs::path standard_plugin_folder() {
    static const char anchor = 0;
    // Found once: the loader may know this library by a relative path, and the working folder may change.
    static const fs::path folder = home_folder(anchor) / "larder" / "plugins";
    return folder;
}

} // namespace larder::host
