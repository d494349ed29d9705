// A plugin's format that is made of JSON, read with the kit.
#include "support/support.hpp"

#include <larder/sdk.hpp>

namespace larder::test {
namespace {

struct Frame {
    larder_str name;
    std::uint8_t width;
    float seconds;
    bool looped;
};
LARDER_DESCRIBE(Frame, "frame", name, width, seconds, looped)

struct Sheet {
    sdk::Span<Frame> frames;
};
LARDER_DESCRIBE(Sheet, "test.sheet", frames)

void decode_sheet(sdk::DecodeCx& cx, Sheet& sheet) {
    std::vector<Frame> frames;
    for (const sdk::Json frame : sdk::Json::of(cx)["frames"].array()) {
        frames.push_back({cx.keep(frame["name"].as<std::string_view>()), frame["width"].as<std::uint8_t>(),
                          frame.get("seconds", 0.5F), frame.get("looped", false)});
    }
    sheet.frames = cx.keep(frames);
}

const auto start = [](sdk::Registrar& registrar) {
    registrar.format<Sheet>(
        {.id = "test.sheet",
         .extensions = {"json"},
         .sniff = [](Bytes prefix) { return sdk::as_text(prefix).find("frames") != std::string_view::npos; },
         .decode = decode_sheet});
};

class JsonReader : public testing::Test {
protected:
    JsonReader() { host.add_plugin(sdk::describe_plugin("test.sheets", "1", &start)).value(); }

    Content holding(const std::string& text) const {
        return mounted(host, {temp.folder("game", {{"ui/a.json", text}})});
    }
    Result<Asset<Sheet>> with_frame(const std::string& members) const {
        return decode<Sheet>(holding("{\"frames\": [{\"name\": \"a\", \"width\": 1},\n{" + members + "}]}"),
                             "ui/a");
    }

    TempFolder temp;
    Host host = Host::create().value();
};

TEST_F(JsonReader, ReadsTypedValuesAndDefaults) {
    const auto sheet = with_frame(R"("name": "b", "width": 255.0, "seconds": 2, "looped": true)").value();
    ASSERT_EQ(sheet->frames.count, 2);
    EXPECT_EQ(sheet->frames[0].seconds, 0.5F);
    EXPECT_EQ(view(sheet->frames[1].name), "b");
    EXPECT_EQ(sheet->frames[1].width, 255);
    EXPECT_EQ(sheet->frames[1].seconds, 2);
    EXPECT_TRUE(sheet->frames[1].looped);
}

TEST_F(JsonReader, AnErrorNamesTheKeyAndItsLine) {
    EXPECT_TRUE(
        fails_with(with_frame(R"("name": "b")"), "parse", {"game/ui/a.json:2", "frames[1] has no \"width\""}));
    EXPECT_TRUE(
        fails_with(with_frame("\n\"name\": 3"), "parse", {"a.json:3", "frames[1].name must be a string"}));
    EXPECT_TRUE(fails_with(with_frame(R"("name": "b", "width": 1, "seconds": 1e39)"), "parse",
                           {"seconds must be a smaller"}));
    for (const std::string width : {"256", "-1", "1.5", "1e300", "true", "\"1\"", "18446744073709551615"}) {
        EXPECT_TRUE(fails_with(with_frame(R"("name": "b", "width": )" + width), "parse",
                               {"frames[1].width", "0 to 255"}))
            << width;
    }
    EXPECT_TRUE(fails_with(decode<Sheet>(holding("[]"), "ui/a"), "parse", {"the document must be an object"}));
}

TEST_F(JsonReader, PassesOnTheParsersProblems) {
    EXPECT_TRUE(fails_with(with_frame("name"), "parse", {"game/ui/a.json:2:2"}));
    EXPECT_TRUE(warns_with(with_frame(R"("name": "b", "width": 1, "width": 2)"), "duplicate", {"a.json:2"}));
}

TEST_F(JsonReader, WorksWithoutContent) {
    const std::string text = R"({"frames": [{"name": "a", "width": 7}]})";
    EXPECT_EQ(decode_bytes<Sheet>(host, "a.json", bytes_of(text))->frames[0].width, 7);
    EXPECT_EQ(decode_disk_file<Sheet>(host, temp.file("a.json", text))->frames[0].width, 7);
}

TEST_F(JsonReader, PlainJsonGivesWayOnlyToAKindThatKnowsTheFile) {
    EXPECT_TRUE(decode(holding(R"({"frames": []})"), "ui/a.json").value().as<Sheet>());
    EXPECT_TRUE(decode(holding("// a level\n{}"), "ui/a.json").value().as<Json>());
}

} // namespace
} // namespace larder::test
