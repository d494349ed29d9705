// Reporting problems, and the guard that keeps exceptions on the plugin's side of the ABI.
#pragma once

#include <larder/sdk/values.hpp>

#include <new>
#include <stdexcept>
#include <string>

namespace larder::sdk {

/// Where in a file a problem is. Zero is unknown; an empty file is the one being worked on.
struct Place {
    std::uint32_t line = 0;
    std::uint32_t column = 0;
    std::string_view file;
};

/// Throw this from any callback to fail it. Any other exception fails it too, with the code `plugin`.
struct Error : std::runtime_error {
    Error(std::string_view problem_code, const std::string& message, Place where = {})
        : std::runtime_error(message),
          code(problem_code),
          file(where.file),
          line(where.line),
          column(where.column) {}

    std::string code;
    std::string file;
    std::uint32_t line;
    std::uint32_t column;
};

/// For problems after which the work can go on, to find the rest. An error still fails it in the end.
class Reporter {
public:
    explicit Reporter(larder_reporter* reporter) : reporter_(reporter) {}

    void error(std::string_view code, std::string_view message, Place place = {}) const {
        report(LARDER_SEVERITY_ERROR, code, message, place);
    }
    void warn(std::string_view code, std::string_view message, Place place = {}) const {
        report(LARDER_SEVERITY_WARNING, code, message, place);
    }

    larder_reporter* reporter() const { return reporter_; }

private:
    void report(larder_severity severity, std::string_view code, std::string_view message, Place place) const {
        const larder_problem problem{sizeof problem, severity,     str(code),   str(place.file),
                                     place.line,     place.column, str(message)};
        if (reporter_ != nullptr) {
            reporter_->report(reporter_, &problem);
        }
    }

    larder_reporter* reporter_;
};

/// Unwinds to the ABI after a failure that the host has already reported. Let it pass.
struct Stopped {
    larder_status status;
};

inline void stop_unless_ok(larder_status status) {
    if (status != LARDER_OK) {
        throw Stopped{status};
    }
}

/// Runs `work` and turns whatever it throws into a problem and a status.
template <class Work>
larder_status guard(larder_reporter* reporter, const Work& work) noexcept {
    try {
        work();
        return LARDER_OK;
    } catch (const Stopped& stopped) {
        return stopped.status;
    } catch (const std::bad_alloc&) {
        return LARDER_OUT_OF_MEMORY;
    } catch (const Error& error) {
        Reporter(reporter).error(error.code, error.what(), {error.line, error.column, error.file});
    } catch (const std::exception& error) {
        Reporter(reporter).error("plugin", error.what());
    } catch (...) {
        Reporter(reporter).error("plugin", "the plugin threw an unknown exception");
    }
    return LARDER_FAILED;
}

} // namespace larder::sdk
