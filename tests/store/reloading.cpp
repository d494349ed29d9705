// New versions of files, mods and plugins.
#include "registry/markers.hpp"
#include "store/fixture.hpp"
#include "support/portable.hpp"

namespace larder::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

using Reloading = StoreTest;

TEST_F(Reloading, TheHandleStaysAndTheNewVersionAppearsOnlyInUpdate) {
    start({{"a.doc", "old"}, {"b.doc", ""}, {"untouched.doc", ""}});
    const Handle<Doc> a = level.load<Doc>("a").value();
    const Handle<Doc> twin = level.load<Doc>("a.doc").value();
    ASSERT_TRUE(level.load<Doc>("untouched"));
    const Asset<Doc> pinned = a.pin().value();
    gate.decoded();
    save("a.doc", "new");
    ASSERT_TRUE(level.load<Doc>("b")); // which notices the change
    gate.await("a.doc");
    EXPECT_EQ(text(a), "old");
    EXPECT_THAT(settle(), ElementsAre("reloaded a", "reloaded a.doc"));
    EXPECT_EQ(text(a), "new");
    EXPECT_EQ(a.get(), twin.get());
    EXPECT_EQ(view(pinned->text), "old");
    EXPECT_THAT(gate.decoded(), UnorderedElementsAre("a.doc", "b.doc"));
}

TEST_F(Reloading, EveryRecordedInputCountsAMissingOneToo) {
    start({{"ui/a.doc", "a quotes:side.txt lists:frames"}}, no_threads);
    const Handle<Doc> a = level.load<Doc>("ui/a").value();
    const auto after = [&](const std::string& path, std::string_view contents) {
        save(path, contents);
        return settle().size() == 1 ? text(a) : "no reload";
    };
    EXPECT_EQ(after("ui/side.txt", "b"), "ab0");
    EXPECT_EQ(after("ui/side.txt", "c"), "ac0");
    EXPECT_EQ(after("ui/frames/1", ""), "ac1");
    EXPECT_EQ(after("ui/frames/1", "not read"), "no reload");
    EXPECT_EQ(after("_folder.meta", R"({"tone": {"loud": true}})"), "a!c!1");
    EXPECT_EQ(after("ui/a.doc.META", R"({"tone": {}})"), "ac1");
    EXPECT_EQ(after("_folder.meta", "{}"), "no reload");
}

TEST_F(Reloading, ThoseThatReferToItAreToldAndNotDecodedAgain) {
    start({{"top.doc", "needs:left needs:right"},
           {"left.doc", "needs:leaf"},
           {"right.doc", "needs:leaf"},
           {"leaf.doc", ""}});
    ASSERT_TRUE(level.load<Doc>("top"));
    gate.decoded();
    save("leaf.doc", "new");
    EXPECT_THAT(settle(), ElementsAre("reloaded leaf", "told left", "told right", "told top"));
    EXPECT_THAT(gate.decoded(), ElementsAre("leaf.doc"));
}

TEST_F(Reloading, ANewVersionHoldsItsOwnReferencesAndParts) {
    start({{"a.doc", "1 needs:b part:kept part:dropped"}, {"b.doc", ""}, {"c.doc", "c"}});
    const Handle<Doc> a = level.load<Doc>("a").value();
    const Handle<Doc> b = a.follow<Doc>(a->references[0]);
    const Handle<Doc> kept = a.follow<Doc>(a->references[1]);
    gate.decoded();
    save("a.doc", "2 needs:c part:kept part:added");
    EXPECT_THAT(settle(), ElementsAre("reloaded a", "reloaded a.doc#kept", "told a"));
    EXPECT_FALSE(b);
    EXPECT_EQ(text(a.follow<Doc>(a->references[0])), "c");
    EXPECT_EQ(text(kept), "2 part");
    EXPECT_EQ(text(a.follow<Doc>(a->references[2])), "2 part");
    EXPECT_THAT(gate.decoded(), UnorderedElementsAre("a.doc", "c.doc"));
}

TEST_F(Reloading, ABrokenSaveKeepsTheOldVersionUntilItsCauseIsMended) {
    start({{"a.doc", "good"}});
    const Handle<Doc> a = level.load<Doc>("a").value();
    save("a.doc", "bad");
    EXPECT_THAT(settle(), ElementsAre("failed a"));
    EXPECT_TRUE(reports(reported, "parse", {"game/a.doc"}));
    save("a.doc", "newer needs:later");
    EXPECT_THAT(settle(), ElementsAre("failed a"));
    EXPECT_EQ(text(a), "good");
    save("later.doc", "");
    EXPECT_THAT(settle(), ElementsAre("reloaded a"));

    fs::remove(temp / "game/a.doc");
    ASSERT_TRUE(content.refresh());
    EXPECT_THAT(settle(), ElementsAre("failed a"));
    EXPECT_EQ(text(a), "newer");
    save("a.alt", "back");
    settle();
    EXPECT_EQ(text(a), "back");
}

