// Import settings: finding them, reading them and checking them.
#include "decode/fixture.hpp"

namespace larder::test {
namespace {

using testing::ElementsAre;

enum class Filter : std::uint32_t { nearest, linear };
LARDER_DESCRIBE_ENUM(Filter, "filter", nearest, linear)

struct Look {
    bool mipmaps = false;
    std::uint16_t max_size = 1024;
    float gamma = 2.5F;
    Filter filter = Filter::linear;
    larder_str tag = str("none");
    std::array<std::int8_t, 2> offset{};
    sdk::Span<larder_str> names;
};
LARDER_DESCRIBE(Look, "look", mipmaps, max_size, gamma, filter, tag, offset, names)

struct Sound {
    bool loop = false;
};
LARDER_DESCRIBE(Sound, "sound", loop)

class Settings : public DecodeTest {
protected:
    Settings() {
        const auto validate = [](const Look& look, const sdk::Reporter& reporter) {
            if (look.gamma <= 0) {
                reporter.error("bad-value", "gamma must be above zero");
            }
        };
        const auto decode = [](sdk::DecodeCx& cx, Note& note) {
            const Look& look = cx.settings<Look>();
            std::ostringstream out;
            out << look.mipmaps << ' ' << look.max_size;
            if (cx.text() == "all") {
                out << ' ' << look.gamma << ' ' << (look.filter == Filter::linear) << ' ' << view(look.tag)
                    << ' ' << +look.offset[1];
                std::ranges::for_each(look.names, [&](larder_str name) { out << ' ' << view(name); });
            }
            note.text = cx.keep(out.str());
        };
        add(host, "p", [&](sdk::Registrar& r) {
            r.section<Look>({}, validate);
            r.section<Sound>();
            r.format<Note>({.id = "x", .extensions = {"x"}, .decode = decode});
        }).value();
    }

