// All that a command says: its results, its problems and its exit status.
#pragma once

#include "json.hpp"

#include <larder/host.hpp>

#include <functional>

namespace larder::cli {

inline constexpr std::string_view usage_code = "usage";

inline Bytes as_bytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// Ends a command whose errors have been reported.
struct Stop {};

class Output {
public:
    explicit Output(bool json);

    bool json() const { return json_; }
    void use_json(bool json) { json_ = json; }

    /// Results for people, already printable. Ignored if the output is JSON.
    void print(std::string_view text);
    /// A file's content: as it is, unless it is going to a terminal.
    void write(Bytes content);
    /// A member of the JSON document. Ignored if the output is for people.
    void set(std::string_view key, JsonText value);
    /// Makes or replaces a file, whole or not at all.
    void save(std::string_view path, Bytes content);
    /// The same, by a function that makes the file under another name. It may throw std::system_error.
    void save(std::string_view path, const std::function<void(const std::filesystem::path&)>& make);

    void report(const Problems& problems);
    void error(std::string_view code, std::string_view file, std::string_view message);
    const Problems& problems() const { return problems_; }
    std::size_t count(larder_severity severity) const;

    /// Reports a result's problems, and gives its value or throws Stop.
    template <class T>
    T need(Result<T>&& result) {
        report(result.problems());
        return result ? std::move(result).value() : throw Stop();
    }

    /// For the host's log. It is shown at the end, without what has been reported as a problem too.
    larder_log_sink log_sink();

    /// Writes what is left, and gives the exit status.
    int finish();

private:
    void add(const Problem& problem);
    void put(std::string_view text);
    void show_log() const;

    bool json_;
    JsonText::Members document_;
    Problems problems_;
    std::vector<std::string> log_;
    int write_error_ = 0;
};

} // namespace larder::cli
