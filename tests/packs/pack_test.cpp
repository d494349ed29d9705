#include "cli/fixture.hpp"
#include "packs/lypack.hpp"
#include "support/portable.hpp"

#include <zip.h>

#include <random>

namespace larder::test {
namespace {

namespace fs = std::filesystem;

std::string noise(std::size_t size, std::mt19937& random, unsigned values = 256) {
    std::string bytes(size, 0);
    std::ranges::generate(bytes, [&] { return static_cast<char>(random() % values); });
    return bytes;
}

class Pack : public Command {
protected:
    Files unpacked(const std::string& name) const { return files_in(mounted(host, {temp / name})); }

    /// The names in the order stored, each with " deflated" if it is.
    std::vector<std::string> zip_entries(const std::string& name) const {
        const std::unique_ptr<zip_t, decltype(&zip_discard)> zip(
            zip_open((temp / name).string().c_str(), ZIP_RDONLY | ZIP_CHECKCONS, nullptr), zip_discard);
        std::vector<std::string> entries;
        for (zip_stat_t stat; zip && zip_stat_index(zip.get(), entries.size(), 0, &stat) == 0;) {
            entries.push_back(stat.name + std::string(stat.comp_method == ZIP_CM_DEFLATE ? " deflated" : ""));
        }
        return entries;
    }

