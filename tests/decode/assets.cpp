// An asset's memory, what the host proves of it, and turning it into JSON or a file.
#include "decode/fixture.hpp"

#include <cstring>
#include <map>
#include <random>

namespace larder::test {
namespace {

enum class Mood : std::uint32_t { calm, angry = 5 };
LARDER_DESCRIBE_ENUM(Mood, "mood", calm, angry)

struct Leaf {
    larder_str name;
    std::array<float, 2> at;
};
LARDER_DESCRIBE(Leaf, "leaf", name, at)

struct Tree {
    bool alive;
    Mood mood;
    std::int64_t depth;
    std::uint64_t age;
    sdk::Span<Leaf> leaves;
    larder_bytes rings;
    larder_ref seed;
};
LARDER_DESCRIBE(Tree, "test.tree", alive, mood, depth, age, leaves, rings, seed)

void grow(sdk::DecodeCx& cx, Tree& tree) {
    const std::array leaves = {Leaf{cx.keep("a\"\n"), {0.1F, INFINITY}}, Leaf{}};
    tree = {true,
            Mood::angry,
            INT64_MIN,
            UINT64_MAX,
            cx.keep(leaves),
            cx.keep(cx.bytes()),
            cx.refer<Note>("seed", {.need = LARDER_NEED_LAZY})};
}

// Tracks every allocation, and refuses those after the first `allowed`.
struct Heap {
    larder_allocator allocator() {
        const auto allocate = [](void* self, std::uint64_t size, std::uint64_t alignment) -> void* {
            auto& heap = *static_cast<Heap*>(self);
            void* memory = heap.allowed-- > 0 ? ::operator new(size, std::align_val_t{alignment}) : nullptr;
            return memory != nullptr ? heap.live.emplace(memory, size).first->first : nullptr;
        };
        const auto free = [](void* self, void* memory, std::uint64_t size, std::uint64_t alignment) {
            EXPECT_EQ(static_cast<Heap*>(self)->live.extract(memory).mapped(), size);
            ::operator delete(memory, std::align_val_t{alignment});
        };
        return {.self = this, .allocate = allocate, .free = free};
    }

    std::uint64_t bytes() const {
        std::uint64_t total = 0;
        for (const auto& [memory, size] : live) {
            total += size;
        }
        return total;
    }

    std::map<void*, std::uint64_t> live;
    int allowed = INT_MAX;
};

class Assets : public DecodeTest {
protected:
    Result<Asset<Tree>> tree(std::string_view contents = "abcd") const {
        return decode_bytes<Tree>(host, "f.x", bytes_of(contents));
    }
};

TEST_F(Assets, AnyKindPrintsAsJson) {
    decoder<Tree>(grow);
    EXPECT_EQ(
        tree().value().json(3)->text(),
        R"({"alive":true,"mood":"angry","depth":-9223372036854775808,"age":18446744073709551615,)"
        R"("leaves":[{"name":"a\"\n","at":[0.1,null]},{"name":"","at":[0,0]}],"rings":{"count":4,"first":[97,98,99]},)"
        R"("seed":{"kind":"test.note","path":"seed","label":"","need":"lazy"}})");
}

TEST_F(Assets, AnUnsoundResultNeverReachesTheEngine) {
    const auto spoiled = [&](const sdk::Decode<Tree>& spoil) {
        host = bare_host();
        decoder<Tree>([&](sdk::DecodeCx& cx, Tree& out) { grow(cx, out), spoil(cx, out); });
        return tree();
    };
    EXPECT_TRUE(fails_with(spoiled([](auto& cx, Tree& t) { t.rings.data = cx.bytes().data(); }), "bad-asset",
                           {"'rings' points outside"}));
    EXPECT_TRUE(fails_with(
        spoiled([](auto& cx, Tree& t) { t.rings.data = cx.template scratch<std::uint8_t>(4).data(); }),
        "bad-asset"));
    EXPECT_TRUE(fails_with(spoiled([](auto&, Tree& t) { t.leaves.count = UINT64_MAX / 8; }), "bad-asset",
                           {"'leaves'"}));
    EXPECT_TRUE(
        fails_with(spoiled([](auto&, Tree& t) { t.seed.path = str("static"); }), "bad-asset", {"'seed'"}));
    EXPECT_TRUE(
        fails_with(spoiled([](auto& cx, Tree& t) { t.seed.path = cx.keep("\xFF"); }), "bad-asset", {"UTF-8"}));
    EXPECT_TRUE(fails_with(spoiled([](auto&, Tree& t) { t.mood = Mood{1}; }), "bad-asset", {"'mood'"}));
    EXPECT_TRUE(
        fails_with(spoiled([](auto&, Tree& t) { std::memset(&t.alive, 2, 1); }), "bad-asset", {"'alive'"}));
    EXPECT_TRUE(fails_with(spoiled([](auto& cx, Tree&) { cx.template add_part<Tree>("p").rings.count = 1; }),
                           "bad-asset", {"'rings'"}));
    EXPECT_TRUE(fails_with(
        spoiled([](auto& cx, Tree&) { cx.template add_part<Tree>("p"), cx.template add_part<Tree>("p"); }),
        "duplicate"));
    EXPECT_TRUE(succeeds(spoiled([](auto&, Tree&) {})));
}

