#include "limits/descriptors.hpp"
#include "support/formats.hpp"

#include <malloc.h>

#include <thread>

namespace larder::test {
namespace {

std::size_t bytes_in_use() {
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

class Soak : public FormatTest {
protected:
    /// Each cycle loads a file from a zip, reloads it from a mod's folder, and releases it.
    void run(int cycles, const StoreOptions& options) {
        const Content content = mounted(host, {temp.zip("game.zip", {{"a.txt", "game"}})});
        const Source mod = Source::open(host, temp.folder("mod", {{"a.txt", "mod"}})).value();
        const Store store = Store::create(content, options).value();
        const auto cycle = [&] {
            const Scope level = store.scope("level");
            const Handle<Text> text = level.load<Text>("a").value();
            const bool loaded = view(text->text) == "game";
            const Layer layer = content.mount(mod).value();
            while (store.update().busy) {
                std::this_thread::yield();
            }
            const bool reloaded = view(text->text) == "mod";
            return loaded && reloaded && level.release(text) && content.unmount(layer);
        };
        for (int warming = 0; warming < 100; ++warming) {
            ASSERT_TRUE(cycle());
        }
        const std::size_t bytes = bytes_in_use();
        const std::ptrdiff_t descriptors = open_descriptors();
        for (int i = 0; i < cycles; ++i) {
            ASSERT_TRUE(cycle()) << "cycle " << i;
        }
        // The allocator's caches count as in use, and a worker may still be tidying up.
        EXPECT_LT(bytes_in_use(), bytes + 65'536);
        EXPECT_EQ(open_descriptors(), descriptors);
    }
};

TEST_F(Soak, AHundredThousandCyclesLeaveMemoryAndDescriptorsFlat) {
    run(100'000, {.flags = LARDER_STORE_NO_THREADS});
}

TEST_F(Soak, SoDoCyclesWithWorkers) {
    run(5000, {.threads = 2});
}

} // namespace
} // namespace larder::test
