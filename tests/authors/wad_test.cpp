// The WAD sample, on what real tools write. outside_test.cpp has it read a whole game.
#include "authors/wad.hpp"
#include "cli/fixture.hpp"

namespace larder::test {
namespace {

class Wad : public Command {
protected:
    Files files_of(const std::vector<Files>& wads) {
        const Content content = Content::create(wad_host).value();
        for (const Files& lumps : wads) {
            const auto source = Source::from_memory(wad_host, bytes_of(pwad_of(lumps)));
            problems.append(source.problems());
            content.mount(*source).value();
        }
        return filled_files(content);
    }

    const Host wad_host = host_with_wads();
    const std::string pack = "larder pack in out.wad --plugin " + samples + "/wad" LARDER_MODULE_SUFFIX;
    Problems problems;
};

TEST_F(Wad, MarkersBecomeFolders) {
    EXPECT_EQ(files_of({{{"SS_START", ""},
                         {"VILE\\1", "a"},
                         {"S_END", ""},
                         {"FF_START", ""},
                         {"F1_START", ""},
                         {"STEP1", "b"},
                         {"F1_END", ""},
                         {"step2", "c"},
                         {"F_END", ""},
                         {"STEP1", "d"},
                         {"..", "e"}}}),
              (Files{{"%2E%2E", "e"},
                     {"STEP1", "d"},
                     {"flats/STEP1", "b"},
                     {"flats/STEP2", "c"},
                     {"sprites/VILE%5C1", "a"}}));
    EXPECT_EQ(problems.text(), "");
}

TEST_F(Wad, OfTwoLumpsOrMapsOfOneNameTheLastWins) {
    EXPECT_EQ(files_of({{{"DEMO1", "a"},
                         {"E1M1", ""},
                         {"THINGS", "b"},
                         {"NODES", "c"},
                         {"DEMO1", "d"},
                         {"E1M1", ""},
                         {"THINGS", "e"}}}),
              (Files{{"DEMO1", "d"}, {"maps/E1M1/THINGS", "e"}}));
    EXPECT_TRUE(reports(problems, "duplicate-name", {"DEMO1"}));
    EXPECT_TRUE(reports(problems, "duplicate-name", {"maps/E1M1"}));
}

TEST_F(Wad, AModsMapReplacesAllOfTheOneBelow) {
    const Files binary = {{"MAP01", "script"}, {"THINGS", "a"}, {"NODES", "b"}, {"BEHAVIOR", "c"}};
    const Files text = {{"MAP01", ""}, {"TEXTMAP", "d"}, {"ZNODES", "e"}, {"ENDMAP", ""}, {"DEMO1", "f"}};
    const Files unbuilt = {{"MAP01", ""}, {"THINGS", "g"}};
    EXPECT_EQ(files_of({binary, text}),
              (Files{{"DEMO1", "f"}, {"maps/MAP01/TEXTMAP", "d"}, {"maps/MAP01/ZNODES", "e"}}));
    EXPECT_EQ(files_of({binary, unbuilt}), (Files{{"maps/MAP01/THINGS", "g"}}));
    EXPECT_EQ(files_of({text, unbuilt}), (Files{{"DEMO1", "f"}, {"maps/MAP01/THINGS", "g"}}));
    EXPECT_TRUE(fails_with(Source::from_memory(wad_host, bytes_of(pwad_of({text[0], text[1]}))), "bad-archive",
                           {"ENDMAP"}));
}

TEST_F(Wad, IsWrittenWithMarkersAndWithAMapsLumpsInDoomsOrder) {
    temp.folder(
        "in", {{"maps/E1M1/SECTORS", "a"}, {"maps/E1M1/THINGS", "b"}, {"sprites/VILE%5C1", "c"}, {"ZOO", "d"}});
    out(pack);
    EXPECT_EQ(lumps_of(read_file(temp / "out.wad")), (Files{{"ZOO", "d"},
                                                            {"E1M1", ""},
                                                            {"THINGS", "b"},
                                                            {"LINEDEFS", ""},
                                                            {"SIDEDEFS", ""},
                                                            {"VERTEXES", ""},
                                                            {"SEGS", ""},
                                                            {"SSECTORS", ""},
                                                            {"NODES", ""},
                                                            {"SECTORS", "a"},
                                                            {"REJECT", ""},
                                                            {"BLOCKMAP", ""},
                                                            {"S_START", ""},
                                                            {"VILE\\1", "c"},
                                                            {"S_END", ""}}));
}

TEST_F(Wad, WhatWouldNotReadBackIsNotWritten) {
    for (const std::string path : {"lower", "NINECHARS", "S_START", "THINGS", "music/A", "maps/E1M1/NOTES"}) {
        std::filesystem::remove_all(temp / "in");
        temp.folder("in", {{path, "a"}});
        EXPECT_THAT(err(1, pack), HasSubstr("[bad-path]")) << path;
    }
}

} // namespace
} // namespace larder::test
