#include "limits/starving.hpp"
#include "support/formats.hpp"

namespace larder::test {
namespace {

TEST(Sniffing, NoShortageOfMemoryMakesAFileAnotherKind) {
#ifdef _WIN32
    GTEST_SKIP() << "a program's operator new does not reach its libraries";
#endif
    Files files = {{"page.png", sample("page.png")}};
    for (const char* name : {"atlas.json", "atlas.xml", "colours.json", "font.json"}) {
        files.emplace_back(name, sample(name));
    }
    const TempFolder temp;
    const Content content = mounted(Host::create().value(), {temp.zip("game.zip", files)});
    for (const auto& [name, bytes] : files) {
        SCOPED_TRACE(name);
        const larder_request request{sizeof request, str(name)};
        const std::string expected = json_of(decode(content, name));
        starve([&](Famine& famine) {
            Made<larder_asset, larder_asset_release> asset;
            if (famine.call(larder_decode, content.raw(), &request, &asset.raw)) {
                EXPECT_EQ(Asset<>::share(asset.raw).json()->text(), expected);
            }
        });
    }
}

TEST(Sniffing, SkimmingPassesOverWhatLiesTooDeep) {
    const std::string text =
        R"({"a": )" + std::string(40, '[') + R"({"b": 1})" + std::string(40, ']') + R"(, "c": {"d": 2}})";
    std::size_t deepest = 0;
    sdk::skim_json(bytes_of(text),
                   [&](sdk::JsonPath path, std::string_view) { deepest = std::max(deepest, path.size()); });
    EXPECT_EQ(deepest, sdk::deepest_skim);
    EXPECT_TRUE(sdk::json_has(bytes_of(text), {"c", "d"}));
}

} // namespace
} // namespace larder::test
