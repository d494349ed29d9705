// The fixture of the standard formats' tests.
#pragma once

#include "support/notes.hpp"

namespace larder::test {

/// One of the files that the shared harness damages.
inline std::string sample(const std::string& name) {
    return read_file(LARDER_SOURCE_DIR "/tests/harness/samples/" + name);
}

/// `text` with its first `from` changed.
inline std::string edited(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

template <class T>
std::string json_of(const Result<Asset<T>>& asset) {
    EXPECT_TRUE(succeeds(asset));
    return asset ? std::string(asset.value().json()->text()) : "";
}

class FormatTest : public testing::Test {
protected:
    /// Shown as "game/...".
    Content game(const Files& files) {
        return mounted(host, {temp.folder(std::to_string(++games_) + "/game", files)});
    }

    /// A folder of the corpus as it is, and then zipped.
    std::vector<Content> corpus_both_ways(std::string_view name) const {
        return {mounted(host, {corpus(name)}),
                mounted(host, {temp.zip("corpus.zip", read_folder(corpus(name)))})};
    }

    static Problems problems_in(const Content& content) {
        Problems all;
        EXPECT_TRUE(succeeds(check(content, [&](const Outcome<>& outcome) { all.append(outcome.problems); })));
        return all;
    }

    /// The kind that a file is taken for; empty if none.
    std::string kind_of(const std::string& name, const std::string& text) {
        std::string kind;
        EXPECT_TRUE(
            succeeds(check(game({{name, text}}), [&](const Outcome<>& outcome) { kind = outcome.kind; })));
        return kind;
    }

    /// Puts `value` to its kind's own check, as encoding it does.
    template <class T>
    void expect_invalid(const T& value, std::string_view word) const {
        const auto nothing = [](auto&&...) {};
        std::ignore = add_format<T>(
            host, {.id = "any", .extensions = {"any"}, .decode = nothing, .encode = nothing}); // once
        EXPECT_TRUE(fails_with(encode(host, value, "a.any"), "invalid-asset", {word}));
    }

    TempFolder temp;
    Host host = Host::create().value();

private:
    int games_ = 0;
};

} // namespace larder::test
