#pragma once

#include "base/problem.hpp"

#include <larder/host.h>

#include <memory>

namespace spdlog {
class logger;
}

namespace larder::host {

/// One host's log. Copies write to the same sink, from any thread.
class Log {
public:
    explicit Log(const larder_log_sink& sink);

    void write(larder_log_level level, std::string_view message) const;
    void write(const Problem& problem) const;

private:
    std::shared_ptr<spdlog::logger> logger_;
};

} // namespace larder::host
