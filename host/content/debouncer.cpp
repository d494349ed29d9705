#include "content/debouncer.hpp"

#include "content/os_file.hpp"
#include "content/path.hpp"

namespace larder::host {
namespace {

using namespace std::chrono_literals;

constexpr auto quiet = 30ms;     // ends a burst of events
constexpr auto patience = 300ms; // for the second half of a save, and for other files of the same one

// A save that deletes or empties the file first may take its time over what comes next.
bool is_missing_or_empty(const Origin& origin, const std::string& name) {
    try {
        const auto stamp = stamp_of(join_path(origin.os_path, name), Links::follow);
        return !stamp || (stamp->type == Stamp::Type::file && stamp->size == 0);
    } catch (const Failure&) {
        return false; // and the scan will say what is wrong
    }
}

} // namespace

void Debouncer::note(const Origin* origin, std::string name) {
    const auto now = Clock::now();
    Burst& burst = pending_.try_emplace({origin, std::move(name)}, Burst{now}).first->second;
    burst = {burst.first, now};
}

void Debouncer::forget(const Origin* origin) {
    std::erase_if(pending_, [&](const auto& item) { return item.first.first == origin; });
}

Rescans Debouncer::take_settled() {
    const auto now = Clock::now();
    // Files that are saved together go together. One that never rests, such as a log, holds up no others.
    bool more_to_come = false;
    bool overdue = false;
    for (const auto& [what, burst] : pending_) {
        more_to_come |= now - burst.last < quiet && now - burst.first < patience;
        overdue |= now - burst.last >= patience;
    }
    Rescans batch;
    if (more_to_come && !overdue) {
        return batch;
    }
    for (auto at = pending_.begin(); at != pending_.end();) {
        const auto& [origin, name] = at->first;
        Burst& burst = at->second;
        const auto rested = now - burst.last;
        if (rested >= quiet && !burst.looks_unfinished) {
            burst.looks_unfinished = is_missing_or_empty(*origin, name);
        }
        if (rested >= (burst.looks_unfinished ? patience : quiet)) {
            batch.try_emplace(origin, Rescan{.names = {}}).first->second.names.push_back(name);
            at = pending_.erase(at);
        } else {
            ++at;
        }
    }
    return batch;
}

} // namespace larder::host
