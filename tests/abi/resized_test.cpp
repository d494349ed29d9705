// Plugins built against other versions of the ABI, whose structs have other sizes than the host's.
#include "support/notes.hpp"

namespace larder::test {
namespace {

class Resized : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        ASSERT_TRUE(
            succeeds(host.load_plugin(LARDER_BINARY_DIR "/tests/" + GetParam() + LARDER_MODULE_SUFFIX)));
    }

    static std::string json_of(const Result<Asset<>>& decoded) {
        std::string text =
            decoded ? text_of(decoded.value().json().value().bytes()) : decoded.problems().text();
        std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
        return text;
    }

    TempFolder temp;
    Host host = bare_host();
};

TEST_P(Resized, ItsLayoutAndItsProblemsAreUnderstood) {
    const auto decoded = decode(mounted(host, {temp.folder("game", {{"a.tally", "abc"}})}), "a.tally");
    EXPECT_TRUE(warns_with(decoded, "tallied", {"a.tally:7", "by " + GetParam()}));
    EXPECT_EQ(json_of(decoded), R"({"text":"abc","parity":"odd"})");
}

TEST_P(Resized, ItsArchiveIsListedAndRead) {
    const Content content = mounted(host, {temp.file("archive", "*")});
    EXPECT_EQ(json_of(decode(content, "a.tally")), R"({"text":"a.tally","parity":"odd"})");
    EXPECT_EQ(json_of(decode(content, "bc.tally")), R"({"text":"bc.tally","parity":"even"})");
}

TEST_P(Resized, WhatItLeavesOutHasItsDefault) {
    const Catalog catalog = host.catalog().value();
    const larder_format_info& format = *catalog.formats().begin();
    EXPECT_EQ(view(format.id), GetParam());
    EXPECT_FALSE(format.encodes);
    EXPECT_TRUE(succeeds(host.remove_plugin(GetParam())));
}

INSTANTIATE_TEST_SUITE_P(Structs, Resized, testing::Values("shorter", "longer"),
                         [](const auto& test) { return test.param; });

} // namespace
} // namespace larder::test
