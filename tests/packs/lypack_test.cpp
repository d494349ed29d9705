#include "packs/lypack.hpp"

#include <future>
#include <random>

namespace larder::test {
namespace {

using namespace std::string_literals;

class Lypack : public testing::Test {
protected:
    Result<Source> open(const std::string& bytes) const {
        return Source::from_memory(host, bytes_of(bytes), {.name = "game.pack"});
    }

    Content mount(const std::string& bytes) const {
        Content content = Content::create(host).value();
        EXPECT_TRUE(succeeds(content.mount(open(bytes).value())));
        return content;
    }

    const Host host = Host::create().value();
};

TEST_F(Lypack, IsToldByItsContentAndLayersLikeAnySource) {
    const TempFolder temp;
    const Content content =
        mounted(host, {temp.zip("game.zip", {{"a.txt", "game"}, {"b.txt", "game"}}),
                       temp.file("mod.dat", pack_of({{"b.txt", "mod"}, {"c.json", "[1]"}}))});
    EXPECT_EQ(files_in(content), (Files{{"a.txt", "game"}, {"b.txt", "mod"}, {"c.json", "[1]"}}));
    EXPECT_TRUE(succeeds(decode<Json>(content, "c")));
    EXPECT_EQ(content.read("d.txt").status(), LARDER_NOT_FOUND);
}

TEST_F(Lypack, AnswersPrefixQueriesByBytes) {
    const Content content = mount(pack_of({{"fonts/a.ttf", ""}, {"fonts/bold/b.ttf", ""}, {"z", ""}}));
    for (const char* prefix : {"", "f", "fonts", "fonts/", "fonts/bo", "fonts/a.ttf", "z"}) {
        EXPECT_TRUE(content.has_prefix(prefix)) << prefix;
    }
    for (const char* prefix : {"F", "a", "fonts/c", "fonts/a.ttf/", "fonts/a.ttfs", "zz", "../", "none/"}) {
        EXPECT_FALSE(content.has_prefix(prefix)) << prefix;
    }
    EXPECT_FALSE(mount(pack_of({})).has_prefix(""));
}

TEST_F(Lypack, StreamsSeekStopAtTheirEndAndAreIndependent) {
    const Content content = mount(pack_of({{"a", "0123456789"}, {"b", "abcdefghij"}}));
    const auto read_backwards = [&](const char* path) {
        Stream stream = content.open(path).value();
        std::vector<std::uint8_t> bytes(stream.size());
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            EXPECT_TRUE(succeeds(stream.read(bytes.size() - 1 - i, {&bytes[i], 1})));
        }
        EXPECT_FALSE(stream.read(1, bytes));
        return text_of(bytes);
    };
    auto other = std::async(std::launch::async, read_backwards, "b");
    EXPECT_EQ(read_backwards("a"), "9876543210");
    EXPECT_EQ(other.get(), "jihgfedcba");
}

TEST_F(Lypack, AcceptsAnyOrderGapsOverlapsAndStrayBytes) {
    const std::string pack = pack_header(3) + pack_record("late\0junk"s, 835, 3) + pack_record("both", 833, 4) +
                             pack_record("empty", 841, 0) + "___abcde___";
    EXPECT_EQ(files_in(mount(pack)), (Files{{"both", "abcd"}, {"empty", ""}, {"late", "cde"}}));
    EXPECT_EQ(files_in(mount(pack_of({{std::string(255, 'n'), "x"}}))).at(0).first.size(), 255);
}

TEST_F(Lypack, TreatsNamesAsAZipDoes) {
    const std::string pack = pack_of({{"d\\a.txt", "first"}, {"d/a.txt", "second"}, {"../up.txt", "no"}});
    EXPECT_TRUE(warns_with(open(pack), "duplicate-name", {"game.pack/d/a.txt"}));
    EXPECT_TRUE(warns_with(open(pack), "outside-root", {"up.txt"}));
    EXPECT_EQ(files_in(mount(pack)), (Files{{"d/a.txt", "first"}}));
    EXPECT_FALSE(mount(pack).exists("D/a.txt"));
}

TEST_F(Lypack, RefusesWhatLiesNamingThePackAndTheEntry) {
    const auto one = [](const std::string& record) { return pack_header(1) + record + "data"; };
    const auto refused = [&](const std::string& pack, std::string_view cause) {
        return fails_with(open(pack), "bad-archive", {"game.pack", cause});
    };
    EXPECT_TRUE(refused(pack_header(0).substr(0, 13), "the header"));
    EXPECT_TRUE(refused("LYPACX" + pack_header(0).substr(6), ""));
    EXPECT_TRUE(fails_with(open(pack_header(0, 2)), "unsupported", {"game.pack", "version 2"}));
    EXPECT_TRUE(refused(pack_header(UINT32_MAX), "4294967295 entries"));
    EXPECT_TRUE(refused(one(pack_record("", 286, 4)), "entry 1 is empty"));
    EXPECT_TRUE(refused(one(pack_record(std::string(256, 'n'), 286, 4)), "entry 1 has no zero byte"));
    EXPECT_TRUE(refused(one(pack_record("a.txt", 285, 4)), "'a.txt' starts at offset 285"));
    EXPECT_TRUE(refused(one(pack_record("a.txt", 286, 5)), "'a.txt' takes 5 bytes"));
    EXPECT_TRUE(refused(one(pack_record("a.txt", 287, UINT64_MAX)), "'a.txt'"));
    EXPECT_TRUE(refused(one(pack_record("a.txt", UINT64_MAX, 2)), "'a.txt'"));
}

TEST_F(Lypack, KeepsToTheHostsLimitOnEntries) {
    const Host strict = Host::create({.limits = {.max_archive_entries = 1}}).value();
    EXPECT_TRUE(fails_with(Source::from_memory(strict, bytes_of(pack_of({{"a", ""}, {"b", ""}}))), "too-big",
                           {"max_archive_entries"}));
}

TEST_F(Lypack, ADamagedPackIsRefusedOrReadsWithinItself) {
    const std::string pack = pack_of({{"a.txt", "hello"}, {"d/b.bin", "world"}});
    for (std::size_t size = 0; size < pack.size(); ++size) {
        EXPECT_FALSE(open(pack.substr(0, size))) << size;
    }
    std::mt19937 random(1);
    for (std::size_t at = 0; at < pack.size(); ++at) {
        std::string damaged = pack;
        damaged[at] = static_cast<char>(random());
        for (const auto& [path, content] : open(damaged) ? files_in(mount(damaged)) : Files()) {
            EXPECT_THAT(damaged, testing::HasSubstr(content)) << at;
        }
    }
}

} // namespace
} // namespace larder::test
