// The `larder` command, as a whole process.
#include "bench/bench.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

#include <larder/content.hpp>

#include <algorithm>
#include <chrono>
#include <stdexcept>

namespace larder::bench {
namespace {

// Through GNU time, because a child of this process would start with this process's peak as its own.
void memory(const std::filesystem::path& data) {
    const test::TempFolder temp;
    must_run({"time", "-f", "%M", "-o", temp / "peak", command, "check", data / "supertux.zip", "--kind",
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
        must_run({command, "show", image});
        best = std::min(best, Clock::now() - start);
    }
    report("`larder show` on a small image, from start to exit",
           std::chrono::duration<double, std::milli>(best).count(), 15, "ms");
}

// The mod repaints every tenth of the game's pictures with the next one.
void page(const std::filesystem::path& data) {
    const std::filesystem::path game = data / "supertux.zip";
    const Content content = Content::create(Host::create().value()).value();
    content.mount(game).value();
    const Listing listing = content.list("images").value();
    test::Files repainted;
    for (std::size_t i = 0; i + 1 < listing.size(); i += 10) {
        const std::string_view path = view(listing[i].path);
        const std::string_view next = view(listing[i + 1].path);
        if (path.ends_with(".png") && next.ends_with(".png")) {
            repainted.emplace_back(path, content.read(next).value().text());
        }
    }
    const test::TempFolder temp;
    const std::filesystem::path mod = temp.zip("mod.zip", repainted);

    const auto problems_found_by = [](const std::vector<std::string>& words) {
        return [words](bool /*verify*/) {
            const test::Exit exit = test::run(words);
            return digest(exit.err.data(), exit.err.size()) + static_cast<std::uint64_t>(exit.status);
        };
    };
    compare("SuperTux with a mod on top", {"larder check", 0, problems_found_by({command, "check", game, mod})},
            {{"larder report", 1.0 / 3,
              problems_found_by({command, "report", game, mod, "-o", temp / "report.html"})}});
    report("The size of that report", static_cast<double>(file_size(temp / "report.html")) / 1e6, 30, "MB");
}

const Benchmark report_page("report", page);

const Benchmark command_benchmark("command", [](const std::filesystem::path& data) {
    memory(data);
    start_up();
});

} // namespace
} // namespace larder::bench
