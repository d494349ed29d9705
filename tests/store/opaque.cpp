// Live objects, made by a loader and finished and destroyed on the update thread.
#include "store/fixture.hpp"

namespace larder::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Texture {
    const Doc* source = nullptr;
    larder_ref palette{};
    std::string uploaded;
    std::shared_ptr<void> on_destroy;
};
LARDER_OPAQUE_TYPE(texture_type, Texture, "test.texture")

class Opaque : public StoreTest {
protected:
    Opaque() {
        const auto prepare = [this](Texture& texture, const Loading& loading) {
            texture.source = loading.decode<Doc>();
            if (loading.path() == "tinted") {
                texture.palette = loading.refer<Texture>("palette");
            }
            if (loading.path() == "doomed") {
                texture.on_destroy = {nullptr, [this](void*) { note("destroy doomed"); }};
            }
            if (loading.path() == "thrower") {
                throw std::runtime_error("thrown");
            }
        };
        const auto finish = [this](Texture& texture, const Step& step) {
            texture.uploaded = view(texture.source->text);
            if (const Handle<Texture> palette = store->follow<Texture>(texture.palette)) {
                texture.uploaded += '+' + palette->uploaded;
            }
            note("finish " + texture.uploaded);
            texture.on_destroy = {nullptr, [this, name = texture.uploaded](void*) { note("destroy " + name); }};
            std::this_thread::sleep_for(std::chrono::microseconds(10));
            if (texture.uploaded == "huge") {
                step.fail("gpu", "too large for this GPU");
            }
        };
        add_loader<Texture>(host, {prepare, finish}).value();
    }

    void note(std::string what) {
        EXPECT_EQ(std::this_thread::get_id(), main_thread) << what;
        steps_.push_back(std::move(what));
    }

    std::vector<std::string> steps() { return std::exchange(steps_, {}); }

    std::thread::id main_thread = std::this_thread::get_id();

private:
    std::vector<std::string> steps_;
};

struct Sprite {
    std::string file;
    std::uint64_t uploaded = 0;
};
LARDER_OPAQUE_TYPE(sprite_type, Sprite, "test.sprite")

class MadeFromDocs : public StoreTest {
protected:
    MadeFromDocs() {
        const auto prepare = [](Sprite& sprite, const Loading& loading) { sprite.file = loading.path(); };
        const auto finish = [](Sprite& sprite, const Step&) { sprite.uploaded = 1'000'000; };
        add_loader<Sprite, Doc>(host, {prepare, finish, &Sprite::uploaded}).value();
    }
};

TEST_F(MadeFromDocs, AFolderAndAnIdStandForTheFilesOfThatKind) {
    start({{"art/a.doc", ""}, {"art/b.alt", ""}, {"art/c.txt", ""}});
    Batch batch = level.batch();
    ASSERT_TRUE(succeeds(batch.add_folder<Sprite>("art").wait()));
    ASSERT_EQ(batch.progress().total, 2U);
    const Handle<Sprite> by_id = level.load<Sprite>("art/b").value();
    EXPECT_EQ(by_id.get(), batch.result<Sprite>(1).value().get());
    EXPECT_TRUE(fails_with(level.load<Sprite>("art/c"), "missing-file", {"art/c", "doc"}));

    ASSERT_TRUE(succeeds(content.mount(temp.folder("mod", {{"art/b.doc", ""}}))));
    settle();
    EXPECT_EQ(by_id->file, "art/b.doc");
}

TEST_F(MadeFromDocs, AKindMayBeMadeFromOneThatIsMadeFromAnother) {
    add_loader<Texture, Sprite>(host,
                                {[](Texture& made, const Loading& loading) { made.uploaded = loading.path(); }})
        .value();
    start({{"art/a.doc", ""}, {"art/c.txt", ""}});
    EXPECT_EQ(level.load<Texture>("art/a")->uploaded, "art/a.doc");
    const Listing files = list_kind<Texture>(content, "art").value();
    ASSERT_EQ(files.size(), 1U);
    EXPECT_EQ(view(files[0].path), "art/a.doc");
}

TEST_F(MadeFromDocs, WhatAnObjectHoldsElsewhereCountsUntilItIsDestroyed) {
    start({{"a.doc", ""}});
    ASSERT_TRUE(succeeds(level.load<Sprite>("a")));
    EXPECT_GT(level.holdings()->front().bytes, 1'000'000U);
    EXPECT_EQ(held(host, "test.sprite").held_bytes, level.holdings()->front().bytes);
    EXPECT_GT(make_asset(host, "made", Sprite{"", 5000}).value().info().bytes, 5000U);
    level.dispose();
    settle();
    EXPECT_EQ(held(host, "test.sprite").held_bytes, 0U);
}

