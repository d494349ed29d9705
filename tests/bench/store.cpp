#include "bench/bench.hpp"
#include "support/files.hpp"

#include <larder/larder.hpp>

#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <cstring>
#include <mutex>
#include <random>
#include <thread>
#include <unordered_map>

namespace larder::bench {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr std::size_t asks = 1'000'000;

std::string id_of(std::size_t i) {
    return fmt::format("textures/set{}/item{}", i % 97, i);
}

// A store of many small files, each of which holds its own path.
struct Stocked {
    explicit Stocked(std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            paths.push_back(id_of(i) + ".bin");
            own_bytes += sizeof(Binary) + paths.back().size();
        }
        std::vector<larder_listed_file> files;
        files.reserve(count);
        for (const std::string& path : paths) {
            files.push_back({sizeof(larder_listed_file), str(path), path.size()});
        }
        const auto open = [](void* self, std::uint64_t index, larder_str, larder_stream* out,
                             larder_reporter*) -> larder_status {
            std::string& path = static_cast<std::string*>(self)[index];
            const auto read = [](void* text, std::uint64_t offset, void* to, std::uint64_t size,
                                 larder_reporter*) -> larder_status {
                std::memcpy(to, static_cast<char*>(text) + offset, size);
                return LARDER_OK;
            };
            *out = {sizeof *out, path.size(), path.data(), read};
            return LARDER_OK;
        };
        content
            .mount(Source::from_list(host, {sizeof(larder_file_list), files.data(), count, paths.data(), open},
                                     {.name = "game.pak"})
                       .value())
            .value();
        store.scope("builds the index").load<Binary>(id_of(0)).value();
    }

    std::vector<Handle<Binary>> load_all() const {
        std::vector<Handle<Binary>> handles;
        handles.reserve(paths.size());
        for (const std::string& path : paths) {
            handles.push_back(level.load<Binary>(path).value());
        }
        return handles;
    }

    std::vector<std::string> paths;
    std::uint64_t own_bytes = 0;
    Host host = Host::create().value();
    Content content = Content::create(host).value();
    Store store = Store::create(content).value();
    Scope level = store.scope("level");
};

// What engines write by hand.
class Cache {
public:
    void add(const std::string& path) {
        assets_[path] = std::make_shared<Binary>(Binary{{nullptr, path.size()}});
    }

    [[gnu::noinline]] std::shared_ptr<Binary> get(const std::string& path) {
        const std::scoped_lock lock(mutex_);
        return assets_.find(path)->second;
    }

private:
    std::mutex mutex_;
    std::unordered_map<std::string, std::shared_ptr<Binary>> assets_;
};

// The least that a handle can cost if it is never to give a released asset, another store's or another kind.
class Table {
public:
    explicit Table(const std::vector<Handle<Binary>>& handles)
        : store_(handles.front().raw().store), slots_(handles.size() + 1) {
        for (const Handle<Binary>& handle : handles) {
            slots_.at(static_cast<std::uint32_t>(handle.raw().id)) = {
                handle.get(), static_cast<std::uint32_t>(handle.raw().id >> 32U), 0};
        }
    }

    [[gnu::noinline]] const Binary* get(larder_handle handle, std::uint32_t kind) const {
        const auto index = static_cast<std::uint32_t>(handle.id);
        if (handle.store != store_ || index >= slots_.size()) {
            return nullptr;
        }
        const Slot& slot = slots_[index];
        return slot.generation == handle.id >> 32U && slot.kind == kind ? slot.asset : nullptr;
    }

private:
    struct Slot {
        const Binary* asset;
        std::uint32_t generation;
        std::uint32_t kind;
    };

    std::uint64_t store_;
    std::vector<Slot> slots_;
};

template <class Ask>
Work asking(const std::vector<std::uint32_t>& order, Ask ask) {
    return [&order, ask](bool /*verify*/) {
        std::uint64_t sum = 0;
        for (const std::uint32_t i : order) {
            sum = (sum * 3) + ask(i);
        }
        return sum;
    };
}

