#include "content/content.hpp"

#include "base/memory.hpp"
#include "content/index.hpp"
#include "content/layer_checks.hpp"
#include "content/published.hpp"
#include "content/watcher.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

namespace larder::host {
namespace {

using SourcePointer = std::shared_ptr<const Source>;

bool same_version(const File& a, const File& b) {
    return a.source->origin() == b.source->origin() && a.path == b.path &&
           (a.entry == b.entry || (a.entry->path == b.entry->path && a.size == b.size &&
                                   a.entry->fingerprint == b.entry->fingerprint));
}

} // namespace

struct Content::State {
    State(Environment given, bool blind, std::atomic<std::uint64_t>& counter)
        : environment(std::move(given)), ignore_case(blind), version(counter) {}

    Layers::iterator position_of(larder_layer id) {
        const auto at = std::ranges::find(layers, id, [](const auto& layer) { return layer->mount().id; });
        if (at == layers.end()) {
            throw Failure("unknown-layer", {}, fmt::format("layer {} is not mounted", id), LARDER_NOT_FOUND);
        }
        return at;
    }

    // With the mutex held. Returns the old index, to be dropped without it: closing a source calls its owner.
    std::shared_ptr<const Index> publish(std::shared_ptr<const Index> next) {
        if (index || next) {
            published.set(next);
        }
        return std::exchange(index, std::move(next));
    }

    // Changes the layers, and leaves the index to whoever needs it next, so that many mounts cost one.
    template <class Edit>
    void edit(const Edit& change) {
        std::shared_ptr<const Index> old;
        const std::scoped_lock lock(mutex);
        change();
        old = publish(nullptr);
        version.fetch_add(1, std::memory_order_release);
        if (watcher) {
            watcher->follow_layers();
        }
    }

    std::shared_ptr<const Index> build() {
        std::unique_lock lock(mutex);
        if (index) {
            return index;
        }
        auto built = std::make_shared<const Index>(layers, ignore_case);
        publish(built);
        lock.unlock();
        report(check_layers(*built));
        return built;
    }

    // Readers go on with the old index while the new one is made.
    void replace(const std::map<const Layer*, std::shared_ptr<const Layer>>& replacements) {
        std::unique_lock lock(mutex);
        Layers next = layers;
        for (auto& layer : next) {
            if (const auto fresh = replacements.find(layer.get()); fresh != replacements.end()) {
                layer = fresh->second;
            }
        }
        const auto built = std::make_shared<const Index>(next, ignore_case);
        layers.swap(next);
        const auto old = publish(built);
        version.fetch_add(1, std::memory_order_release);
        lock.unlock();
        report(check_layers(*built));
    }

    // Every scan and every index finds the same warnings again, so each is logged once.
    void report(Problems problems) {
        {
            const std::scoped_lock lock(mutex);
            std::erase_if(problems, [&](const Problem& problem) {
                return problem.severity == LARDER_SEVERITY_WARNING && !logged.insert(problem.text()).second;
            });
        }
        for (const Problem& problem : problems) {
            environment.log.write(problem);
        }
    }

    Layers current_layers() {
        const std::scoped_lock lock(mutex);
        return layers;
    }

    // Makes one change of them all.
    void refresh(const Rescans& batch, Problems& problems) {
        const std::scoped_lock one_at_a_time(refreshing);
        const Layers before = current_layers();
        std::map<const Source*, SourcePointer> sources; // each once, however often it is mounted
        std::map<const Layer*, std::shared_ptr<const Layer>> replacements;
        for (const auto& layer : before) {
            const Source& source = *layer->source();
            const auto rescan = batch.find(source.origin().get());
            if (rescan == batch.end()) {
                continue;
            }
            const bool first = !sources.contains(&source);
            SourcePointer& fresh = sources[&source];
            if (first) {
                attempt_part(problems, source.name(),
                             [&] { fresh = source.refreshed(rescan->second, problems); });
            }
            if (fresh) {
                replacements.emplace(layer.get(), std::make_shared<Layer>(fresh, layer->mount()));
            }
        }
        if (!replacements.empty()) {
            replace(replacements);
        }
    }

