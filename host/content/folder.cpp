#include "content/folder.hpp"

#include "content/os_file.hpp"
#include "content/path.hpp"

#include <set>

namespace larder::host {
namespace {

constexpr const char* leads_outside = "it is reached by a symbolic link that leads out of the folder, and this "
                                      "source was not opened to follow such links";

bool lies_in(std::string_view real, std::string_view real_folder) {
    return real_folder.ends_with('/') ? real.starts_with(real_folder) : is_within(real, real_folder);
}

// What a scan leaves for the next one.
struct Survey {
    std::string root;            // without links
    std::set<std::string> links; // to files or to nothing, which can change with no sign at the link
    bool has_duplicates = false; // so that a file which was left out may be needed again

    bool operator==(const Survey&) const = default;
};

class Scanner {
public:
    Scanner(const Origin& origin, const Rescan& rescan, Survey& survey, Problems& problems)
        : origin_(origin), rescan_(rescan), survey_(survey), list_(origin, problems) {}

    /// Scans a file or a tree, if it is still there.
    void scan(const std::string& name) {
        if (name.empty()) {
            enter(name);
        } else if (const auto parent = real_path(on_disk(folder_of(name))); parent && allowed(*parent)) {
            visit(name);
        }
    }

    std::vector<Entry> finish() {
        std::vector<Entry> entries = list_.finish();
        survey_.has_duplicates = list_.had_duplicates();
        return entries;
    }

private:
    std::string on_disk(std::string_view name) const { return join_path(survey_.root, name); }
    bool allowed(std::string_view real) const {
        return origin_.follow_outside_links || lies_in(real, survey_.root);
    }

    void announce(const std::string& name) const {
        if (rescan_.entering) {
            rescan_.entering(name);
        }
    }

    void enter(const std::string& folder) {
        announce(folder);
        for (const std::string& name : names_in(on_disk(folder))) {
            visit(join_path(folder, name));
        }
    }

    void visit(const std::string& name) {
        if (is_hidden_path(name)) {
            return;
        }
        // Links can show one tree many times over.
        if (!followed_from_.empty()) {
            check_entry_count(++seen_through_links_, origin_.environment.limits);
        }
        try {
            if (const auto stamp = stamp_of(on_disk(name), Links::keep)) {
                take(name, *stamp);
            }
        } catch (const Failure& failure) {
            if (const std::string& code = failure.problems.front().code;
                code == "too-big" || code == "too-many-open") { // no fault of this one file
                throw;
            }
            list_.leave_out(name, failure.problems.front().code, failure.what());
        }
    }

    void take(const std::string& name, const Stamp& stamp) {
        switch (stamp.type) {
        case Stamp::Type::file: list_.add({name, stamp.size, stamp.fingerprint()}); break;
        case Stamp::Type::folder: enter(name); break;
        case Stamp::Type::link: follow(name); break;
        case Stamp::Type::other:
            list_.leave_out(name, "not-a-file", "it is a pipe, a socket or a device");
            break;
        }
    }

    void follow(const std::string& link) {
        const auto target = real_path(on_disk(link));
        const auto stamp = target ? stamp_of(*target, Links::keep) : std::nullopt;
        if (!stamp || stamp->type != Stamp::Type::folder) {
            survey_.links.insert(link);
        }
        if (!stamp) {
            list_.leave_out(link, "bad-link", "it is a symbolic link that leads nowhere, or in a loop");
        } else if (!allowed(*target)) {
            list_.leave_out(link, "outside-root", leads_outside);
        } else if (stamp->type == Stamp::Type::folder) {
            follow_to_folder(link, *target);
        } else {
            announce(link);
            take(link, *stamp);
        }
    }

    void follow_to_folder(const std::string& link, const std::string& target) {
        const bool nested = !followed_from_.empty();
        followed_from_.push_back(real_path(on_disk(folder_of(link))).value_or(target));
        const auto pop = [](auto* stack) { stack->pop_back(); };
        const std::unique_ptr<std::vector<std::string>, decltype(pop)> popper(&followed_from_, pop);

        if (std::ranges::any_of(followed_from_,
                                [&](const std::string& from) { return lies_in(from, target); })) {
            list_.leave_out(link, "bad-link", "it is a symbolic link in a loop");
        } else if (nested && !nested_targets_.insert(target).second) {
            // Otherwise two links in each of thirty folders would make a billion paths.
            list_.leave_out(link, "bad-link",
                            "it is a link within a linked folder, to a folder that is already listed");
        } else {
            enter(link);
        }
    }

