#pragma once

#include "isolate/memo.hpp"
#include "support/support.hpp"

namespace larder::test {

/// A plugin by its place in the build tree.
inline std::filesystem::path built(const std::string& name) {
    return LARDER_BINARY_DIR "/" + name + LARDER_MODULE_SUFFIX;
}

inline constexpr PluginOptions isolated{.isolated = true};

class RogueTest : public testing::Test {
protected:
    /// The rogue plugin under a name that may tell it what to do.
    std::filesystem::path rogue(const std::string& name = "rogue") const {
        return temp.file(name + LARDER_MODULE_SUFFIX, read_file(built("tests/isolated/rogue")));
    }

    Host host_with_rogue(HostOptions options = {.standard_plugins = false}) const {
        const Host host = Host::create(options).value();
        EXPECT_TRUE(succeeds(host.load_plugin(rogue(), isolated)));
        return host;
    }

    static Result<Asset<Memo>> tell(const Host& host, std::string_view what) {
        return decode_bytes<Memo>(host, "a.rogue", bytes_of(what));
    }

    static std::string ask(const Host& host, std::string_view what) {
        const auto memo = tell(host, what);
        EXPECT_TRUE(succeeds(memo));
        return memo ? std::string(view(memo->text)) : "failed";
    }

    TempFolder temp;
};

} // namespace larder::test
