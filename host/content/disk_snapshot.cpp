#include "base/text.hpp"
#include "content/folder.hpp"
#include "content/hint.hpp"
#include "content/os_file.hpp"
#include "content/path.hpp"
#include "content/snapshot.hpp"

#include <map>
#include <mutex>

namespace larder::host {
namespace {

namespace fs = std::filesystem;

// Remembers each answer, so that it stays the same and its File lasts.
class DiskSnapshot final : public Snapshot {
public:
    explicit DiskSnapshot(std::shared_ptr<const Origin> origin) : source_(unlisted_folder(std::move(origin))) {}

    /// Adds the file that the user named, wherever links to it may lead.
    void trust(const std::string& path, const std::string& spelling, const Stamp& stamp) {
        keep({path, stamp.size, stamp.fingerprint(), 0, spelling});
    }

    const File* find(std::string_view path) const override {
        const std::scoped_lock lock(mutex_);
        if (const auto known = files_.find(path); known != files_.end()) {
            return known->second ? &known->second->file : nullptr;
        }
        const auto spelling = is_hidden_path(path) ? std::nullopt : spelling_of(path);
        const auto stamp = spelling ? look_at(*spelling, Links::follow) : std::nullopt;
        if (!stamp || stamp->type != Stamp::Type::file) {
            files_.emplace(path, nullptr);
            return nullptr;
        }
        return keep({std::string(path), stamp->size, 0, 0, *spelling});
    }

    std::vector<const File*> with_stem(std::string_view id) const override {
        const std::scoped_lock lock(mutex_);
        const Names& names = names_of(folder_of(id));
        const std::string stem = std::string(name_of(id)) + '.';
        std::vector<const File*> files;
        for (auto at = names.lower_bound(stem); at != names.end() && at->first.starts_with(stem); ++at) {
            if (const File* file = find(join_path(folder_of(id), at->first))) {
                files.push_back(file);
            }
        }
        return files;
    }

    std::vector<const File*> list(std::string_view folder, bool recursive) const override {
        const std::scoped_lock lock(mutex_);
        std::vector<const File*> files;
        collect(folder, recursive, files);
        std::ranges::sort(files, {}, &File::path);
        return files;
    }

    Near nearest_to(std::string_view path) const override {
        const std::scoped_lock lock(mutex_);
        const auto real = other_case(path);
        return real && !real->starts_with(path) ? Near{*real, true}
                                                : nearest_among(path, list(folder_of(path), false));
    }

private:
    struct Found {
        Entry entry;
        File file;
    };
    using Names = std::map<std::string, std::string, std::less<>>; // normal, and as the disk spells it

    const File* keep(Entry entry) const {
        auto found = std::make_unique<Found>(Found{std::move(entry)});
        found->file = {found->entry.path, found->entry.size, source_.get(), &found->entry};
        return &(files_[found->entry.path] = std::move(found))->file;
    }

    std::string on_disk(std::string_view spelling) const {
        return join_path(source_->origin()->os_path, spelling);
    }

    std::optional<Stamp> look_at(const std::string& spelling, Links links) const {
        return naming([&] { return join_path(source_->name(), spelling); },
                      [&] { return stamp_of(on_disk(spelling), links); });
    }

    // Going by the folders' own lists keeps case exact, and NFC, whatever the file system makes of them.
    std::optional<std::string> spelling_of(std::string_view path) const {
        if (path.empty()) {
            return "";
        }
        const Names& names = names_of(folder_of(path));
        const auto name = names.find(name_of(path));
        return name == names.end() ? std::nullopt : std::optional(name->second);
    }

    const Names& names_of(std::string_view folder) const {
        static const Names none;
        constexpr std::size_t longest_os_path = 4096; // which also bounds the recursion
        if (const auto known = folders_.find(folder); known != folders_.end()) {
            return known->second;
        }
        const auto spelling = folder.size() < longest_os_path ? spelling_of(folder) : std::nullopt;
        const auto stamp = spelling ? look_at(*spelling, Links::follow) : std::nullopt;
        if (!stamp || stamp->type != Stamp::Type::folder) {
            return none;
        }
        Names names;
        for (const std::string& name : naming([&] { return join_path(source_->name(), *spelling); },
                                              [&] { return names_in(on_disk(*spelling)); })) {
            if (is_utf8(name) && name.find('\\') == std::string::npos) {
                names.emplace(normal_path(name), join_path(*spelling, name));
            }
        }
        return folders_.emplace(folder, std::move(names)).first->second;
    }

    void collect(std::string_view folder, bool recursive, std::vector<const File*>& files) const {
        for (const auto& [name, spelling] : names_of(folder)) {
            const std::string path = join_path(folder, name);
            if (const File* file = find(path)) {
                files.push_back(file);
            } else if (const auto stamp =
                           recursive && !is_hidden_path(name) ? look_at(spelling, Links::keep) : std::nullopt;
                       stamp && stamp->type == Stamp::Type::folder) {
                collect(path, true, files);
            }
        }
    }

    // The file that a path or an id would name if case did not matter.
    std::optional<std::string> other_case(std::string_view path) const {
        std::string real;
        while (!path.empty()) {
            const std::string_view segment = take_segment(path);
            const Names& names = names_of(real);
            auto name = names.find(segment);
            if (name == names.end()) {
                name = std::ranges::find_if(names, [&, wanted = folded_path(segment)](const auto& other) {
                    const std::string folded = folded_path(other.first);
                    return folded == wanted || (path.empty() && folded.starts_with(wanted + '.'));
                });
            }
            if (name == names.end()) {
                return std::nullopt;
            }
            real = join_path(real, name->first);
        }
        return real;
    }

    std::shared_ptr<const Source> source_;
    mutable std::recursive_mutex mutex_;
    mutable std::map<std::string, std::unique_ptr<Found>, std::less<>> files_; // null for one that is missing
    mutable std::map<std::string, Names, std::less<>> folders_;
};

DiskFile snapshot_around(const fs::path& named) {
    const Stamp stamp = OsFile(utf8(named)).stamp();
    const fs::path file = fs::canonical(fs::absolute(named).parent_path()) / named.filename();
    const fs::path here = fs::canonical(fs::current_path());
    const bool under_here = std::ranges::mismatch(here, file).in1 == here.end();
    const fs::path root = under_here ? here : file.parent_path();

    const std::string spelling = utf8(file.lexically_relative(root));
    std::string path = normal_path(spelling);
    auto snapshot = std::make_shared<DiskSnapshot>(std::make_shared<Origin>(
        Origin{{{}, Log({})}, under_here ? "" : utf8(named.parent_path()), utf8(root)}));
    snapshot->trust(path, spelling, stamp);
    return {std::move(snapshot), std::move(path)};
}

} // namespace

DiskFile open_disk_file(const fs::path& named) {
    return naming(utf8(named), [&] { return snapshot_around(named); });
}

} // namespace larder::host
