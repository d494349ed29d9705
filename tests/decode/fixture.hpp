#pragma once

#include "support/notes.hpp"

namespace larder::test {

class DecodeTest : public testing::Test {
protected:
    /// A zip on top of a folder, shown as "game/..." and "mod.zip/...".
    Content layers(const Files& game, const Files& mod = {}) const {
        std::vector sources = {temp.folder("game", game)};
        if (!mod.empty()) {
            sources.push_back(temp.zip("mod.zip", mod));
        }
        return mounted(host, sources);
    }

    /// Registers `decode` for the extension "x".
    template <class T = Note>
    void decoder(std::type_identity_t<sdk::Decode<T>> decode, larder_format_flags flags = 0) const {
        ASSERT_TRUE(succeeds(
            add_format<T>(host, {.id = "x", .extensions = {"x"}, .flags = flags, .decode = std::move(decode)},
                          LARDER_VERB_REPLACE)));
    }

    static Problems problems_in(const Content& content, const CheckOptions& options = {}) {
        Problems all;
        EXPECT_TRUE(
            succeeds(check(content, [&](const Outcome<>& outcome) { all.append(outcome.problems); }, options)));
        return all;
    }

    TempFolder temp;
    Host host = bare_host();
};

} // namespace larder::test
