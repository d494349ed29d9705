// A text file as people really save it.
#pragma once

#include "support/variants.hpp"

namespace larder::test {

/// With a byte order mark, CRLF, indenting tabs, blank lines and no final newline: each alone, then all at
/// once.
inline std::vector<std::string> as_people_save(const std::string& text) {
    const std::string mark = "\xEF\xBB\xBF";
    const std::string cut = text.substr(0, text.find_last_not_of('\n') + 1);
    return {mark + text,
            replaced(text, "\n", "\r\n"),
            replaced(text, "\n", "\t\n\t"),
            "\n" + replaced(text, "\n", "\n\n"),
            cut,
            mark + replaced(cut, "\n", " \r\n\r\n\t")};
}

/// Everything that an asset holds, to compare it with another.
template <class T>
std::string whole(const Result<Asset<T>>& asset) {
    return asset ? std::string(asset.value().json().value().text()) : asset.problems().text();
}

} // namespace larder::test
