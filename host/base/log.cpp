#include "base/log.hpp"

#include "base/memory.hpp"
#include "base/text.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <mutex>

namespace larder::host {
namespace {

static_assert(LARDER_LOG_DEBUG == SPDLOG_LEVEL_DEBUG && LARDER_LOG_ERROR == SPDLOG_LEVEL_ERROR);

spdlog::level::level_enum to_spdlog(larder_log_level level) {
    return static_cast<spdlog::level::level_enum>(
        std::clamp<larder_log_level>(level, LARDER_LOG_DEBUG, LARDER_LOG_ERROR));
}

class EngineSink final : public spdlog::sinks::base_sink<std::mutex> {
public:
    explicit EngineSink(const larder_log_sink& target) : target_(target) {}

private:
    void sink_it_(const spdlog::details::log_msg& entry) override {
        target_.write(target_.self, static_cast<larder_log_level>(entry.level),
                      {entry.payload.data(), entry.payload.size()});
    }
    void flush_() override {}

    larder_log_sink target_;
};

spdlog::sink_ptr make_sink(const larder_log_sink& sink) {
    if (sink.write != nullptr) {
        return std::make_shared<EngineSink>(sink);
    }
    auto standard_error = std::make_shared<spdlog::sinks::stderr_sink_mt>();
    standard_error->set_pattern("%n: %v");
    return standard_error;
}

} // namespace

Log::Log(const larder_log_sink& sink) : logger_(std::make_shared<spdlog::logger>("larder", make_sink(sink))) {
    logger_->set_level(to_spdlog(sink.level != 0 ? sink.level : larder_log_level{LARDER_LOG_WARNING}));
}

// Threads that nobody waits for write here too, so a line is lost before anything is thrown.
void Log::write(larder_log_level level, std::string_view message) const {
    if (logger_->should_log(to_spdlog(level))) {
        fits_in_memory([&] { logger_->log(to_spdlog(level), spdlog::string_view_t(printable(message))); });
    }
}

void Log::write(const Problem& problem) const {
    fits_in_memory([&] {
        write(problem.severity == LARDER_SEVERITY_WARNING ? LARDER_LOG_WARNING : LARDER_LOG_ERROR,
              problem.text());
    });
}

} // namespace larder::host