    std::mt19937 random{1};
    const std::string wad = " --plugin " + samples + "/wad" LARDER_MODULE_SUFFIX;
};

TEST_F(Pack, AnyTreeComesBackAsItWas) {
    Files files = {{"caf\xC3\xA9/a b.txt", "x"}, {".hidden", ""}, {"big", noise(700'000, random, 200)}};
    for (int i = 0; i < 60; ++i) {
        files.emplace_back("d" + std::to_string(random() % 5) + "/" + std::to_string(i),
                           noise(random() % (1U << random() % 16), random, 1 + (random() % 256)));
    }
    std::ranges::sort(files);
    temp.folder("in", files);
    for (const std::string name : {"out.zip", "out.PK3", "out.pack", "out.rpack"}) {
        EXPECT_THAT(out("larder pack in " + name), StartsWith(name + ": 63 files, "));
        EXPECT_EQ(unpacked(name), files) << name;
    }
    EXPECT_EQ(read_file(temp / "out.pack"), pack_of(files));
    EXPECT_EQ(zip_entries("out.PK3").size(), files.size());
    EXPECT_THAT(json(0, "larder pack in out.zip"), HasSubstr(R"("file":"out.zip","files":63,"size":)"));
}

TEST_F(Pack, AZipStoresWhatIsAlreadyCompressed) {
    temp.folder("in", {{"a.png", hero + std::string(5000, 0)},
                       {"b.txt", std::string(5000, 'b')},
                       {"c.bin", noise(50'000, random)},
                       {"d.txt", ""}});
    out("larder pack in out.zip");
    EXPECT_THAT(zip_entries("out.zip"), testing::ElementsAre("a.png", "b.txt deflated", "c.bin", "d.txt"));
}

TEST_F(Pack, AFileTooLargeToHoldIsStillDeflated) {
    constexpr std::size_t size = (std::size_t{64} << 20U) + 1;
    fs::resize_file(temp.file("in/level.bin", "start"), size);
    out("larder pack in out.zip");
    EXPECT_LT(fs::file_size(temp / "out.zip"), size / 100);
    out("larder cat level.bin -m out.zip | cmp - in/level.bin");
}

TEST_F(Pack, TheSameFilesGiveTheSameBytes) {
    Files files = {{"a.txt", std::string(900, 'a')}, {"b/c.png", hero}, {"b/d.bin", noise(9000, random, 9)}};
    temp.folder("one", files);
    std::ranges::reverse(files);
    temp.folder("two", files);
    out("touch -d 2001-02-03 two/a.txt && chmod 755 two/b/c.png");
    out("TZ=UTC larder pack one one.zip -j 1 && TZ=XYZ-13 larder pack two/ two.zip -j 4 && cmp one.zip "
        "two.zip");
}

TEST_F(Pack, NeverPacksItsOwnOutput) {
    temp.folder("in", {{"a.txt", "a"}, {"old.zip", "another"}, {".larder-12.tmp.Ab3dEf", "of a killed run"}});
    for (const std::string name : {"in/out.zip", "in/oute\xCC\x81.pack"}) {
        out("OUT=" + name + "; larder pack in $OUT && ln -s ../$OUT in/link && larder pack in/ ./$OUT");
        EXPECT_EQ(unpacked(name), (Files{{"a.txt", "a"}, {"old.zip", "another"}}));
        out("rm in/link " + name);
    }
}

TEST_F(Pack, AFailureLeavesTheOldPackAndNothingElse) {
    temp.folder("in", {{"a.bin", noise(50'000, random)}, {"b.bin", noise(50'000, random, 16)}});
    for (const std::string name : {"a.zip", "a.pack"}) {
        temp.file("to/" + name, "old");
        for (const char* limit : {"ulimit -f 8", "ulimit -f 60"}) {
            EXPECT_THAT(err(1, limit + ("; trap '' XFSZ; larder pack in to/" + name)),
                        HasSubstr("to/" + name + ": error: cannot write it: File too large"));
        }
        EXPECT_THAT(err(1, "larder pack in none/" + name), HasSubstr("No such file or directory"));
    }
    temp.file("in/" + std::string(200, 'd') + "/" + std::string(55, 'f'), "");
    EXPECT_THAT(err(1, "larder pack in to/a.pack"), AllOf(StartsWith("to/a.pack: "), HasSubstr("256 bytes")));
    EXPECT_EQ(out("cat to/*; ls -A to"), "oldolda.pack\na.zip\n");
}

TEST_F(Pack, RefusesToLeaveFilesOutOrToPackNothing) {
    fs::create_symlink("../mod/notes.txt", temp.folder("in", {{"a.txt", "a"}}) / "b.txt");
    EXPECT_THAT(err(1, "larder pack in out.zip"), HasSubstr("in/b.txt: error: "));
    EXPECT_THAT(err(1, "mkdir empty; larder pack empty out.zip"), HasSubstr("no file in it"));
    EXPECT_THAT(err(1, "larder pack none out.zip"), HasSubstr("no such folder"));
    EXPECT_THAT(err(2, "larder pack in out.tar"), HasSubstr(".zip .pk3 .love .jar .pack .rpack"));
    EXPECT_FALSE(exists(temp / "out.zip"));
    EXPECT_THAT(err(0, "ln -s nowhere in/c.txt; larder pack in out.zip --follow-links"),
                HasSubstr("in/c.txt: warning"));
    EXPECT_EQ(unpacked("out.zip"), (Files{{"a.txt", "a"}, {"b.txt", "mod"}}));
}

TEST_F(Pack, AListChoosesTheFilesAndTheirOrderHoweverItWasSaved) {
    temp.folder("in", {{"a.txt", "hi"}, {"d/b.bin", "\1\2\3"}, {"left.txt", ""}});
    for (const char* list : {"d/b.bin\na.txt\n", "\xEF\xBB\xBF# shipped\r\n\r\nd/b.bin\r\n \t\r\na.txt"}) {
        temp.file("list.txt", list);
        out("larder pack in out.pack --list list.txt && larder pack in out.zip --list list.txt");
        EXPECT_EQ(read_file(temp / "out.pack"), pack_of({{"d/b.bin", "\1\2\3"}, {"a.txt", "hi"}}));
        EXPECT_THAT(zip_entries("out.zip"), testing::ElementsAre("d/b.bin", "a.txt"));
    }
}

TEST_F(Pack, EachBadLineOfAListIsNamedWithItsCause) {
    temp.folder("in", {{"a.txt", ""}, {"d/b.bin", ""}, {"out.pack", "old"}});
    temp.file("list.txt",
              "a.txt\na.txt\nd\\b.bin\nd/../a.txt\n../mod/notes.txt\nA.txt\na.txt\t\nd\nout.pack\n");
    const std::string errors = err(1, "larder pack in in/out.pack --list list.txt");
    for (const char* line :
         {":2: .*twice", ":3: .*write 'd/b.bin'", ":4: .*write 'a.txt'", ":5: .*out of the root",
          ":6: .*'a.txt'", ":7: .*blanks", ":8: .*a folder", ":9: .*pack itself"}) {
        EXPECT_THAT(errors, testing::ContainsRegex(line));
    }
    temp.file("list.txt", "# none");
    const std::string list = on_windows ? "list.txt" : "<(cat list.txt)"; // a list may be a pipe
    EXPECT_THAT(err(1, "larder pack in in/out.pack --list " + list), HasSubstr("no file in it"));
    EXPECT_EQ(read_file(temp / "in/out.pack"), "old");
}

TEST_F(Pack, AThirdPartysArchiveTypeIsWrittenAndRead) {
    temp.folder("in", {{"E1M1", "map"}, {"PLAYPAL", "colours"}});
    out("larder pack in doom.wad" + wad);
    EXPECT_THAT(read_file(temp / "doom.wad"), StartsWith("PWAD" + little_endian(2, 4) + little_endian(22, 4)));
    EXPECT_EQ(out("larder cat PLAYPAL -m doom.wad" + wad), "colours");
    EXPECT_THAT(err(1, "larder pack mod doom.wad" + wad), HasSubstr("doom.wad: error: the name 'notes.txt'"));
}

} // namespace
} // namespace larder::test