TEST_F(Opaque, UpdateIsBusyUntilACancelledDecodeHasEnded) {
    start({{"slow.doc", "s"}});
    gate.shut("slow.doc");
    Batch batch = level.batch();
    batch.add<Texture>("slow");
    gate.await("slow.doc");
    batch.cancel();
    EXPECT_TRUE(store->update().busy);
    gate.open("slow.doc");
    settle();
    EXPECT_EQ(held(host, "test.texture").held_assets, 0U);
}

TEST_F(Opaque, AFolderOfAKindThatClaimsNoExtensionIsAnErrorRatherThanEmpty) {
    start({{"art/a.doc", ""}});
    EXPECT_TRUE(fails_with(level.batch().add_folder<Texture>("art").wait(), "no-format",
                           {"test.texture", "made from"}));
}

TEST_F(Opaque, ABlockingLoadOnTheUpdateThreadFinishesItsOwnAfterWhatTheyReferTo) {
    start({{"tinted.doc", "t"}, {"palette.doc", "p"}});
    EXPECT_EQ(level.load<Texture>("tinted")->uploaded, "t+p");
    EXPECT_EQ(docs_held(), 0U) << "what the finish step read is not kept";
    level.dispose();
    EXPECT_THAT(steps(), ElementsAre("finish p", "finish t+p"));
    settle();
    EXPECT_THAT(steps(), ElementsAre("destroy t+p", "destroy p"));
}

TEST_F(Opaque, AnotherThreadsLoadReleaseAndPinAllLeaveTheStepsToTheUpdateThread) {
    start({{"a.doc", "a"}});
    Asset<Texture> pinned;
    std::atomic<bool> done = false;
    std::jthread other([&] {
        const Handle<Texture> a = level.load<Texture>("a").value();
        pinned = a.pin().value();
        level.release(a).value();
        done = true;
    });
    while (!done) {
        store->update();
    }
    settle();
    EXPECT_THAT(steps(), ElementsAre("finish a"));
    other = std::jthread([&] { pinned = {}; });
    other.join();
    EXPECT_THAT(steps(), IsEmpty());
    settle();
    EXPECT_THAT(steps(), ElementsAre("destroy a"));
}

TEST_F(Opaque, AnUpdateStopsAtItsBudgetButAlwaysDoesOneStep) {
    start({{"1.doc", "1"}, {"2.doc", "2"}, {"3.doc", "3"}});
    Batch batch = level.batch();
    batch.add<Texture>("1").add<Texture>("2").add<Texture>("3");
    while (store->update(std::chrono::microseconds(1)).busy) {
        EXPECT_LE(steps().size(), 1U);
    }
    EXPECT_TRUE(succeeds(batch.wait()));
}

TEST_F(Opaque, AFailureInEitherStepHoldsNothing) {
    start({{"huge.doc", "huge"}, {"thrower.doc", ""}});
    EXPECT_TRUE(fails_with(level.load<Texture>("huge"), "gpu", {"huge", "too large"}));
    EXPECT_TRUE(fails_with(level.load<Texture>("gone"), "missing-file", {"'gone'"}));
    EXPECT_TRUE(fails_with(level.load<Texture>("thrower"), "loader", {"thrown"}));
    settle();
    EXPECT_THAT(steps(), ElementsAre("finish huge", "destroy huge"));
    EXPECT_EQ(held(host, "test.texture").held_assets, 0U);
}

TEST_F(Opaque, AnObjectWhosePreparingFailedIsStillDestroyedOnTheUpdateThread) {
    start({});
    level.batch().add<Texture>("doomed");
    settle();
    EXPECT_THAT(steps(), ElementsAre("destroy doomed"));
}

TEST_F(Opaque, ItReloadsWithWhatItsLoaderRead) {
    start({{"a.doc", "old"}, {"a.wav", ""}});
    const Handle<Texture> a = level.load<Texture>("a").value();
    save("a.wav", "of no concern");
    save("a.ogg", "nor this");
    EXPECT_THAT(settle(), IsEmpty());
    save("a.doc", "new");
    EXPECT_THAT(settle(), ElementsAre("reloaded a"));
    content.mount(temp.zip("mod.zip", {{"a.alt", "mod"}})).value();
    settle();
    EXPECT_EQ(a->uploaded, "mod");
    level = {};
    store.reset();
    EXPECT_THAT(steps(), ElementsAre("finish old", "finish new", "destroy old", "finish mod", "destroy new",
                                     "destroy mod"));
}

TEST_F(Opaque, AnObjectMadeElsewhereCanBeAdopted) {
    start({});
    const auto alive = std::make_shared<int>();
    const Handle<Texture> target =
        level
            .adopt("render target",
                   make_asset(host, "target", Texture{.uploaded = "drawn", .on_destroy = alive}).value())
            .value();
    EXPECT_EQ(target->uploaded, "drawn");
    level.dispose();
    EXPECT_EQ(alive.use_count(), 2);
    settle();
    EXPECT_EQ(alive.use_count(), 1);
    EXPECT_THAT(steps(), IsEmpty());
}

} // namespace
} // namespace larder::test