TEST_F(Reloading, AnOptionalReferenceThatWasMissingOrBrokenArrives) {
    start({{"a.doc", "wants:b"}});
    const Handle<Doc> a = level.load<Doc>("a").value();
    save("b.doc", "b needs:c");
    settle();
    EXPECT_TRUE(reports(reported, "missing-file", {"warning", "'c'"}));
    save("c.doc", "bad");
    settle();
    save("c.doc", "mended");
    settle();
    EXPECT_EQ(text(a.follow<Doc>(a->references[0])), "b");
}

TEST_F(Reloading, ASaveCannotCloseACycleButCanTurnAReferenceRound) {
    start({{"a.doc", "a needs:b"}, {"b.doc", "b"}});
    const Handle<Doc> a = level.load<Doc>("a").value();
    const Handle<Doc> b = level.load<Doc>("b").value();
    save("b.doc", "b2 needs:a");
    EXPECT_THAT(settle(), ElementsAre("failed b"));
    EXPECT_TRUE(reports(reported, "cycle", {"a -> b -> a"}));
    save("a.doc", "a2");
    settle();
    EXPECT_EQ(text(a) + text(b), "a2b2");
}

TEST_F(Reloading, AChangeDuringADecodeIsNotLost) {
    start({{"a.doc", "old"}, {"b.doc", ""}});
    gate.shut("a.doc");
    Batch batch = level.batch();
    batch.add<Doc>("a");
    gate.await("a.doc");
    save("a.doc", "new");
    ASSERT_TRUE(level.load<Doc>("b"));
    gate.open("a.doc");
    settle();
    EXPECT_EQ(text(batch.result<Doc>(0)), "new");
}

TEST_F(Reloading, AFailureThatWasMendedDuringItsDecodeIsNotHandedOn) {
    start({{"a.doc", "wants:b"}, {"b.doc", "bad"}}, {.threads = 2});
    gate.shut("b.doc");
    Batch batch = level.batch();
    batch.add<Doc>("b");
    gate.await("b.doc");
    save("b.doc", "mended");
    batch.add<Doc>("a");
    gate.await("a.doc");
    gate.open("b.doc");
    ASSERT_TRUE(succeeds(batch.wait()));
    const Handle<Doc> a = batch.result<Doc>(1).value();
    EXPECT_EQ(text(a.follow<Doc>(a->references[0])), "mended");
}

TEST_F(Reloading, AnOptionalReferenceIsNotLostToACycleThroughAnOldVersion) {
    start({{"a.doc", "needs:b"}, {"b.doc", ""}, {"c.doc", "c needs:a"}}, no_threads);
    const Handle<Doc> b = level.load<Doc>("b").value();
    ASSERT_TRUE(level.load<Doc>("a"));
    content.mount(temp.zip("mod.zip", {{"a.doc", ""}, {"b.doc", "wants:c"}})).value();
    settle();
    EXPECT_EQ(text(b.follow<Doc>(b->references[0])), "c");
}

TEST_F(Reloading, APartReloadsAsTheKindThatItsFileWasLoadedAs) {
    ASSERT_TRUE(
        add_format<Doc>(host, {.id = "sniffed", .sniff = [](Bytes) { return true; }, .decode = decode_doc}));
    start({{"a.bin", "1 part:p"}});
    const Handle<Doc> a = level.load<Doc>("a.bin").value();
    save("a.bin", "2 part:p");
    settle();
    EXPECT_EQ(text(a.follow<Doc>(a->references[0])), "2 part");
}

TEST_F(Reloading, AReloadThatAModHasOvertakenDoesNotShowBesideIt) {
    start({{"a.doc", "game"}, {"b.doc", "game"}}, {.threads = 2});
    const Handle<Doc> a = level.load<Doc>("a").value();
    const Handle<Doc> b = level.load<Doc>("b").value();
    gate.decoded();
    gate.shut("a.doc");
    save("a.doc", "saved");
    store->update();
    gate.await("a.doc");
    content.mount(temp.zip("mod.zip", {{"a.doc", "mod"}, {"b.doc", "mod"}})).value();
    store->update();
    gate.await("b.doc");
    gate.open("a.doc");
    while (store->update().events.empty()) {
        std::this_thread::yield();
    }
    EXPECT_EQ(text(a) + text(b), "modmod");
}

