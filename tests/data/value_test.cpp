// Reading a JSON asset from a game.
#include "support/support.hpp"

namespace larder::test {
namespace {

Asset<Json> parsed(std::string_view text) {
    return decode_bytes<Json>(Host::create().value(), "a.json", bytes_of(text)).value();
}

TEST(JsonValue, GivesWhatIsThereAndOfTheTypeAskedFor) {
    const Asset<Json> document = parsed(R"({"speed": 2, "name": "mill", "drops": [0.5, true], "none": null})");
    const JsonValue level(*document);
    const double speed = level["speed"].number().value_or(1);
    EXPECT_EQ(speed, 2);
    EXPECT_EQ(level["speed"].integer(), 2);
    EXPECT_EQ(level["name"].string(), "mill");
    EXPECT_EQ(level["drops"][0].number(), 0.5);
    EXPECT_EQ(level["drops"][1].boolean(), true);
    EXPECT_TRUE(level["none"]);

    std::string keys;
    for (const JsonValue& member : level.children()) {
        keys += std::string(member.key()) + std::to_string(member.size());
    }
    EXPECT_EQ(keys, "speed0name0drops2none0");
}

TEST(JsonValue, WhatIsMissingOrOfAnotherTypeIsEmptyHoweverDeep) {
    const Asset<Json> document = parsed(R"({"name": "7", "drops": [0.5]})");
    const JsonValue level(*document);
    EXPECT_FALSE(level["boss"]["drops"][3]);
    EXPECT_FALSE(level["drops"][1]);
    EXPECT_FALSE(level["drops"]["name"]);
    EXPECT_FALSE(level["name"].number());
    EXPECT_FALSE(level["drops"][0].integer());
    EXPECT_FALSE(level["boss"].string());
    EXPECT_FALSE(JsonValue(Json{})["extras"]);
}

TEST(JsonComments, EndAfterAnyNumberOfStarsAndNeverInsideAString) {
    for (std::string stars; stars.size() < 6; stars += '*') {
        std::string text = "/*" + stars + R"(*/ {"a": "\" /* **/", // " /*)";
        text += "\n/* x " + stars + R"(*/ "b": 2, /* y */ "c": 3})";
        const Asset<Json> document = parsed(text);
        EXPECT_EQ(JsonValue(*document)["a"].string(), "\" /* **/") << text;
        EXPECT_EQ(JsonValue(*document).size(), 3U) << text;

        const std::string settings = R"({"image": {/* )" + stars + R"(*/ "flip": true /* y */}})";
        const std::string hero = read_file(LARDER_SOURCE_DIR "/samples/game/sprites/hero.png");
        EXPECT_TRUE(decode_bytes<Image>(Host::create().value(), "a.png", bytes_of(hero), {.settings = settings})
                        ->bottom_up)
            << settings;
    }
}

} // namespace
} // namespace larder::test