TEST_F(Assets, TheKindChecksAndAdjustsWhatAnyFormatMakes) {
    decoder<Tree>(grow);
    const auto validate = [](const Tree& made, const sdk::Reporter& reporter) {
        if (made.rings.count == 0) {
            reporter.error("bad-asset", "no rings");
        }
    };
    ASSERT_TRUE(add(host, "p", [&](sdk::Registrar& r) {
        r.kind<Tree>({.validate = validate,
                      .adjust = [](sdk::DecodeCx&, Tree& made) { made.age = made.rings.data[0]; }});
    }));
    EXPECT_TRUE(fails_with(tree(""), "bad-asset", {"f.x", "no rings"}));
    EXPECT_EQ(tree("A")->age, 65U);
}

TEST_F(Assets, WhatAdjustingReplacesIsFreed) {
    decoder<Tree>(grow);
    const auto keep_last_ring = [](sdk::DecodeCx& cx, Tree& made) {
        made.rings = cx.keep(view(made.rings).last(1));
    };
    const std::string before(tree("z").value().json()->text());
    host = bare_host();
    decoder<Tree>(grow);
    ASSERT_TRUE(add(host, "p", [&](sdk::Registrar& r) { r.kind<Tree>({.adjust = keep_last_ring}); }));
    const auto pruned = tree(std::string(100000, 'x') + 'z').value();
    EXPECT_LT(pruned.info().bytes, 2000U);
    EXPECT_EQ(pruned.json()->text(), before);
}

TEST_F(Assets, MemoryComesFromTheEngineAndIsCountedExactly) {
    Heap heap;
    host = bare_host({.allocator = heap.allocator()});
    decoder<Tree>(grow);
    {
        const auto one = tree(std::string(2000, 'x'));
        const auto two = tree(std::string(100000, 'x'));
        EXPECT_EQ(held(host, "test.tree").held_assets, 2U);
        EXPECT_EQ(held(host, "test.tree").held_bytes, heap.bytes());
        EXPECT_EQ(one.value().info().bytes + two.value().info().bytes, heap.bytes());
        EXPECT_EQ(two.value().info().bytes - one.value().info().bytes, 100000U - 2000U);
    }
    EXPECT_EQ(held(host, "test.tree").held_bytes, 0U);
    EXPECT_TRUE(heap.live.empty());
}

TEST_F(Assets, ARefusedAllocationAtAnyPointLeaksNothing) {
    Heap heap;
    host = bare_host({.allocator = heap.allocator()});
    decoder<Tree>(grow);
    int failures = 0;
    for (bool made = false; !made; ++failures) {
        heap.allowed = failures;
        const auto result = tree();
        made = bool(result);
        EXPECT_TRUE(made || (fails_with(result, "out-of-memory", {"f.x"}) && heap.live.empty()));
    }
    EXPECT_GT(failures, 3);
}

TEST_F(Assets, TooMuchMemoryIsRefusedBeforeItIsAllocated) {
    Heap heap;
    host = bare_host({.limits = {.max_decode_memory = 1U << 20U}, .allocator = heap.allocator()});
    decoder([&](sdk::DecodeCx& cx, Note&) {
        cx.scratch<std::uint8_t>(600000);
        heap.allowed = 0;
        cx.size() == 0 ? cx.allocate<std::uint64_t>(UINT64_MAX / 4) : cx.allocate<std::uint64_t>(75000);
    });
    for (const char* contents : {"", "scratch counts too"}) {
        heap.allowed = INT_MAX;
        EXPECT_TRUE(fails_with(decode_bytes<Note>(host, "f.x", bytes_of(contents)), "too-big",
                               {"1 MiB", "max_decode_memory"}));
        EXPECT_EQ(heap.allowed, 0);
    }
}

TEST_F(Assets, AllocationsAreAlignedZeroedAndApart) {
    decoder([](sdk::DecodeCx& cx, Note&) {
        std::mt19937 random(2);
        std::vector<std::span<std::uint8_t>> all;
        for (int i = 0; i < 2000; ++i) {
            const std::size_t alignment = std::size_t{1} << (random() % 13);
            const auto memory =
                all.emplace_back(cx.allocate<std::uint8_t>(random() % (i % 10 == 0 ? 3000 : 40), 0, alignment));
            ASSERT_EQ(reinterpret_cast<std::uintptr_t>(memory.data()) % alignment, 0U);
            ASSERT_EQ(std::ranges::count(memory, 0), std::ssize(memory));
            std::ranges::fill(memory, static_cast<std::uint8_t>(all.size() | 1U));
        }
        for (std::size_t i = 0; i < all.size(); ++i) {
            ASSERT_EQ(std::ranges::count(all[i], static_cast<std::uint8_t>((i + 1) | 1U)), std::ssize(all[i]));
        }
    });
    EXPECT_TRUE(succeeds(decode_bytes<Note>(host, "f.x", {})));
}

TEST_F(Assets, EncodingGoesByExtensionAndDecodesToAnEqualAsset) {
    auto writable = note_format("writable", {"w"});
    writable.encode = [](sdk::EncodeCx& cx, const Note& note) {
        cx.write(view(note.text).substr(0, 2)), cx.write(view(note.text).substr(2));
    };
    ASSERT_TRUE(add_format(host, writable));
    ASSERT_TRUE(add_format(host, note_format("readable", {"r"})));
    const Asset<Note> note = decode_bytes<Note>(host, "in.r", bytes_of("hello")).value();
    EXPECT_EQ(text(decode_bytes<Note>(host, "out.w", encode(host, note, "out.W")->bytes())), "hello");
    EXPECT_EQ(encode(host, Note{str("engine's own")}, "out.w")->text(), "engine's own");
    EXPECT_TRUE(fails_with(encode(host, note, "out.r"), "no-format", {"out.r:", "'.r'", "written as: w"}));
}

} // namespace
} // namespace larder::test
