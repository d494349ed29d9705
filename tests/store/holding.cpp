// Keys, handles, scopes and references.
#include "store/fixture.hpp"

namespace larder::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

using Holding = StoreTest;

TEST_F(Holding, EqualKeysAndAnIdWithItsFileShareOneObject) {
    start({{"ui/a.doc", "a"}, {"b.v2.doc", "b"}});
    const Handle<Doc> by_id = level.load<Doc>("ui/a").value();
    EXPECT_EQ(level.load<Doc>("/ui\\./a").value(), by_id);
    EXPECT_EQ(level.load<Doc>("ui/a.doc").value().get(), by_id.get());
    EXPECT_EQ(level.load("ui/a").value().get(), by_id.get());
    EXPECT_EQ(level.load("ui/a", {.kind = "test.doc"}).value(), by_id);
    EXPECT_EQ(level.load<Doc>("b.v2.doc").value().get(), level.load<Doc>("b.v2").value().get());
    EXPECT_THAT(gate.decoded(), UnorderedElementsAre("ui/a.doc", "b.v2.doc"));
    EXPECT_EQ(store->usage()[0].assets, 2U);
    EXPECT_EQ(store->usage()[0].bytes, held(host, "test.doc").held_bytes);
}

TEST_F(Holding, ContentThatIgnoresCaseSharesAcrossSpellings) {
    content = Content::create(host, {.ignore_case = true}).value();
    start({{"Hero.DOC", "old"}});
    const Handle<Doc> hero = level.load<Doc>("HERO").value();
    EXPECT_EQ(level.load<Doc>("hero.doc").value().get(), hero.get());
    save("Hero.DOC", "new");
    settle();
    EXPECT_EQ(text(hero), "new");
    EXPECT_EQ(gate.decoded().size(), 2U);
}

TEST_F(Holding, SettingsAndLabelsArePartOfTheKey) {
    start({{"a#1.doc", "a part:p#2"}});
    const Handle<Doc> quiet = level.load<Doc>("a#1").value();
    const Handle<Doc> loud = level.load<Doc>("a#1", {.settings = R"({"tone": {"loud": true}})"}).value();
    EXPECT_EQ(text(quiet.follow<Doc>(quiet->references[0])), "a part");
    EXPECT_EQ(text(loud.follow<Doc>(loud->references[0])), "a! part");
    EXPECT_EQ(text(level.load<Doc>("a#1", {.label = "p#2"})), "a part");
    EXPECT_TRUE(fails_with(level.load<Doc>("a#1", {.label = "other"}), "unknown-name", {"p#2"}));
    EXPECT_EQ(gate.decoded().size(), 2U);
}

TEST_F(Holding, ThePartsOfOneFileShareOneDecode) {
    start({{"a.doc", "a part:1 part:2 part:3"}}, no_threads);
    for (const char* label : {"1", "2", "3"}) {
        EXPECT_EQ(text(level.load<Doc>("a", {.label = label})), "a part");
    }
    EXPECT_THAT(gate.decoded(), ElementsAre("a.doc"));
    EXPECT_EQ(store->usage()[0].bytes, held(host, "test.doc").held_bytes);
}

TEST_F(Holding, HoldingIsASetAndSiblingsShare) {
    start({{"a.doc", "a"}});
    Scope sibling = store->scope("sibling");
    const Handle<Doc> a = level.load<Doc>("a").value();
    ASSERT_TRUE(level.load<Doc>("a"));
    ASSERT_EQ(sibling.load<Doc>("a").value(), a);
    ASSERT_TRUE(level.load<Doc>("a"));
    ASSERT_TRUE(succeeds(level.release(a)));
    EXPECT_TRUE(fails_with(level.release(a), "not-held", {"'level'"}));
    EXPECT_EQ(text(a), "a");
    sibling = {};
    EXPECT_FALSE(a);
    EXPECT_EQ(docs_held(), 0U);
}

TEST_F(Holding, TakingHoldsOnlyWhatIsLoaded) {
    start({{"a.doc", "a"}});
    const Scope other = store->scope("other");
    EXPECT_EQ(other.take<Doc>("a").status(), LARDER_NOT_FOUND);
    ASSERT_TRUE(level.load<Doc>("a"));
    EXPECT_EQ(text(other.take<Doc>("a.doc")), "a");
    EXPECT_EQ(gate.decoded().size(), 1U);
    const auto taken = other.take<Doc>("a");
    level.dispose();
    EXPECT_EQ(text(taken), "a");
}

