// Cooking a firmware's assets by its rules, from nothing, against only copying them.
#include "bench/bench.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace larder::bench {
namespace {

namespace fs = std::filesystem;

std::uint64_t digest_of(const fs::path& folder) {
    std::uint64_t sum = 0;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            const std::string named = entry.path().lexically_relative(folder).string() + test::read_file(entry);
            sum += digest(named.data(), named.size());
        }
    }
    return sum;
}

void run(const fs::path& /*data*/) {
    const char* const corpus = std::getenv("LARDER_CORPUS");
    if (corpus == nullptr || *corpus == '\0') {
        fmt::print("Cook the Swadge firmware's assets\n  skipped: LARDER_CORPUS is not set\n");
        return;
    }
    const fs::path swadge = fs::path(corpus) / "swadge";
    const test::TempFolder temp;
    int runs = 0;

    // Each run gets a new folder as its last word, and so an empty cache. Zero is the result that it owes.
    const auto into_new_folder = [&](const std::vector<std::string>& command, const fs::path& owed) -> Work {
        return [&, command, owed](bool verify) -> std::uint64_t {
            std::vector<std::string> words = command;
            words.push_back((temp / std::to_string(++runs)).string());
            if (const test::Exit exit = test::run(words); exit.status != 0) {
                throw std::runtime_error(words.front() + " failed: " + exit.err);
            }
            return verify ? digest_of(words.back()) - digest_of(owed) : 0;
        };
    };
    const std::string larder = LARDER_COMMAND_DIR "/larder";
    const std::string assets = (swadge / "assets").string();
    const std::string config = (swadge / "assets.conf").string();
    constexpr double within_three_and_a_half_times = 0.286;
    compare("Cook the Swadge firmware's assets, empty cache",
            {.name = "cp -r", .work = into_new_folder({"cp", "-r", "--no-preserve=mode", assets}, assets)},
            {{"larder cook", within_three_and_a_half_times,
              into_new_folder({larder, "cook", "-c", config, "-i", assets, "-o"}, swadge / "expected")}});
}

const Benchmark benchmark("rules", run);

} // namespace
} // namespace larder::bench
