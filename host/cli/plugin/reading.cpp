// The checks that read samples: as they are, in harder circumstances, and damaged.
#include "cook/parallel.hpp"
#include "plugin/checks.hpp"
#include "plugin/damage.hpp"
#include "plugin/difference.hpp"
#include "text.hpp"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <cstring>
#include <new>
#include <set>
#include <thread>

namespace larder::cli {
namespace {

void require_equal(const Reading& first, const Reading& later) {
    if (const std::string where = first_difference(first, later); !where.empty()) {
        throw CheckFailed(fmt::format("'{}' differs from the first reading", where));
    }
}

// How often to try each file: less often the more there is to read.
std::uint32_t rounds_for(const Arguments& arguments, const std::vector<Sample>& samples) {
    std::uint64_t work = 1;
    for (const Sample& sample : samples) {
        work += sample.size + sample.memory;
    }
    return arguments.check.rounds.value_or(
        std::clamp<std::uint64_t>((std::uint64_t{128} << 20U) / work, 8, 300));
}

// Hands out memory that is full of one byte, so that what a decoder leaves unwritten shows.
larder_allocator filling_with(const std::uint8_t& byte) {
    return {.self = const_cast<std::uint8_t*>(&byte),
            .allocate =
                [](void* filler, std::uint64_t size, std::uint64_t alignment) {
                    void* memory = ::operator new(size, std::align_val_t{alignment}, std::nothrow);
                    return memory != nullptr ? std::memset(memory, *static_cast<std::uint8_t*>(filler), size)
                                             : nullptr;
                },
            .free = [](void*, void* memory, std::uint64_t,
                       std::uint64_t alignment) { ::operator delete(memory, std::align_val_t{alignment}); }};
}

// `damage(bytes, rounds, attempt)` calls `attempt(Damaged)` with each version of one file.
std::string try_damaged(const Workspace& workspace, const auto& damage) {
    const Arguments& arguments = workspace.arguments;
    const std::vector<Sample> samples = Trial(arguments).samples();
    const std::uint32_t rounds = rounds_for(arguments, samples);
    // A damaged header often asks for all that it may have, which is slow to fill.
    const std::uint64_t largest = std::ranges::max(samples, {}, &Sample::memory).memory;
    const Trial thrifty(arguments, {.limits = {.max_decode_memory = (16U << 20U) + (16 * largest)}});
    const Trial roomy(arguments);

    std::uint64_t tried = 0;
    std::uint64_t refused = 0;
    for (const Sample& sample : samples) {
        announce::trying(sample.path);
        const Trial& trial = thrifty.read(sample) ? thrifty : roomy;
        for (const std::string& path : sample.inputs) {
            damage(trial.bytes_of(path), rounds, [&](const Damaged& file) {
                announce::trying(fmt::format("{} {}{}", path, file.how,
                                             path == sample.path ? "" : ", read for " + sample.path));
                if (arguments.check.save) {
                    workspace.output.save(*arguments.check.save, as_bytes(file.bytes));
                }
                const Result<Reading> reading = trial.read_with(sample, path, file.bytes);
                if (const std::string fault = fault_in_plugin(reading.problems()); !fault.empty()) {
                    throw CheckFailed(fault);
                }
                ++tried;
                refused += reading ? 0 : 1;
            });
        }
    }
    return tried > 0 ? fmt::format("{} of {}, {} refused", counted(tried, "version"),
                                   counted(samples.size(), "sample"), refused)
                     : throw CheckSkipped("every sample is empty");
}

std::string read_samples(const Trial& trial) {
    std::vector<std::string> refused;
    const std::vector<Sample> found = trial.find_samples(refused);
    announce::trying(counted(found.size(), "sample") + " read");
    if (!refused.empty()) {
        throw CheckFailed(fmt::format("{} refused, first {}", refused.size(), refused.front()));
    }

    std::set<std::string_view> untried;
    const auto note_if_untried = [&](std::string_view reader) {
        if (std::ranges::count(found, reader, &Sample::reader) == 0) {
            untried.insert(reader);
        }
    };
    std::ranges::for_each(trial.formats(), [&](auto* format) { note_if_untried(view(format->id)); });
    std::ranges::for_each(trial.archive_types(), [&](auto* type) { note_if_untried(view(type->name)); });
    const std::string names = fmt::format("{}", fmt::join(untried, ", "));
    if (found.empty()) {
        throw CheckFailed("no file is one for " + names);
    }
    return counted(found.size(), "sample") + " read" + (untried.empty() ? "" : "; none for " + names);
}

} // namespace

std::string checks::samples(const Workspace& workspace) {
    const Trial trial(workspace.arguments);
    std::string read;
    try {
        read = read_samples(trial);
    } catch (const CheckSkipped&) { // a plugin may have nothing but cross checks
        const std::uint64_t checked = trial.cross_check();
        return checked > 0 ? counted(checked, "file") + " cross-checked" : throw;
    }
    const std::uint64_t checked = trial.cross_check();
    return checked > 0 ? fmt::format("{}; {} cross-checked", read, counted(checked, "file")) : read;
}

std::string checks::twice(const Workspace& workspace) {
    std::optional<Trial> first(std::in_place, workspace.arguments);
    std::vector<Sample> samples;
    try {
        samples = first->samples();
    } catch (const CheckSkipped&) { // NOLINT(bugprone-empty-catch): starting and stopping can still be tried
    }
    const auto read_all = [&](const Trial& trial, std::string_view when) {
        for (const Sample& sample : samples) {
            announce::trying(fmt::format("{}, {}", sample.path, when));
            or_fail(trial.read(sample));
        }
    };

    std::optional<Trial> second(std::in_place, workspace.arguments, HostOptions{}, "starting in a second host");
    read_all(*first, "once a second host has started");
    announce::trying("ending the first host");
    first.reset();
    read_all(*second, "once the other host has ended");
    announce::trying("ending the second host");
    second.reset();
    read_all(Trial(workspace.arguments, {}, "starting after both hosts have ended"), "in a later host");
    return "two hosts at once, and one after them, on " + counted(samples.size(), "sample");
}

std::string checks::repeatable(const Workspace& workspace) {
    static constexpr std::uint8_t fillers[] = {0x00, 0x01}; // both make sound bools and text
    const Trial one(workspace.arguments, {.allocator = filling_with(fillers[0])});
    const Trial other(workspace.arguments, {.allocator = filling_with(fillers[1])});
    std::uint64_t compared = 0;
    for (const Sample& sample : one.samples()) {
        announce::trying(sample.path + ", read again");
        if (const Reading first = or_fail(one.read(sample)); is_comparable(first)) {
            require_equal(first, or_fail(one.read(sample)));
            announce::trying(sample.path + ", read into memory that held other bytes");
            require_equal(first, or_fail(other.read(sample)));
            ++compared;
        }
    }
    return compared > 0 ? counted(compared, "sample") + " read three times"
                        : throw CheckSkipped("opaque assets cannot be compared");
}

std::string checks::threads(const Workspace& workspace) {
    const Trial trial(workspace.arguments);
    const std::vector<Sample> samples = trial.samples();
    const std::size_t threads = workspace.arguments.threads > 1 ? workspace.arguments.threads : 8;
    const std::size_t turns = std::max<std::size_t>(rounds_for(workspace.arguments, samples) / threads, 2);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        // With its neighbour, so that a buffer that they share holds different bytes for each.
        const std::array pair = {&samples[i], &samples[(i + 1) % samples.size()]};
        const std::string step = fmt::format("{}{}, on {} threads", pair[0]->path,
                                             pair[0] != pair[1] ? " and " + pair[1]->path : "", threads);
        announce::trying(step);
        const std::array alone = {or_fail(trial.read(*pair[0])), or_fail(trial.read(*pair[1]))};
        std::atomic<std::size_t> started = 0; // not a latch, which with mingw-w64 may leave a thread asleep
        cook::in_parallel(threads, static_cast<unsigned>(threads), 1, [&](std::size_t thread) {
            for (++started; started < threads;) {
                std::this_thread::yield();
            }
            for (std::size_t turn = thread; turn < thread + turns; ++turn) {
                require_equal(alone.at(turn % 2), or_fail(trial.read(*pair.at(turn % 2))));
                announce::trying(step);
            }
        });
    }
    return fmt::format("{} readings on {} threads", samples.size() * threads * turns, threads);
}

std::string checks::cut(const Workspace& workspace) {
    return try_damaged(workspace, [](const std::string& bytes, std::size_t rounds, const auto& attempt) {
        const std::vector<std::uint64_t> lengths = cut_lengths(bytes.size());
        const std::size_t count = std::min(lengths.size(), rounds);
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint64_t length = lengths[i * lengths.size() / count];
            attempt(Damaged{bytes.substr(0, length), "cut to " + counted(length, "byte")});
        }
    });
}

std::string checks::altered(const Workspace& workspace) {
    return try_damaged(workspace, [](const std::string& bytes, std::uint32_t rounds, const auto& attempt) {
        for (std::uint32_t seed = 0; seed < rounds && !bytes.empty(); ++seed) {
            attempt(cli::altered(bytes, seed));
        }
    });
}

} // namespace larder::cli
