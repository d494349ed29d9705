// Cooked files as strangers may make them. They are built here from the manual, not by the library.
#include "cook/fixture.hpp"

#include <xxhash.h>

#include <random>

namespace larder::test {
namespace {

std::string number(std::uint64_t value) {
    return value < 128 ? std::string(1, static_cast<char>(value))
                       : static_cast<char>(128 + (value % 128)) + number(value / 128);
}
std::string string(std::string_view text) {
    return number(text.size()).append(text);
}
std::string fixed(auto value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}
std::string checksum(std::string_view bytes) {
    return fixed(XXH3_64bits(bytes.data(), bytes.size()));
}

std::string framed(const std::string& directory, const std::string& body) {
    return "\x89LARDER\n" + fixed(1U) + fixed(static_cast<std::uint32_t>(directory.size())) +
           checksum(directory) + directory + body;
}

struct Forgery {
    std::string kind = "test.note";
    std::string signature = "text@0:string\n";
    std::string root = fixed(0ULL) + fixed(2ULL);
    std::string heap{"hi\0", 3};
    std::string section; // by default, the heap as it is
    std::string questions = number(0);
    std::string path = "a.note";

    std::string bytes() const {
        const std::string history = number(0) + number(0) + questions + number(0);
        const std::string manifest = number(16) + number(1) + string(kind) + string(signature) + number(1) +
                                     string("") + number(0) + string("") + string(root);
        return framed(string(path) + std::string(16, '\0') + checksum(heap) + number(1) + string(kind) +
                          string(history) + string(manifest) +
                          (section.empty() ? number(2) + number(heap.size()) + number(heap.size()) : section) +
                          number(0),
                      heap);
    }
};

// A file that is `first` when it is first opened, and `later` from then on.
struct Changing {
    std::string first;
    std::string later;
    int opens = 0;
    std::uint64_t bytes_read = 0;
    std::uint64_t largest_read = 0;

    static larder_status read(void* self, std::uint64_t offset, void* out, std::uint64_t count,
                              larder_reporter* /*reporter*/) {
        Changing& file = *static_cast<Changing*>(self);
        (file.opens == 1 ? file.first : file.later).copy(static_cast<char*>(out), count, offset);
        file.bytes_read += count;
        file.largest_read = std::max(file.largest_read, count);
        return LARDER_OK;
    }

    Result<Asset<Note>> decode(const Host& host) {
        const auto open = [](void* self, std::uint64_t, larder_str, larder_stream* out,
                             larder_reporter*) -> larder_status {
            Changing& file = *static_cast<Changing*>(self);
            ++file.opens;
            *out = {sizeof *out, file.first.size(), self, read};
            return LARDER_OK;
        };
        const larder_listed_file listed{sizeof listed, str("a.note"), first.size()};
        const Content content = Content::create(host).value();
        content.mount(Source::from_list(host, {sizeof(larder_file_list), &listed, 1, this, open}).value())
            .value();
        return larder::decode<Note>(content, "a.note");
    }
};

class HostileFile : public CookedGame {
protected:
    Result<Asset<>> open(const std::string& bytes, std::string_view name = "a.note") const {
        return decode_bytes(host, name, bytes_of(bytes));
    }