    Result<Asset<Note>> with(const std::string& settings) const {
        return decode<Note>(layers({{"f.x", "all"}, {"f.x.meta", settings}}), "f.x");
    }
};

TEST_F(Settings, WithoutFilesOrContentTheyAreTheDefaults) {
    EXPECT_EQ(text(decode<Note>(layers({{"f.x", "all"}}), "f.x")), "0 1024 2.5 1 none 0");
    EXPECT_EQ(text(decode_bytes<Note>(host, "f.x", bytes_of("all"))), "0 1024 2.5 1 none 0");
}

TEST_F(Settings, EveryTypeOfFieldIsReadAsPeopleSaveIt) {
    EXPECT_EQ(text(with("\xEF\xBB\xBF// ours\r\n{\"look\": {\"mipmaps\": true, /* px */ \"max_size\": 256.0, "
                        "\"gamma\": 1, \"filter\": \"nearest\",\r\n"
                        R"("tag": "\u00e9", "offset": [1, -2], "names": ["a", "b",],},} // end)")),
              "1 256 1 0 é -2 a b");
}

TEST_F(Settings, TheNearestFileWithTheSectionSuppliesItWhole) {
    const Content content = layers({{"ui/_folder.meta", R"({"look": {"mipmaps": true}})"},
                                    {"ui/logo.x.META", R"({"look": {"max_size": 256}})"},
                                    {"ui/icons/_folder.meta", R"({"sound": {"loop": true}})"},
                                    {"ui/logo.x", ""},
                                    {"ui/ok.x", ""},
                                    {"ui/icons/a.x", ""},
                                    {"top.x", ""}},
                                   {{"_folder.meta", R"({"look": {"max_size": 8}})"}});
    EXPECT_EQ(text(decode<Note>(content, "ui/logo")), "0 256");
    EXPECT_EQ(text(decode<Note>(content, "ui/ok")), "1 1024") << "nearness outranks layer order";
    EXPECT_EQ(text(decode<Note>(content, "top")), "0 8");
    const auto icon = decode<Note>(content, "ui/icons/a.x");
    EXPECT_EQ(text(icon), "1 1024");
    EXPECT_THAT(icon.value().inputs(), ElementsAre(Input{LARDER_INPUT_FILE, "ui/icons/a.x"},
                                                   Input{LARDER_INPUT_FILE, "ui/icons/a.x.meta"},
                                                   Input{LARDER_INPUT_FILE, "ui/icons/_folder.meta"},
                                                   Input{LARDER_INPUT_FILE, "ui/_folder.meta"}));
}

TEST_F(Settings, AModReplacesASettingsFile) {
    EXPECT_EQ(text(decode<Note>(layers({{"f.x", ""}, {"f.x.meta", R"({"look": {"mipmaps": true}})"}},
                                       {{"f.x.meta", R"({"look": {"max_size": 2}})"}}),
                                "f")),
              "0 2");
}

TEST_F(Settings, EachFoldersApplyAgainAndAgainAndFollowTheDisk) {
    Files files;
    for (int i = 0; i < 1500; ++i) { // more than are kept parsed
        const std::string name = std::to_string(i);
        files.emplace_back(name + "/f.x", "");
        files.emplace_back(name + "/_folder.meta", R"({"look": {"max_size": )" + name + "}}");
    }
    const Content content = layers({{"f.x", ""}, {"_folder.meta", "{}"}}, files);
    for (int i = 0; i < 4500; ++i) {
        const std::string name = std::to_string(i / 2 % 1500);
        ASSERT_EQ(text(decode<Note>(content, name + "/f.x")), "0 " + name);
    }
    for (const std::string size : {"1", "2"}) {
        temp.file("game/_folder.meta", R"({"look": {"max_size": )" + size + "}}");
        EXPECT_EQ(text(decode<Note>(content, "f.x")), "0 " + size) << "a folder is read as it is now";
    }
    std::filesystem::rename(temp / "mod.zip", temp / "old.zip"); // Windows replaces no open file
    temp.zip("mod.zip", {{"7/g.x", ""}, {"7/_folder.meta", R"({"look": {"mipmaps": true}})"}});
    content.refresh().value();
    EXPECT_EQ(text(decode<Note>(content, "7/g.x")), "1 1024");
}

TEST_F(Settings, ARequestStandsInForThatSectionOnly) {
    const Content content = layers({{"f.x", ""}, {"f.x.meta", R"({"look": {"mipmaps": true}})"}});
    EXPECT_EQ(text(decode<Note>(content, "f", {.settings = R"({"look": {"max_size": 4}})"})), "0 4");
    EXPECT_EQ(text(decode<Note>(content, "f", {.settings = R"({"sound": {}})"})), "1 1024");
    EXPECT_TRUE(fails_with(decode<Note>(content, "f", {.settings = R"({"lok": {}})"}), "unknown-name",
                           {"request settings", "'look'"}));
}

TEST_F(Settings, ABrokenFileOnTheWayIsAnErrorButOneBeyondIsNot) {
    const Content content = layers({{"_folder.meta", "{\n  \"sound\" {}}"},
                                    {"f.x", ""},
                                    {"near.x", ""},
                                    {"near.x.meta", R"({"look": {}})"}});
    const auto broken = decode<Note>(content, "f");
    EXPECT_TRUE(fails_with(broken, "parse", {"game/_folder.meta:2:11"}));
    EXPECT_TRUE(fails_with(broken, "side-file", {"game/f.x:", "_folder.meta"}));
    EXPECT_TRUE(succeeds(decode<Note>(content, "near")));
}

TEST_F(Settings, EachMistakeIsNamedWhereItIs) {
    EXPECT_TRUE(fails_with(with("{\"look\": {\n \"mipmap\": true}}"), "unknown-name",
                           {"f.x.meta:2:2", "did you mean 'mipmaps'"}));
    EXPECT_TRUE(fails_with(with(R"({"look": {"filter": "linaer"}})"), "bad-value", {"did you mean 'linear'"}));
    EXPECT_TRUE(fails_with(with(R"({"look": {"max_size": 70000}})"), "bad-value", {"0 to 65535"}));
    EXPECT_TRUE(fails_with(with(R"({"look": {"max_size": 1.5}})"), "bad-value", {"whole number"}));
    EXPECT_TRUE(fails_with(with(R"({"look": {"mipmaps": "true"}})"), "bad-value", {"true or false"}));
    EXPECT_TRUE(fails_with(with(R"({"look": {"offset": [1]}})"), "bad-value", {"array of 2"}));
    EXPECT_TRUE(fails_with(with(R"({"look": {"gamma": -1}})"), "bad-value", {"f.x.meta:1:2", "above zero"}));
    EXPECT_TRUE(fails_with(with(R"({"look": {"gamma": 1, "gamma": 2}})"), "duplicate", {"'gamma'"}));
    EXPECT_TRUE(fails_with(with(R"({"look": {}, "look": {}})"), "duplicate", {"section 'look'"}));
    EXPECT_TRUE(fails_with(with(R"({"look": true})"), "bad-value", {"an object"}));
    EXPECT_TRUE(fails_with(with("[]"), "parse", {"an object of sections"}));
    EXPECT_TRUE(fails_with(with("{} {}"), "parse"));
    EXPECT_TRUE(fails_with(with(""), "parse"));
    EXPECT_TRUE(fails_with(with(std::string(100000, '[')), "too-big", {"256"}));
}

TEST_F(Settings, OtherToolsFilesArePassedOver) {
    const Content content = layers({{"f.x", ""},
                                    {"f.x.meta", "fileFormatVersion: 2\nguid: \xFF"},
                                    {"orphan.meta", "\xEF\xBB\xBF(\n meta_format_version: \"1.0\")"},
                                    {"_folder.meta", R"({"look": {"max_size": 3}})"}});
    EXPECT_EQ(text(decode<Note>(content, "f")), "0 3");
    EXPECT_EQ(problems_in(content).text(), "");
}

TEST_F(Settings, CheckingVisitsEverySettingsFile) {
    const Problems problems = problems_in(
        layers({{"a/_folder.meta", "{"},
                {"b/_folder.meta", R"({"sound": {}, "sound": {}, "suond": {}, "look": {"gama": 1, "tag": 1}})"},
                {"gone.x.meta", "{}"},
                {"b.meta", "{}"},
                {"gone.x.meta.meta", "{}"}}));
    EXPECT_TRUE(reports(problems, "parse", {"a/_folder.meta"}));
    EXPECT_TRUE(reports(problems, "duplicate", {"'sound'"}));
    EXPECT_TRUE(reports(problems, "unknown-name", {"'suond'", "did you mean 'sound'"}));
    EXPECT_TRUE(reports(problems, "unknown-name", {"did you mean 'gamma'"}));
    EXPECT_TRUE(reports(problems, "bad-value", {"'tag'"}));
    EXPECT_TRUE(reports(problems, "unused-settings", {"gone.x.meta:", "no file 'gone.x'"}));
    EXPECT_TRUE(reports(problems, "unused-settings", {"b.meta:", "b/_folder.meta"}));
    EXPECT_TRUE(reports(problems, "unused-settings", {"gone.x.meta.meta:", "of its own"}));
    EXPECT_EQ(problems.size(), 8U);
}

} // namespace
} // namespace larder::test
