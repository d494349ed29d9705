// Ten times the files, layers or assets should take about ten times as long, and no more memory in proportion.
#include "bench/bench.hpp"
#include "support/files.hpp"

#include <larder/larder.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <thread>

namespace larder::bench {
namespace {

namespace fs = std::filesystem;

constexpr double about_tenfold = 15;

// A game of small files, a third of them pictures, as a folder, as a zip and as many mods.
struct Game {
    Game(const fs::path& data, std::size_t size) : count(size), root(data / fmt::format("scale-{}", count)) {
        constexpr std::size_t files_per_mod = 100;
        const std::string image = test::read_file(LARDER_SOURCE_DIR "/samples/game/sprites/hero.png");
        test::Files files;
        for (std::size_t i = 0; i < count; ++i) {
            files.emplace_back(
                fmt::format("area{}/room{}/thing{}.{}", i / 2000, i / 100, i, i % 3 == 0 ? "png" : "json"),
                i % 3 == 0 ? image : fmt::format(R"({{"id": {}}})", i));
        }
        for (std::size_t i = 0; i < count; i += files_per_mod) {
            mods.push_back(root / fmt::format("mod{}.zip", i));
        }
        if (!exists(zip)) { // which is written last
            for (const auto& [path, bytes] : files) {
                test::write_file(folder / path, bytes);
            }
            for (auto first = files.begin(); const fs::path& mod : mods) {
                test::write_zip(mod, {first, first + files_per_mod});
                first += files_per_mod;
            }
            test::write_zip(zip, files);
        }
    }

    std::size_t count;
    fs::path root;
    fs::path folder = root / "game";
    fs::path zip = root / "game.zip";
    std::vector<fs::path> mods;
};

Content mounted(const Host& host, const std::vector<fs::path>& sources) {
    Content content = Content::create(host).value();
    for (const fs::path& source : sources) {
        content.mount(source).value();
    }
    return content;
}

std::uint64_t load_all(const Scope& scope) {
    Batch batch = scope.batch();
    batch.add_folder<Image>("").add_folder<Json>("").wait().value();
    return batch.progress().ended;
}

std::uint64_t load_and_release(const Content& content) {
    return load_all(Store::create(content)->scope("level"));
}

std::uint64_t load_by_id(const Content& content) {
    const Scope level = Store::create(content)->scope("level");
    std::uint64_t loaded = 0;
    for (const Listing files = content.list().value(); const FileInfo& file : files) {
        loaded += level.load(view(file.path).substr(0, view(file.path).rfind('.'))) ? 1 : 0;
    }
    return loaded;
}

std::uint64_t load_and_reload(const Content& content, const fs::path& mod) {
    const Store store = Store::create(content).value();
    const Scope level = store.scope("level");
    load_all(level);
    content.mount(mod).value();
    std::uint64_t reloaded = 0;
    for (bool busy = true; busy; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
        const Update update = store.update();
        reloaded += update.events.size();
        busy = update.busy;
    }
    return reloaded;
}

double peak_megabytes(const Game& game) {
    const test::TempFolder temp;
    must_run({"time", "-f", "%M", "-o", temp / "peak", command, "check", game.folder});
    return std::stod(test::read_file(temp / "peak")) * 1024 / 1e6;
}

void scale(const fs::path& data) {
    const Game usual(data, 10'000);
    const Game tenfold(data, 100'000);
    const Host host = Host::create().value();
    // Each job gives the number of files that it has dealt with.
    const auto measure = [&](const std::string& title, const std::function<std::uint64_t(const Game&)>& job) {
        const auto on = [&](const Game& game) -> Work {
            return [&](bool /*verify*/) -> std::uint64_t {
                return job(game) == game.count ? 0 : throw std::runtime_error(title + ": files were left out");
            };
        };
        compare(title, {"10,000 files", 0, on(usual)}, {{"100,000 files", 1 / about_tenfold, on(tenfold)}});
    };
    measure("Mount a folder and list it",
            [&](const Game& game) { return mounted(host, {game.folder}).list()->size(); });
    measure("Mount a zip and list it",
            [&](const Game& game) { return mounted(host, {game.zip}).list()->size(); });
    measure("Mount a mod for each hundred files, and list them",
            [&](const Game& game) { return mounted(host, game.mods).list()->size(); });
    measure("Load all in a batch, and release them",
            [&](const Game& game) { return load_and_release(mounted(host, {game.zip})); });
    measure("Load each by its id", [&](const Game& game) { return load_by_id(mounted(host, {game.zip})); });
    measure("Load all, then reload them for a mod",
            [&](const Game& game) { return load_and_reload(mounted(host, {game.zip}), game.folder); });
    measure("larder ls",
            [](const Game& game) { return std::ranges::count(must_run({command, "ls", game.zip}), '\n'); });
    measure("larder check, of a folder", [](const Game& game) {
        return json_number(must_run({command, "check", game.folder, "--json"}), "decoded");
    });
    report("Its peak memory for 100,000 files, as a multiple of that for 10,000",
           peak_megabytes(tenfold) / peak_megabytes(usual), 10, "times");
    measure("larder pack", [&](const Game& game) {
        const test::TempFolder temp;
        must_run({command, "pack", game.folder, temp / "game.zip"});
        return mounted(host, {temp / "game.zip"}).list()->size();
    });
}

const Benchmark scale_benchmark("scale", scale);

} // namespace
} // namespace larder::bench
