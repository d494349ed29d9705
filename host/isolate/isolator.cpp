#include "isolate/isolator.hpp"

#include "base/text.hpp"
#include "isolate/process.hpp"
#include "isolate/proxy.hpp"
#include "registry/library.hpp"

namespace larder::host::isolate {
namespace {

// By plugin file. They last as long as the host, through every reload and removal.
class Shelves {
public:
    std::shared_ptr<LayoutShelf> of(const std::filesystem::path& plugin) {
        const std::scoped_lock lock(mutex_);
        return shelves_.try_emplace(plugin, std::make_shared<LayoutShelf>()).first->second;
    }

private:
    std::mutex mutex_;
    std::map<std::filesystem::path, std::shared_ptr<LayoutShelf>> shelves_;
};

} // namespace

Isolator make_isolator() {
    return [shelves = std::make_shared<Shelves>()](const std::filesystem::path& plugin,
                                                   const larder_limits& limits,
                                                   std::optional<Descriptor> trusted) {
        insist_on_plugin_file(plugin);
        const std::filesystem::path program = standard_plugin_folder().parent_path() / worker_name;
        return proxy_for(launcher(program, plugin, memory_cap(limits)), {limits, shelves->of(plugin)},
                         utf8(plugin), std::move(trusted));
    };
}

} // namespace larder::host::isolate
