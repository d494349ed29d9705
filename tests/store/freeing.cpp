// What the store's own threads free, which may be a plugin or the store itself.
#include "store/fixture.hpp"

namespace larder::test {
namespace {

class Freeing : public StoreTest {
protected:
    Freeing() { start({{"slow.doc", ""}, {"next.doc", ""}, {"other.doc", ""}}, {.threads = 1}); }

    void add_owner(auto owned) {
        add(host, "owner", [&](sdk::Registrar& r) { r.own(std::move(owned)); }).value();
        gate.shut("slow.doc");
    }

    /// Removes that plugin while the worker decodes the slow file, so that it shuts down on the worker.
    void leave_the_owner_to_the_worker() {
        gate.await("slow.doc");
        host.remove_plugin("owner").value();
        level.load<Doc>("other").value(); // which notices the change
    }

    /// The owner has the only scope left, and with it the store.
    void let_the_worker_destroy_the_store(const std::vector<std::string>& paths) {
        Scope owned = store->scope("the plugin's");
        std::optional<Batch> batch = owned.batch();
        add_owner(std::move(owned));
        std::ranges::for_each(paths, [&](const std::string& path) { batch->add<Doc>(path); });
        leave_the_owner_to_the_worker();

        const larder_file_list witness{
            .struct_size = sizeof witness,
            .self = &gate,
            .open = [](auto...) -> larder_status { return LARDER_NOT_FOUND; },
            .close = [](void* self) { static_cast<Gate*>(self)->pass("the store's content"); }};
        content.mount(Source::from_list(host, witness, {.name = "witness"}).value()).value();
        batch.reset();
        owned = {}; // even an emptied scope keeps its store
        level = {};
        store.reset();
        content = Content::create(host).value();
        EXPECT_THAT(gate.decoded(), testing::ElementsAre("slow.doc", "other.doc"));
        gate.open("slow.doc");
        gate.await("the store's content");
    }
};

TEST_F(Freeing, UpdateIsBusyUntilAWorkerHasFreedWhatItLetGoOf) {
    add_owner(std::shared_ptr<void>(nullptr, [this](void*) { gate.pass("shutdown"); }));
    gate.shut("shutdown");
    Batch batch = level.batch();
    batch.add<Doc>("slow");
    leave_the_owner_to_the_worker();
    gate.open("slow.doc");
    gate.await("shutdown");
    EXPECT_TRUE(batch.progress().done());
    EXPECT_TRUE(store->update().busy);
    gate.open("shutdown");
    settle();
}

TEST_F(Freeing, APluginMayUseTheStoreAsItShutsDownOnAWorker) {
    add_owner(store->scope("the plugin's"));
    Batch batch = level.batch();
    batch.add<Doc>("slow");
    leave_the_owner_to_the_worker();
    EXPECT_EQ(store->usage().size(), 2U);
    gate.open("slow.doc");
    ASSERT_TRUE(batch.wait());
    settle();
    EXPECT_EQ(store->usage().size(), 1U);
}

TEST_F(Freeing, AWorkerMayDestroyTheStoreAfterItsLastDecode) {
    let_the_worker_destroy_the_store({"slow"});
}

TEST_F(Freeing, AWorkerMayDestroyTheStoreBetweenTwoDecodes) {
    let_the_worker_destroy_the_store({"slow", "next"});
}

} // namespace
} // namespace larder::test
