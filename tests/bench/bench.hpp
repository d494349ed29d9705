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
    bool comparable = true; ///< with the peer's results
};

/// Only a part of the work, which no design avoids. It shows how near a target can be come to.
inline Contender bound(const std::string& name, const std::function<std::uint64_t()>& part) {
    return {"Bound: " + name, 0, [part](bool /*verify*/) { return part(); }, false};
}

/// Checks that all give the peer's results, times them in turns, and prints the best time of each.
void compare(const std::string& title, const Contender& peer, const std::vector<Contender>& contenders);

/// Prints a figure that has no peer, and must not exceed `most`.
void report(const std::string& title, double value, double most, const std::string& unit);

/// Add these up to get a digest that does not depend on order.
std::uint64_t digest(const void* data, std::size_t size);

/// The zips of the games that have PNG files.
std::vector<std::filesystem::path> games(const std::filesystem::path& data);

/// The folder beside a zip that has the same files.
std::filesystem::path unpacked(const std::filesystem::path& zip);

/// Reads the whole of a file by the fewest system calls, and gives its size. For one thread.
std::uint64_t read_plainly(const std::filesystem::path& file);

inline const std::string command = LARDER_COMMAND_DIR "/larder";

/// The standard output of a program that must succeed.
std::string must_run(const std::vector<std::string>& words);

/// The number after a key in a command's JSON.
std::uint64_t json_number(const std::string& json, const std::string& key);

/// `run` gets the folder that holds the games' archives, where it may also keep what it generates.
struct Benchmark {
    Benchmark(std::string name, void (*run)(const std::filesystem::path& data));
};

} // namespace larder::bench
