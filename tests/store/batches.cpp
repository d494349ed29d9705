// Loading in the background.
#include "store/fixture.hpp"

namespace larder::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using Batches = StoreTest;

// An engine's job system that runs nothing until it is told to.
struct Jobs {
    StoreOptions options() {
        const auto submit = [](void* self, void (*function)(void*), void* job) {
            static_cast<Jobs*>(self)->queued.emplace_back(function, job);
        };
        return {.threads = 2, .submit = submit, .self = this};
    }

    void run() {
        while (!queued.empty()) {
            const auto [function, job] = queued.back();
            queued.pop_back();
            function(job);
        }
    }

    std::vector<std::pair<void (*)(void*), void*>> queued;
};

TEST_F(Batches, EveryFileGetsAResultAndOneBadFileHoldsNothingUp) {
    start(
        {{"l/1.doc", "one"}, {"l/2.doc", "bad"}, {"l/deep/3.doc", "three needs:/l/1"}, {"l/skipped.txt", ""}});
    Batch batch = level.batch();
    batch.add_folder<Doc>("l").add<Doc>("gone").add("../out").add("l/1", {.kind = "nothing"});
    while (!batch.progress().done()) { // the store's own threads do it all
        std::this_thread::yield();
    }
    EXPECT_EQ(batch.progress().total, 6U);
    EXPECT_EQ(batch.progress().failed, 4U);
    EXPECT_EQ(text(batch.result<Doc>(0)), "one");
    EXPECT_TRUE(fails_with(batch.result(1), "parse", {"game/l/2.doc"}));
    EXPECT_EQ(batch.path(2), "l/deep/3.doc");
    EXPECT_EQ(text(batch.result<Doc>(2)), "three");
    EXPECT_TRUE(fails_with(batch.result(3), "missing-file"));
    EXPECT_TRUE(fails_with(batch.result(4), "outside-root"));
    EXPECT_TRUE(fails_with(batch.result(5), "unknown-name"));
    EXPECT_EQ(batch.result(6).status(), LARDER_INVALID_ARGUMENT);
    EXPECT_TRUE(fails_with(batch.wait(), "parse"));
    EXPECT_TRUE(fails_with(level.batch().add_folder<Doc>("nowhere").wait(), "missing-file"));
}

TEST_F(Batches, WithoutThreadsUpdateDoesTheWorkByPriority) {
    start({{"low.doc", ""},
           {"high.doc", "needs:its"},
           {"its.doc", ""},
           {"next.doc", ""},
           {"now.doc", ""},
           {"promoted.doc", ""}},
          no_threads);
    Batch low = level.batch(-1);
    Batch high = level.batch(1);
    low.add<Doc>("low").add<Doc>("promoted");
    high.add<Doc>("high").add<Doc>("next");
    ASSERT_TRUE(level.load<Doc>("now"));
    ASSERT_TRUE(level.load<Doc>("promoted"));
    EXPECT_THAT(gate.decoded(), ElementsAre("now.doc", "promoted.doc"))
        << "a blocking load does only its own work";
    EXPECT_EQ(high.result(0).status(), LARDER_PENDING);
    EXPECT_FLOAT_EQ(low.progress().fraction(), 0.5F);
    settle();
    EXPECT_THAT(gate.decoded(), ElementsAre("high.doc", "its.doc", "next.doc", "low.doc"));
    EXPECT_TRUE(low.progress().done() && high.progress().done());
}

TEST_F(Batches, TheEnginesJobSystemCanDoTheWorkEvenLate) {
    Jobs jobs;
    start({{"a.doc", "needs:b"}, {"b.doc", ""}, {"c.doc", ""}}, jobs.options());
    Batch batch = level.batch();
    batch.add<Doc>("a");
    store->update();
    EXPECT_TRUE(gate.decoded().empty());
    jobs.run();
    EXPECT_TRUE(succeeds(batch.result(0)));

    batch.add<Doc>("c");
    level = {};
    store.reset();
    jobs.run();
    EXPECT_EQ(batch.result(1).status(), LARDER_DISPOSED);
    EXPECT_THAT(gate.decoded(), ElementsAre("a.doc", "b.doc"));
}

