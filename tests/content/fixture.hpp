#pragma once

#include "support/support.hpp"

#include <mutex>
#include <random>

namespace larder::test {

namespace fs = std::filesystem;

using Paths = std::vector<std::string>;

/// A file's bytes, or the problems that stood in the way.
std::string text_at(const Content& content, std::string_view path, Layer layer = 0);
Paths paths_in(const Content& content, std::string_view folder = {}, Depth depth = Depth::tree);

/// Text that compresses to about a third.
std::string noise(std::size_t size, unsigned seed = 1);

/// Seeded, and the same with every standard library.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    std::size_t below(std::size_t limit) { return engine_() % limit; }
    const auto& pick(const auto& choices) { return choices[below(std::size(choices))]; }

private:
    std::mt19937 engine_;
};

/// A folder, and empty content of a host whose log is kept.
class ContentTest : public testing::Test {
protected:
    /// Replaces the host and the content.
    void restart(larder_limits limits = {}, ContentOptions options = {});

    Result<Layer> mount_bytes(std::string_view archive, std::string_view name = "mod.zip") const;
    /// How many lines of the log contain this.
    std::size_t times_logged(std::string_view text);

private:
    Host make_host(larder_limits limits);

    std::mutex log_mutex_;
    std::vector<std::string> log_;

protected:
    TempFolder temp;
    Host host = make_host({});
    Content content = Content::create(host).value();
};

} // namespace larder::test
