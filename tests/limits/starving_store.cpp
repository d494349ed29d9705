// Whatever the store was doing when memory ran out, it works once there is memory again.
#include "limits/starving.hpp"
#include "store/fixture.hpp"

#include <random>

namespace larder::test {
namespace {

struct Uncount {
    void operator()(std::atomic<int>* count) const { --*count; }
};

struct Texture {
    std::unique_ptr<std::atomic<int>, Uncount> counted;
};
LARDER_OPAQUE_TYPE(texture_type, Texture, "test.texture")

larder_request request_for(std::string_view path, std::string_view kind = "test.doc") {
    return {.struct_size = sizeof(larder_request), .path = str(path), .kind = str(kind)};
}

// The engine's job system, which runs jobs when it is told to and needs no memory.
struct Jobs {
    static void LARDER_CALL submit(void* self, void(LARDER_CALL* run)(void*), void* job) {
        Jobs& jobs = *static_cast<Jobs*>(self);
        jobs.queued.at(jobs.count++) = {run, job};
    }

    void run() {
        while (count > 0) {
            const auto [function, job] = queued.at(--count);
            function(job);
        }
    }

    std::array<std::pair<void(LARDER_CALL*)(void*), void*>, 8> queued{};
    std::size_t count = 0;
};

class StarvingStore : public testing::Test {
protected:
    StarvingStore() {
        add(host, "docs", [](sdk::Registrar& r) {
            r.section<Tone>();
            r.format<Doc>({.id = "doc", .extensions = {"doc"}, .decode = decode_doc});
        }).value();
        const auto finish = [this](Texture& made, const Step&) {
            ++textures;
            made.counted.reset(&textures);
        };
        add_loader<Texture>(host, {[](Texture&, const Loading&) {}, finish}).value();
    }

    Content fresh_content() const {
        Content content = Content::create(host).value();
        content.mount(game).value();
        return content;
    }

    void settle(const Store& store) {
        while (store.update().busy) {
            jobs.run();
        }
    }

    /// With the mod or without it, the hero and all that it needs must be right.
    static void expect_whole(const Handle<Doc>& hero, bool modded) {
        ASSERT_EQ(text(hero), modded ? "knight" : "hero");
        const Handle<Doc> weapon = hero.follow<Doc>(hero->references[0]);
        ASSERT_EQ(text(weapon), modded ? "lance" : "sword");
        EXPECT_EQ(text(weapon.follow<Doc>(weapon->references[0])), modded ? "steel" : "iron");
    }

    void expect_nothing_held(const Store& store) {
        settle(store);
        EXPECT_EQ(held(host, "test.doc").held_assets, 0U);
        EXPECT_EQ(textures, 0);
    }

