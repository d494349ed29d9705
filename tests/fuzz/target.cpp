#include "fuzz/target.hpp"

#include "support/listed.hpp"

#include <stdexcept>

namespace larder::fuzz {

std::map<std::string, Target (*)()>& targets() {
    static std::map<std::string, Target (*)()> all;
    return all;
}

std::vector<std::string> seeds(const Target& target) {
    std::vector<std::string> all;
    for (const Way& way : target) {
        all.push_back(static_cast<char>(all.size()) + way.seed);
    }
    return all;
}

bool run(const Target& target, std::string_view input) {
    return !input.empty() && target[static_cast<std::uint8_t>(input[0]) % target.size()].run(input.substr(1));
}

const Host& host() {
    const auto ignore = [](void*, larder_log_level, larder_str) {};
    static const Host limited =
        Host::create(
            {.limits = {.max_file_size = 1U << 20U, .max_decode_memory = 2U << 20U}, .log = {.write = ignore}})
            .value();
    return limited;
}

void expect(bool holds, std::string_view promise) {
    if (!holds) {
        throw std::logic_error("expected that " + std::string(promise));
    }
}

bool accepted(const Result<>& result) {
    expect(result || !result.problems().empty(), "a failure says why");
    for (const Problem& problem : result.problems()) {
        const std::string_view code = view(problem.code);
        if (code == "plugin" || code == "invalid-argument" || code == "out-of-memory") {
            expect(false, "the input is blamed, but: " + result.problems().text());
        }
    }
    return static_cast<bool>(result);
}

Result<Content> content_of(const test::Files& files, ContentOptions options) {
    const Content content = Content::create(host(), options).value();
    const Result<Source> source = test::listed_source(host(), files);
    const Result<Layer> layer = source ? content.mount(*source) : Result<Layer>(Result<>(source));
    return {{layer.status(), layer.problems()}, content};
}

std::string sample(const std::string& path) {
    const bool in_game = path.find('/') != std::string::npos;
    return test::read_file(LARDER_SOURCE_DIR +
                           std::string(in_game ? "/samples/game/" : "/tests/harness/samples/") + path);
}

} // namespace larder::fuzz