TEST_F(Batches, ManyRequestsForOneFileDecodeItOnce) {
    start({{"a.doc", "a part:p"}}, {.threads = 4});
    gate.shut("a.doc");
    Batch batch = level.batch();
    batch.add<Doc>("a").add<Doc>("a.doc").add("a").add<Doc>("a");
    gate.await("a.doc");
    {
        const std::jthread blocked([&] { EXPECT_EQ(text(level.load<Doc>("a", {.label = "p"})), "a part"); });
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        gate.open("a.doc");
    }
    ASSERT_TRUE(succeeds(batch.wait()));
    EXPECT_EQ(batch.result(0).value().get(), batch.result(1).value().get());
    EXPECT_THAT(gate.decoded(), ElementsAre("a.doc"));
}

TEST_F(Batches, CancellingEndsItAtOnceAndSparesWhatOthersWant) {
    start({{"done.doc", "done"}, {"slow.doc", ""}, {"unwanted.doc", ""}, {"wanted.doc", "wanted"}},
          {.threads = 1});
    gate.shut("slow.doc");
    Batch batch = level.batch(1);
    Batch other = level.batch();
    batch.add<Doc>("done").add<Doc>("slow").add<Doc>("unwanted").add<Doc>("wanted");
    other.add<Doc>("wanted");
    gate.await("slow.doc");
    batch.cancel();
    EXPECT_TRUE(fails_with(batch.wait(), "cancelled", {"slow"}));
    EXPECT_EQ(batch.result(2).status(), LARDER_CANCELLED);
    EXPECT_EQ(text(batch.result<Doc>(0)), "done");
    gate.open("slow.doc");
    EXPECT_TRUE(succeeds(other.wait()));
    EXPECT_THAT(gate.decoded(), ElementsAre("done.doc", "slow.doc", "wanted.doc"));
    EXPECT_EQ(level.holdings()->size(), 2U);
}

TEST_F(Batches, ADecodeThatNobodyWantsAnyMoreIsToldToStop) {
    ASSERT_TRUE(
        add_format<Note>(host, {.id = "endless", .extensions = {"x"}, .decode = [&](sdk::DecodeCx& cx, Note&) {
                                    for (gate.pass("endless"); true; std::this_thread::yield()) {
                                        cx.stop_if_cancelled();
                                    }
                                }}));
    start({{"f.x", ""}});
    Batch batch = level.batch();
    batch.add<Note>("f");
    gate.await("endless");
    level.dispose();
    EXPECT_TRUE(fails_with(batch.wait(), "disposed-scope", {"'level'"}));
}

TEST_F(Batches, ADroppedBatchGoesOnLoading) {
    start({{"a.doc", "a"}});
    level.batch().add<Doc>("a");
    settle();
    EXPECT_EQ(text(level.take<Doc>("a")), "a");
}

TEST_F(Batches, ADecoderThatWaitsForTheStoreIsRefusedRatherThanDeadlocked) {
    ASSERT_TRUE(add_format<Note>(
        host, {.id = "greedy", .extensions = {"x"}, .decode = [&](sdk::DecodeCx&, Note&) {
                   EXPECT_TRUE(fails_with(level.load<Note>("f"), "unsupported", {"make a reference"}));
               }}));
    start({{"f.x", ""}});
    EXPECT_TRUE(succeeds(level.load<Note>("f")));
}

TEST_F(Batches, ATraceRecordsEachDecode) {
    start({{"a\".doc", "a"}, {"b.doc", "bad"}, {"before.doc", ""}});
    ASSERT_TRUE(level.load<Doc>("before"));
    ASSERT_TRUE(host.start_trace());
    ASSERT_FALSE(level.batch().add<Doc>("a\"").add<Doc>("b").wait());
    const Blob trace = host.stop_trace().value();
    EXPECT_TRUE(succeeds(decode_bytes<Json>(Host::create().value(), "trace.json", trace.bytes())));
    EXPECT_THAT(trace.text(), HasSubstr(R"("name":"game/a\".doc","args":{"kind":"test.doc","ok":true)"));
    EXPECT_THAT(trace.text(), HasSubstr(R"("name":"game/b.doc","args":{"kind":"test.doc","ok":false)"));
    EXPECT_THAT(trace.text(), testing::Not(HasSubstr("before")));
}

} // namespace
} // namespace larder::test
