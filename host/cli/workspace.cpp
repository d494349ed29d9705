#include "workspace.hpp"

#include "ids.hpp"
#include "text.hpp"

#include <algorithm>

namespace larder::cli {
namespace {

void require_known(std::string_view what, const std::string& typed, const auto& entries, auto name_of) {
    std::vector<std::string> known;
    for (const auto& entry : entries) {
        known.emplace_back(view(name_of(entry)));
    }
    if (std::ranges::count(known, typed) == 0) {
        throw UsageError(unknown(what, typed, known));
    }
}

} // namespace

Workspace::Workspace(const Arguments& typed, Output& destination)
    : arguments(typed),
      output(destination),
      host(output.need(Host::create({.isolate_standard_plugins = arguments.isolate,
                                     .limits = arguments.limits,
                                     .log = output.log_sink()}))) {
    std::vector<std::filesystem::path> plugins(arguments.plugins.size());
    std::ranges::transform(arguments.plugins, plugins.begin(), os_path);
    output.report(host.load_plugins(plugins, {.isolated = arguments.isolate}).problems());

    const Catalog catalog = output.need(host.catalog());
    if (!arguments.kind.empty()) {
        require_known("kind", arguments.kind, catalog.kinds(),
                      [](const auto& kind) { return kind.layout->name; });
    }
    for (const auto& [id, size] : arguments.caps) {
        require_known("format", id, catalog.formats(), [](const auto& format) { return format.id; });
        output.report(host.set_format_cap(id, size).problems());
    }
}

Stack Workspace::mount_what_works() const {
    Stack stack = mount_sources(host, arguments, output);
    output.report(stack.content.check_layers().problems());
    stack.replacements = check_ids(stack, arguments.ignore_case, output);
    return stack;
}

Content Workspace::mount_all() const {
    Content content = mount_sources(host, arguments, output).content;
    stop_if_failed();
    return content;
}

Asset<> Workspace::decode(const std::string& path) const {
    stop_if_failed();
    return output.need(arguments.sources.empty() ? decode_disk_file(host, os_path(path), decode_options())
                                                 : larder::decode(mount_all(), path, decode_options()));
}

void Workspace::stop_if_failed() const {
    if (output.count(LARDER_SEVERITY_ERROR) > 0) {
        throw Stop();
    }
}

} // namespace larder::cli
