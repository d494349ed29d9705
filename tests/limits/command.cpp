// The real command, with its default settings, 512 MB of address space and one second of processor time.
#include "cli/fixture.hpp"
#include "limits/hostile_files.hpp"
#include "support/formats.hpp"

namespace larder::test {
namespace {

class Hostile : public Command {
protected:
    /// The system kills it with a signal if it runs out of time.
    Exit confined(const std::string& arguments) const {
        return sh("ulimit -v 500000 -t 1 && exec larder " + arguments);
    }

    void expect_refused(const std::string& name, const std::string& bytes, Words words) const {
        temp.file("bad/" + name, bytes);
        const Exit exit = confined(name.ends_with(".zip") ? "check bad/" + name : "check bad");
        std::filesystem::remove(temp / "bad" / name);
        EXPECT_EQ(exit.status, 1) << name;
        EXPECT_THAT(exit.err, AllOf(HasSubstr(name), Not(HasSubstr("out-of-memory"))));
        for (const std::string_view word : words) {
            EXPECT_THAT(exit.err, HasSubstr(std::string(word)));
        }
    }

    static std::vector<RawEntry> copies(const RawEntry& entry, std::size_t count) {
        std::vector entries(count, entry);
        for (std::size_t i = 0; i < count; ++i) {
            entries[i].name.insert(0, std::to_string(i));
        }
        return entries;
    }
};

TEST_F(Hostile, AnOrdinaryGameNeedsNoMore) {
    for (const std::string threads : {"", " -j 8"}) {
        const Exit exit = confined("check " LARDER_SOURCE_DIR "/samples/game" + threads);
        EXPECT_EQ(exit.status, 0) << exit.err;
    }
}

TEST_F(Hostile, ZipBombsAboveAndBelowTheLargestFileAreRefused) {
    expect_refused("huge.zip", raw_zip({blanks("a.json", 5000)}), {"zip bomb", "[too-big]"});
    expect_refused("within.zip", raw_zip({blanks("a.json", 255)}), {"zip bomb"});
    expect_refused("many.zip", raw_zip(copies(blanks(".txt", 10), 500)), {"zip bomb"});
}

TEST_F(Hostile, BombsThatAreTooSmallToTellFailAloneOnManyThreads) {
    std::string arguments = "check -j 8 mod";
    for (int i = 0; i < 4; ++i) {
        const std::string name = std::to_string(i);
        temp.file(name + ".zip", raw_zip({blanks(name + ".png", 128)}));
        arguments += ' ' + name + ".zip";
    }
    const Exit exit = confined(arguments);
    EXPECT_EQ(exit.status, 1);
    EXPECT_THAT(exit.out, HasSubstr("1 decoded, 4 failed"));
    EXPECT_THAT(exit.err, AllOf(HasSubstr("0.zip/0.png"), HasSubstr("3.zip/3.png")));
}

TEST_F(Hostile, OverlappingEntriesAreRefused) {
    std::vector<RawEntry> entries = copies(blanks(".txt", 100), 1);
    RawEntry alias = entries[0];
    alias.claimed_offset = 0;
    alias.claimed_packed_size = std::exchange(alias.data, {}).size();
    std::ranges::copy(copies(alias, 2000), std::back_inserter(entries));
    expect_refused("overlaps.zip", raw_zip(entries), {"1999", "overlaps another", "[corrupt]"});
}

TEST_F(Hostile, NamesMadeToCollideMountInTime) {
    temp.file("collide.zip", raw_zip(colliding_entries(60'000)));
    const Exit exit = confined("cat notes.txt -m collide.zip -m mod");
    EXPECT_EQ(exit.status, 0) << exit.err;
}

TEST_F(Hostile, AGiantImageIsRefused) {
    expect_refused("a.png", png_claiming(60'000, 60'000), {"60000 x 60000", "--max-memory", "[too-big]"});
    expect_refused("a.png", png_claiming(70'000, 1), {"--max-image-side", "[too-big]"});
}

TEST_F(Hostile, AnAccessorOfFourBillionItemsIsRefused) {
    const auto model = [](const std::string& view) {
        return R"({"asset": {"version": "2.0"}, "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
                   "buffers": [{"byteLength": 12, "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAA"}],
                   "bufferViews": [{"buffer": 0, "byteLength": 12}],
                   "accessors": [{"componentType": 5126, "type": "VEC3", "count": 4000000000)" +
               view + "}]}";
    };
    expect_refused("zeros.gltf", model(""), {"[too-big]"});
    expect_refused("viewed.gltf", model(R"(, "bufferView": 0)"), {"[parse]"});
}

TEST_F(Hostile, AHundredThousandOpenBracketsAreRefused) {
    const std::string brackets = repeated("[", 100'000);
    for (const char* name : {"a.json", "a.gltf", "a.fmat", "_folder.meta"}) {
        expect_refused(name, R"({"a": )" + brackets, {"--max-nesting", "[too-big]"});
    }
    temp.file("bad/a.png", hero);
    const std::string tags = "<TextureAtlas imagePath=\"a.png\">" + repeated("<a>", 100'000);
    expect_refused("open.xml", tags, {"[parse]"});
    expect_refused("closed.xml", tags + repeated("</a>", 100'000) + "</TextureAtlas>", {"--max-nesting"});
}

TEST_F(Hostile, ASideFileThatNamesItselfIsRefused) {
    expect_refused("a.xml", R"(<TextureAtlas imagePath="a.xml"/>)", {"[no-format]"});
    expect_refused("a.fnt", edited(sample("text.fnt"), "page.png", "a.fnt"), {"[no-format]"});
}

TEST_F(Hostile, TheOptionsChangeTheLimits) {
    temp.folder("art", {{"sprites/hero.png", hero}, {"cast.atlas", R"({"folder": "sprites"})"}});
    out("larder check art --max-depth 2");
    EXPECT_THAT(err(1, "larder check art --max-depth 1"), HasSubstr("--max-depth"));
    EXPECT_THAT(err(1, "larder check art --max-image-side 4"), HasSubstr("no side may exceed 4"));
}

TEST_F(Hostile, PackWritesNoZipThatWouldBeTakenForABomb) {
    std::filesystem::resize_file(temp.file("in/blank.bin", ""), 150U << 20U);
    out("larder pack in out.zip");
    EXPECT_THAT(out("larder ls out.zip"), HasSubstr("blank.bin"));
}

} // namespace
} // namespace larder::test
