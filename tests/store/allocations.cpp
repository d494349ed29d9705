// A program of its own, since it replaces the allocator to count.
#include "store/fixture.hpp"

#include <cstdlib>

namespace {
thread_local std::size_t allocations = 0;
} // namespace

void* operator new(std::size_t size) {
    ++allocations;
    void* memory = std::malloc(size);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace larder::test {
namespace {

using Allocating = StoreTest;

TEST_F(Allocating, AskingForWhatIsLoadedReadingItAndAnIdleUpdateAllocateNothing) {
    const std::string id = "a/folder/with/a/long/name/hero";
    const std::string path = id + ".doc";
    const LoadOptions part = {.label = "p", .settings = R"({"tone": {"loud": true}})"};
    start({{path, "hero needs:/other part:p"}, {"other.doc", ""}});
    const Scope sibling = store->scope("sibling");
    const auto ask = [&] {
        const Handle<Doc> hero = level.load<Doc>(id).value();
        return hero->text.size > 0 && hero.pin() && hero.follow<Doc>(hero->references[0]) &&
               level.load<Doc>(path) && sibling.take<Doc>(id) && level.load<Doc>(id, part);
    };
    const std::size_t at_start = allocations;
    ASSERT_TRUE(ask());
    ASSERT_GT(allocations, at_start + 10) << "the library's allocations are being counted";
    settle();

    const std::size_t before = allocations;
    const bool answered = ask() && !store->update().busy;
    EXPECT_EQ(allocations - before, 0U);
    EXPECT_TRUE(answered);
}

} // namespace
} // namespace larder::test
