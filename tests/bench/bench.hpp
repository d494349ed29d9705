// The benchmarks' harness. A figure is a ratio to a peer doing the same work in the same run.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace larder::bench {

/// Does the work once. With `verify` it returns a digest of every byte produced; without, it is being timed,
/// and returns something cheap that still depends on the work, such as a count of bytes.
using Work = std::function<std::uint64_t(bool verify)>;

struct Contender {
    std::string name;
    double target = 0; ///< times the peer's speed; zero for none
    Work work;
};

/// Checks that all give the peer's results, times them in turns, and prints the best time of each.
void compare(const std::string& title, const Contender& peer, const std::vector<Contender>& contenders);

/// Prints a figure that has no peer, and must not exceed `most`.
void report(const std::string& title, double value, double most, const std::string& unit);

/// Add these up to get a digest that does not depend on order.
std::uint64_t digest(const void* data, std::size_t size);

/// `run` gets the folder that holds the games' archives, where it may also keep what it generates.
struct Benchmark {
    Benchmark(std::string name, void (*run)(const std::filesystem::path& data));
};

} // namespace larder::bench
