// The cook: brings an output folder up to date with a plan, doing no more than that takes.
#pragma once

#include "cook/http/module.hpp"
#include "cook/plan.hpp"

#include <set>

namespace larder::cook {

struct Options {
    std::filesystem::path input;
    std::filesystem::path output;
    std::filesystem::path stamp; ///< if given, it gets the time of each run that had work to do
    bool restore_stamp = true;   ///< and of a run that finds it missing
    std::filesystem::path cache; ///< by default in the cook's own folder, beside the output
    std::uint64_t cache_size = std::uint64_t{4} << 30U;
    unsigned threads = 0; ///< by default one per core
    bool follow_outside_links = false;
    bool ignore_case = false;
    larder_limits limits{}; ///< as the host was given them
    Remote remote;
    std::vector<Stamp> plugin_stamps; ///< from when the host loaded them; needed for sharing and listing
    std::filesystem::path list;       ///< if given, the pending work is written there and not done
};

enum class Action : std::uint8_t { cooked, copied, fetched, downloaded, removed, failed, listed };

struct Event {
    Action action;
    std::string_view output;
    std::string_view reason;
    std::size_t done; ///< of this run's work, this included
    std::size_t total;
};

/// Called from one thread at a time.
using Observer = std::function<void(const Event&)>;

struct Summary {
    std::size_t updated = 0;
    std::size_t fetched = 0;    ///< those of the updated that the cache supplied
    std::size_t downloaded = 0; ///< likewise, the shared cache
    std::size_t removed = 0;
    std::size_t failed = 0;
    std::size_t unchanged = 0;
    std::size_t listed = 0;
    std::size_t unlisted = 0; ///< pending, but no other machine can do them
    Problems problems;
};

Summary run(const Host& host, const Options& options, const Planner& planner, const Observer& observer = {});

/// Calls `act` now, and again whenever the input tree or one of `also` has changed. `act` may add to `also`.
[[noreturn]] void watch(const Options& options, const std::set<std::filesystem::path>& also,
                        const std::function<void()>& act);

} // namespace larder::cook
