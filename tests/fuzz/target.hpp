// A fuzz target: a parser of ours, and what must hold whatever bytes it is given.
#pragma once

#include "support/files.hpp"

#include <larder/larder.hpp>

#include <functional>
#include <map>

namespace larder::fuzz {

/// One way into a parser. An input's first byte picks among its target's, so add new ones at the end.
struct Way {
    std::string seed;
    /// Tells whether the parser accepted the bytes, as it must the seed. Throws if a promise is broken.
    std::function<bool(std::string_view bytes)> run;
};

using Target = std::vector<Way>;

/// By name. Each is made only if it is asked for.
std::map<std::string, Target (*)()>& targets();

/// Adds a target to them, at file scope.
struct Register {
    Register(const char* name, Target (*make)()) noexcept { targets().emplace(name, make); }
};

std::vector<std::string> seeds(const Target& target);
bool run(const Target& target, std::string_view input);

/// The standard plugins, under limits that keep each run short.
const Host& host();

void expect(bool holds, std::string_view promise);
/// Whether a call worked. If it did not, it must have said why, and have blamed the input rather than our code.
bool accepted(const Result<>& result);

/// Content whose one layer has these files, which must outlast it.
Result<Content> content_of(const test::Files& files, ContentOptions options = {});

/// A file of the sample game or of the harness.
std::string sample(const std::string& path);

} // namespace larder::fuzz
