#include "cook/outputs.hpp"

#include "cook/fault.hpp"

namespace larder::cook {
namespace {

constexpr std::string_view staging_name = ".larder-staging";

std::string_view folder_of(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return path.substr(0, slash != std::string_view::npos ? slash : 0);
}

bool stays_inside(std::string_view path) {
    const std::filesystem::path parsed = os::os_path(path);
    return parsed.has_filename() && !parsed.has_root_path() &&
           std::ranges::none_of(parsed, [](const auto& part) { return part == ".." || part == "."; });
}

Stamp lasting(Stamp stamp) {
    stamp.changed = 0;
    return stamp;
}

// What is at a path of the output folder.
struct Occupant {
    Occupant(const std::string& path, const KnownOutput* known) {
        const disk::Status status = disk::status(path, disk::Links::keep);
        there = status.type != disk::Type::missing;
        stamp = lasting(status.stamp);
        if (known != nullptr && known->stamp == stamp) {
            digest = known->digest;
        } else if (status.type == disk::Type::file) {
            digest = disk::File(path, disk::File::Mode::read).scan(stamp.size, {});
        }
        as_written = known != nullptr && digest != wire::Digest{} &&
                     (digest == known->digest || digest == known->replaced);
    }

    bool there;
    bool as_written;
    Stamp stamp;
    wire::Digest digest;
};

const KnownOutput* known_in(const Journal& journal, std::string_view path) {
    const auto found = journal.outputs().find(path);
    return found != journal.outputs().end() ? &found->second : nullptr;
}

} // namespace

Outputs::Outputs(const Options& options, const Places& places, Journal& journal)
    : shown_root_(os::utf8(options.output)), places_(places), journal_(journal) {}

Outputs::~Outputs() {
    if (changing_) {
        disk::remove_tree(os::join_path(places_.own, staging_name));
        disk::remove_tree(on_disk(staging_name));
    }
}

std::string_view Outputs::fault_of(std::string_view path, const KnownOutput& known) {
    const Occupant occupant(on_disk(path), &known);
    if (occupant.digest != known.digest) {
        return occupant.there ? "the output was changed" : "the output is missing";
    }
    if (occupant.stamp != known.stamp) {
        journal_.note(path, {known.steps, occupant.stamp, known.digest, {}, known.lookups});
    }
    return {};
}

std::string Outputs::staging() const {
    return os::join_path(staging_inside_ ? places_.output : places_.own, staging_name);
}

void Outputs::begin_changes() {
    changing_ = true;
    disk::remove_tree(on_disk(staging_name));
    disk::remove_tree(staging());
    disk::make_folders(staging());
}

std::string Outputs::scratch_folder() {
    std::string folder = os::join_path(staging(), std::to_string(++staged_));
    disk::make_folders(folder);
    return folder;
}

void Outputs::make_folder_of(std::string_view path) {
    const std::string_view folder = folder_of(path);
    const std::scoped_lock lock(mutex_);
    if (!folders_.contains(folder)) {
        const std::string real = disk::real_path(on_disk(folder));
        if (disk::is_within(real, places_.input) && !places_.is_written(real)) {
            throw Fault("conflict", shown(path), "it would be written among the inputs");
        }
        disk::make_folders(real);
        folders_.emplace(folder);
    }
}

void Outputs::publish(std::string_view path, const wire::Digest& steps, const Product& product,
                      Inputs& inputs) {
    if (!stays_inside(path)) {
        throw Fault("outside-root", shown(path), "it would lie outside the output folder");
    }
    make_folder_of(path);
    const KnownOutput* known = known_in(journal_, path);
    const Occupant occupant(on_disk(path), known);
    KnownOutput output{steps, occupant.stamp, product.digest,
                       occupant.as_written ? occupant.digest : wire::Digest{}, product.lookups};
    if (occupant.digest == product.digest && known != nullptr) {
        journal_.note(path, output);
        return;
    }
    if (occupant.there && occupant.digest != product.digest && known == nullptr) {
        throw Fault("conflict", shown(path),
                    "it is in the way of an output, and this cook did not write it; remove it and cook again");
    }
    try {
        if (!arrive(path, output, product, inputs)) {
            disk::make_folders(on_disk(staging_name));
            staging_inside_ = true;
            if (!arrive(path, output, product, inputs)) {
                throw Fault("io", {}, "its folder is on another file system than the output folder");
            }
        }
    } catch (Fault& fault) {
        fault.file = fault.code == "io" ? shown(path) : fault.file;
        throw;
    }
}

bool Outputs::arrive(std::string_view path, KnownOutput& output, const Product& product, Inputs& inputs) {
    const std::string temporary = os::join_path(staging(), std::to_string(++staged_));
    try {
        disk::File file(temporary, disk::File::Mode::create);
        if (product.copy_of != nullptr && product.bytes.empty()) {
            inputs.scan(*product.copy_of, std::bind_front(&disk::File::write, &file));
        } else {
            file.write(0, product.bytes);
        }
        output.stamp = lasting(file.stamp());
        file.close();
        journal_.note(path, output);
        return disk::move(temporary, on_disk(path));
    } catch (const Fault&) {
        disk::remove_file(temporary); // on a full disk, smaller files may still fit
        throw;
    }
}

void Outputs::remove(std::string_view path, Problems& warnings) {
    const KnownOutput* known = known_in(journal_, path);
    if (known == nullptr || !stays_inside(path)) {
        return;
    }
    if (const Occupant occupant(on_disk(path), known); occupant.as_written) {
        disk::remove_file(on_disk(path));
    } else if (occupant.there) {
        warnings.add(
            problem(LARDER_SEVERITY_WARNING, "conflict", shown(path),
                    "it is no longer an output, but has changed since the cook wrote it, and is left alone"));
    }
    for (std::string_view folder = folder_of(path); !folder.empty(); folder = folder_of(folder)) {
        disk::remove_empty_folder(on_disk(folder));
    }
    journal_.forget(path);
}

} // namespace larder::cook
