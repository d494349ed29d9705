// A worker's life, and what it can reach.
#include "isolate/fixture.hpp"
#include "support/portable.hpp"

#include <thread>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>

#include <csignal>
#endif
#include <fstream>

namespace larder::test {
namespace {

namespace fs = std::filesystem;
using Workers = RogueTest;

#ifdef _WIN32
bool is_running(const std::string& id) {
    const std::unique_ptr<void, decltype(&CloseHandle)> process(OpenProcess(SYNCHRONIZE, FALSE, std::stoul(id)),
                                                                CloseHandle);
    return process && WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT;
}
#else
char state_of(const std::string& id) {
    std::string status;
    std::getline(std::ifstream("/proc/" + id + "/stat"), status);
    return status.empty() ? 'Z' : status.at(status.rfind(')') + 2);
}

bool is_running(const std::string& id) {
    return state_of(id) != 'Z';
}
#endif

bool ends_soon(const std::string& id) {
    for (int tries = 0; tries < 1000 && is_running(id); ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return !is_running(id);
}

TEST_F(Workers, AWorkerIsKeptUntilItFailsOrItsHostIsDestroyed) {
    std::optional host = host_with_rogue();
    const std::string first = ask(*host, "id");
    EXPECT_EQ(ask(*host, "id"), first);
    EXPECT_TRUE(is_running(first));

    EXPECT_FALSE(tell(*host, "exit"));
    std::string second;
    std::thread([&] { second = ask(*host, "id"); }).join();
    EXPECT_NE(second, first);
    EXPECT_EQ(ask(*host, "id"), second) << "it outlives the thread that started it";

    const Asset<Memo> kept = tell(*host, "kept").value();
    host.reset();
    EXPECT_FALSE(is_running(second));
    EXPECT_EQ(view(kept->text), "kept");
}

TEST_F(Workers, AWorkerThatHangsEndsWithItsHostsProcess) {
    // On Windows the dying process runs this test afresh, with another folder of its own.
    static constexpr const char* variable = "LARDER_TEST_WORKER_ID";
    if (std::getenv(variable) == nullptr) {
        set_variable(variable, (temp / "id").string());
    }
    const auto note_and_die = [](void*, larder_log_level, larder_str message) {
        write_file(std::getenv(variable), view(message).substr(view(message).rfind(' ') + 1));
        std::_Exit(9);
    };
    const Host host = Host::create({.standard_plugins = false, .log = {.write = note_and_die}}).value();
    const auto hang = [&] {
        return host.load_plugin(built("tests/isolated/rogue"), isolated) && tell(host, "log the id and hang");
    };
    EXPECT_EXIT(hang(), testing::ExitedWithCode(9), "");
    EXPECT_TRUE(ends_soon(read_file(std::getenv(variable))));
}

TEST_F(Workers, AWorkerInheritsNoSecrets) {
    set_variable("LARDER_TEST_SECRET", "1");
    const std::ifstream inheritable(temp.file("secret.txt", "secret"));
    const Host host = host_with_rogue();
    EXPECT_EQ(ask(host, "secret"), "unknown");
    EXPECT_EQ(ask(host, "files"), "");
}

TEST_F(Workers, ReloadingStartsTheNewCodeInNewWorkers) {
    const fs::path plugin =
        temp.file("marker" LARDER_MODULE_SUFFIX, read_file(built("tests/plugins/marker_first")));
    const Host host = Host::create({.standard_plugins = false}).value();
    const auto rebuild_as = [&](const std::string& name) {
        fs::rename(plugin, temp / ("before-" + name));
        fs::copy_file(built("tests/plugins/marker_" + name), plugin);
        return host.reload_plugin("first");
    };
    const auto mark = [&] { return std::string(decode_bytes(host, "a.mark", {}).value().json()->text()); };
    ASSERT_TRUE(succeeds(host.load_plugin(plugin, isolated)));
    EXPECT_THAT(mark(), testing::HasSubstr("first"));
    EXPECT_TRUE(succeeds(rebuild_as("first_rebuilt")));
    EXPECT_THAT(mark(), testing::HasSubstr("rebuilt"));
    EXPECT_TRUE(fails_with(rebuild_as("first_reshaped"), "conflict"));
    EXPECT_THAT(mark(), testing::HasSubstr("rebuilt"));
    EXPECT_EQ((*host.catalog()->plugins().begin()).flags, LARDER_LOAD_ISOLATED);
}

#ifndef _WIN32

TEST_F(Workers, APluginReachesNoFileSocketOrProgramEvenFromAConstructor) {
    const fs::path secret = temp.file("secret.txt", std::string(100, 's'));
    fs::create_symlink(secret, temp / "link.so");
    fs::permissions(temp.file("program", "#!/bin/sh\n"), fs::perms::owner_all);

    const Host host = Host::create({.standard_plugins = false}).value();
    const fs::path plugin = rogue("escape-at-load");
    ASSERT_TRUE(succeeds(host.load_plugin(plugin, isolated)));
    EXPECT_EQ(ask(host, "escape"), "");
    EXPECT_TRUE(fs::exists(secret));
    EXPECT_FALSE(fs::exists(temp / "made.txt"));
    EXPECT_EQ(dlopen(plugin.c_str(), RTLD_NOW | RTLD_NOLOAD), nullptr);

    const Host trusting = Host::create({.standard_plugins = false}).value();
    ASSERT_TRUE(succeeds(trusting.load_plugin(rogue())));
    EXPECT_THAT(ask(trusting, "escape"),
                testing::MatchesRegex(
                    "read read-by-link copy-itself (openat2 )?list stat create socket local-socket program "
                    "exec signal limit shared-memory delete "));
}

TEST_F(Workers, APluginLeavesTheGameHalfOfTheUsersThreads) {
    const auto is_bounded = [&] {
        struct sysinfo machine{};
        sysinfo(&machine);
        const rlim_t half = machine.procs + 64U;
        const rlimit limit{2 * half, 2 * half};
        setrlimit(RLIMIT_NPROC, &limit);
        constexpr uid_t nobody = 65534;
        if (getuid() == 0 && setreuid(nobody, 0) != 0) { // the limit does not hold for root
            return false;
        }
        const auto started = std::stoul(ask(host_with_rogue(), "threads " + std::to_string(half)));
        return started > 0 && started < half;
    };
    EXPECT_EXIT(std::_Exit(is_bounded() ? 0 : 1), testing::ExitedWithCode(0), "");
}

TEST_F(Workers, ANewWorkerRunsTheCodeThatWasLoadedWhateverBecomesOfTheFile) {
    const Host host = host_with_rogue();
    temp.file("rogue" LARDER_MODULE_SUFFIX, "half a build");
    EXPECT_FALSE(tell(host, "exit"));
    EXPECT_EQ(ask(host, "fine"), "fine");
}

TEST_F(Workers, AWorkerThatDiesWhileIdleCostsNoFile) {
    const Host host = host_with_rogue();
    const std::string id = ask(host, "id");
    while (state_of(id) != 'S') {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    kill(std::stoi(id), SIGKILL);
    ASSERT_TRUE(ends_soon(id));
    EXPECT_EQ(ask(host, "fine"), "fine");
}

TEST_F(Workers, TheProgramsSignalsAreLeftAlone) {
    for (const auto handling : {SIG_DFL, SIG_IGN}) {
        const auto pipe_before = std::signal(SIGPIPE, handling);
        const auto child_before = std::signal(SIGCHLD, handling);
        const Host host = host_with_rogue();
        EXPECT_TRUE(fails_with(tell(host, "crash"), "crashed"));
        EXPECT_EQ(ask(host, "fine"), "fine");
        EXPECT_EQ(std::signal(SIGPIPE, pipe_before), handling);
        EXPECT_EQ(std::signal(SIGCHLD, child_before), handling);
    }
}

TEST_F(Workers, ReplacedWorkersLeaveNothingBehind) {
    const Host host = host_with_rogue();
    const auto descriptors = [] { return std::distance(fs::directory_iterator("/proc/self/fd"), {}); };
    const auto before = descriptors();
    for (int round = 0; round < 10; ++round) {
        const std::string id = ask(host, "id");
        EXPECT_FALSE(tell(host, "abort"));
        EXPECT_FALSE(fs::exists("/proc/" + id));
    }
    ask(host, "fine");
    EXPECT_EQ(descriptors(), before);
}

#endif

} // namespace
} // namespace larder::test
