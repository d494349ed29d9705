#include "registry/host.hpp"

#include "api/handles.hpp"
#include "api/results.hpp"
#include "base/text.hpp"
#include "isolate/isolator.hpp"

using namespace larder::host;

uint32_t larder_abi_version(void) {
    return LARDER_ABI_VERSION;
}

larder_status larder_host_create(const larder_host_options* options, larder_host** out,
                                 larder_problems** problems) {
    return guarded(out, problems, [&](Problems& found) {
        const larder_host_options asked =
            adopt_options(options, LARDER_HOST_NO_STANDARD_PLUGINS | LARDER_HOST_ISOLATE_STANDARD_PLUGINS);
        const auto host = std::make_shared<Host>(asked, isolate::make_isolator(), found);
        return new larder_host{host, {host->limits(), host->log(), [host] { return host->archive_types(); }}};
    });
}

void larder_host_destroy(larder_host* host) {
    delete host;
}

larder_status larder_host_load_plugins(larder_host* host, larder_strs os_paths, larder_load_flags flags,
                                       larder_problems** problems) {
    return guarded(problems, [&](Problems& found) {
        require(flags == 0 || flags == LARDER_LOAD_ISOLATED, "unknown flags");
        std::vector<std::filesystem::path> paths;
        for (const larder_str path : view(os_paths)) {
            require(path.size > 0, "a plugin's path is empty"); // it would mean the working folder
            paths.push_back(os_path(view(path)));
        }
        given(host).host->load_plugins(paths, flags != 0 ? Isolation::whole : Isolation::none, found);
    });
}

larder_status larder_host_add_plugin(larder_host* host, const larder_plugin* plugin,
                                     larder_problems** problems) {
    return guarded(problems,
                   [&](Problems& found) { given(host).host->add_plugin({&given(plugin), {}}, found); });
}

larder_status larder_host_remove_plugin(larder_host* host, larder_str id, larder_problems** problems) {
    return guarded(problems, [&](Problems& found) { given(host).host->remove_plugin(view(id), found); });
}

larder_status larder_host_reload_plugin(larder_host* host, larder_str id, larder_problems** problems) {
    return guarded(problems, [&](Problems& found) { given(host).host->reload_plugin(view(id), found); });
}

larder_status larder_host_set_format_cap(larder_host* host, larder_str format, uint64_t max_file_size,
                                         larder_problems** problems) {
    return guarded(problems, [&](Problems&) { given(host).host->set_format_cap(view(format), max_file_size); });
}

larder_status larder_host_watch_decodes(larder_host* host, const larder_decode_watch* watch,
                                        larder_problems** problems) {
    return guarded(problems, [&](Problems&) { given(host).host->set_watch(adopt(watch)); });
}

larder_status larder_host_start_trace(larder_host* host, larder_problems** problems) {
    return guarded(problems, [&](Problems&) { given(host).host->trace().start(); });
}

larder_status larder_host_stop_trace(larder_host* host, larder_blob** out, larder_problems** problems) {
    return guarded(out, problems,
                   [&](Problems&) { return new larder_blob{Buffer(given(host).host->trace().stop())}; });
}

uint64_t larder_nearest_name(larder_str typed, larder_strs known) {
    uint64_t index = known.count;
    guarded(nullptr, [&](Problems&) { index = nearest_index(typed, known); });
    return index;
}