    const Origin& origin_;
    const Rescan& rescan_;
    Survey& survey_;
    EntryList list_;
    std::vector<std::string> followed_from_; // the real folder of each link on the way here
    std::set<std::string> nested_targets_;
    std::uint64_t seen_through_links_ = 0;
};

using Names = std::set<std::string, std::less<>>;

bool covers(const Names& names, std::string_view name) {
    while (!names.contains(name) && !name.empty()) {
        name = folder_of(name);
    }
    return names.contains(name);
}

class Folder final : public Source {
public:
    Folder(std::shared_ptr<const Origin> origin, std::vector<Entry> entries, Survey survey)
        : Source(std::move(origin), std::move(entries)), survey_(std::move(survey)) {}

    std::unique_ptr<Stream> open(const Entry& entry) const override {
        const std::string os_path = join_path(survey_.root, entry.spelling());
        auto file = std::make_unique<OsFile>(os_path);
        // If it is not the file that the scan saw, a link may have been put in its way since.
        if (file->stamp().fingerprint() != entry.fingerprint && !origin()->follow_outside_links) {
            const auto real = real_path(os_path);
            if (real && !lies_in(*real, survey_.root)) {
                throw Failure("outside-root", {}, leads_outside);
            }
            if (!real || stamp_of(*real, Links::keep) != file->stamp()) {
                fail_as_changed();
            }
        }
        return file;
    }

    std::shared_ptr<const Source> refreshed(const Rescan& rescan, Problems& problems) const override {
        auto fresh = rescanned(rescan, problems);
        return fresh->survey_ == survey_ && std::ranges::equal(fresh->entries(), entries()) ? nullptr : fresh;
    }

    std::shared_ptr<const Folder> rescanned(const Rescan& rescan, Problems& problems) const {
        Survey survey{real_path(origin()->os_path).value_or("")};
        if (survey.root.empty()) {
            problems.push_back(warning("missing-file", name(), "the folder is gone, and supplies no files"));
            return std::make_shared<Folder>(origin(), std::vector<Entry>(), survey);
        }

        Names stale(rescan.names.begin(), rescan.names.end());
        stale.insert(survey_.links.begin(), survey_.links.end());
        if (survey.root != survey_.root || survey_.has_duplicates) {
            stale = {""};
        }
        Scanner scanner(*origin(), rescan, survey, problems);
        for (const std::string& name : stale) {
            if (name.empty() || !covers(stale, folder_of(name))) {
                scanner.scan(name);
            }
        }
        std::vector<Entry> found = scanner.finish();
        if (!stale.contains("") && !add_unchanged(found, stale)) {
            return rescanned({.entering = rescan.entering}, problems);
        }
        return std::make_shared<Folder>(origin(), std::move(found), std::move(survey));
    }

private:
    // False if two spellings of one path meet, between which only a whole scan chooses as it always does.
    bool add_unchanged(std::vector<Entry>& found, const Names& stale) const {
        std::vector<Entry> all;
        all.reserve(entries().size() + found.size());
        auto next = found.begin();
        for (const Entry& entry : entries()) {
            if (covers(stale, entry.spelling())) {
                continue;
            }
            for (; next != found.end() && next->path <= entry.path; ++next) {
                if (next->path == entry.path) {
                    return false;
                }
                all.push_back(std::move(*next));
            }
            all.push_back(entry);
        }
        std::move(next, found.end(), std::back_inserter(all));
        found = std::move(all);
        return true;
    }

    Survey survey_;
};

} // namespace

std::shared_ptr<const Source> open_folder(std::shared_ptr<const Origin> origin, Problems& problems) {
    return Folder(std::move(origin), {}, {}).rescanned({}, problems);
}

std::shared_ptr<const Source> unlisted_folder(std::shared_ptr<const Origin> origin) {
    Survey survey{real_path(origin->os_path).value_or(origin->os_path)};
    return std::make_shared<Folder>(std::move(origin), std::vector<Entry>(), std::move(survey));
}

} // namespace larder::host
