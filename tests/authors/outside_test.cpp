// What an author does, away from the checkout and with an installed Larder.
#include "authors/wad.hpp"
#include "docs/markdown.hpp"
#include "support/process.hpp"

#include <map>
#include <regex>

namespace larder::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Outside : public testing::Test {
protected:
    void SetUp() override {
        const Exit installed = run({"cmake", "--install", LARDER_BINARY_DIR, "--prefix", prefix.path()});
        ASSERT_EQ(installed.status, 0) << installed.err;
    }

    /// CMake finds the package from the command's place on the PATH. Both streams come as `out`.
    Exit sh(const std::string& line) const {
        const std::string setup = "exec 2>&1; PATH=$0/bin:$PATH; export {C,CXX}FLAGS='-Wall -Werror'\n";
        return run({"bash", "-o", "pipefail", "-c", setup + line, prefix.path()}, folder);
    }

    std::string out(const std::string& line) const {
        const Exit exit = sh(line);
        EXPECT_EQ(exit.status, 0) << line << '\n' << exit.out;
        return exit.out;
    }

    /// A command must succeed, unless an error is shown after it, and print what is shown if anything is.
    void follow_session(const Lines& lines) {
        const auto is_prompt = [](const std::string& line) { return line.starts_with("$ "); };
        for (auto line = lines.begin(); line != lines.end();) {
            const std::string command = line->substr(2);
            const auto next = std::find_if(line + 1, lines.end(), is_prompt);
            const Lines shown(line + 1, next);
            line = next;
            if (command.starts_with("cd ")) {
                folder /= command.substr(3);
                continue;
            }
            const Exit exit = sh(command);
            const bool fails =
                std::ranges::any_of(shown, [](auto& text) { return text.find("error:") != std::string::npos; });
            ASSERT_EQ(exit.status, fails ? 1 : 0) << command << '\n' << exit.out;
            EXPECT_TRUE(shown.empty() || matches(shown, lines_of(exit.out))) << command << '\n' << exit.out;
        }
    }

    const TempFolder prefix;
    const TempFolder temp;
    fs::path folder = temp.path();
};

TEST_F(Outside, ANewProjectInCBuildsTestsAndLoads) {
    // The name is a keyword, and the folder needs quoting.
    folder = temp.folder("my plugins", {});
    out("larder plugin new static --lang c");
    folder /= "static";
    EXPECT_THAT(out("cmake -B build && cmake --build build && ctest --test-dir build --output-on-failure"),
                HasSubstr("0 tests failed out of 2"));
    EXPECT_THAT(out("larder plugin check build/static.so samples"), HasSubstr("10 passed"));
    EXPECT_EQ(out("larder show samples/first.static --plugin build/static.so --raw entries.0.name"), "apples");
}

// It begins with a new project in C++. A block of code is a whole file, named in its first line.
TEST_F(Outside, TheTutorialWorksAsWritten) {
    for (const Page::Block& block : Page(read_file(LARDER_SOURCE_DIR "/docs/tutorial.md")).blocks) {
        if (block.language == "shell-session") {
            ASSERT_NO_FATAL_FAILURE(follow_session(block.lines));
        } else if (block.language == "cpp") {
            const std::string name = block.lines.at(0).substr(3, block.lines[0].find(':') - 3);
            std::string text;
            for (const std::string& line : block.lines) {
                text.append(line).push_back('\n');
            }
            ASSERT_TRUE(exists(folder / name)) << name;
            write_file(folder / name, text);
        }
    }
    EXPECT_TRUE(exists(folder / "tiles-1.0.zip"));
}

TEST_F(Outside, ThePluginInRustPassesEveryCheckThatApplies) {
    fs::copy(LARDER_SOURCE_DIR "/samples/maze", folder);
    const std::string rustc = "${RUSTC:-rustc} --edition 2021 -D warnings maze.rs ";
    EXPECT_THAT(out(rustc + "--test && CPATH=$0/include ./maze"), HasSubstr("2 passed"));
    out(rustc + "-O --crate-type cdylib -o maze.so");
    EXPECT_THAT(out("larder plugin check maze.so ."), HasSubstr("9 passed, 0 failed, 1 skipped"));
    EXPECT_THAT(
        out("larder show cellar.maze --plugin maze.so --json"),
        HasSubstr(R"({"width":5,"height":3,"walls":[true,true,true,true,true,true,false,false,false,)"));
    temp.file("bad.maze", "##\r\n#x\r\n");
    EXPECT_THAT(sh("larder show bad.maze --plugin maze.so").out,
                HasSubstr("bad.maze:2:2: error: expected '#'"));
}

// As Doom finds them: a map's lumps by their distance from its name, and a section's between its outer markers.
std::map<std::string, std::string> as_doom_reads(const Files& lumps) {
    const auto index_of = [&](const std::string& name) {
        return std::size_t(std::ranges::find(lumps, name, &Files::value_type::first) - lumps.begin());
    };
    std::vector<std::string> folders(lumps.size());
    for (const auto& [mark, name] : Files{{"S", "sprites/"}, {"F", "flats/"}, {"P", "patches/"}}) {
        std::fill(&folders.at(index_of(mark + "_START")), &folders.at(index_of(mark + "_END")), name);
    }
    const std::regex map_name("E[1-4]M[1-9]|MAP[0-9][0-9]");
    std::map<std::string, std::string> files;
    for (std::size_t i = 0; i < lumps.size(); ++i) {
        auto [name, content] = lumps[i];
        if (std::regex_match(name, map_name)) {
            std::fill_n(&folders.at(i + 1), 10, "maps/" + name + '/');
        }
        if (const std::size_t at = name.find('\\'); at != std::string::npos) {
            name.replace(at, 1, "%5C");
        }
        if (!content.empty()) {
            files[folders[i] + name] = content;
        }
    }
    return files;
}

TEST_F(Outside, FreedoomIsReadAsDoomReadsItAndTakesAMod) {
    const Host host = host_with_wads();
    for (const auto& [game, map] : Files{{"freedoom1.wad", "E1M1"}, {"freedoom2.wad", "MAP01"}}) {
        const std::string iwad = "/usr/share/games/doom/" + game;
        auto expected = as_doom_reads(lumps_of(read_file(iwad)));
        ASSERT_GT(expected.size(), 3000);
        const Content content = Content::create(host).value();
        EXPECT_EQ(content.mount(iwad).problems().text(), "");
        EXPECT_TRUE(filled_files(content) == Files(expected.begin(), expected.end())) << game;

        const Files mod = {{map, ""},       {"THINGS", "a"}, {"SS_START", ""},
                           {"TROOA1", "b"}, {"SS_END", ""},  {"PLAYPAL", "c"}};
        content.mount(temp.file("mod.wad", pwad_of(mod))).value();
        const std::string replaced = "maps/" + map + '/';
        std::erase_if(expected, [&](const auto& file) { return file.first.starts_with(replaced); });
        expected[replaced + "THINGS"] = "a";
        expected.at("sprites/TROOA1") = "b";
        expected.at("PLAYPAL") = "c";
        EXPECT_TRUE(filled_files(content) == Files(expected.begin(), expected.end())) << game;
    }
    EXPECT_THAT(
        out("larder plugin check " LARDER_BINARY_DIR "/samples/wad.so /usr/share/games/doom/freedoom2.wad"),
        HasSubstr("9 passed, 0 failed, 1 skipped"));
}

} // namespace
} // namespace larder::test
