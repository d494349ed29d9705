#pragma once

#include "support/process.hpp"
#include "support/support.hpp"

namespace larder::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// Runs the real command in a folder that holds a small game, zipped, and a mod.
class Command : public testing::Test {
protected:
    Command() {
        temp.zip("game.zip",
                 {{"hero.png", hero}, {"level.json", "[1]"}, {"notes.txt", "game"}, {"run.lua", ""}});
        temp.folder("mod", {{"notes.txt", "mod"}});
    }

    Exit sh(const std::string& line) const { return shell(line, temp.path()); }

    /// Standard output, of a line that must succeed without a word on standard error.
    std::string out(const std::string& line) const {
        const Exit exit = sh(line);
        EXPECT_EQ(exit.status, 0) << line;
        EXPECT_EQ(exit.err, "") << line;
        return exit.out;
    }

    /// Standard error, of a line that must end with this status.
    std::string err(int status, const std::string& line) const {
        const Exit exit = sh(line);
        EXPECT_EQ(exit.status, status) << line;
        return exit.err;
    }

    /// Standard output, which must be one JSON document.
    std::string json(int status, const std::string& line) const {
        const Exit exit = sh(line + " --json");
        EXPECT_EQ(exit.status, status) << line;
        EXPECT_EQ(decode_bytes<Json>(host, "out.json", bytes_of(exit.out)).problems().text(), "") << exit.out;
        return exit.out;
    }

    TempFolder temp;
    const Host host = Host::create().value();
    /// Defines a shell function that waits for a condition.
    const std::string until_true =
        R"(until_true() { for _ in {1..3000}; do eval "$1" && return; sleep 0.01; done; exit 1; }; )";
    const std::string hero = read_file(LARDER_SOURCE_DIR "/samples/game/sprites/hero.png");
    const std::string samples = LARDER_BINARY_DIR "/samples";
};

} // namespace larder::test
