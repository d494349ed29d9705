// Plugins as DLLs.
#include "registry/markers.hpp"
#include "support/process.hpp"

#include <iterator>
#include <sstream>

namespace larder::test {
namespace {

namespace fs = std::filesystem;
using testing::Each;
using testing::ElementsAre;

class Dlls : public testing::Test {
protected:
    fs::path install(const fs::path& library, const std::string& name) const {
        return temp.file(folder + name, read_file(library));
    }

    std::string signer() const {
        const auto made = decode_bytes<Marker>(host, "a.mark", bytes_of("abc"));
        return made ? std::string(view(made->by)) : made.problems().text();
    }

    TempFolder temp;
    const std::string folder = "プラグイン é/";
    Host host = bare_host();
};

TEST_F(Dlls, APluginsOwnDependencyIsNamedWhenMissingAndFoundBesideIt) {
    const fs::path plugin = install(marker("unresolved"), "needy.dll");
    EXPECT_TRUE(fails_with(host.load_plugin(plugin), "bad-plugin",
                           {"needy.dll", "from_a_missing_library.dll", "beside"}));

    install(test_library("elsewhere/from_a_missing_library"), "from_a_missing_library.dll");
    ASSERT_TRUE(succeeds(host.load_plugin(plugin)));
    EXPECT_EQ(signer(), "unresolved");
}

TEST_F(Dlls, ALoadedOneIsLockedAndIsReloadedOnceSetAside) {
    const fs::path plugin = install(marker("first"), "first.dll");
    ASSERT_TRUE(succeeds(host.load_plugin(plugin)));
    EXPECT_THROW(install(marker("first_rebuilt"), "first.dll"), std::runtime_error);

    fs::rename(plugin, fs::path(plugin) += ".old");
    install(marker("first_rebuilt"), "first.dll");
    ASSERT_TRUE(succeeds(host.reload_plugin("first")));
    EXPECT_EQ(signer(), "rebuilt");

    install(marker("first"), "first.dll"); // the copy is what is locked now
    ASSERT_TRUE(succeeds(host.reload_plugin("first")));
    EXPECT_EQ(signer(), "first");
}

TEST_F(Dlls, ReloadingRemovesTheCopiesThatAnEarlierRunLeft) {
    ASSERT_TRUE(succeeds(host.load_plugin(install(marker("first"), "first.dll"))));
    const fs::path left = install(marker("first"), "first.dll.0123456789abcdef.reload");
    const fs::path unrelated = temp.file(folder + "notes.reload", "");
    ASSERT_TRUE(succeeds(host.reload_plugin("first")));
    EXPECT_FALSE(exists(left));
    EXPECT_TRUE(exists(unrelated));
}

// What the group in `pattern` holds, for each line of objdump's listing that matches.
std::vector<std::string> listed(const fs::path& binary, const std::string& pattern) {
    std::istringstream lines(
        shell(LARDER_OBJDUMP " -p '" + binary.generic_string() + "' | sed -En 's/^" + pattern + "$/\\1/p'")
            .out);
    return {std::istream_iterator<std::string>(lines), {}};
}

std::vector<std::string> exports_of(const fs::path& binary) {
    return listed(binary, R"(\t\[ *[0-9]+\] ([^ ]+))");
}

const fs::path bin = LARDER_BINARY_DIR "/bin";

std::vector<fs::path> standard_plugins() {
    return {fs::directory_iterator(bin / "larder/plugins"), {}};
}

TEST(Exports, AreTheApiOrTheEntryAndNothingElse) {
    EXPECT_THAT(exports_of(bin / "larder.dll"),
                testing::AllOf(testing::Contains("larder_host_create"), Each(testing::StartsWith("larder_"))));
    ASSERT_GE(standard_plugins().size(), 10U) << "some were left out for want of a library";
    for (const fs::path& plugin : standard_plugins()) {
        EXPECT_THAT(exports_of(plugin), ElementsAre("larder_plugin_entry")) << plugin;
    }
}

TEST(Imports, AreOnlyWhatWindowsBrings) {
    std::vector<fs::path> binaries = standard_plugins();
    binaries.insert(binaries.end(), {bin / "larder.dll", bin / "larder.exe"});
    for (const fs::path& binary : binaries) {
        const auto imports = listed(binary, R"(\tDLL Name: (.*))");
        EXPECT_THAT(imports, testing::Contains("KERNEL32.dll"));
        for (const std::string& name : imports) {
            EXPECT_TRUE(name == "larder.dll" || exists(fs::path("C:/windows/system32") / name))
                << binary << name;
        }
    }
}

} // namespace
} // namespace larder::test
