// Whatever an isolated plugin does, it costs one file.
#include "isolate/fixture.hpp"
#include "isolate/forged.hpp"

#include <random>

namespace larder::test {
namespace {

using namespace std::string_literals;

class Faults : public RogueTest {
protected:
    /// The file between two good ones fails with one problem, and they load.
    void expect_one_problem(const Host& host, const std::string& text, std::string_view code, Words words) {
        SCOPED_TRACE(text);
        const Files files = {{"a.rogue", "before"}, {"b.rogue", text}, {"c.rogue", "after"}};
        const Content content = mounted(host, {temp.folder(std::to_string(++games_) + "/game", files)});
        const auto outcomes = decode_folder<Memo>(content, "", {.threads = 1}).value();
        ASSERT_TRUE(outcomes.at(0).asset && outcomes.at(2).asset);
        EXPECT_EQ(view(outcomes[2].asset->text), "after");
        EXPECT_FALSE(outcomes[1].asset);
        EXPECT_EQ(outcomes[1].problems.size(), 1U);
        EXPECT_TRUE(reports(outcomes[1].problems, code, words));
        EXPECT_TRUE(reports(outcomes[1].problems, code, {"game/b.rogue"}));
    }

    // Enough for a worker to start on a busy machine.
    static constexpr HostOptions impatient{.standard_plugins = false,
                                           .limits = {.max_isolated_milliseconds = 2000}};

private:
    int games_ = 0;
};

TEST_F(Faults, ACrashAnAbortOrAnExitFailsOneFile) {
    const Host host = host_with_rogue();
    expect_one_problem(host, "crash", "crashed", {"plugin 'test.rogue' crashed (", "while decoding"});
    expect_one_problem(host, "abort", "crashed", {"plugin 'test.rogue'"});
    expect_one_problem(host, "exit", "crashed", {"plugin 'test.rogue' exited with status 7"});
    expect_one_problem(host, "crash-at-sniff", "crashed", {"plugin 'test.rogue'"});
    EXPECT_TRUE(fails_with(decode_bytes<Memo>(host, "a.other", bytes_of("crash-at-sniff")), "crashed",
                           {"a.other", "plugin 'test.rogue'", "while sniffing"}));
    expect_one_problem(host, "crash in an attempt", "crashed", {"error: plugin 'test.rogue'"});
}

TEST_F(Faults, AHangFailsOneFile) {
    expect_one_problem(host_with_rogue(impatient), "hang", "timed-out",
                       {"plugin 'test.rogue' took over 2000 ms", "max_isolated_milliseconds"});
}

TEST_F(Faults, APluginCannotFillTheHostsMemory) {
    const Host host = host_with_rogue({.standard_plugins = false, .limits = {.max_decode_memory = 1 << 20}});
    EXPECT_TRUE(fails_with(tell(host, "flood"), "bad-reply", {"too much"}));
}

TEST_F(Faults, NestedCallsShareOneAllowance) {
    const Host host = host_with_rogue({.standard_plugins = false, .limits = {.max_decode_memory = 64 << 20}});
    EXPECT_TRUE(fails_with(tell(host, "burrow"), "bad-reply", {"too much"}));
}

TEST_F(Faults, APluginThatNeverStopsTalkingIsStopped) {
    const Host host = host_with_rogue(impatient);
    EXPECT_TRUE(fails_with(tell(host, "pester"), "timed-out"));
    EXPECT_EQ(ask(host, "fine"), "fine");
}

TEST_F(Faults, ARunawayAllocationFailsOneFile) {
    const larder_limits limits{.max_file_size = 1 << 20, .max_decode_memory = 1 << 20};
    expect_one_problem(host_with_rogue({.standard_plugins = false, .limits = limits}), "hoard", "out-of-memory",
                       {"plugin 'test.rogue' ran out of memory", "258 MiB"});
}

TEST_F(Faults, APluginThatFailsToLoadOrStartIsRefused) {
    const Host host = Host::create(impatient).value();
    const auto load = [&](const std::string& name) { return host.load_plugin(rogue(name), isolated); };
    EXPECT_TRUE(fails_with(load("crash-at-load"), "crashed", {"crash-at-load", "while loading"}) ||
                fails_with(load("crash-at-load"), "bad-plugin")); // Windows catches it
    EXPECT_TRUE(fails_with(load("hang-at-load"), "timed-out", {"hang-at-load", "while loading"}));
    EXPECT_TRUE(fails_with(load("crash-at-start"), "crashed", {"plugin 'test.rogue'", "while starting"}));
    EXPECT_TRUE(fails_with(load("exit-at-start"), "crashed", {"status 7", "while starting"}));
    EXPECT_TRUE(succeeds(load("rogue")));
}

TEST_F(Faults, WhatIsNoPluginIsRefusedAsItIsInProcess) {
    const Host host = Host::create({.standard_plugins = false}).value();
    EXPECT_TRUE(fails_with(host.load_plugin(built("tests/plugins/no_plugin"), isolated), "not-a-plugin"));
    EXPECT_TRUE(fails_with(host.load_plugin(built("tests/plugins/marker_future"), isolated), "abi-version"));
    EXPECT_TRUE(
        fails_with(host.load_plugin(temp.file("text" LARDER_MODULE_SUFFIX, "text"), isolated), "bad-plugin"));
    EXPECT_TRUE(fails_with(host.load_plugin(temp / "absent", isolated), "missing-file"));
}

TEST_F(Faults, AnUnsoundAssetIsRefused) {
    expect_one_problem(host_with_rogue(), "dangle", "bad-asset", {"points outside"});
}

TEST_F(Faults, ATrustedKindChecksWhatAWorkerMakes) {
    for (const bool standard_too : {false, true}) {
        const Host host = host_with_rogue({.isolate_standard_plugins = standard_too});
        EXPECT_TRUE(
            fails_with(decode_bytes<Image>(host, "a.hollow", {}), "invalid-asset", {"0 bytes of pixels"}));
    }
}

TEST_F(Faults, AnIsolatedPluginCannotRemoveAKindsCheck) {
    EXPECT_TRUE(fails_with(Host::create()->load_plugin(rogue("usurper"), isolated), "not-isolated",
                           {"cannot replace the kind larder.image"}));
}

TEST_F(Faults, AForgedReplyFailsOneFile) {
    const Host host = host_with_rogue();
    const auto expect = [&](const std::string& said, std::string_view code, std::string_view words) {
        expect_one_problem(host, "say " + said, code, {words});
    };
    expect(std::string(8, '\xFF'), "bad-reply", "says too much");
    expect(framed(saying(Say::add_kind)), "bad-reply", "out of turn");
    expect(framed(saying(Say::read_stream).number(1).number(0).number(1)), "bad-reply", "not open");
    expect(framed(saying(Say::settings).string("no layout")), "bad-reply", "plugin 'test.rogue'");
    expect(forged_memo(4096, 3, "ab\0"s), "bad-reply", "outside the asset");
    expect(forged_memo(2, 3, "abc"), "bad-reply", "no terminator");
    expect(forged_memo(2, UINT64_MAX, ""), "too-big", "max_decode_memory");
}

TEST_F(Faults, TheHostTrustsNeitherAWorkersPointersNorItsProof) {
    EXPECT_TRUE(fails_with(tell(host_with_rogue(), "say " + forged_memo(2, 3, "\xFF\xFF\0"s)), "bad-asset",
                           {"not UTF-8"}));
    EXPECT_EQ(ask(host_with_rogue(), "say " + forged_memo(2, 3, "ab\0"s)), "ab");
}

TEST_F(Faults, GarbageFailsOneFile) {
    const Host host = host_with_rogue({.standard_plugins = false, .log = {.write = [](auto...) {}}});
    std::mt19937 random(7);
    for (int round = 0; round < 20; ++round) {
        std::string garbage(64, '\0');
        std::ranges::generate(garbage, [&] { return static_cast<char>(random() % 24); });
        const std::string said = framed({garbage}) + std::string(8, '\xFF');
        EXPECT_FALSE(tell(host, "say " + said)) << round;
    }
    EXPECT_EQ(ask(host, "fine"), "fine");
}

TEST_F(Faults, ANewWorkerMustOfferWhatTheFirstDid) {
    const Host host = Host::create({.standard_plugins = false}).value();
    ASSERT_TRUE(succeeds(host.load_plugin(rogue("fickle"), isolated)));
    EXPECT_TRUE(fails_with(tell(host, "crash"), "crashed"));
    EXPECT_TRUE(fails_with(tell(host, "fine"), "bad-plugin", {"started differently"}));
}

} // namespace
} // namespace larder::test
