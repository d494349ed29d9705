#include "cook/team/strong_fingerprints.hpp"

#include "cook/fault.hpp"
#include "cook/team/remote.hpp"

namespace larder::cook::team {
namespace {

std::string in_order(const StrongFingerprints::Named& fingerprints) {
    wire::Writer all;
    for (const auto& [name, fingerprint] : fingerprints) {
        all.string(name).string(fingerprint);
    }
    return std::move(all.written);
}

disk::TakePiece adding_to(http::Sha256& hash) {
    return [&hash](std::uint64_t /*offset*/, std::string_view piece) { hash.add(piece); };
}

} // namespace

StrongFingerprints::StrongFingerprints(const Host& host, const Options& options, Inputs& inputs)
    : module_(http_module()), inputs_(inputs), files_(inputs.tree().files.size()) {
    plugins_["larder"] = StrongFingerprints::of_bytes(LARDER_VERSION);
    for (const Catalog catalog = host.catalog().value(); const larder_plugin_info& plugin : catalog.plugins()) {
        plugins_[std::string(view(plugin.id))] = of_plugin(plugin);
    }
    if (plugin_stamps(host) != options.plugin_stamps) { // the old code's results would pass for the new one's
        throw Fault("changed", {},
                    "a plugin has changed since it was loaded, so nothing is shared; start the cook again");
    }
    setup_ = setup_of(options) + in_order(plugins_);
}

// A team's own plugin changes more often than its version does, and the team must not be left with the old
// results. A standard one is the same in every build of a release.
std::string StrongFingerprints::of_plugin(const larder_plugin_info& plugin) {
    const std::unique_ptr<http::Sha256> hash = module_.sha256();
    hash->add(wire::Writer().string(view(plugin.version)).written);
    if (plugin.os_path.size > 0 && !view(plugin.id).starts_with("larder.")) {
        const disk::File library(std::string(view(plugin.os_path)), disk::File::Mode::read);
        library.scan(library.stamp().size, adding_to(*hash));
    }
    return hash->finish();
}

std::string StrongFingerprints::of_bytes(std::string_view bytes) {
    const std::unique_ptr<http::Sha256> hash = module_.sha256();
    hash->add(bytes);
    return hash->finish();
}

std::string StrongFingerprints::of_file(const TreeFile& file) {
    std::string& known = files_[inputs_.index().number_of(file)];
    if (const std::scoped_lock lock(mutex_); !known.empty() || file.stamp == Stamp{}) {
        return known;
    }
    const std::unique_ptr<http::Sha256> hash = module_.sha256();
    inputs_.scan(file, adding_to(*hash));
    const std::scoped_lock lock(mutex_);
    return known = hash->finish();
}

StrongFingerprints::Named StrongFingerprints::found_by(larder_input_type type, std::string_view path) {
    Named found;
    inputs_.index().each_found(type, path, [&](const TreeFile& file) {
        found[file.path] = type == LARDER_INPUT_FILE ? of_file(file) : "";
    });
    return found;
}

std::string StrongFingerprints::of_lookup(larder_input_type type, std::string_view path) {
    return of_bytes(in_order(found_by(type, path)));
}

} // namespace larder::cook::team
