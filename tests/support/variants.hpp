// Text files as people really save them. Link to test_variants.
#pragma once

#include "support/support.hpp"

#include <locale>

namespace larder::test {

/// `text` with every `from` changed.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// With a byte order mark, CRLF, tabs, blank lines and no final newline: each alone, then all at once. Each
/// comes after its description. Blanks between double quotes stay as they are.
Files as_people_save(const std::string& text);

/// Everything that an asset holds, to compare it with another.
template <class T>
std::string whole(const Result<Asset<T>>& asset) {
    return asset ? std::string(asset.value().json().value().text()) : asset.problems().text();
}

/// While it lives, the C and C++ libraries both write one and a half as "1,5".
class DecimalComma {
public:
    DecimalComma();
    DecimalComma(const DecimalComma&) = delete;
    ~DecimalComma();

private:
    std::locale before_;
};

/// Expects `path`, one of `files`, to give the same asset as people save it, with an upper-case extension and
/// under a decimal comma. The variants are made of the file named `varied`, by default `path` itself.
void expect_same_however_saved(const Host& host, const Files& files, const std::string& path,
                               const std::string& varied = {});

} // namespace larder::test
