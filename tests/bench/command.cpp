// The `larder` command, as a whole process.
#include "bench/bench.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

#include <algorithm>
#include <chrono>
#include <stdexcept>

namespace larder::bench {
namespace {

const std::string larder = LARDER_COMMAND_DIR "/larder";

test::Exit must_run(const std::vector<std::string>& words) {
    test::Exit exit = test::run(words);
    if (exit.status != 0) {
        throw std::runtime_error(words[0] + " failed:\n" + exit.err);
    }
    return exit;
}

// Through GNU time, because a child of this process would start with this process's peak as its own.
void memory(const std::filesystem::path& data) {
    const test::TempFolder temp;
    must_run({"time", "-f", "%M", "-o", temp / "peak", larder, "check", data / "supertux.zip", "--kind",
              "larder.image", "-j", "2"});
    report("Peak memory of `larder check` on SuperTux's images, two threads",
           std::stod(test::read_file(temp / "peak")) * 1024 / 1e6, 150, "MB");
}

void start_up() {
    const std::string image = LARDER_SOURCE_DIR "/samples/game/sprites/hero.png";
    using Clock = std::chrono::steady_clock;
    auto best = Clock::duration::max();
    for (int round = 0; round < 50; ++round) {
        const auto start = Clock::now();
        must_run({larder, "show", image});
        best = std::min(best, Clock::now() - start);
    }
    report("`larder show` on a small image, from start to exit",
           std::chrono::duration<double, std::milli>(best).count(), 15, "ms");
}

const Benchmark command("command", [](const std::filesystem::path& data) {
    memory(data);
    start_up();
});

} // namespace
} // namespace larder::bench
