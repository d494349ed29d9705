// What nearly every test needs.
#pragma once

#include "support/files.hpp"

#include <larder/larder.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <initializer_list>

namespace larder::test {

using Words = std::initializer_list<std::string_view>;

testing::AssertionResult succeeds(const Result<>& result);
/// One of the problems has this code, and its printed line contains each of `words`.
testing::AssertionResult reports(const Problems& problems, std::string_view code, Words words = {});
testing::AssertionResult fails_with(const Result<>& result, std::string_view code, Words words = {});
testing::AssertionResult warns_with(const Result<>& result, std::string_view code, Words words = {});

/// Content with these mounted, bottom first.
Content mounted(const Host& host, const std::vector<std::filesystem::path>& sources);

/// A folder of the conformance corpus; empty if LARDER_CORPUS is not set.
std::filesystem::path corpus(std::string_view name);

} // namespace larder::test

#define SKIP_WITHOUT_CORPUS()               \
    if (::larder::test::corpus({}).empty()) \
    GTEST_SKIP() << "LARDER_CORPUS is not set"