    void watch(bool on) {
        const std::scoped_lock one_at_a_time(switching);
        if (on == (watcher != nullptr)) {
            return;
        }
        // The watcher's thread takes the mutex, so it is started and stopped without it.
        std::unique_ptr<Watcher> other =
            on ? start_watcher({[this] { return current_layers(); },
                                [this](const auto& batch, Problems& problems) { refresh(batch, problems); },
                                [this](Problems problems) { report(std::move(problems)); }})
               : nullptr;
        const std::scoped_lock lock(mutex);
        watcher.swap(other);
        if (watcher) {
            watcher->follow_layers(); // that were mounted meanwhile
        }
    }

    const Environment environment;
    const bool ignore_case;
    std::atomic<std::uint64_t>& version;
    std::atomic<larder_layer> last_id = 0;
    Published<Index> published;
    std::mutex refreshing;
    std::mutex switching;

    std::mutex mutex; // for all below
    Layers layers;
    std::shared_ptr<const Index> index; // null until it is needed
    std::set<std::string> logged;
    std::unique_ptr<Watcher> watcher; // last, so that it stops first
};

Content::Content(Environment environment, bool ignore_case)
    : state_(std::make_unique<State>(std::move(environment), ignore_case, version_)) {}

Content::~Content() = default;

const Environment& Content::environment() const {
    return state_->environment;
}

std::shared_ptr<const Index> Content::index() const {
    auto index = state_->published.read([](const auto& current) { return current; });
    return index ? std::move(index) : state_->build();
}

std::shared_ptr<const Snapshot> Content::snapshot() const {
    return index();
}

std::optional<std::uint64_t> Content::size_of(std::string_view path) const {
    std::optional<std::uint64_t> size;
    const auto look_in = [&](const std::shared_ptr<const Index>& index) {
        if (const File* file = index ? index->find_as_typed(path) : nullptr) {
            size = file->size;
        }
        return index != nullptr;
    };
    if (!state_->published.read(look_in)) {
        look_in(state_->build());
    }
    return size;
}

std::vector<Change> Content::changes(const Snapshot& before, const Snapshot& after) {
    const auto& old_index = dynamic_cast<const Index&>(before);
    const auto& new_index = dynamic_cast<const Index&>(after);
    std::vector<Change> changes;
    for (const auto& [key, file] : new_index.topmost()) {
        const File* old = old_index.find_key(key);
        if (old == nullptr || !same_version(*old, *file)) {
            changes.push_back({std::string(key), old == nullptr || old->path != file->path});
        }
    }
    for (const auto& [key, file] : old_index.topmost()) {
        if (new_index.find_key(key) == nullptr) {
            changes.push_back({std::string(key), true});
        }
    }
    return changes;
}

larder_layer Content::mount(SourcePointer source, std::string subfolder, std::string prefix) {
    const larder_layer id = ++state_->last_id;
    const auto layer = std::make_shared<const Layer>(
        std::move(source), Mount{id, std::move(subfolder), std::move(prefix), state_->ignore_case});
    if (const std::string& wanted = layer->mount().subfolder; !wanted.empty() && layer->items().empty()) {
        const Index whole({std::make_shared<Layer>(layer->source(), Mount{})}, false);
        throw Failure("missing-file", layer->source()->name(),
                      fmt::format("it has no files in a folder '{}'{}", wanted, whole.hint(wanted)),
                      LARDER_NOT_FOUND);
    }
    state_->edit([&] { state_->layers.push_back(layer); });
    return id;
}

void Content::unmount(larder_layer layer) {
    std::shared_ptr<const Layer> removed; // dropped after the lock
    state_->edit([&] {
        const auto at = state_->position_of(layer);
        removed = *at;
        state_->layers.erase(at);
    });
}

void Content::move(larder_layer layer, std::uint64_t position) {
    state_->edit([&] {
        Layers& layers = state_->layers;
        const auto from = state_->position_of(layer);
        const auto to =
            layers.begin() + static_cast<std::ptrdiff_t>(std::min<std::uint64_t>(position, layers.size() - 1));
        if (from < to) {
            std::rotate(from, from + 1, to + 1);
        } else {
            std::rotate(to, from, from + 1);
        }
    });
}

void Content::refresh(Problems& problems) {
    Rescans everything;
    for (const auto& layer : state_->current_layers()) {
        everything.try_emplace(layer->source()->origin().get());
    }
    state_->refresh(everything, problems);
}

void Content::watch(bool on) {
    state_->watch(on);
}

} // namespace larder::host
