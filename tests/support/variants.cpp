#include "support/variants.hpp"

#include <algorithm>
#include <clocale>
#include <cstdlib>

namespace larder::test {
namespace {

struct Comma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
};

// A blank between two letters may be part of a name, or of a signature.
std::string with_tabs(std::string text) {
    const auto letter = [&](std::size_t at) {
        return at < text.size() && std::isalpha(text[at], std::locale::classic());
    };
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        quoted = text[i] != '\n' && quoted != (text[i] == '"');
        text[i] = text[i] == ' ' && !quoted && !(letter(i - 1) && letter(i + 1)) ? '\t' : text[i];
    }
    return text;
}

std::string with_upper_case_extension(std::string path) {
    const auto dot = path.begin() + static_cast<std::ptrdiff_t>(path.rfind('.'));
    std::transform(dot, path.end(), dot, [](char c) { return std::toupper(c, std::locale::classic()); });
    return path;
}

std::string decoded(const Host& host, const Files& files, const std::string& path) {
    const TempFolder temp;
    const auto asset = decode(mounted(host, {temp.folder("game", files)}), path);
    EXPECT_TRUE(succeeds(asset));
    return whole(asset);
}

} // namespace

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

Files as_people_save(const std::string& text) {
    const std::string mark = "\xEF\xBB\xBF";
    const std::string cut = text.substr(0, text.find_last_not_of('\n') + 1);
    return {{"a byte order mark", mark + text},
            {"CRLF", replaced(text, "\n", "\r\n")},
            {"tabs for blanks", with_tabs(text)},
            {"tabs around lines", replaced(text, "\n", "\t\n\t")},
            {"blank lines", replaced(text, "\n", "\n\n \n")},
            {"a blank first line", '\n' + text},
            {"no final newline", cut},
            {"many of these", mark + replaced(cut, "\n", " \r\n\r\n\t")}};
}

DecimalComma::DecimalComma() : before_(std::locale::global(std::locale(std::locale::classic(), new Comma))) {
#ifdef LARDER_LOCALE_DIR
    setenv("LOCPATH", LARDER_LOCALE_DIR, 1);
#endif
    EXPECT_NE(std::setlocale(LC_ALL, "de_DE"), nullptr);
    EXPECT_STREQ(std::localeconv()->decimal_point, ",");
}

DecimalComma::~DecimalComma() {
    std::locale::global(before_);
}

void expect_same_however_saved(const Host& host, const Files& files, const std::string& path,
                               const std::string& varied) {
    const std::string expected = decoded(host, files, path);
    Files changed = files;
    const auto file = std::ranges::find(changed, varied.empty() ? path : varied, &Files::value_type::first);
    ASSERT_NE(file, changed.end());
    const std::string clean = file->second;
    for (const auto& [how, text] : as_people_save(clean)) {
        SCOPED_TRACE(file->first + " with " + how);
        file->second = text;
        EXPECT_EQ(decoded(host, changed, path), expected);
    }
    if (varied.empty()) {
        *file = {with_upper_case_extension(path), clean};
        EXPECT_EQ(replaced(decoded(host, changed, file->first), file->first, path), expected) << file->first;
    }
    const DecimalComma comma;
    EXPECT_EQ(decoded(host, files, path), expected) << path << " under a decimal comma";
}

} // namespace larder::test