    // 1 x 1 has four bytes of pixels.
    Result<Asset<>> image(std::uint32_t width, std::uint64_t span) const {
        const std::string root =
            fixed(width) + fixed(1U) + fixed(1U) + fixed(1U) + std::string(24, '\0') + fixed(span);
        return open(Forgery{"larder.image", "", root, "rgba"}.bytes(), "a.png");
    }
};

TEST_F(HostileFile, OneBuiltFromTheManualLoads) {
    EXPECT_EQ(view(open(Forgery().bytes()).value().as<Note>()->text), "hi");
    EXPECT_TRUE(succeeds(image(1, 4)));
}

TEST_F(HostileFile, LiesAboutSpansStringsAndSizesAreRefused) {
    EXPECT_TRUE(fails_with(image(1, 5), "corrupt", {"a.png", "outside the asset"}));
    EXPECT_TRUE(fails_with(image(1, UINT64_MAX), "corrupt", {"outside the asset"}));
    EXPECT_TRUE(fails_with(image(1, 3), "corrupt", {"more than its spans"}));
    EXPECT_FALSE(image(2, 4));
    EXPECT_TRUE(fails_with(open(Forgery{.root = fixed(0ULL) + fixed(UINT64_MAX)}.bytes()), "corrupt"));
    EXPECT_TRUE(fails_with(open(Forgery{.heap = "hi!"}.bytes()), "corrupt", {"terminator"}));
    EXPECT_TRUE(
        fails_with(open(Forgery{.heap = std::string("\xFF\xFF\0", 3)}.bytes()), "bad-asset", {"UTF-8"}));
    EXPECT_TRUE(fails_with(open(Forgery{.root = std::string(33, '\1')}.bytes()), "corrupt", {"larger"}));
    EXPECT_TRUE(fails_with(open(Forgery{.path = "../a.note"}.bytes()), "corrupt", {"path"}));
    // Two strings cannot share their bytes, and a pointer in the file is never followed.
    EXPECT_TRUE(fails_with(open(Forgery{.root = Forgery().root + Forgery().root}.bytes()), "corrupt"));
    EXPECT_EQ(view(open(Forgery{.root = fixed(0xBADULL) + fixed(2ULL)}.bytes()).value().as<Note>()->text),
              "hi");
}

TEST_F(HostileFile, AHugeSizeIsRefusedBeforeItIsAllocated) {
    for (const std::uint64_t size : {std::uint64_t{1} << 40U, UINT64_MAX}) {
        EXPECT_FALSE(open(Forgery{.section = number(1) + number(size) + number(3)}.bytes()));
    }
    EXPECT_TRUE(
        fails_with(open(Forgery{.section = number(0) + number(1ULL << 31U) + number(3)}.bytes()), "too-big"));
    EXPECT_TRUE(fails_with(open(Forgery{.section = number(0) + number(99) + number(3)}.bytes()), "corrupt"));
    EXPECT_TRUE(
        fails_with(open(Forgery{.section = number(2) + number(3) + number(UINT64_MAX)}.bytes()), "corrupt"));
}

TEST_F(HostileFile, QuestionsCannotLeaveTheRootLoopOrReadWithoutEnd) {
    host = sheet_host({.limits = {.max_file_size = 1U << 20U}});
    const std::string big(500'000, 'x');
    const XXH128_hash_t hash = XXH3_128bits(big.data(), big.size());
    const auto asking = [&](std::size_t times, int type, std::string_view path) {
        Forgery forgery{.questions = number(times)};
        while (times-- > 0) {
            forgery.questions += number(type) + string(path) + string("test.note") + fixed(hash);
        }
        return decode(mounted(host, {temp.zip("g.zip", {{"a.note", forgery.bytes()}, {"big", big}})}),
                      "a.note");
    };
    EXPECT_TRUE(succeeds(asking(2, 2, "big")));
    EXPECT_TRUE(fails_with(asking(1000, 2, "big"), "too-big", {"checking its inputs"}));
    EXPECT_TRUE(fails_with(asking(1, 2, "../big"), "corrupt"));
    EXPECT_TRUE(fails_with(asking(1, 5, "a.note"), "cycle"));
}

TEST_F(HostileFile, ALaterVersionIsNamed) {
    std::string bytes = Forgery().bytes();
    bytes[8] = 2;
    EXPECT_TRUE(fails_with(open(bytes), "unsupported", {"version 2"}));
}

TEST_F(HostileFile, EveryChangedByteAndEveryOtherLengthIsRefused) {
    cook({{"a.png", hero}}, {.keep_source = true});
    const std::string sound = stored("a.png");
    ASSERT_TRUE(succeeds(open(sound, "a.png")));
    for (std::size_t at = 0; at < sound.size(); ++at) {
        std::string damaged = sound;
        damaged[at] = static_cast<char>(damaged[at] ^ (1U << (at % 8)));
        EXPECT_FALSE(open(damaged, "a.png")) << at;
        EXPECT_FALSE(open(sound.substr(0, at), "a.png")) << at;
    }
    EXPECT_TRUE(fails_with(open(sound + '\0', "a.png"), "corrupt"));
}

TEST_F(HostileFile, ALargeAssetIsReadOnceStraightIntoPlaceAndIsStillProved) {
    std::string words(1'300'001, ' ');
    std::ranges::generate(
        words, [random = std::minstd_rand(1)]() mutable { return static_cast<char>('a' + (random() % 26)); });
    cook({{"a.note", words}}, {.keep_source = true});
    const std::string sound = stored("a.note");
    EXPECT_TRUE(text(decode<Note>(game("cooked"), "a.note")) == words);
    EXPECT_TRUE(text(decode<Note>(game("source", {{"a.note", sound}}), "a.note")) == words) << "deflated";

    Changing file{sound, sound};
    EXPECT_TRUE(text(file.decode(host)) == words);
    EXPECT_LT(file.largest_read, words.size() / 4);
    EXPECT_LE(file.bytes_read, sound.size() + LARDER_SNIFF_SIZE);

    for (const std::size_t at : {std::size_t{1000}, words.size(), sound.size() - 1}) {
        std::string damaged = sound;
        damaged[at] ^= 1;
        EXPECT_TRUE(fails_with(open(damaged), "corrupt", {"checksum"})) << at;
        EXPECT_TRUE(fails_with(open(sound.substr(0, at)), "corrupt")) << at;
    }
    EXPECT_TRUE(fails_with(open(sound + '\0'), "corrupt"));

    cook({{"a.note", std::string(words.size(), 'z')}}, {.codec = LARDER_CODEC_NONE, .keep_source = true});
    std::string later = stored("a.note");
    later.resize(sound.size());
    EXPECT_TRUE(fails_with(Changing{sound, later}.decode(host), "changed", {"a.note"}));
}

TEST_F(HostileFile, RandomDamageUnderRightChecksumsGivesAnErrorOrASoundAsset) {
    host = sheet_host({.limits = {.max_decode_memory = 1U << 22U}});
    std::mt19937 random(5); // NOLINT(cert-msc51-cpp): the same cases every time
    int refused = 0;
    for (const larder_codec codec : {LARDER_CODEC_NONE, LARDER_CODEC_LZ4, LARDER_CODEC_ZSTD}) {
        cook({{"a/x.sheet", "read w.txt part lid refer /hero embed h.bin warn careful list . say more"},
              {"a/w.txt", "words"},
              {"a/h.bin", hero}},
             {.codec = codec});
        const std::string sound = stored("a/x.sheet");
        std::uint32_t directory_size = 0;
        std::memcpy(&directory_size, &sound[12], sizeof directory_size);
        for (int round = 0; round < 1500; ++round) {
            std::string bytes = sound;
            for (auto edits = 1 + (random() % 3); edits > 0; --edits) {
                bytes[24 + (random() % (bytes.size() - 24))] = static_cast<char>(random());
            }
            const std::string body = bytes.substr(24 + directory_size);
            const std::size_t body_checksum_at = string("a/x.sheet").size() + 16;
            const auto loaded = open(
                framed(bytes.substr(24, directory_size).replace(body_checksum_at, 8, checksum(body)), body),
                "b/x.sheet");
            refused += loaded ? 0 : 1;
            EXPECT_TRUE(loaded ? static_cast<bool>(loaded.value().json()) : !loaded.problems().empty());
        }
    }
    EXPECT_THAT(refused, testing::AllOf(testing::Gt(1000), testing::Lt(4000)));
}

} // namespace
} // namespace larder::test
