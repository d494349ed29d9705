#include "cook/disk.hpp"
#include "cook/fault.hpp"
#include "cook/places.hpp"
#include "shared/wire.hpp"

#include <thread>

namespace larder::cook {
namespace {

// Whatever cannot be looked at, the next run reports.
wire::Digest look(const Options& options, const std::set<std::filesystem::path>& also) {
    wire::Writer seen;
    Problems ignored;
    attempt(ignored, {}, [&] {
        for (const TreeFile& file : walk(options, Places(options), ignored).files) {
            seen.string(file.path).fixed(file.stamp);
        }
        for (const std::filesystem::path& file : also) {
            seen.fixed(disk::status(os::utf8(file), disk::Links::follow).stamp);
        }
    });
    return wire::digest(seen.written);
}

} // namespace

// Looking works on every file system, through any link, and is as quick as a run with nothing to do. A
// content's watcher would not do: it sees none of the files in `also`, and would wake for outputs inside the
// input.
void watch(const Options& options, const std::set<std::filesystem::path>& also,
           const std::function<void()>& act) {
    using Clock = std::chrono::steady_clock;
    constexpr Clock::duration least_rest = std::chrono::milliseconds(100);
    constexpr int rest_per_look = 9;

    for (std::optional<wire::Digest> acted_on;;) {
        const Clock::time_point start = Clock::now();
        const wire::Digest now = look(options, also);
        if (std::exchange(acted_on, now) == now) {
            std::this_thread::sleep_for(std::max(least_rest, (Clock::now() - start) * rest_per_look));
        } else {
            act();
        }
    }
}

} // namespace larder::cook