TEST_F(Reloading, MountingMovingAndUnmountingReloadJustWhatTheyAffect) {
    start({{"a.doc", "game"}, {"hero.doc", "game"}, {"same.doc", ""}});
    const Handle<Doc> a = level.load<Doc>("a.doc").value();
    const Handle<Doc> hero = level.load<Doc>("hero").value();
    const Handle<Doc> exact = level.load<Doc>("hero.doc").value();
    ASSERT_TRUE(level.load<Doc>("same"));
    const auto texts = [&] { return text(a) + ' ' + text(hero) + ' ' + text(exact); };

    const Layer mod =
        content.mount(temp.zip("mod.zip", {{"a.doc", "mod"}, {"hero.alt", "mod"}, {"same.wav", ""}})).value();
    EXPECT_THAT(settle(), ElementsAre("reloaded a.doc", "reloaded hero"));
    EXPECT_EQ(texts(), "mod mod game");
    ASSERT_TRUE(content.move(mod, 0));
    EXPECT_THAT(settle(), ElementsAre("reloaded a.doc", "reloaded hero"));
    EXPECT_EQ(texts(), "game game game");
    EXPECT_EQ(hero.get(), exact.get());
    ASSERT_TRUE(content.unmount(mod));
    EXPECT_THAT(settle(), IsEmpty());
}

TEST_F(Reloading, AModAppearsInOneUpdate) {
    start({{"quick.doc", "game"}, {"slow.doc", "game"}}, {.threads = 2});
    const Handle<Doc> quick = level.load<Doc>("quick").value();
    ASSERT_TRUE(level.load<Doc>("slow"));
    gate.decoded();
    gate.shut("slow.doc");
    content.mount(temp.zip("mod.zip", {{"quick.doc", "mod"}, {"slow.doc", "mod"}})).value();
    store->update();
    gate.await("quick.doc");
    for (int frame = 0; frame < 20; ++frame, std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
        EXPECT_THAT(store->update().events, IsEmpty());
    }
    gate.open("slow.doc");
    EXPECT_EQ(settle().size(), 2U);
    EXPECT_EQ(text(quick), "mod");
}

TEST_F(Reloading, WithWatchingOnEachWayOfSavingIsOneReload) {
    start({{"a.doc", "first quotes:new/deep/side"}});
    const Layer zipped = content.mount(temp.zip("mod.zip", {{"b.doc", "first"}})).value();
    ASSERT_TRUE(succeeds(content.watch(true)));
    const Handle<Doc> a = level.load<Doc>("a").value();
    const Handle<Doc> b = level.load<Doc>("b").value();
    const auto next_events = [&] {
        std::multiset<std::string> events;
        for (; events.empty(); std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
            events = settle();
        }
        return events;
    };

    temp.file("game/new/deep/side", "+");
    EXPECT_THAT(next_events(), ElementsAre("reloaded a"));
    EXPECT_EQ(text(a), "first+");
    fs::rename(temp.file("game/a.doc~", "renamed"), temp / "game/a.doc");
    EXPECT_THAT(next_events(), ElementsAre("reloaded a"));
    EXPECT_EQ(text(a), "renamed");
    replace_open_file(temp.zip("next.zip", {{"b.doc", "replaced"}}), temp / "mod.zip", temp);
    EXPECT_THAT(next_events(), ElementsAre("reloaded b"));
    EXPECT_EQ(text(b), "replaced");
    ASSERT_TRUE(content.unmount(zipped));
    EXPECT_THAT(next_events(), ElementsAre("failed b"));
}

TEST_F(Reloading, ARebuiltPluginDecodesItsAssetsAgainUnlessItsLayoutChanged) {
    const auto build = [&](const std::string& variant) {
        fs::path library = temp / "plugins/first" LARDER_MODULE_SUFFIX;
        replace_open_file(temp.file("plugins/linking", read_file(marker(variant))), library, temp);
        return library;
    };
    ASSERT_TRUE(succeeds(host.load_plugins({build("first"), marker("addon")})));
    start({{"a.mark", ""}, {"other.doc", ""}});
    const Handle<Marker> a = level.load<Marker>("a").value();
    ASSERT_TRUE(level.load<Doc>("other"));

    build("first_rebuilt");
    ASSERT_TRUE(succeeds(host.reload_plugin("first")));
    EXPECT_THAT(settle(), ElementsAre("reloaded a"));
    EXPECT_EQ(view(a->by), "rebuilt");

    ASSERT_TRUE(host.remove_plugin("addon"));
    settle();
    build("first_reshaped");
    EXPECT_TRUE(fails_with(host.reload_plugin("first"), "conflict", {"test.marker", "field 'size'"}));
    build("rival");
    EXPECT_TRUE(fails_with(host.reload_plugin("first"), "bad-plugin", {"'rival'"}));
    EXPECT_TRUE(fails_with(host.reload_plugin("docs"), "unsupported"));
    EXPECT_THAT(settle(), IsEmpty());
    EXPECT_EQ(view(a->by), "rebuilt");
    const int mapped_copies = on_windows ? 3 : 0;
    EXPECT_EQ(std::distance(fs::directory_iterator(temp / "plugins"), {}), 1 + mapped_copies)
        << "no copy is left behind that could be removed";
}

} // namespace
} // namespace larder::test
