// A text file as people really save it, and as they keep it: in a folder or in a zip.
#pragma once

#include "support/support.hpp"

#include <clocale>
#include <locale>

namespace larder::test {

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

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

/// While this lives, C++ writes a half as 0,5. So does C, where a German locale is installed.
class DecimalComma {
public:
    DecimalComma() {
        struct Comma : std::numpunct<char> {
            char do_decimal_point() const override { return ','; }
        };
        std::locale::global(std::locale(std::locale::classic(), new Comma));
        std::setlocale(LC_NUMERIC, "de_DE.UTF-8");
    }
    DecimalComma(const DecimalComma&) = delete;
    DecimalComma& operator=(const DecimalComma&) = delete;
    ~DecimalComma() { std::locale::global(std::locale::classic()); }
};

/// Every file under a folder.
inline Files files_in(const std::filesystem::path& folder) {
    Files files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            files.emplace_back(detail::utf8(entry.path().lexically_relative(folder)), read_file(entry.path()));
        }
    }
    return files;
}

/// Everything that an asset holds, to compare it with another.
template <class T>
std::string whole(const Result<Asset<T>>& asset) {
    return asset ? std::string(asset.value().json().value().text()) : asset.problems().text();
}

} // namespace larder::test
