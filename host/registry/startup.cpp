#include "registry/startup.hpp"

#include "base/memory.hpp"
#include "base/text.hpp"
#include "content/os_file.hpp"
#include "registry/library.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

namespace fs = std::filesystem;

void add_folder(const fs::path& folder, const LoadPlugin& load, std::vector<Descriptor>& plugins,
                Problems& problems) {
    std::vector<fs::path> libraries;
    // Not a directory_iterator, which in libstdc++ ends the program if memory runs out.
    for (const std::string& name : names_in(utf8(folder))) {
        if (has_library_extension(os_path(name))) {
            libraries.push_back(folder / os_path(name));
        }
    }
    if (libraries.empty()) {
        problems.push_back(warning("missing-file", utf8(folder), "this folder holds no plugins"));
    }
    std::ranges::sort(libraries);

    const std::ptrdiff_t first = std::ssize(plugins);
    for (const fs::path& library : libraries) {
        const larder_status status =
            attempt_part(problems, utf8(library), [&] { plugins.push_back(load(library)); });
        if (status == LARDER_FAILED && problems.back().code == "not-a-plugin") {
            problems.back().severity = LARDER_SEVERITY_WARNING; // it may be a plugin's own dependency
        }
    }
    std::ranges::stable_sort(plugins.begin() + first, plugins.end(), {}, &Descriptor::id);
}

class NeedsFirst {
public:
    NeedsFirst(const std::vector<Descriptor>& named, Problems& problems)
        : named_(named), problems_(problems), visited_(named.size()) {}

    std::vector<Descriptor> order() && {
        for (std::size_t i = 0; i < named_.size(); ++i) {
            place(i);
        }
        return std::move(ordered_);
    }

private:
    void place(std::size_t index) {
        if (visited_[index]) {
            return;
        }
        visited_[index] = true;
        const Descriptor& plugin = named_[index];
        chain_.emplace_back(plugin.id);
        for (const std::string& needed : plugin.needs) {
            if (const auto start = std::ranges::find(chain_, needed); start != chain_.end()) {
                problems_.push_back(
                    {"cycle", plugin.shown(),
                     fmt::format("these plugins need each other: {}", joined(std::span(start, chain_.end())))});
            } else if (const auto found = std::ranges::find(named_, needed, &Descriptor::id);
                       found != named_.end()) {
                place(static_cast<std::size_t>(found - named_.begin()));
            }
        }
        chain_.pop_back();
        ordered_.push_back(plugin);
    }

    const std::vector<Descriptor>& named_;
    Problems& problems_;
    std::vector<bool> visited_;
    std::vector<std::string_view> chain_;
    std::vector<Descriptor> ordered_;
};

} // namespace

std::vector<Descriptor> find_plugins(std::span<const fs::path> os_paths, const LoadPlugin& load,
                                     Problems& problems) {
    std::vector<Descriptor> plugins;
    for (const fs::path& os_path : os_paths) {
        attempt_part(problems, utf8(os_path), [&] {
            const fs::path whole = fs::absolute(os_path).lexically_normal();
            fs::is_directory(os::reachable(whole)) ? add_folder(whole, load, plugins, problems)
                                                   : plugins.push_back(load(whole));
        });
    }
    return NeedsFirst(plugins, problems).order();
}

#ifdef LARDER_STATIC
using Entry = const larder_plugin* LARDER_CALL();
extern "C" Entry LARDER_LINKED_ENTRIES; // a list of names, from plugins/CMakeLists.txt
#endif

std::vector<Descriptor> linked_plugins(Problems& problems) {
    std::vector<Descriptor> plugins;
#ifdef LARDER_STATIC
    for (Entry* entry : {LARDER_LINKED_ENTRIES}) {
        plugins.emplace_back(entry(), "");
    }
#endif
    std::ranges::sort(plugins, {}, &Descriptor::id);
    return NeedsFirst(plugins, problems).order();
}

} // namespace larder::host