    TempFolder temp;
    Host host = bare_host({.log = {.write = [](void*, larder_log_level, larder_str) {}}});
    Source game =
        Source::open(host,
                     temp.zip("game.zip", {{"the_hero_of_the_game.doc", "hero needs:sword part:p needs:iron"},
                                           {"sword.doc", "sword needs:iron"},
                                           {"iron.doc", "iron"},
                                           {"town/inn.doc", "inn needs:/sword"}}))
            .value();
    Source mod =
        Source::open(host, temp.zip("mod.zip", {{"the_hero_of_the_game.doc", "knight needs:lance part:p"},
                                                {"lance.doc", "lance needs:iron"},
                                                {"iron.doc", "steel"}}))
            .value();
    const larder_request hero = request_for("the_hero_of_the_game");
    const larder_request texture = request_for("banner", "test.texture");
    Jobs jobs;
    const StoreOptions with_jobs{sizeof(StoreOptions), 0, 2, Jobs::submit, &jobs};
    std::atomic<int> textures = 0;
};

TEST_F(StarvingStore, Loading) {
    const Content content = fresh_content();
    starve([&](Famine& famine) {
        larder_store* raw = nullptr;
        if (!famine.call(larder_store_create, content.raw(), &with_jobs, &raw)) {
            return;
        }
        const Store store(raw);
        const Scope level = store.scope("level");
        larder_scope room{};
        larder_handle handle{};
        if (famine.call(larder_scope_create, raw, level.raw(), str("a room with a long name"), &room)) {
            if (famine.call(larder_scope_load, raw, room, &hero, &handle)) {
                expect_whole({raw, handle}, false);
            }
            famine.call(larder_scope_load, raw, room, &texture, &handle);
        }
        expect_whole(level.load<Doc>(view(hero.path)).value(), false);
        level.dispose();
        jobs.run();
        expect_nothing_held(store);
    });
}

TEST_F(StarvingStore, EveryItemOfABatchEnds) {
    const Content content = fresh_content();
    const larder_request town = request_for("town");
    starve([&](Famine& famine) {
        const Store store = Store::create(content, with_jobs).value();
        const Scope level = store.scope("level");
        Made<larder_batch, larder_batch_free> batch;
        if (famine.call(larder_batch_create, store.raw(), level.raw(), 0, &batch.raw)) {
            const bool added = famine.call(larder_batch_add, batch.raw, &hero);
            famine.call(larder_batch_add, batch.raw, &texture);
            famine.call(larder_batch_add_folder, batch.raw, &town, true);
            famine.during([&] { jobs.run(); });
            const bool all_loaded = famine.call(larder_batch_wait, batch.raw);
            larder_progress progress{sizeof progress};
            larder_batch_progress(batch.raw, &progress);
            EXPECT_EQ(progress.ended, progress.total);
            EXPECT_TRUE(!all_loaded || progress.failed == 0);
            if (larder_handle handle{};
                added && famine.call(larder_batch_result, batch.raw, 0U, nullptr, &handle)) {
                expect_whole({store.raw(), handle}, false);
            }
        }
        level.dispose();
        jobs.run();
        expect_nothing_held(store);
    });
}

TEST_F(StarvingStore, AReloadIsToldOrTriedAgain) {
    starve([&](Famine& famine) {
        const Content content = fresh_content();
        const Store store = Store::create(content, with_jobs).value();
        const Scope level = store.scope("level");
        const Handle<Doc> loaded = level.load<Doc>(view(hero.path)).value();
        const Layer layer = content.mount(mod).value();

        std::array<int, 3> events{};
        const auto count = [](void* counts, const larder_event* event) {
            ++static_cast<std::array<int, 3>*>(counts)->at(event->type);
        };
        const larder_update_options options{sizeof options, UINT32_MAX, count, &events};
        for (int frame = 0; frame < 3; ++frame) {
            famine.call(larder_store_update, store.raw(), &options, nullptr);
            famine.during([&] { jobs.run(); });
            ASSERT_TRUE(loaded && loaded.follow<Doc>(loaded->references[0]));
        }
        for (larder_bool busy = 1; busy != 0; jobs.run()) {
            ASSERT_EQ(larder_store_update(store.raw(), &options, &busy, nullptr), LARDER_OK);
        }
        if (events[LARDER_EVENT_RELOAD_FAILED] == 0) {
            EXPECT_GT(events[LARDER_EVENT_RELOADED], 0);
            expect_whole(loaded, true);
        }
        content.unmount(layer).value();
        settle(store);
        expect_whole(loaded, false);
        level.dispose();
        expect_nothing_held(store);
        jobs.run();
    });
}

TEST_F(StarvingStore, TheCppApiThrowsAndDoesNotEndTheProgram) {
    int thrown = 0;
    starve([&](Famine& famine) {
        const Content content = fresh_content();
        const Store store = Store::create(content, with_jobs).value();
        const Scope level = store.scope("a level whose name needs memory");
        const Handle<Doc> loaded = level.load<Doc>(view(hero.path)).value();
        const Layer layer = content.mount(mod).value();
        const auto bear = [&](const auto& work) {
            famine.during([&] {
                try {
                    work();
                } catch (const std::bad_alloc&) {
                    ++thrown;
                }
            });
        };
        for (int frame = 0; frame < 3; ++frame) {
            bear([&] { store.update(std::chrono::seconds(9)); });
            jobs.run();
        }
        bear([&] { store.usage(); });
        bear([&] { static_cast<void>(level.holdings()); });
        bear([pinned = loaded.pin().value()] { pinned.inputs(); });

        content.unmount(layer).value();
        settle(store);
        expect_whole(loaded, false);
        level.dispose();
        expect_nothing_held(store);
        jobs.run();
    });
    EXPECT_GT(thrown, 0);
}

TEST_F(StarvingStore, LettingGoNeedsNoMemory) {
    const Content content = fresh_content();
    starve([&](Famine& famine) {
        larder_store* store = nullptr;
        larder_store_create(content.raw(), &with_jobs, &store, nullptr);
        std::array<larder_scope, 3> scopes{};
        larder_handle handle{};
        for (std::size_t i = 0; i < scopes.size(); ++i) {
            larder_scope_create(store, i == 2 ? scopes[1] : larder_scope{}, str("scope"), &scopes.at(i),
                                nullptr);
            larder_scope_load(store, scopes.at(i), &texture, &handle, nullptr);
            larder_scope_load(store, scopes.at(i), &hero, &handle, nullptr);
        }
        const larder_request inn = request_for("town/inn");
        larder_scope_load(store, scopes[2], &inn, &handle, nullptr);

        EXPECT_TRUE(famine.call(larder_scope_release, store, scopes[2], handle));
        EXPECT_TRUE(famine.call(larder_scope_dispose, store, scopes[1]));
        EXPECT_EQ(held(host, "test.doc").held_assets, 4U) << "the hero, its part, the sword and the iron";
        EXPECT_TRUE(famine.call(larder_scope_dispose, store, scopes[0]));
        EXPECT_EQ(held(host, "test.doc").held_assets, 0U);
        EXPECT_EQ(textures, 1) << "only an update destroys it";
        famine.during([&] { larder_store_destroy(store); });
        jobs.run();
        EXPECT_EQ(textures, 0);
    });
}

TEST_F(StarvingStore, ThreadsMayRunOutWhileOthersAreLoading) {
    const Content content = fresh_content();
    const Store store = Store::create(content, {.threads = 2}).value();
    const auto load_while_starving = [&](unsigned seed) {
        std::mt19937 random(seed);
        for (int round = 0; round < 300; ++round) {
            const Scope level = store.scope("level");
            larder_handle handle{};
            Famine(random() % 200, 1 + (random() % 3)).during([&] {
                larder_scope_load(store.raw(), level.raw(), &hero, &handle, nullptr);
            });
            if (handle.store != 0) {
                EXPECT_EQ(view(Handle<Doc>(store.raw(), handle).pin()->text), "hero");
            }
        }
    };
    {
        const std::array threads = {std::jthread(load_while_starving, 1), std::jthread(load_while_starving, 2),
                                    std::jthread(load_while_starving, 3)};
    }
    const Scope level = store.scope("level");
    expect_whole(level.load<Doc>(view(hero.path)).value(), false);
    EXPECT_EQ(level.holdings()->size(), 4U);
}

} // namespace
} // namespace larder::test
