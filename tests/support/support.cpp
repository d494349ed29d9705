#include "support/support.hpp"

#include <algorithm>
#include <cstdlib>

namespace larder::test {

using testing::AssertionFailure;
using testing::AssertionResult;
using testing::AssertionSuccess;

AssertionResult succeeds(const Result<>& result) {
    return result ? AssertionSuccess()
                  : AssertionFailure() << "status " << result.status() << ":\n"
                                       << result.problems().text();
}

AssertionResult reports(const Problems& problems, std::string_view code, Words words) {
    for (std::size_t i = 0; i < problems.size(); ++i) {
        const auto mentioned = [&](std::string_view word) {
            return problems.line(i).find(word) != std::string_view::npos;
        };
        if (view(problems[i].code) == code && std::ranges::all_of(words, mentioned)) {
            return AssertionSuccess() << problems.line(i);
        }
    }
    return AssertionFailure() << "no such problem among " << problems.size() << ":\n" << problems.text();
}

AssertionResult fails_with(const Result<>& result, std::string_view code, Words words) {
    return result ? AssertionFailure() << "it succeeded" : reports(result.problems(), code, words);
}

AssertionResult warns_with(const Result<>& result, std::string_view code, Words words) {
    return result ? reports(result.problems(), code, words) : succeeds(result);
}

Content mounted(const Host& host, const std::vector<std::filesystem::path>& sources) {
    Content content = Content::create(host).value();
    for (const auto& source : sources) {
        EXPECT_TRUE(succeeds(content.mount(source)));
    }
    return content;
}

std::filesystem::path corpus(std::string_view name) {
    const char* root = std::getenv("LARDER_CORPUS");
    return root != nullptr && *root != '\0' ? std::filesystem::path(root) / name : std::filesystem::path();
}

} // namespace larder::test
