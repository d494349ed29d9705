// Plugins as real shared libraries.
#include "registry/markers.hpp"

namespace larder::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::IsEmpty;

class Libraries : public testing::Test {
protected:
    std::vector<std::string> plugins() const {
        std::vector<std::string> ids;
        const Catalog catalog = host.catalog().value();
        for (const auto& plugin : catalog.plugins()) {
            ids.emplace_back(view(plugin.id));
        }
        return ids;
    }

    std::string signer() const {
        const auto made = decode_bytes<Marker>(host, "a.mark", bytes_of("abc"));
        return made ? std::string(view(made->by)) : made.problems().text();
    }

    fs::path copy(const fs::path& library, const std::string& name) const {
        return temp.file(name + LARDER_MODULE_SUFFIX, read_file(library));
    }

    TempFolder temp;
    Host host = bare_host();
};

TEST_F(Libraries, APluginInPlainCDecodes) {
    ASSERT_TRUE(succeeds(host.load_plugin(marker("first"))));
    const auto made = decode_bytes<Marker>(host, "a.mark", bytes_of("abc"));
    ASSERT_TRUE(succeeds(made));
    EXPECT_EQ(view(made->by), "first");
    EXPECT_EQ(made->size, 3U);
}

TEST_F(Libraries, AClashNamesTheKindBothFormatsBothPluginsAndTheExtension) {
    EXPECT_TRUE(fails_with(host.load_plugins({marker("first"), marker("rival")}), "conflict",
                           {"test.marker", "'first.format'", "'rival.format'", "plugin 'first'",
                            "plugin 'rival'", "'mark'", "replace", "marker_rival"}));
    EXPECT_THAT(plugins(), ElementsAre("first"));
    EXPECT_EQ(signer(), "first");
}

TEST_F(Libraries, OneReplacementIsSilentAndTwoAreNamed) {
    const auto one = host.load_plugins({marker("first"), marker("replacer")});
    EXPECT_TRUE(succeeds(one) && one.problems().empty());
    EXPECT_EQ(signer(), "replacer");
    EXPECT_TRUE(warns_with(host.load_plugin(marker("usurper")), "replaced-twice", {"'replacer'", "'usurper'"}));
    EXPECT_EQ(signer(), "usurper");
}

TEST_F(Libraries, RemovingAReplacementBringsBackWhatItReplaced) {
    ASSERT_TRUE(succeeds(host.load_plugins({marker("first"), marker("replacer"), marker("usurper")})));
    ASSERT_TRUE(succeeds(host.remove_plugin("usurper")));
    EXPECT_EQ(signer(), "replacer");
    ASSERT_TRUE(succeeds(host.remove_plugin("replacer")));
    EXPECT_EQ(signer(), "first");
    EXPECT_TRUE(fails_with(host.remove_plugin("frist"), "unknown-name", {"did you mean 'first'"}));
}

TEST_F(Libraries, AnotherLayoutOfAKindIsRefusedByField) {
    EXPECT_TRUE(fails_with(host.load_plugins({marker("first"), marker("reshaper")}), "conflict",
                           {"'first'", "'reshaper'", "field 'size'"}));
}

TEST_F(Libraries, APluginStartsAfterThoseThatItNeedsAndGoesWithThem) {
    ASSERT_TRUE(succeeds(host.load_plugins({marker("addon"), marker("first")})));
    EXPECT_THAT(plugins(), ElementsAre("first", "addon"));
    EXPECT_TRUE(warns_with(host.remove_plugin("first"), "missing-plugin", {"'addon' is removed too"}));
    EXPECT_THAT(plugins(), IsEmpty());
}

TEST_F(Libraries, AMissingOrCircularNeedIsRefused) {
    EXPECT_TRUE(fails_with(host.load_plugin(marker("addon")), "missing-plugin",
                           {"marker_addon", "needs plugin 'first'"}));
    EXPECT_TRUE(fails_with(host.load_plugins({marker("hen"), marker("egg")}), "cycle", {"hen, egg"}));
    EXPECT_THAT(plugins(), IsEmpty());
}

TEST_F(Libraries, AFolderLoadsByIdWhateverItsFilesAreCalled) {
    copy(marker("usurper"), "a");
    copy(marker("replacer"), "b");
    copy(marker("first"), "c");
    copy(test_library("no_plugin"), "helper");
    temp.file("notes.txt", "not a library");
    EXPECT_TRUE(warns_with(host.load_plugin(temp.path()), "not-a-plugin", {"helper"}));
    EXPECT_THAT(plugins(), ElementsAre("first", "replacer", "usurper"));
}

TEST_F(Libraries, StandardPluginsComeFirstAndOthersAsNamed) {
    host = Host::create().value();
    const std::size_t standard = plugins().size();
    ASSERT_TRUE(succeeds(host.load_plugins({marker("usurper"), marker("replacer")})));
    const auto ids = plugins();
    ASSERT_GT(standard, 0U);
    EXPECT_TRUE(std::is_sorted(ids.begin(), ids.begin() + 2));
    EXPECT_THAT(std::span(ids).subspan(standard), ElementsAre("usurper", "replacer"));
}

TEST_F(Libraries, WhatCannotLoadIsNamedAndTheRestLoads) {
    const auto loaded =
        host.load_plugins({test_library("no_plugin"), marker("future"), marker("unresolved"),
                           temp.file("text" LARDER_MODULE_SUFFIX, "hello"), temp / "absent", marker("first")});
    EXPECT_TRUE(fails_with(loaded, "not-a-plugin", {"no_plugin", "larder_plugin_entry"}));
    EXPECT_TRUE(fails_with(
        loaded, "abi-version",
        {"marker_future", "7.3", "has " + std::to_string(LARDER_VERSION_MAJOR(larder_abi_version())) + "."}));
    EXPECT_TRUE(fails_with(loaded, "bad-plugin", {"marker_unresolved", "from_a_missing_library"}));
    EXPECT_TRUE(fails_with(loaded, "bad-plugin", {"text"}));
    EXPECT_TRUE(fails_with(loaded, "missing-file", {"absent"}));
    EXPECT_THAT(plugins(), ElementsAre("first"));
}

TEST_F(Libraries, OneFileTwiceIsHarmlessButTwoFilesWithOneIdAreNot) {
    EXPECT_TRUE(succeeds(host.load_plugins({marker("first"), marker("first")})));
    EXPECT_TRUE(fails_with(host.load_plugin(marker("first_rebuilt")), "duplicate",
                           {"'first'", "marker_first" LARDER_MODULE_SUFFIX}));
}

TEST_F(Libraries, CodeInAModIsNeverLoaded) {
    copy(marker("first"), "mod/larder/plugins/first");
    const Content content = mounted(host, {temp / "mod"});
    EXPECT_TRUE(succeeds(check(content, [](const Outcome<>& outcome) { EXPECT_EQ(outcome.kind, ""); })));
    EXPECT_THAT(plugins(), IsEmpty());
    EXPECT_EQ(host.load_plugin("").status(), LARDER_INVALID_ARGUMENT);
}

TEST_F(Libraries, TwoHostsDoNotMeet) {
    const Host other = bare_host();
    ASSERT_TRUE(succeeds(other.load_plugin(marker("rival"))));
    ASSERT_TRUE(succeeds(host.load_plugin(marker("first"))));
    const auto made = decode_bytes<Marker>(other, "a.mark", {});
    EXPECT_EQ(view(made->by), "rival");
    EXPECT_EQ(held(host, "test.marker").held_assets, 0U);
}

} // namespace
} // namespace larder::test