TEST_F(Holding, EachWrongHandleHasItsOwnError) {
    start({{"a.doc", "a"}, {"b.doc", "b"}});
    const Handle<Doc> a = level.load<Doc>("a").value();
    const Store elsewhere = Store::create(content).value();
    EXPECT_TRUE(fails_with(Handle<Doc>().pin(), "no-handle"));
    EXPECT_TRUE(fails_with(Handle<Doc>(elsewhere.raw(), a.raw()).pin(), "foreign-handle"));
    EXPECT_TRUE(fails_with(a.as<Note>().pin(), "wrong-kind", {"game/a.doc", "test.doc", "test.note"}));
    EXPECT_FALSE(Handle<Doc>() || Handle<Doc>(elsewhere.raw(), a.raw()) || a.as<Note>());

    ASSERT_TRUE(level.release(a));
    ASSERT_EQ(static_cast<std::uint32_t>(level.load<Doc>("b").value().raw().id),
              static_cast<std::uint32_t>(a.raw().id))
        << "its slot is used again";
    EXPECT_FALSE(a);
    EXPECT_TRUE(fails_with(a.pin(), "stale-handle"));
    EXPECT_EQ(level.release(a).status(), LARDER_STALE);
    EXPECT_EQ(level.release(Handle<>()).status(), LARDER_NO_HANDLE);
    EXPECT_EQ(larder_scope_dispose(elsewhere.raw(), level.raw(), nullptr), LARDER_FOREIGN);
}

TEST_F(Holding, DisposingAScopeDisposesItsChildren) {
    start({{"a.doc", "a"}});
    const Scope child = level.child("room");
    const Scope grandchild = child.child("menu");
    const Handle<Doc> a = grandchild.load<Doc>("a").value();
    ASSERT_EQ(store->usage().size(), 3U);
    EXPECT_EQ(store->usage()[2].name, "menu");
    level.dispose();
    const Scope reuser = store->scope("new");
    EXPECT_FALSE(a);
    for (const Scope* scope : {static_cast<const Scope*>(&level), &child, &grandchild}) {
        EXPECT_TRUE(fails_with(scope->load<Doc>("a"), "disposed-scope"));
        EXPECT_TRUE(fails_with(scope->child("late").load<Doc>("a"), "disposed-scope"));
        EXPECT_TRUE(fails_with(scope->batch().add<Doc>("a").wait(), "disposed-scope"));
    }
    EXPECT_TRUE(succeeds(reuser.load<Doc>("a")));
}

TEST_F(Holding, APinOutlivesReleaseAndTheStore) {
    start({{"a.doc", "a"}});
    const Asset<Doc> pinned = level.load<Doc>("a").value().pin().value();
    level = {};
    store.reset();
    EXPECT_EQ(view(pinned->text), "a");
}

TEST_F(Holding, AnAssetHoldsWhatItRefersToSharedWithEveryone) {
    start({{"a.doc", "needs:shared wants:extra names:b"},
           {"b.doc", "needs:shared.doc names:a"},
           {"shared.doc", "shared"},
           {"extra.doc", "extra"}});
    const Handle<Doc> a = level.load<Doc>("a").value();
    const Handle<Doc> shared = a.follow<Doc>(a->references[0]);
    EXPECT_EQ(text(shared), "shared");
    EXPECT_FALSE(a.follow(a->references[2])) << "a lazy reference is only a name";

    std::vector<std::string> listed;
    for (const auto& holding : level.holdings().value()) {
        listed.push_back(holding.kind + ' ' + holding.path + (holding.direct ? " direct" : ""));
        EXPECT_EQ(holding.bytes, holding.handle.pin().value().info().bytes);
    }
    EXPECT_THAT(listed, ElementsAre("test.doc a direct", "test.doc shared", "test.doc extra"));

    const Handle<Doc> b = level.load<Doc>("b").value();
    EXPECT_EQ(b.follow<Doc>(b->references[0]).get(), shared.get());
    ASSERT_TRUE(level.release(a));
    EXPECT_EQ(docs_held(), 2U);
    EXPECT_THAT(gate.decoded(), UnorderedElementsAre("a.doc", "b.doc", "shared.doc", "extra.doc"));
}

