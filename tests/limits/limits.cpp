// Each limit lets through what is just within it.
#include "limits/hostile_files.hpp"
#include "support/formats.hpp"
#include "support/listed.hpp"

namespace larder::test {
namespace {

class Limits : public FormatTest {
protected:
    void restart(larder_limits limits) { host = Host::create({.limits = limits}).value(); }

    Result<Source> open(const std::vector<RawEntry>& entries) const {
        return Source::from_memory(host, bytes_of(raw_zip(entries)), {.name = "mod.zip"});
    }

    /// Mounts each zip from the one around it, and reads the file in the innermost.
    Result<> open_nested(int zips) {
        std::string bytes = "innermost";
        for (int i = 0; i < zips; ++i) {
            bytes = raw_zip({deflated("inner", bytes)});
        }
        Content content = game({{"inner", bytes}});
        for (int i = 0; i < zips; ++i) {
            const auto source = Source::from_stream(host, content.open("inner").value(), {.name = "inner.zip"});
            if (!source) {
                return {source.status(), source.problems()};
            }
            content = Content::create(host).value();
            content.mount(*source).value();
        }
        EXPECT_EQ(content.read("inner")->text(), "innermost");
        return {LARDER_OK, {}};
    }

    /// Decodes a file that needs the next, and so on.
    Result<Asset<Note>> decode_chain(int files) {
        const auto follow = [](sdk::DecodeCx& cx, Note& note) {
            note.text = cx.keep(cx.text().empty() ? "end" : view(cx.decode<Note>(cx.text()).text));
        };
        std::ignore = add_format<Note>(host, {.id = "link", .extensions = {"link"}, .decode = follow}); // once
        Files chain;
        for (int i = 1; i <= files; ++i) {
            chain.emplace_back(std::to_string(i) + ".link", i < files ? std::to_string(i + 1) : "");
        }
        const Content content = Content::create(host).value();
        content.mount(listed_source(host, chain).value()).value();
        return decode<Note>(content, "1");
    }
};

TEST_F(Limits, ArchivesNestAsDeepAsTheHostAllows) {
    EXPECT_TRUE(succeeds(open_nested(32)));
    EXPECT_TRUE(fails_with(open_nested(33), "too-big", {"inner.zip", "32 deep", "max_depth"}));
    restart({.max_depth = 2});
    EXPECT_TRUE(succeeds(open_nested(2)));
    EXPECT_TRUE(fails_with(open_nested(3), "too-big", {"2 deep"}));
}

TEST_F(Limits, DecodesNestAsDeepAsTheHostAllowsAndTheStackCanBear) {
    for (const auto& [asked, deepest] : {std::pair(0U, 32), {2U, 2}, {UINT32_MAX, 256}}) {
        restart({.max_depth = asked});
        EXPECT_EQ(text(decode_chain(deepest)), "end");
        EXPECT_TRUE(
            fails_with(decode_chain(deepest + 1), "too-big", {std::to_string(deepest) + " deep", "max_depth"}));
    }
}

TEST_F(Limits, SettingsNestNoDeeperThanTheStackCanBear) {
    restart({.max_nesting = UINT32_MAX});
    const Content content = game({{"a.png", png_claiming(1, 1)}, {"a.png.meta", repeated("[", 1'000'000)}});
    EXPECT_TRUE(fails_with(decode<Image>(content, "a"), "too-big", {"a.png.meta", "2048 deep"}));
}

TEST_F(Limits, XmlHasTheLimitsOfJson) {
    const auto atlas = [&](const std::string& inside) {
        const std::string xml = edited(sample("atlas.xml"), "</TextureAtlas>", inside + "</TextureAtlas>");
        return decode<Atlas>(game({{"a.xml", xml}, {"page.png", sample("page.png")}}), "a.xml");
    };
    const auto nested = [](std::size_t depth) { return repeated("<a>", depth) + repeated("</a>", depth); };
    EXPECT_TRUE(succeeds(atlas(nested(255) + nested(255))));
    EXPECT_TRUE(fails_with(atlas(nested(256)), "too-big", {"a.xml:", "256", "max_nesting"}));
    restart({.max_decode_memory = 1U << 20U});
    EXPECT_TRUE(fails_with(atlas(repeated("<a/>", 20'000)), "too-big", {"a.xml", "max_decode_memory"}));
}

TEST_F(Limits, AnotherPluginsImagesAreHeldToTheLongestSide) {
    const auto blank_row = [](sdk::DecodeCx& cx, Image& image) {
        const auto width = static_cast<std::uint32_t>(std::stoul(std::string(cx.text())));
        const auto pixels = cx.allocate<std::uint8_t>(width * 4ULL);
        image = {.width = width, .height = 1, .levels = 1, .layers = 1, .format = LARDER_PIXEL_RGBA8};
        image.pixels = {pixels.data(), pixels.size()};
    };
    add_format<Image>(host, {.id = "row", .extensions = {"row"}, .decode = blank_row}).value();
    EXPECT_TRUE(succeeds(decode_bytes<Image>(host, "a.row", bytes_of("65536"))));
    EXPECT_TRUE(fails_with(decode_bytes<Image>(host, "a.row", bytes_of("65537")), "too-big",
                           {"a.row", "max_image_side"}));
}

TEST_F(Limits, AZipMayUnpackToAHundredTimesItsSizeAndAnAllowance) {
    const auto modest = open({blanks("a", 2), blanks("b", 126)});
    const Content content = Content::create(host).value();
    content.mount(modest.value()).value();
    EXPECT_TRUE(content.read("a")->text() == std::string(2U << 20U, ' '));

    const std::vector bomb = {blanks("a", 100), blanks("b", 100)};
    EXPECT_TRUE(fails_with(open(bomb), "too-big", {"mod.zip", "zip bomb", "max_file_size"}));
    EXPECT_TRUE(succeeds(open({bomb[0], bomb[1], stored("c", std::string(1U << 20U, 'c'))})));
    restart({.max_file_size = std::uint64_t{8} * 200 << 20U});
    EXPECT_TRUE(succeeds(open(bomb)));
}

TEST_F(Limits, TheLongestRecordsOfAZipsDirectoryAreRead) {
    std::vector<RawEntry> entries;
    for (char letter = 'a'; letter <= 'j'; ++letter) {
        entries.push_back(stored(std::string(65'535, letter), {letter}));
    }
    const Content content = Content::create(host).value();
    content.mount(open(entries).value()).value();
    for (const RawEntry& entry : entries) {
        EXPECT_EQ(content.read(entry.name)->text(), entry.data);
    }
}

} // namespace
} // namespace larder::test