void ask_and_read(std::size_t count) {
    std::jthread([] {}).join(); // as in a game; until then the C library leaves out its atomic instructions
    const Stocked game(count);
    const std::vector<Handle<Binary>> handles = game.load_all();
    Cache cache;
    std::vector<std::weak_ptr<Binary>> weak;
    weak.reserve(count);
    for (const std::string& path : game.paths) {
        cache.add(path);
        weak.push_back(cache.get(path));
    }
    std::vector<std::uint32_t> order(asks);
    std::ranges::generate(order, [&, random = std::mt19937(1)]() mutable {
        return static_cast<std::uint32_t>(random() % count);
    });

    larder_store* store = game.store.raw();
    const auto ask_in_c = [&](std::uint32_t i) {
        const larder_request request{
            .struct_size = sizeof request, .path = str(game.paths[i]), .layout = &larder_binary_type};
        larder_handle handle{};
        larder_scope_load(store, game.level.raw(), &request, &handle, nullptr);
        return static_cast<const Binary*>(larder_store_get(store, handle, &larder_binary_type))->bytes.count;
    };
    compare(fmt::format("7a. Ask by path a million times, among {} loaded assets", count),
            {"unordered_map behind a mutex", 0,
             asking(order, [&](std::uint32_t i) { return cache.get(game.paths[i])->bytes.count; })},
            {{"Larder, C", 1, asking(order, ask_in_c)},
             {"Larder, C++", 1, asking(order, [&](std::uint32_t i) {
                  return game.level.load<Binary>(game.paths[i])->bytes.count;
              })}});
    const Table table(handles);
    const Work through_table =
        asking(order, [&](std::uint32_t i) { return table.get(handles[i].raw(), 0)->bytes.count; });
    compare(fmt::format("7b. Read through a handle a million times, among {}", count),
            {"weak_ptr::lock", 0, asking(order, [&](std::uint32_t i) { return weak[i].lock()->bytes.count; })},
            {{"Larder, C++", 2, asking(order, [&](std::uint32_t i) { return handles[i]->bytes.count; })},
             {"Bound: a bare table with the same checks", 0, through_table}});
}

void handles(const fs::path& /*data*/) {
    ask_and_read(1000);
    ask_and_read(100'000);
}

void overhead(const fs::path& /*data*/) {
    constexpr std::size_t count = 1'000'000;
    const auto heap = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
    const Stocked game(count);
    const std::size_t before = heap();
    for (std::size_t i = 0; i < count; ++i) {
        game.level.load<Binary>(i % 2 == 0 ? id_of(i) : game.paths[i]).value();
    }
    report("Heap per asset beyond its own bytes, with a million loaded",
           static_cast<double>(heap() - before - game.own_bytes) / count, 256, "bytes");
}

void idle_update(const fs::path& /*data*/) {
    const Stocked few(100);
    const Stocked many(100'000);
    const auto updating = [](const Stocked& game) -> Work {
        game.load_all();
        return [&game](bool /*verify*/) {
            std::uint64_t busy = 0;
            for (std::size_t i = 0; i < asks; ++i) {
                busy += game.store.update().busy ? 1 : 0;
            }
            return busy;
        };
    };
    compare("A million updates with nothing to do", {"100 assets", 0, updating(few)},
            {{"100,000 assets", 0.9, updating(many)}});
}

void save_to_reload(const fs::path& /*data*/) {
    for (const std::size_t count : {1000, 100'000}) {
        const Stocked game(count);
        const test::TempFolder folder;
        folder.file("notes.txt", "first");
        game.content.mount(folder.path()).value();
        game.content.watch().value();
        game.load_all();
        const Handle<Text> notes = game.level.load<Text>("notes").value();
        std::chrono::duration<double, std::milli> worst{};
        for (int save = 0; save < 10; ++save) {
            const std::string version = std::to_string(save);
            const auto start = Clock::now();
            for (folder.file("notes.txt", version); view(notes->text) != version; game.store.update()) {
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            }
            worst = std::max<decltype(worst)>(worst, Clock::now() - start);
        }
        report(fmt::format("From a save to the new version, worst of ten, with {} loaded", count),
               worst.count(), 100, "ms");
    }
}

const Benchmark asking_and_reading("handles", handles);
const Benchmark memory("store-memory", overhead);
const Benchmark updates("update", idle_update);
const Benchmark reloads("reload", save_to_reload);

} // namespace
} // namespace larder::bench
