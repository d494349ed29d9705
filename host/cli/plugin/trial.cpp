#include "plugin/trial.hpp"

#include "cook/disk.hpp"
#include "plugin/damage.hpp"
#include "text.hpp"

#include <algorithm>
#include <fstream>
#include <set>
#include <sstream>

namespace larder::cli {
namespace {

namespace fs = std::filesystem;

Host create_host(const Arguments& arguments, HostOptions options, std::string_view step) {
    const std::uint64_t memory = options.limits.max_decode_memory;
    options.limits = arguments.limits;
    if (options.limits.max_decode_memory == 0) {
        options.limits.max_decode_memory = memory;
    }
    options.isolate_standard_plugins = arguments.isolate;
    options.log.write = [](void*, larder_log_level, larder_str) {}; // damaged files warn of much
    step.empty() ? announce::preparing("loading the plugin") : announce::trying(step);
    return or_fail(Host::create(options));
}

bool sniffs(const larder_archive_type& type, Stream file) {
    std::vector<std::uint8_t> prefix(std::min<std::uint64_t>(file.size(), LARDER_SNIFF_SIZE));
    or_fail(file.read(0, prefix));
    return type.sniff(type.self, {prefix.data(), prefix.size()}) != 0;
}

Result<Reading> open_archive(const Content& content, const std::string& path) {
    auto archive = Source::from_stream(content.host(), or_fail(content.open(path)), {.name = path});
    if (!archive) {
        return Result<Reading>(std::move(archive));
    }
    const Content files = or_fail(Content::create(content.host()));
    or_fail(files.mount(*archive));
    for (const Listing listing = or_fail(files.list()); const FileInfo& file : listing) {
        if (auto bytes = files.read(view(file.path)); !bytes) {
            return Result<Reading>(std::move(bytes));
        }
    }
    return {std::move(archive), {.files = files}};
}

} // namespace

bool claims(const larder_format_info& format, std::string_view path) {
    return std::ranges::any_of(view(format.extensions),
                               [&](larder_str extension) { return has_extension(path, view(extension)); });
}

Trial::Trial(const Arguments& arguments, HostOptions options, std::string_view step)
    : arguments_(arguments), host_(create_host(arguments, options, step)) {
    load_plugin();
    for (const auto& [format, size] : arguments.caps) {
        or_fail(host_.set_format_cap(format, size));
    }
    if (arguments.operands.size() > 1) {
        mount_samples();
    }
}

void Trial::load_plugin() {
    const fs::path file = os_path(arguments_.operands[0]);
    const auto is_loaded = [&] {
        catalog_ = or_fail(host_.catalog());
        for (const larder_plugin_info& plugin : catalog_->plugins()) {
            if (plugin.os_path.size > 0 &&
                cook::disk::real_path(std::string(view(plugin.os_path))) == cook::disk::real_path(utf8(file))) {
                plugin_ = &plugin;
            }
        }
        return plugin_ != nullptr;
    };
    std::vector<fs::path> others(arguments_.plugins.size());
    std::ranges::transform(arguments_.plugins, others.begin(), os_path);
    const PluginOptions options{.isolated = arguments_.isolate};
    or_fail(host_.load_plugins(others, options));
    if (!is_loaded()) {
        or_fail(host_.load_plugin(file, options));
        if (!is_loaded()) {
            throw CheckFailed("the host does not list it");
        }
    }
}

void Trial::mount_samples() {
    announce::preparing("opening the samples");
    if (const fs::path path = os_path(arguments_.operands[1]); fs::is_directory(path)) {
        source_ = or_fail(Source::open(host_, path));
    } else {
        const std::ifstream file(path, std::ios::binary);
        if (!file) {
            throw CheckFailed("cannot read " + utf8(path));
        }
        lone_sample_ = (std::ostringstream() << file.rdbuf()).str();
        source_ = or_fail(source_of(host_, utf8(path.filename()), lone_sample_));
    }
    content_ = or_fail(Content::create(host_));
    or_fail(content_->mount(*source_));
}

std::vector<const larder_format_info*> Trial::formats() const {
    std::vector<const larder_format_info*> own;
    for (const larder_format_info& format : catalog().formats()) {
        if (view(format.plugin) == view(plugin().id)) {
            own.push_back(&format);
        }
    }
    return own;
}

std::vector<const larder_archive_type*> Trial::archive_types() const {
    return services<larder_archive_type>(LARDER_CONTRACT_ARCHIVE_TYPE);
}

// One for each kind as which the plugin may read the file. Only a decode tells which format does.
std::vector<Sample> Trial::candidates(const std::string& path) const {
    std::vector<Sample> found;
    for (const larder_format_info* format : formats()) {
        if ((format->extensions.count == 0 || claims(*format, path)) &&
            std::ranges::count(found, view(format->kind), &Sample::kind) == 0) {
            found.push_back({.path = path, .kind = std::string(view(format->kind))});
        }
    }
    for (const larder_archive_type* type : archive_types()) {
        if (sniffs(*type, or_fail(content_->open(path)))) {
            found.push_back({.path = path, .reader = std::string(view(type->name)), .inputs = {path}});
        }
    }
    return found;
}

std::vector<Sample> Trial::find_samples(std::vector<std::string>& refused) const {
    const std::vector<const larder_format_info*> own = formats();
    if (own.empty() && archive_types().empty()) {
        throw CheckSkipped("the plugin has no format and no archive type");
    }
    if (!content_) {
        throw CheckSkipped("no samples were named");
    }

    std::vector<Sample> found;
    const auto keep = [&](Sample sample, const Asset<>& asset) {
        if (asset) {
            sample.reader = view(asset.info().format);
            sample.memory = asset.info().bytes;
            for (const Input& input : asset.inputs()) {
                if (input.type == LARDER_INPUT_FILE && content_->exists(input.path)) {
                    sample.inputs.push_back(input.path);
                }
            }
        }
        for (const std::string& input : sample.inputs) {
            sample.size += or_fail(content_->open(input)).size();
        }
        if (!asset ||
            std::ranges::any_of(own, [&](auto* format) { return view(format->id) == sample.reader; })) {
            found.push_back(std::move(sample));
        }
    };
    for (const Listing listing = or_fail(content_->list()); const FileInfo& file : listing) {
        const std::string path(view(file.path));
        announce::preparing("reading " + path);
        const std::size_t before = found.size();
        std::string error;
        for (Sample& sample : candidates(path)) {
            if (const Result<Reading> reading = read(sample)) {
                keep(std::move(sample), reading->asset);
            } else if (sample.kind.empty() ||
                       std::ranges::any_of(own, [&](auto* format) { return claims(*format, path); })) {
                error = first_error(reading.problems());
            }
        }
        // Under a shared extension, such as json, it may be a sound file of another kind.
        if (!error.empty() && found.size() == before && !decode(*content_, path)) {
            refused.push_back(error);
        }
    }
    return found;
}

std::vector<Sample> Trial::samples() const {
    std::vector<std::string> refused;
    std::vector<Sample> found = find_samples(refused);
    return !found.empty() ? found : throw CheckSkipped("the plugin reads none of the samples");
}

std::uint64_t Trial::cross_check() const {
    std::set<std::string_view> kinds;
    for (const auto* offered : services<larder_cross_check>(LARDER_CONTRACT_CROSS_CHECK)) {
        kinds.insert(view(offered->kind->name));
    }
    if (kinds.empty() || !content_) {
        return 0;
    }
    const Listing listing = or_fail(content_->list());
    const auto announce_file = [&](std::size_t index) {
        if (index < listing.size()) {
            announce::trying(std::string(view(listing[index].path)) + ", cross-checked");
        }
    };
    std::uint64_t checked = 0;
    std::string fault; // an error that a check finds in a file is none
    const auto note = [&](const Outcome<>& outcome) {
        checked += outcome.asset ? 1 : 0;
        fault = fault.empty() ? fault_in_plugin(outcome.problems) : fault;
        if (fault.empty()) {
            announce_file(outcome.index + 1); // one thread takes them in order
        }
    };
    for (const std::string_view kind : kinds) {
        announce_file(0);
        std::ignore = check(*content_, note, {.threads = 1, .decode = {.kind = kind}});
        if (!fault.empty()) {
            throw CheckFailed(fault);
        }
    }
    return checked;
}

std::string Trial::bytes_of(const std::string& path) const {
    return std::string(or_fail(content_->read(path)).text());
}

Result<Reading> Trial::read(const Sample& sample, std::string_view settings) const {
    return read_from(*content_, sample, settings);
}

Result<Reading> Trial::read_with(const Sample& sample, const std::string& path, const std::string& bytes,
                                 std::string_view settings) const {
    const Content changed = or_fail(Content::create(host_));
    or_fail(changed.mount(*source_));
    or_fail(changed.mount(or_fail(source_of(host_, path, bytes))));
    return read_from(changed, sample, settings);
}

Result<Reading> Trial::read_from(const Content& content, const Sample& sample, std::string_view settings) {
    if (sample.kind.empty()) {
        return open_archive(content, sample.path);
    }
    auto decoded = decode(content, sample.path, {.kind = sample.kind, .settings = settings});
    Reading reading{decoded ? *decoded : Asset<>()};
    return {std::move(decoded), std::move(reading)};
}

} // namespace larder::cli
