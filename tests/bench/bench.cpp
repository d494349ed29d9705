#include "bench/bench.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <limits>
#include <map>
#include <stdexcept>

namespace larder::bench {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int least_rounds = 5;
constexpr int most_rounds = 200;
constexpr auto patience = std::chrono::seconds(4);

int missed_targets = 0;

auto& benchmarks() {
    static std::map<std::string, void (*)(const std::filesystem::path&)> all;
    return all;
}

const char* verdict(bool met) {
    missed_targets += met ? 0 : 1;
    return met ? "met" : "MISSED";
}

} // namespace

Benchmark::Benchmark(std::string name, void (*run)(const std::filesystem::path&)) {
    benchmarks().emplace(std::move(name), run);
}

std::uint64_t digest(const void* data, std::size_t size) {
    return std::hash<std::string_view>()({static_cast<const char*>(data), size});
}

void compare(const std::string& title, const Contender& peer, const std::vector<Contender>& contenders) {
    const std::uint64_t expected = peer.work(true);
    for (const Contender& contender : contenders) {
        if (contender.work(true) != expected && contender.comparable) {
            throw std::runtime_error(
                fmt::format("{}: {} and {} give different results", title, peer.name, contender.name));
        }
    }

    std::vector<Contender> all = {peer};
    all.insert(all.end(), contenders.begin(), contenders.end());
    std::vector<double> best(all.size(), std::numeric_limits<double>::max());
    const auto deadline = Clock::now() + patience;
    for (int round = 0; round < least_rounds || (round < most_rounds && Clock::now() < deadline); ++round) {
        for (std::size_t i = 0; i < all.size(); ++i) {
            const auto start = Clock::now();
            all[i].work(false);
            best[i] =
                std::min(best[i], std::chrono::duration<double, std::milli>(Clock::now() - start).count());
        }
    }

    fmt::print("{}\n  {:<44}{:>10.2f} ms\n", title, peer.name, best[0]);
    for (std::size_t i = 1; i < all.size(); ++i) {
        const double ratio = best[0] / best[i];
        const double target = all[i].target;
        fmt::print("  {:<44}{:>10.2f} ms {:>8.2f}x{}\n", all[i].name, best[i], ratio,
                   target > 0 ? fmt::format("   target {:.3g}x: {}", target, verdict(ratio >= target)) : "");
    }
}

void report(const std::string& title, double value, double most, const std::string& unit) {
    fmt::print("{}\n  {:>54.2f} {}   target at most {}: {}\n", title, value, unit, most,
               verdict(value <= most));
}

} // namespace larder::bench

int main(int argc, char** argv) try {
    using namespace larder::bench;
    const std::vector<std::string> wanted(argv + std::min(argc, 2), argv + argc);
    if (argc < 2 ||
        !std::ranges::all_of(wanted, [](const auto& name) { return benchmarks().contains(name); })) {
        fmt::print(stderr, "usage: larder_bench DATA_FOLDER [BENCHMARK]...\nbenchmarks:\n");
        for (const auto& [name, run] : benchmarks()) {
            fmt::print(stderr, "  {}\n", name);
        }
        return 2;
    }
    for (const auto& [name, run] : benchmarks()) {
        if (wanted.empty() || std::ranges::count(wanted, name) > 0) {
            run(argv[1]);
            std::fflush(stdout);
        }
    }
    return missed_targets > 0 ? 1 : 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
