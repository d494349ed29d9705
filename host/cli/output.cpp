#include "output.hpp"

#include "cook/disk.hpp"
#include "cook/fault.hpp"
#include "temporary.hpp"
#include "terminal.hpp"
#include "text.hpp"

#include <cerrno>
#include <fstream>
#include <unordered_set>

namespace larder::cli {
namespace {

std::string_view severity_name(const Problem& problem) {
    return problem.severity == LARDER_SEVERITY_WARNING ? "warning" : "error";
}

JsonText to_json(const Problem& problem) {
    return JsonText::object({{"severity", severity_name(problem)},
                             {"code", problem.code},
                             {"file", problem.file},
                             {"line", problem.line},
                             {"column", problem.column},
                             {"message", problem.message}});
}

void show(const Problem& problem, std::string line) {
    const std::string word = std::string(severity_name(problem)) + ':';
    if (const std::size_t at = line.find(word); at != std::string::npos) {
        line.replace(
            at, word.size(),
            painted(stderr, problem.severity == LARDER_SEVERITY_WARNING ? Colour::yellow : Colour::red, word));
    }
    std::fputs((line + '\n').c_str(), stderr);
}

std::string_view as_text(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

} // namespace

Output::Output(bool json) : json_(json) {
    use_binary_output();
}

void Output::print(std::string_view text) {
    if (!json_) {
        put(text);
    }
}

void Output::write(Bytes content) {
    is_terminal(stdout) ? put(printable(as_text(content), "\n\t")) : put(as_text(content));
    if (write_error_ != 0) {
        throw Stop();
    }
}

void Output::put(std::string_view text) {
    if (!text.empty() &&
        (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)) {
        write_error_ = errno;
    }
}

void Output::set(std::string_view key, JsonText value) {
    document_.emplace_back(key, std::move(value));
}

void Output::save(std::string_view path, Bytes content) {
    save(path, [&](const std::filesystem::path& temporary) {
        std::ofstream file(temporary, std::ios::binary);
        file << as_text(content);
        file.close();
        require_good(file);
    });
}

void Output::save(std::string_view path, const std::function<void(const std::filesystem::path&)>& make) {
    const TemporaryName temporary(os::reachable(os_path(path)).parent_path());
    try {
        make(temporary.path());
        cook::disk::move(utf8(temporary.path()), std::string(path));
    } catch (const cook::Fault& fault) {
        error("io", path, fault.what());
        throw Stop();
    } catch (const std::system_error& failure) {
        error("io", path, "cannot write it: " + failure.code().message());
        throw Stop();
    }
}

void Output::add(const Problem& problem) {
    problems_.add(problem);
    if (!json_) {
        show(problem, std::string(problems_.line(problems_.size() - 1)));
    }
}

void Output::report(const Problems& problems) {
    for (const Problem& problem : problems) {
        add(problem);
    }
}

void Output::error(std::string_view code, std::string_view file, std::string_view message) {
    add({.struct_size = sizeof(Problem), .code = str(code), .file = str(file), .message = str(message)});
}

std::size_t Output::count(larder_severity severity) const {
    std::size_t found = 0;
    for (const Problem& problem : problems_) {
        found += problem.severity == severity ? 1 : 0;
    }
    return found;
}

larder_log_sink Output::log_sink() {
    return {.self = &log_, .write = [](void* log, larder_log_level /*level*/, larder_str message) noexcept {
                static_cast<std::vector<std::string>*>(log)->emplace_back(view(message));
            }};
}

void Output::show_log() const {
    std::unordered_set<std::string_view> reported;
    for (std::size_t i = 0; i < problems_.size(); ++i) {
        reported.insert(problems_.line(i));
    }
    for (const std::string& line : log_) {
        if (!reported.contains(line)) {
            std::fputs((line + '\n').c_str(), stderr);
        }
    }
}

int Output::finish() {
    show_log();
    bool misused = false;
    std::vector<JsonText> listed;
    for (const Problem& problem : problems_) {
        misused |= view(problem.code) == usage_code && problem.file.size == 0;
        listed.push_back(to_json(problem));
    }
    if (std::exchange(json_, false)) {
        set("problems", listed);
        put(JsonText::object(document_).text() + '\n');
    }
    if (write_error_ != 0) {
        error("io", {}, "cannot write to standard output: " + std::generic_category().message(write_error_));
    }
    return misused ? 2 : (count(LARDER_SEVERITY_ERROR) > 0 ? 1 : 0);
}

} // namespace larder::cli
