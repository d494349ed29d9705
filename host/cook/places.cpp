#include "cook/places.hpp"

#include "cook/disk.hpp"
#include "cook/fault.hpp"
#include "cook/parallel.hpp"

#include <fmt/core.h>

namespace larder::cook {
namespace {

using disk::Type;

// Two links in each of thirty folders would make a billion paths.
constexpr std::size_t max_entries = std::size_t{1} << 22U;

std::string real_or_empty(const std::filesystem::path& path) {
    return path.empty() ? "" : disk::real_path(os::utf8(path));
}

bool is_own_folder(const disk::Entry& entry) {
    return entry.type == Type::folder && entry.name.starts_with('.') &&
           entry.name.ends_with(own_folder_suffix) && entry.name.size() > own_folder_suffix.size() + 1;
}

class Walker {
public:
    Walker(const Options& options, const Places& places, Problems& warnings)
        : options_(options), places_(places), warnings_(warnings) {}

    void enter(const std::string& folder, const std::string& real) {
        way_.push_back(real);
        const std::vector<disk::Entry> entries = disk::list(real);
        seen_ += entries.size();
        if (seen_ > max_entries) {
            throw Fault("too-big", places_.input, fmt::format("it has more than {} entries", max_entries));
        }
        std::vector<std::string_view> of_cooks;
        for (const disk::Entry& entry : entries) {
            if (const std::string_view name = entry.name; is_own_folder(entry)) {
                of_cooks.insert(of_cooks.end(),
                                {name, name.substr(1, name.size() - 1 - own_folder_suffix.size())});
            }
        }
        for (const disk::Entry& entry : entries) {
            if (std::ranges::count(of_cooks, entry.name) == 0) {
                visit(os::join_path(folder, entry.name), os::join_path(real, entry.name), entry.type);
            }
        }
        way_.pop_back();
    }

    std::vector<TreeFile> files;

private:
    void visit(std::string path, std::string real, Type type) {
        const bool link = type == Type::link;
        type = link ? disk::status(real, disk::Links::follow).type : type;
        if (link && type != Type::missing) {
            real = disk::real_path(real);
            if (!may_follow(path, real)) {
                return;
            }
        }
        if (places_.is_written(real)) {
            return;
        }
        if (type == Type::folder) {
            enter(path, real);
        } else {
            files.push_back({std::move(path)});
        }
    }

    bool may_follow(const std::string& link, const std::string& target) {
        const auto leave_out = [&](std::string_view code, std::string_view why) {
            warnings_.add(
                problem(LARDER_SEVERITY_WARNING, code, os::join_path(os::utf8(options_.input), link), why));
            return false;
        };
        if (std::ranges::any_of(way_,
                                [&](const std::string& folder) { return disk::is_within(folder, target); })) {
            return leave_out("bad-link", "left out: it is a symbolic link in a loop");
        }
        return options_.follow_outside_links || disk::is_within(target, places_.input) ||
               leave_out(
                   "outside-root",
                   "left out: it is a symbolic link that leads out of the input; --follow-links takes it");
    }

    const Options& options_;
    const Places& places_;
    Problems& warnings_;
    std::vector<std::string> way_; // the real folders that lead here
    std::size_t seen_ = 0;
};

} // namespace

Places::Places(const Options& options)
    : input(real_or_empty(options.input)),
      output(real_or_empty(options.output)),
      cache(real_or_empty(options.cache)),
      stamp(real_or_empty(options.stamp)) {
    const std::filesystem::path folder = os::os_path(output);
    own = os::join_path(os::utf8(folder.parent_path()),
                        fmt::format(".{}{}", os::utf8(folder.filename()), own_folder_suffix));
    if (cache.empty()) {
        cache = os::join_path(own, "cache");
    }

    if (const Type type = disk::status(input, disk::Links::follow).type; type != Type::folder) {
        const std::string shown = os::utf8(options.input);
        throw type == Type::missing
            ? Fault("missing-file", shown, "there is no such folder")
            : Fault("unsupported", shown,
                    "a cook's input is a folder; unpack an archive first, and put a lone file in one");
    }
    const auto refuse = [](bool wrong, const std::filesystem::path& path, const std::string& complaint) {
        if (wrong) {
            throw Fault("conflict", os::utf8(path), complaint);
        }
    };
    constexpr std::uint64_t longest_stamp = 32;
    const disk::Status old = stamp.empty() ? disk::Status() : disk::status(stamp, disk::Links::keep);
    refuse(old.type != Type::missing && (old.type != Type::file || old.stamp.size > longest_stamp),
           options.stamp, "it is no stamp, and would be overwritten with one");
    refuse(input == output, options.output, "the output folder is the input folder");
    refuse(cache == input, options.cache, "the cache is the input folder");
    refuse(disk::is_within(cache, output), options.cache, "the cache must lie outside the output folder");
}

bool Places::is_written(std::string_view path) const {
    const auto under = [&](const std::string& folder) {
        return disk::is_within(path, folder) &&
               !(disk::is_within(input, folder) && disk::is_within(path, input));
    };
    return path == stamp || under(output) || under(own) || under(cache);
}

Tree walk(const Options& options, const Places& places, Problems& warnings) {
    Walker walker(options, places, warnings);
    walker.enter({}, places.input);
    Tree tree{options.input, std::move(walker.files)};
    if (!std::ranges::is_sorted(tree.files, {}, &TreeFile::path)) {
        std::ranges::sort(tree.files, {}, &TreeFile::path);
    }
    in_parallel(tree.files.size(), options.threads, 1024, [&](std::size_t index) {
        TreeFile& file = tree.files[index];
        const disk::Status status = disk::status(os::join_path(places.input, file.path), disk::Links::follow);
        file.stamp = status.type == Type::file ? status.stamp : Stamp{};
    });
    return tree;
}

} // namespace larder::cook
