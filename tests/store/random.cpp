// Seeded random use: against a simple model, and from many threads at once.
#include "store/fixture.hpp"
#include "support/portable.hpp"

#include <random>

namespace larder::test {
namespace {

constexpr int file_count = 8;

// Each counts itself while it lives, and reads its file through the Doc format.
struct Counted {
    std::string text;
    std::shared_ptr<void> life;
};
LARDER_OPAQUE_TYPE(counted_type, Counted, "test.counted")

struct Version {
    std::string text;
    std::vector<int> needs; // only later files, so that there is no cycle
    bool broken = false;    // only file 0 can be, which nothing needs
};

std::string name(int file) {
    return "f" + std::to_string(file);
}

class RandomUse : public StoreTest, public testing::WithParamInterface<unsigned> {
protected:
    RandomUse() {
        const auto prepare = [this](Counted& counted, const Loading& loading) {
            ++made;
            counted.life = {nullptr, [this](void*) { ++destroyed; }};
            if (const Doc* doc = loading.decode<Doc>()) {
                counted.text = view(doc->text);
                for (const larder_ref& reference : doc->references) {
                    loading.refer<Counted>(view(reference.path));
                }
            }
        };
        add_loader<Counted>(host, {prepare, [](Counted&, const Step&) {}}).value();
    }

    void TearDown() override {
        StoreTest::TearDown();
        EXPECT_GT(made, 0);
        EXPECT_EQ(destroyed, made);
        EXPECT_EQ(held(host, "test.counted").held_bytes, 0U);
    }

    int below(int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); }

    Version write(const std::string& layer, int file) {
        Version version{"v" + std::to_string(++versions), {}, file == 0 && below(3) == 0};
        std::string contents = version.broken ? "bad" : version.text;
        for (int later = file + 1; later < file_count; ++later) {
            if (below(4) == 0) {
                version.needs.push_back(later);
                contents += " needs:" + name(later);
            }
        }
        std::filesystem::create_directories(temp / layer);
        const std::filesystem::path saving = temp.file("saving", contents);
        std::error_code refused;
        do { // Windows refuses while a decode has the old version open
            std::filesystem::rename(saving, temp / layer / (name(file) + ".doc"), refused);
        } while (refused && on_windows);
        EXPECT_FALSE(refused);
        return version;
    }

    std::mt19937 random{GetParam()};
    std::atomic<int> made = 0;
    std::atomic<int> destroyed = 0;
    int versions = 0;
};

class Modelled : public RandomUse {
protected:
    struct Holder {
        Scope scope;
        std::set<int> files;
    };

    const Version& topmost(int file) const {
        for (const auto& [layer, id] : std::vector(mounted_mods.rbegin(), mounted_mods.rend())) {
            if (layers.at(layer).contains(file)) {
                return layers.at(layer).at(file);
            }
        }
        return layers.at("game").at(file);
    }

    bool held_directly(int file) const {
        return std::ranges::any_of(holders, [&](const Holder& holder) { return holder.files.contains(file); });
    }

    void load(Holder& holder, int file) {
        if (file == 0) { // what a broken save leaves depends on what had been seen before it
            update();
        }
        const bool loadable = held_directly(file) || !topmost(file).broken;
        const auto loaded = below(2) == 0 ? holder.scope.load<Counted>(name(file)) : [&] {
            Batch batch = holder.scope.batch(below(3));
            std::ignore = batch.add<Counted>(name(file)).wait();
            return batch.result<Counted>(0);
        }();
        ASSERT_EQ(bool(loaded), loadable) << loaded.problems().text();
        if (loaded) {
            EXPECT_TRUE(!held_directly(file) || *loaded == handles[file]);
            handles[file] = *loaded;
            holder.files.insert(file);
            first = file == 0 && !topmost(0).broken ? topmost(0) : first;
        }
    }

    void toggle(const std::string& mod) {
        const auto found = std::ranges::find(mounted_mods, mod, &std::pair<std::string, Layer>::first);
        if (found == mounted_mods.end()) {
            mounted_mods.emplace_back(mod, content.mount(temp / mod).value());
        } else {
            content.unmount(found->second).value();
            mounted_mods.erase(found);
        }
    }

