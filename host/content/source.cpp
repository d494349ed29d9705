#include "content/source.hpp"

#include "base/text.hpp"
#include "content/path.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

bool starts_with_drive(std::string_view path) {
    return path.size() > 2 && path.substr(1, 2) == ":/" && ascii_lower(path[0]) >= 'a' &&
           ascii_lower(path[0]) <= 'z';
}

} // namespace

void EntryList::add(Entry entry) {
    if (entry.path.ends_with('/') || entry.path.ends_with('\\')) {
        return;
    }
    if (!is_normal_path(entry.path)) {
        try {
            std::string normal = normal_path(entry.path);
            entry.respelt = std::exchange(entry.path, std::move(normal));
        } catch (const Failure& failure) {
            leave_out(entry.path, failure.problems.front().code, failure.what());
            return;
        }
    }
    if (entry.path.empty()) {
        leave_out(entry.respelt, "bad-path", "the file has no name");
    } else if (starts_with_drive(entry.path)) {
        leave_out(entry.spelling(), "outside-root", "the path starts with a drive letter");
    } else if (!is_hidden_path(entry.path)) {
        entries_.push_back(std::move(entry));
    }
}

void EntryList::leave_out(std::string_view name, std::string code, std::string_view reason) {
    problems_.push_back(warning(std::move(code),
                                join_path(origin_.name, is_utf8(name) ? name : printable(name)),
                                fmt::format("left out: {}", reason)));
}

std::vector<Entry> EntryList::finish() {
    // Entries are slow to move, so their order is found first.
    struct Place {
        std::string_view path;
        Entry* entry;
    };
    std::vector<Place> order;
    order.reserve(entries_.size());
    for (Entry& entry : entries_) {
        order.push_back({entry.path, &entry});
    }
    if (!std::ranges::is_sorted(order, {}, &Place::path)) {
        std::ranges::stable_sort(order, {}, &Place::path);
    }

    std::vector<Entry> sorted;
    sorted.reserve(order.size());
    for (const auto& [path, entry] : order) {
        if (!sorted.empty() && sorted.back().path == path) {
            had_duplicates_ = true;
            leave_out(entry->spelling(), "duplicate-name", "an earlier file has the same name");
        } else {
            sorted.push_back(std::move(*entry));
        }
    }
    return sorted;
}

void check_entry_count(std::uint64_t count, const larder_limits& limits) {
    if (count > limits.max_archive_entries) {
        throw Failure("too-big", {},
                      fmt::format("it has {} entries, and the limit (max_archive_entries) is {}", count,
                                  limits.max_archive_entries));
    }
}

} // namespace larder::host
