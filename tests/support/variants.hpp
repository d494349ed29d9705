// Text files as people really save them. Link to test_variants.
#pragma once

#include "support/support.hpp"

#include <locale>

namespace larder::test {

/// `text` with every `from` changed.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// While it lives, the C and C++ libraries both write one and a half as "1,5".
class DecimalComma {
public:
    DecimalComma();
    DecimalComma(const DecimalComma&) = delete;
    ~DecimalComma();

private:
    std::locale before_;
};

/// Expects `path`, one of `files`, to give the same asset with a byte order mark, CRLF, tabs, blank lines, no
/// final newline, an upper-case extension and under a decimal comma. The variants are made of the file named
/// `varied`, by default `path` itself. Blanks between double quotes stay as they are.
void expect_same_however_saved(const Host& host, const Files& files, const std::string& path,
                               const std::string& varied = {});

} // namespace larder::test