    void update() {
        settle();
        first = topmost(0).broken ? first : topmost(0);
        std::set<int> alive;
        for (int file = 0; file < file_count; ++file) {
            if (held_directly(file) || alive.contains(file)) {
                const Version& version = file == 0 ? first : topmost(file);
                alive.insert(file);
                alive.insert(version.needs.begin(), version.needs.end());
                const Scope probe = store->scope("probe");
                ASSERT_EQ(probe.take<Counted>(name(file))->text, version.text) << name(file);
            } else {
                EXPECT_FALSE(handles[file]) << name(file);
            }
        }
        ASSERT_EQ(made - destroyed, std::ssize(alive));
    }

    void step() {
        const std::array<std::string, 3> names = {"game", "red", "blue"};
        Holder& holder = holders[static_cast<std::size_t>(below(3))];
        const int file = below(file_count);
        const int choice = below(10);
        if (choice < 4) {
            load(holder, file);
        } else if (choice == 4 && holder.files.erase(file) > 0) {
            ASSERT_TRUE(succeeds(holder.scope.release(handles[file])));
        } else if (choice == 5) {
            holder = {level.child("holder"), {}};
        } else if (choice == 6) {
            toggle(names[1 + static_cast<std::size_t>(below(2))]);
        } else if (choice == 7) {
            const std::string& layer = names[static_cast<std::size_t>(below(3))];
            layers[layer][file] = write(layer, file);
            content.refresh().value();
        }
        if (choice > 7 || (choice > 5 && held_directly(0))) {
            update();
        }
    }

    std::map<std::string, std::map<int, Version>> layers;
    std::vector<std::pair<std::string, Layer>> mounted_mods;
    std::array<Holder, 3> holders;
    std::map<int, Handle<Counted>> handles;
    Version first; // the version of file 0 that a holder has
};

TEST_P(Modelled, AgreesWithASimpleModel) {
    for (int file = 0; file < file_count; ++file) {
        layers["game"][file] = write("game", file);
    }
    layers["red"][1] = write("red", 1);
    layers["blue"][5] = write("blue", 5);
    start({}, GetParam() % 2 == 1 ? StoreOptions{.threads = 2} : no_threads);
    for (Holder& holder : holders) {
        holder.scope = level.child("holder");
    }
    for (int i = 0; i < 400 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        step();
    }
    holders = {};
}

INSTANTIATE_TEST_SUITE_P(Seeds, Modelled, testing::Range(0U, 12U));

using Stressed = RandomUse;

TEST_P(Stressed, ManyThreadsLoadReleaseAndReload) {
    for (int file = 0; file < file_count; ++file) {
        write("game", file);
        write("mod", file);
    }
    start({}, {.threads = 3});
    std::atomic<int> working = 4;
    const auto use = [&](unsigned seed) {
        std::mt19937 own(seed);
        for (int round = 0; round < 150; ++round) {
            const Scope scope = level.child("worker");
            const std::string path =
                name(1 + static_cast<int>(own() % (file_count - 1))) + (own() % 2 == 0 ? ".doc" : "");
            Batch batch = scope.batch(static_cast<int>(own() % 3));
            batch.add<Counted>(name(static_cast<int>(own() % file_count))).add_folder<Doc>("");
            const Handle<Doc> doc = scope.load<Doc>(path).value();
            const Handle<Counted> counted = scope.load<Counted>(path).value();
            EXPECT_TRUE(view(doc.pin()->text).starts_with('v') && counted.pin()->text.starts_with('v') &&
                        counted);
            own() % 2 == 0 ? batch.cancel() : scope.release(counted).value();
            EXPECT_FALSE(scope.holdings()->empty());
        }
        --working;
    };
    std::vector<std::jthread> threads;
    threads.reserve(4);
    for (unsigned i = 0; i < 4; ++i) {
        threads.emplace_back(use, (GetParam() * 4) + i);
    }
    for (Layer mod = 0; working > 0; std::this_thread::sleep_for(std::chrono::microseconds(200))) {
        if (below(8) == 0) {
            write("game", below(file_count));
            content.refresh().value();
        } else if (below(8) == 0) {
            mod = mod == 0 ? content.mount(temp / "mod").value() : (content.unmount(mod).value(), 0);
        }
        store->update();
    }
    threads.clear();
    settle();
}

INSTANTIATE_TEST_SUITE_P(Seeds, Stressed, testing::Range(0U, 3U));

} // namespace
} // namespace larder::test
