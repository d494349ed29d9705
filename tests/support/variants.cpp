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
    return asset ? std::string(asset.value().json()->text()) : "";
}

} // namespace

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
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
    const Files variants = {{"a byte order mark", "\xEF\xBB\xBF" + clean},
                            {"CRLF", replaced(clean, "\n", "\r\n")},
                            {"tabs", with_tabs(clean)},
                            {"blank lines", replaced(clean, "\n", "\n\n \n")},
                            {"no final newline", clean.substr(0, clean.find_last_not_of('\n') + 1)}};
    for (const auto& [how, text] : variants) {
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
