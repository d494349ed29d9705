#pragma once

#include <larder/result.hpp>

#include <stdexcept>

namespace larder::cook {

inline Problem problem(larder_severity severity, std::string_view code, std::string_view file,
                       std::string_view message) {
    return {.struct_size = sizeof(Problem),
            .severity = severity,
            .code = str(code),
            .file = str(file),
            .message = str(message)};
}

/// What the engine throws.
struct Fault : std::runtime_error {
    Fault(std::string kind, std::string where, const std::string& message)
        : std::runtime_error(message), code(std::move(kind)), file(std::move(where)) {}

    std::string code;
    std::string file;
};

/// Runs `work`, and adds whatever it throws to `problems`, naming `file` if it names none.
template <class Work>
void attempt(Problems& problems, std::string_view file, const Work& work) {
    try {
        work();
    } catch (const Fault& fault) {
        problems.add(
            problem(LARDER_SEVERITY_ERROR, fault.code, fault.file.empty() ? file : fault.file, fault.what()));
    } catch (const std::exception& error) {
        problems.add(problem(LARDER_SEVERITY_ERROR, "failed", file, error.what()));
    }
}

inline bool has_errors(const Problems& problems) {
    bool found = false;
    for (const Problem& each : problems) {
        found |= each.severity == LARDER_SEVERITY_ERROR;
    }
    return found;
}

} // namespace larder::cook
