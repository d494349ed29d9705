#include "content/fixture.hpp"
#include "content/raw_zip.hpp"

#include <array>

namespace larder::test {
namespace {

class DamagedZips : public ContentTest {
protected:
    // Both ways of reading must fail, and the entry beside it must not.
    void expect_refused(const RawEntry& entry, std::string_view cause) {
        mount_bytes(raw_zip({stored("fine", "fine"), entry})).value();
        EXPECT_EQ(text_at(content, "fine"), "fine");
        EXPECT_TRUE(fails_with(content.read(entry.name), "corrupt", {"mod.zip/" + entry.name, cause}));
        EXPECT_TRUE(fails_with(read_bytewise(entry.name), "corrupt", {"mod.zip/" + entry.name, cause}));
    }

    Result<> read_bytewise(std::string_view path) {
        auto stream = content.open(path);
        Result<> result = static_cast<const Result<>&>(stream);
        std::array<std::uint8_t, 1> byte{};
        for (std::uint64_t at = 0; result && at < stream->size(); ++at) {
            result = stream->read(at, byte);
        }
        return result;
    }
};

TEST_F(DamagedZips, AWrongCrcIsAnError) {
    for (RawEntry entry : {stored("a", noise(100)), deflated("b", noise(100))}) {
        entry.crc ^= 1U;
        expect_refused(entry, "CRC");
    }
}

TEST_F(DamagedZips, AnEntryMustGiveTheSizeThatItDeclares) {
    RawEntry entry = deflated("a", noise(100));
    entry.size = 99;
    expect_refused(entry, "more than the 99 bytes");
    entry.size = 101;
    expect_refused(entry, "less than the 101 bytes");
    entry.size = 100;
    entry.data.resize(entry.data.size() / 2);
    expect_refused(entry, "cut short");

    entry = deflated("none", noise(100));
    entry.size = entry.crc = 0;
    mount_bytes(raw_zip({entry})).value();
    EXPECT_TRUE(fails_with(content.read("none"), "corrupt", {"more than the 0 bytes"}));
}

TEST_F(DamagedZips, ASizeThatTheDataCannotGiveIsRefusedBeforeAllocating) {
    restart({.max_file_size = std::uint64_t{1} << 62U});
    for (RawEntry entry : {stored("a", "tiny"), deflated("b", "tiny"), RawEntry{"c", "tiny", 0, 0, 12},
                           RawEntry{"d", "", 0, 0, 8}}) {
        entry.size = std::uint64_t{1} << 60U;
        expect_refused(entry, "cannot give");
    }
}

TEST_F(DamagedZips, EntriesMayNotOverlapOrLieOutsideTheArchive) {
    RawEntry entry = stored("a", "fine");
    for (const std::uint64_t offset : {std::uint64_t{0}, std::uint64_t{100'000}, std::uint64_t{1} << 62U}) {
        entry.claimed_offset = offset;
        expect_refused(entry, "overlaps");
    }
    entry.claimed_offset.reset();
    entry.claimed_packed_size = entry.size = 5;
    expect_refused(entry, "overlaps");
}

TEST_F(DamagedZips, TooManyEntriesAreRefused) {
    restart({.max_archive_entries = 2});
    EXPECT_TRUE(succeeds(mount_bytes(raw_zip({stored("a", ""), stored("b", "")}))));
    EXPECT_TRUE(fails_with(mount_bytes(raw_zip({stored("a", ""), stored("b", ""), stored("c", "")})), "too-big",
                           {"mod.zip", "3 entries", "max_archive_entries"}));
}

TEST_F(DamagedZips, OfManyEndRecordsTheLastCounts) {
    std::string zip = raw_zip(std::vector(2000, stored("a", "")));
    const std::string end_record = zip.substr(zip.size() - 22);
    for (int i = 0; i < 2000; ++i) {
        zip += end_record;
    }
    EXPECT_TRUE(succeeds(mount_bytes(zip)));
    EXPECT_EQ(paths_in(content), Paths{"a"});
}

TEST_F(DamagedZips, AnEndRecordThatDisagreesWithTheDirectoryIsRefused) {
    const auto with = [](std::size_t field, char value) {
        std::string zip = raw_zip({stored("a", "a"), stored("b", "b")});
        zip[zip.size() - 22 + field] = value;
        return zip;
    };
    EXPECT_TRUE(
        fails_with(mount_bytes(with(10, 3)), "bad-archive", {"mod.zip", "has 2 entries, but declares 3"}));
    EXPECT_TRUE(fails_with(mount_bytes(with(4, 1)), "bad-archive", {"mod.zip", "split zip"}));
}

TEST_F(DamagedZips, AFileThatIsNoArchiveIsRefused) {
    EXPECT_TRUE(fails_with(content.mount(temp.file("page.zip", "<html>404</html>")), "bad-archive",
                           {"page.zip", "not a zip"}));
    EXPECT_TRUE(fails_with(content.mount(temp.file("empty.zip", "")), "bad-archive", {"empty.zip"}));
}

TEST_F(DamagedZips, EveryCutIsRefusedEvenWhereAnInnerZipEndsTheFile) {
    const std::string zip =
        raw_zip({stored("inner.zip", raw_zip({stored("x", "x")})), deflated("b", noise(100))});
    for (std::size_t size = 4; size < zip.size(); ++size) {
        ASSERT_TRUE(fails_with(mount_bytes(zip.substr(0, size)), "bad-archive", {"mod.zip", "cut short"}))
            << size;
    }
    mount_bytes(zip).value();
    EXPECT_EQ(paths_in(content), (Paths{"b", "inner.zip"}));
}

TEST_F(DamagedZips, AlteredBytesGiveErrorsOrTheRightContents) {
    const Paths texts = {noise(200, 1), noise(20, 2), noise(90, 3)};
    const std::string zip = raw_zip({deflated("a", texts[0]), stored("b", texts[1]), deflated("c", texts[2])});
    Dice dice(4);
    int read = 0;
    int refused = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string altered = zip;
        for (std::size_t left = 1 + dice.below(3); left > 0; --left) {
            altered[dice.below(zip.size())] =
                static_cast<char>(dice.below(2) == 0 ? dice.below(256) : 255 * dice.below(2));
        }
        const auto layer = mount_bytes(altered);
        for (const std::string& path : paths_in(content)) {
            if (const auto blob = content.read(path)) {
                ++read;
                ASSERT_THAT(texts, testing::Contains(blob->text())) << "round " << round;
            } else {
                ++refused;
                ASSERT_EQ(blob.status(), LARDER_FAILED) << blob.problems().text();
            }
        }
        ASSERT_TRUE(layer ? succeeds(content.unmount(*layer)) : fails_with(layer, "bad-archive", {"mod.zip"}));
    }
    EXPECT_GT(read, 1000);
    EXPECT_GT(refused, 1000);
}

TEST_F(DamagedZips, AnArchiveThatChangesWhileMountedGivesErrorsUntilItIsRefreshed) {
    const fs::path zip = temp.file("mod.zip", raw_zip({stored("a", "old text")}));
    fs::last_write_time(zip, fs::last_write_time(zip) - std::chrono::seconds(2));
    content.mount(zip).value();
    Stream stream = content.open("a").value();
    std::array<std::uint8_t, 3> part{};

    temp.file("mod.zip", raw_zip({stored("a", "new text")}));
    EXPECT_TRUE(fails_with(stream.read(0, part), "changed", {"mod.zip/a"}));
    EXPECT_TRUE(succeeds(content.refresh()));
    EXPECT_EQ(text_at(content, "a"), "new text");

    fs::resize_file(zip, 20);
    EXPECT_TRUE(fails_with(content.read("a"), "changed", {"mod.zip/a"}));
    EXPECT_TRUE(fails_with(content.refresh(), "bad-archive", {"mod.zip", "cut short"}));
    EXPECT_EQ(paths_in(content), Paths{"a"});
}

} // namespace
} // namespace larder::test
