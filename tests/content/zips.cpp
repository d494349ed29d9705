#include "content/fixture.hpp"
#include "content/raw_zip.hpp"

#include <zlib.h>

#include <array>
#include <fstream>
#include <map>

#ifndef _WIN32
#include <sys/resource.h>
#endif

namespace larder::test {
namespace {

using Zips = ContentTest;

// Bytes in memory that count how many of them are read.
struct Metered {
    Stream stream() {
        const auto read = [](void* self, std::uint64_t offset, void* out, std::uint64_t count,
                             larder_reporter*) -> larder_status {
            auto& metered = *static_cast<Metered*>(self);
            metered.served += metered.bytes.copy(static_cast<char*>(out), count, offset);
            return LARDER_OK;
        };
        return Stream({sizeof(larder_stream), bytes.size(), this, read});
    }

    std::string bytes;
    std::size_t served = 0;
};

std::string part_of(Stream& stream, std::uint64_t offset, std::size_t size) {
    std::string text(size, '\0');
    const auto result = stream.read(offset, {reinterpret_cast<std::uint8_t*>(text.data()), size});
    return result ? text : result.problems().text();
}

TEST_F(Zips, AZipOpensFromAFileARangeMemoryOrAnotherSource) {
    const std::string text = noise(50'000);
    const std::string zip = raw_zip({deflated("a", text), stored("empty", ""), deflated("nothing", "")});
    const std::string decoy = raw_zip({stored("decoy", "")});
    const fs::path three = temp.file("three", decoy + zip + decoy);
    const Content outer = mounted(host, {temp.zip("outer.zip", {{"inner.zip", zip}})});
    for (const auto& source : {Source::open(host, temp.file("game.dat", zip)),
                               Source::open(host, three, {.offset = decoy.size(), .size = zip.size()}),
                               Source::from_memory(host, bytes_of(zip)),
                               Source::from_stream(host, outer.open("inner.zip").value())}) {
        ASSERT_TRUE(succeeds(source));
        content = Content::create(host).value();
        content.mount(*source).value();
        EXPECT_EQ(paths_in(content), (Paths{"a", "empty", "nothing"}));
        EXPECT_TRUE(text_at(content, "a") + text_at(content, "empty") + text_at(content, "nothing") == text);
    }
    EXPECT_TRUE(fails_with(Source::open(host, temp / "game.dat", {.offset = 1, .size = zip.size()}),
                           "bad-archive", {"game.dat", "range"}));
}

TEST_F(Zips, BytesBeforeAndAfterTheArchiveAreSkipped) {
    const std::vector entries = {deflated("a", "hello")};
    const std::string program = "MZ" + noise(5000);
    for (const std::string& file :
         {program + raw_zip(entries), program + raw_zip(entries, program.size()),
          raw_zip(entries) + noise(200'000), program + raw_zip(entries) + "PK\5\6" + std::string(40, '\0')}) {
        restart();
        ASSERT_TRUE(succeeds(mount_bytes(file)));
        EXPECT_EQ(text_at(content, "a"), "hello");
    }
}

TEST_F(Zips, ASignatureAfterTheDirectoryIsSkipped) {
    std::string zip = raw_zip({stored("a", "signed")});
    zip.insert(zip.size() - 22, std::string("PK\5\5\3\0sig", 9));
    mount_bytes(zip).value();
    EXPECT_EQ(text_at(content, "a"), "signed");
}

TEST_F(Zips, NamesAreDecodedAndThenMadeNormal) {
    const auto layer = mount_bytes(
        raw_zip({stored("caf\x82", "cp437"), stored("na\u00EFve", "utf-8"), stored("win\\dows", ""),
                 stored("/rooted", ""), stored("folder/", ""), stored("other\\", ""), stored("./x/../y", "")}));
    EXPECT_EQ(layer.problems().text(), "");
    EXPECT_EQ(paths_in(content), (Paths{"caf\u00E9", "na\u00EFve", "rooted", "win/dows", "y"}));
}

TEST_F(Zips, OfEqualNamesTheFirstWins) {
    const auto layer = mount_bytes(
        raw_zip({stored("z", ""), stored("a\\b", "first"), stored("a/b", "second"), stored("a/b", "third")}));
    EXPECT_TRUE(warns_with(layer, "duplicate-name", {"mod.zip/a/b"}));
    EXPECT_EQ(text_at(content, "a/b"), "first");
}

TEST_F(Zips, EntriesThatPointOutsideTheRootAreLeftOutAndReported) {
    for (const char* name : {"../evil", "a/../../evil", "..\\evil", "C:\\Windows\\evil"}) {
        EXPECT_TRUE(warns_with(mount_bytes(raw_zip({stored(name, "x"), stored("fine", "")})), "outside-root",
                               {"mod.zip", name}));
    }
    EXPECT_EQ(paths_in(content), Paths{"fine"});
}

TEST_F(Zips, Bzip2Reads) {
    RawEntry entry = stored("a", std::string(100'000, 'z'));
    entry.method = 12;
    entry.data = std::string(
        "\x42\x5A\x68\x39\x31\x41\x59\x26\x53\x59\x7B\x7F\x22\x47\x00\x00\xC6\x10\x80\x84\x00\x00\x10\x00\x08"
        "\x20\x00\x30\xCC\x05\x29\xA7\x18\x42\xD8\x10\xBC\x5D\xC9\x14\xE1\x42\x41\xED\xFC\x89\x1C",
        47);
    mount_bytes(raw_zip({entry})).value();
    EXPECT_TRUE(text_at(content, "a") == std::string(100'000, 'z'));
    Stream stream = content.open("a").value();
    EXPECT_EQ(part_of(stream, 99'998, 2) + part_of(stream, 5, 1), "zzz");
}

TEST_F(Zips, AnEntryWithAnotherMethodOrAPasswordFailsAlone) {
    std::vector entries(5, deflated("fine", "hello"));
    entries[1] = {"deflate64", "data", 4, 0, 9};
    entries[2] = {"lzma", "data", 4, 0, 14};
    entries[3] = {"zstd", "data", 4, 0, 93};
    entries[4] = {"locked", noise(16), 4, 0, 0, 1};
    mount_bytes(raw_zip(entries)).value();
    EXPECT_EQ(text_at(content, "fine"), "hello");
    EXPECT_TRUE(fails_with(content.read("deflate64"), "unsupported", {"mod.zip/deflate64", "with Deflate64"}));
    EXPECT_TRUE(fails_with(content.read("lzma"), "unsupported", {"LZMA"}));
    EXPECT_TRUE(fails_with(content.open("zstd"), "unsupported", {"with zstd"}));
    EXPECT_TRUE(fails_with(content.read("locked"), "encrypted", {"mod.zip/locked", "password"}));
}

TEST_F(Zips, RandomReadsOfIndependentStreamsGiveTheFilesBytes) {
    const std::string text = noise(300'000);
    mount_bytes(raw_zip({deflated("deflated", text), stored("stored", text)})).value();
    Dice dice(3);
    for (int round = 0; round < 12; ++round) {
        const char* path = round % 3 == 0 ? "stored" : "deflated";
        std::array streams = {content.open(path).value(), content.open(path).value()};
        for (int read = 0; read < 16; ++read) {
            const std::size_t offset = dice.below(4) == 0 ? 0 : dice.below(text.size() + 1);
            const std::size_t size = std::min(
                text.size() - offset, dice.pick(std::array<std::size_t, 5>{0, 1, 5000, 70'000, 300'000}));
            ASSERT_TRUE(part_of(streams.at(dice.below(2)), offset, size) == text.substr(offset, size))
                << path << offset;
        }
    }
}

TEST_F(Zips, AStreamReadsLittleForItsStartAndDoesNotStartOverForEveryJump) {
    const std::string text = noise(1'000'000);
    Metered archive{raw_zip({deflated("a", text)})};
    content.mount(Source::from_stream(host, archive.stream()).value()).value();
    Stream stream = content.open("a").value();
    archive.served = 0;
    EXPECT_EQ(part_of(stream, 0, 4096), text.substr(0, 4096));
    EXPECT_LT(archive.served, 10'000U);
    for (std::size_t offset = 999'000; offset > 0; offset -= 1000) {
        ASSERT_EQ(part_of(stream, offset, 10), text.substr(offset, 10));
    }
    EXPECT_LT(archive.served, 5 * archive.bytes.size());
}

TEST_F(Zips, AZipMayHaveOver65535Entries) {
    std::vector<RawEntry> entries;
    entries.reserve(66'000);
    for (int i = 0; i < 66'000; ++i) {
        entries.push_back(stored(std::to_string(i), std::to_string(-i)));
    }
    mount_bytes("leading bytes" + raw_zip(entries)).value();
    EXPECT_EQ(content.list()->size(), 66'000U);
    EXPECT_EQ(text_at(content, "65999"), "-65999");
}

TEST_F(Zips, AZipAndAnEntryMayBeOver4GiB) {
    constexpr std::uint64_t huge = std::uint64_t{5} << 30U;
    const std::string header = raw_zip({stored("huge", "")}).substr(0, 34);
    const RawEntry hole{.name = "huge", .size = huge, .claimed_offset = 0, .claimed_packed_size = huge};
    {
        std::ofstream file(temp / "huge.zip", std::ios::binary);
        file << header;
        file.seekp(static_cast<std::streamoff>(header.size() + huge - 3))
            << "end" << raw_zip({deflated("far", "beyond"), hole}, header.size() + huge);
    }
    content.mount(temp / "huge.zip").value();
    EXPECT_EQ(text_at(content, "far"), "beyond");
    Stream stream = content.open("huge").value();
    EXPECT_EQ(stream.size(), huge);
    EXPECT_EQ(part_of(stream, huge - 3, 3), "end");
    EXPECT_TRUE(fails_with(content.read("huge"), "too-big", {"huge.zip/huge", "5 GiB"}));
}

#ifndef _WIN32
TEST_F(Zips, AThousandZipsMountAndReadWithFewDescriptors) {
    rlimit before{};
    ASSERT_EQ(getrlimit(RLIMIT_NOFILE, &before), 0);
    const rlimit few{256, before.rlim_max};
    ASSERT_EQ(setrlimit(RLIMIT_NOFILE, &few), 0);
    for (int i = 0; i < 1000; ++i) {
        const std::string name = std::to_string(i);
        EXPECT_TRUE(succeeds(content.mount(temp.file(name, raw_zip({stored(name, name)})))));
    }
    fs::rename(temp.file("other", raw_zip({stored("0", "!")})), temp / "0");
    EXPECT_TRUE(fails_with(content.read("0"), "changed", {"0/0"}));
    for (int i = 1; i < 1000; ++i) {
        EXPECT_EQ(text_at(content, std::to_string(i)), std::to_string(i));
    }
    setrlimit(RLIMIT_NOFILE, &before);
}
#endif

void expect_entry(const Content& content, const std::string& path, const std::vector<std::string>& row) {
    const auto blob = content.read(path);
    if (row[6] == "encrypted") {
        EXPECT_TRUE(fails_with(blob, "encrypted", {path}));
    } else if (row[4] != "0" && row[4] != "8" && row[4] != "12") {
        EXPECT_TRUE(fails_with(blob, "unsupported", {path}));
    } else {
        ASSERT_TRUE(succeeds(blob));
        EXPECT_EQ(blob->bytes().size(), std::stoull(row[2]));
        EXPECT_EQ(crc32_z(0, blob->bytes().data(), blob->bytes().size()), std::stoul(row[3], nullptr, 16));
    }
}

TEST_F(Zips, TheCorpusReadsAsExpected) {
    SKIP_WITHOUT_CORPUS();
    std::map<std::string, std::vector<std::vector<std::string>>> archives = {{"yauzl/empty.zip", {}}};
    for (const auto& row : read_table(corpus("zip") / "expected.tsv")) {
        archives[row[0]].push_back(row);
    }
    EXPECT_EQ(archives.size(), 62U);
    for (const auto& [archive, rows] : archives) {
        SCOPED_TRACE(archive);
        content = mounted(host, {corpus("zip") / archive});
        // Nothing in these says which code page they use, so the format's answer is CP437.
        const bool other_code_page = archive.ends_with("cp866.zip") || archive.ends_with("cp932.zip") ||
                                     archive.ends_with("non_utf8.zip");
        Paths expected;
        for (const auto& row : rows) {
            std::string path = row[9] == "=" || other_code_page ? row[1] : row[9];
            std::ranges::replace(path, '\\', '/');
            if (!path.ends_with('/') && !path.starts_with("__MACOSX/")) {
                expect_entry(content, path, row);
                expected.push_back(path);
            }
        }
        EXPECT_THAT(paths_in(content), testing::UnorderedElementsAreArray(expected));
    }
}

} // namespace
} // namespace larder::test