TEST_F(Holding, ARequiredReferenceFailsTheAssetAndAnOptionalOneWarns) {
    start({{"a.doc", "needs:fine needs:middle needs:gone"},
           {"middle.doc", "needs:broken"},
           {"broken.doc", "bad"},
           {"fine.doc", ""},
           {"b.doc", "b wants:middle"}});
    const auto a = level.load<Doc>("a");
    EXPECT_TRUE(fails_with(a, "parse", {"game/broken.doc: error"}));
    EXPECT_TRUE(fails_with(a, "dependency", {"game/a.doc: error", "'middle'", "test.doc"}));
    EXPECT_TRUE(fails_with(a, "missing-file", {"game/a.doc: error", "'gone'"}));
    EXPECT_TRUE(level.holdings()->empty());
    settle();
    EXPECT_EQ(docs_held(), 0U);

    const auto b = level.load<Doc>("b");
    EXPECT_TRUE(warns_with(b, "parse", {"game/broken.doc: warning"}));
    EXPECT_FALSE(b.value().follow(b->references[0]));
}

TEST_F(Holding, AFailureIsNotRemembered) {
    start({{"a.doc", "bad"}});
    EXPECT_TRUE(fails_with(level.load<Doc>("a"), "parse", {"game/a.doc"}));
    EXPECT_TRUE(fails_with(level.load<Doc>("b"), "missing-file", {"b: error", "test.doc"}));
    EXPECT_TRUE(fails_with(level.load<Doc>("../b"), "outside-root"));
    EXPECT_TRUE(fails_with(level.load<Note>("a"), "unknown-name", {"test.note"}));
    save("a.doc", "mended");
    save("b.doc", "made");
    EXPECT_EQ(text(level.load<Doc>("a")), "mended");
    EXPECT_EQ(text(level.load<Doc>("b")), "made");
}

TEST_F(Holding, ACycleIsAnErrorThatNamesTheChain) {
    start({{"a.doc", "needs:b.doc"},
           {"b.doc", "needs:c.doc"},
           {"c.doc", "wants:a.doc"},
           {"self.doc", "needs:self"}});
    EXPECT_TRUE(fails_with(level.load<Doc>("a.doc"), "cycle", {"a.doc -> b.doc -> c.doc -> a.doc"}));
    EXPECT_TRUE(fails_with(level.load<Doc>("self.doc"), "cycle", {"self -> self"}));
    settle();
    EXPECT_EQ(docs_held(), 0U);

    const auto checked = check(content, [](const Outcome<>& /*outcome*/) {});
    EXPECT_TRUE(fails_with(checked, "cycle", {"game/c.doc", "a.doc -> b.doc -> c.doc -> a.doc"}));
    EXPECT_EQ(checked.problems().size(), 2U);
}

TEST_F(Holding, TwoThreadsThatEnterACycleFromBothEndsBothFail) {
    start({{"a.doc", "needs:b"}, {"b.doc", "needs:a"}}, no_threads);
    gate.shut("a.doc");
    gate.shut("b.doc");
    const auto enter = [&](const char* name) { EXPECT_TRUE(fails_with(level.load<Doc>(name), "cycle")); };
    const std::jthread one(enter, "a");
    const std::jthread two(enter, "b");
    gate.await("a.doc");
    gate.await("b.doc");
    gate.open("a.doc");
    gate.open("b.doc");
}

TEST_F(Holding, ALongChainNeedsNoDeepStack) {
    constexpr int length = 5000;
    Files files = {{std::to_string(length) + ".doc", "end"}};
    for (int i = 0; i < length; ++i) {
        files.emplace_back(std::to_string(i) + ".doc", "needs:" + std::to_string(i + 1));
    }
    start({}, no_threads);
    content.mount(temp.zip("chain.zip", files)).value();
    const Layer spoiler = content.mount(temp.zip("spoiler.zip", {{files[0].first, "bad"}})).value();
    EXPECT_TRUE(fails_with(level.load<Doc>("0"), "parse", {"spoiler.zip"}));
    content.unmount(spoiler).value();
    ASSERT_TRUE(succeeds(level.load<Doc>("0")));
    EXPECT_EQ(docs_held(), length + 1U);
}

TEST_F(Holding, AnAdoptedAssetHoldsItsReferencesAndNeverReloads) {
    start({{"made.doc", "file"}, {"b.doc", "b"}});
    const Asset<Doc> made = decode_bytes<Doc>(host, "made.doc", bytes_of("made needs:b")).value();
    const Handle<Doc> adopted = level.adopt("made.doc", made).value();
    EXPECT_EQ(level.load<Doc>("made.doc").value(), adopted);
    EXPECT_EQ(text(adopted.follow<Doc>(adopted->references[0])), "b");
    EXPECT_TRUE(fails_with(level.adopt("made.doc", made), "duplicate"));
    save("made.doc", "saved");
    EXPECT_TRUE(settle().empty());
    EXPECT_EQ(adopted.get(), made.get());
}

} // namespace
} // namespace larder::test
