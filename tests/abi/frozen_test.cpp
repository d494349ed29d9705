// A plugin and a program that were built against the headers of 1.0, with today's library.
#include "support/support.hpp"

extern "C" std::uint64_t total_width_by_1_0(const char* game);

namespace larder::test {
namespace {

class PluginOf10 : public testing::TestWithParam<bool> {
protected:
    void SetUp() override {
        ASSERT_TRUE(succeeds(host.load_plugin(LARDER_BINARY_DIR "/tests/plugin_1_0" LARDER_MODULE_SUFFIX,
                                              {.isolated = GetParam()})));
    }

    Content game(const Files& files) const { return mounted(host, {temp.folder("game", files)}); }

    TempFolder temp;
    Host host = Host::create().value();
};

TEST_P(PluginOf10, DecodesAndEncodesAStandardKindUnderTodaysSettings) {
    const Content content = game({{"a.grey", "AACC"}});
    const Asset<Image> image =
        decode<Image>(content, "a", {.settings = R"({"image": {"mipmaps": true}})"}).value();
    EXPECT_EQ(image->levels, 3U);
    EXPECT_EQ(text_of(view(image->pixels).first(4)), "AAA\xFF");
    EXPECT_EQ(encode(host, image, "b.grey")->text(), "AACC");
}

TEST_P(PluginOf10, ItsOwnKindIsSetUpReferredFromAndCooked) {
    const Content content =
        game({{"a.card", "b"}, {"a.card.meta", R"({"card": {"caption": "B"}})"}, {"b.grey", "123"}});
    const std::string_view expected =
        R"({"picture":{"kind":"larder.image","path":"b","label":"","need":"required"},"width":3,"caption":"B"})";
    EXPECT_EQ(decode(content, "a").value().json()->text(), expected);

    const Blob cooked = cook_file(content, "a.card").value().file.value_or(Blob());
    EXPECT_EQ(decode_bytes(host, "a.card", cooked.bytes()).value().json()->text(), expected);
    EXPECT_EQ(Store::create(content)->scope("level").load("a").status(), LARDER_OK);
}

TEST_P(PluginOf10, ItsChecksAreHeard) {
    const Content content = game({{"a.card", "b"}, {"b.grey", "1"}});
    const std::string wordy = R"({"card": {"caption": ")" + std::string(300, 'x') + R"("}})";
    EXPECT_TRUE(
        fails_with(decode(content, "a", {.settings = wordy}), "wordy", {"a.card:1: error: said by 1.0"}));

    Problems problems;
    ASSERT_TRUE(succeeds(check(content, [&](const Outcome<>& outcome) { problems.append(outcome.problems); })));
    EXPECT_TRUE(reports(problems, "uncredited", {"a.card:1: warning"}));
}

INSTANTIATE_TEST_SUITE_P(Frozen, PluginOf10, testing::Bool(),
                         [](const auto& test) { return test.param ? "Isolated" : "InProcess"; });

TEST(ProgramOf10, LoadsAGameThroughAStore) {
    const std::string game = LARDER_SOURCE_DIR "/samples/game/sprites";
    std::uint64_t total = 0;
    for (const auto& image : decode_folder<Image>(mounted(Host::create().value(), {game}), "").value()) {
        total += image.asset->width;
    }
    EXPECT_GT(total, 0U);
    EXPECT_EQ(total_width_by_1_0(game.c_str()), total);
}

} // namespace
} // namespace larder::test
