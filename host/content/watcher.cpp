#include "content/watcher.hpp"

#include "base/text.hpp"
#include "content/debouncer.hpp"
#include "content/event_loop.hpp"
#include "content/os_file.hpp"
#include "content/path.hpp"

#include <set>

namespace larder::host {
namespace {

using namespace std::chrono_literals;
using Handle = EventLoop::Handle;
using Reach = EventLoop::Reach;

// On Windows, a watch on each subfolder would stop the folders above it from being renamed.
constexpr Reach reach_of_parts = os::is_windows ? Reach::tree : Reach::folder;

// What a source's path leads to. A folder's contents are left to its watches.
std::optional<Stamp> identity_of(const Origin& origin) {
    try {
        const auto stamp = stamp_of(origin.os_path, Links::follow);
        return stamp && stamp->type == Stamp::Type::folder ? Stamp{stamp->type, 0, stamp->device, stamp->inode}
                                                           : stamp;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

// Without links, since an event of the thing itself comes with the name that it was first watched by.
std::string resolved(const std::string& path) {
    std::error_code ignored;
    return utf8(std::filesystem::weakly_canonical(os_path(path), ignored));
}

class LoopWatcher final : public Watcher {
public:
    explicit LoopWatcher(Client client) : client_(std::move(client)) {
        bell_ = loop_.bell(task([this](Problems& problems) { adopt_layers(problems); }));
        heartbeat_ = loop_.every(500ms, task([this](Problems&) { check_identities(); }));
    }
    ~LoopWatcher() override { loop_.stop(); }

    void start() {
        Problems problems;
        adopt_layers(problems);
        const auto others = std::ranges::stable_partition(problems, [](const Problem& problem) {
            return problem.code == "cannot-watch" || problem.code == "too-many-open";
        });
        if (others.begin() != problems.begin()) {
            throw Failure(Problems(problems.begin(), others.begin()));
        }
        client_.report(std::move(problems));
        loop_.start();
    }

    void follow_layers() override { EventLoop::ring(bell_); }

private:
    struct Watched {
        std::shared_ptr<const Origin> origin;
        std::optional<Stamp> identity;
        Handle parent;                       // sees it replaced, deleted or made again
        std::map<std::string, Handle> parts; // its folders, and its links to files
        bool refused = false;                // a watch, which is reported once
    };

    // Nothing may be thrown into libuv.
    template <class Work>
    void guarded(const Work& work) noexcept {
        Problems problems;
        attempt(problems, {}, [&] { work(problems); });
        if (Problems unreportable; !problems.empty()) {
            attempt(unreportable, {}, [&] { client_.report(std::move(problems)); });
        }
    }

    template <class Work>
    EventLoop::Callback task(Work work) {
        return [this, work](std::string_view) { guarded(work); };
    }

    void adopt_layers(Problems& problems) {
        std::set<larder_layer> layers;
        std::set<const Origin*> mounted;
        Rescans batch;
        for (const auto& layer : client_.layers()) {
            const auto& origin = layer->source()->origin();
            layers.insert(layer->mount().id);
            mounted.insert(origin.get());
            // A source may have changed between being opened and being mounted.
            if (!origin->os_path.empty() && !layers_.contains(layer->mount().id)) {
                watched_.try_emplace(origin.get(), Watched{origin});
                batch.try_emplace(origin.get());
            }
        }
        layers_ = std::move(layers);
        for (auto at = watched_.begin(); at != watched_.end();) {
            if (mounted.contains(at->first)) {
                ++at;
            } else {
                debouncer_.forget(at->first);
                at = watched_.erase(at);
            }
        }
        refresh(std::move(batch), problems);
    }

    // No watch sees a folder further up being renamed or made again, or a link on the way being changed.
    void check_identities() {
        events_in_a_row_ = 0;
        for (auto& [origin, watched] : watched_) {
            if (const auto now = identity_of(*origin); std::exchange(watched.identity, now) != now) {
                note(origin, "");
            }
        }
    }

    void note(const Origin* origin, std::string name) {
        if (!is_hidden_path(name)) {
            debouncer_.note(origin, std::move(name));
        }
        if (!ticker_) {
            ticker_ = loop_.every(5ms, task([this](Problems& problems) { tick(problems); }));
        }
    }

    // Linux drops events once 16,384 are waiting, and libuv does not pass that news on.
    void count_event() {
        constexpr std::size_t flood = 8192;
        if (++events_in_a_row_ == flood) {
            for (const auto& [origin, watched] : watched_) {
                note(origin, "");
            }
        }
    }

    void tick(Problems& problems) {
        events_in_a_row_ = 0;
        refresh(debouncer_.take_settled(), problems);
        if (debouncer_.empty()) {
            ticker_.reset();
        }
    }

    // Each folder is watched afresh just before it is listed, so that no change falls between the two.
    void refresh(Rescans batch, Problems& problems) {
        std::vector<Handle> retired; // kept until their successors are in place
        for (auto& [origin, rescan] : batch) {
            Watched& watched = watched_.at(origin);
            for (const std::string& name : rescan.names) {
                retire(watched.parts, name, retired);
                if (name.empty()) {
                    watch_parent(watched, problems);
                }
            }
            rescan.entering = [this, &watched, &problems](const std::string& name) {
                watch_part(watched, name, problems);
            };
        }
        if (!batch.empty()) {
            client_.refresh(batch, problems);
        }
    }

    static void retire(std::map<std::string, Handle>& parts, const std::string& name,
                       std::vector<Handle>& retired) {
        if (auto part = parts.extract(name)) {
            retired.push_back(std::move(part.mapped()));
        }
        const std::string start = name.empty() ? name : name + '/';
        for (auto at = parts.lower_bound(start); at != parts.end() && at->first.starts_with(start);
             at = parts.erase(at)) {
            retired.push_back(std::move(at->second));
        }
    }

    void watch_parent(Watched& watched, Problems& problems) {
        const Origin* origin = watched.origin.get();
        std::filesystem::path real = os_path(resolved(origin->os_path));
        real = real.has_filename() ? real : real.parent_path();
        watched.parent = watch(watched, utf8(real.parent_path()), Reach::folder, problems,
                               [this, origin, own_name = utf8(real.filename())](std::string_view name) {
                                   if (name == own_name) {
                                       note(origin, "");
                                   }
                               });
        watched.identity = identity_of(*origin);
    }

    void watch_part(Watched& watched, const std::string& part, Problems& problems) {
        const Origin* origin = watched.origin.get();
        const std::string path = join_path(origin->os_path, part);
        const std::string real = real_path(path).value_or(path);
        if (reach_of_parts == Reach::tree && !part.empty() &&
            stamp_of(path, Links::keep) == stamp_of(real, Links::keep)) {
            return; // it is no link, so a watch further up sees it
        }
        watched.parts[part] =
            watch(watched, real, reach_of_parts, problems,
                  [this, origin, part, own_name = std::string(name_of(real))](std::string_view name) {
                      note(origin, name == own_name ? part : join_path(part, name));
                  });
    }

    template <class Seen>
    Handle watch(Watched& watched, const std::string& path, Reach reach, Problems& problems, Seen seen) {
        Handle handle;
        Problems refusal;
        attempt(refusal, watched.origin->name, [&] {
            handle = loop_.watch(path, reach, [this, seen](std::string_view name) {
                guarded([&](Problems&) {
                    count_event();
                    seen(name);
                });
            });
        });
        if (!refusal.empty() && !std::exchange(watched.refused, true)) {
            append(problems, std::move(refusal));
        }
        return handle;
    }

    Client client_;
    EventLoop loop_;
    Handle bell_;
    Handle heartbeat_;
    Handle ticker_; // only while something is pending
    std::set<larder_layer> layers_;
    std::map<const Origin*, Watched> watched_;
    Debouncer debouncer_;
    std::size_t events_in_a_row_ = 0; // with no turn of a timer between them
};

} // namespace

std::unique_ptr<Watcher> start_watcher(Watcher::Client client) {
    auto watcher = std::make_unique<LoopWatcher>(std::move(client));
    watcher->start();
    return watcher;
}

} // namespace larder::host
