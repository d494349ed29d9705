// A source is one immutable listing of a folder, an archive or a caller's files, and the means to open them.
#pragma once

#include "content/environment.hpp"
#include "content/stream.hpp"

#include <map>

namespace larder::host {

/// How a source was asked for. All the listings that refreshing makes of it share one.
struct Origin {
    Environment environment;
    std::string name;
    std::string os_path; ///< absolute; empty if it is not on disk
    bool follow_outside_links = false;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;  ///< zero for the rest of the file
    std::uint32_t depth = 0; ///< how many other archives it lies within
};

struct Entry {
    std::string path;
    std::uint64_t size = 0;
    std::uint64_t fingerprint = 0; ///< changes when the file does
    std::uint64_t index = 0;       ///< for its source to find it by
    std::string respelt;           ///< the source's own spelling, if that is not `path`

    const std::string& spelling() const { return respelt.empty() ? path : respelt; }
    bool operator==(const Entry&) const = default;
};

/// Which part of a folder to look at again. An archive is always looked at whole.
struct Rescan {
    std::vector<std::string> names = {""}; ///< files and folders as the disk spells them, from the root
    /// If set, it is told of each folder just before that is listed, and of each link to a file.
    std::function<void(const std::string& name)> entering;
};

using Rescans = std::map<const Origin*, Rescan>;

/// For any thread.
class Source : public std::enable_shared_from_this<Source> {
public:
    Source(const Source&) = delete;
    virtual ~Source() = default;

    const std::shared_ptr<const Origin>& origin() const { return origin_; }
    const std::string& name() const { return origin_->name; }
    /// Sorted by path, each path once.
    std::span<const Entry> entries() const { return entries_; }

    /// The stream must not outlive this. Neither it nor this function names the file in a Failure.
    virtual std::unique_ptr<Stream> open(const Entry& entry) const = 0;

    /// The source as it is on disk now, or null if nothing has changed.
    virtual std::shared_ptr<const Source> refreshed(const Rescan& rescan, Problems& problems) const = 0;

protected:
    Source(std::shared_ptr<const Origin> origin, std::vector<Entry> entries)
        : origin_(std::move(origin)), entries_(std::move(entries)) {}

private:
    std::shared_ptr<const Origin> origin_;
    std::vector<Entry> entries_;
};

/// Turns the names that a source has into entries, and warns of those that cannot be.
class EntryList {
public:
    EntryList(const Origin& origin, Problems& problems) : origin_(origin), problems_(problems) {}

    /// `entry.path` is as the source spells it. Hidden files, and names that end in a slash, are skipped.
    void add(Entry entry);
    void leave_out(std::string_view name, std::string code, std::string_view reason);

    /// Sorts them. Of equal paths the one added first wins.
    std::vector<Entry> finish();
    bool had_duplicates() const { return had_duplicates_; }

private:
    const Origin& origin_;
    Problems& problems_;
    std::vector<Entry> entries_;
    bool had_duplicates_ = false;
};

/// Throws `too-big` if a source may not have this many entries.
void check_entry_count(std::uint64_t count, const larder_limits& limits);

} // namespace larder::host
