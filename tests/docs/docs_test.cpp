// The manual cannot go stale: its code is taken from files that are built, and its commands are run.
#include "docs/markdown.hpp"
#include "support/process.hpp"
#include "support/support.hpp"

namespace larder::test {
namespace {

namespace fs = std::filesystem;

const fs::path root = LARDER_SOURCE_DIR;

std::vector<fs::path> files_under(std::initializer_list<const char*> folders,
                                  const std::set<fs::path>& extensions) {
    std::vector<fs::path> found;
    for (const char* folder : folders) {
        for (const auto& entry : fs::recursive_directory_iterator(root / folder)) {
            if (extensions.contains(entry.path().extension())) {
                found.push_back(entry.path());
            }
        }
    }
    return found;
}

std::vector<fs::path> pages() {
    auto found = files_under({"docs", "samples"}, {".md"});
    for (const auto& entry : fs::directory_iterator(root)) {
        if (entry.path().extension() == ".md") {
            found.push_back(entry.path());
        }
    }
    return found;
}

// Each `$ larder` line runs in a copy of samples/, beside which build/release is as `./dev build` leaves it.
void run_commands(const fs::path& path, const Page::Block& block, const fs::path& samples) {
    const auto is_prompt = [](const std::string& line) { return line.starts_with("$ "); };
    for (auto line = block.lines.begin(); line != block.lines.end(); ++line) {
        if (line->starts_with("$ larder")) {
            std::string command = line->substr(2);
            while (command.ends_with('\\') && line + 1 != block.lines.end()) {
                command.append("\n").append(*++line);
            }
            const Lines shown(line + 1, std::find_if(line + 1, block.lines.end(), is_prompt));
            const std::string printed = shell("exec 2>&1\n" + command, samples).out;
            EXPECT_TRUE(matches(shown, lines_of(printed)))
                << path.string() << ':' << block.line << ": " << command << "\nprints:\n"
                << printed;
        } else if (is_prompt(*line) && line->find(" > ") != std::string::npos) {
            EXPECT_EQ(shell(line->substr(2), samples).status, 0)
                << *line; // it makes a file for the next command
        }
    }
}

TEST(Manual, CodeIsTakenFromTheSamplesOrTheTests) {
    std::vector<Lines> sources;
    for (const fs::path& path :
         files_under({"samples", "tests"}, {".c", ".h", ".cpp", ".hpp", ".cs", ".txt", ".cmake"})) {
        sources.push_back(lines_of(read_file(path)));
    }
    for (const fs::path& path : pages()) {
        for (const auto& block : Page(read_file(path)).blocks) {
            if (std::set<std::string>{"c", "cpp", "c++", "csharp", "cmake"}.contains(block.language)) {
                EXPECT_TRUE(std::ranges::any_of(
                    sources, [&](const Lines& source) { return is_excerpt(block.lines, source); }))
                    << path.string() << ':' << block.line
                    << ": no file under samples/ or tests/ has these lines";
            }
        }
    }
}

TEST(Manual, CommandsPrintWhatIsShown) {
    ASSERT_FALSE(pages().empty());
    for (const fs::path& path : pages()) {
        const TempFolder checkout;
        fs::copy(root / "samples", checkout / "samples", fs::copy_options::recursive);
        fs::create_directory_symlink(LARDER_BINARY_DIR, checkout.folder("build", {}) / "release");
        for (const auto& block : Page(read_file(path)).blocks) {
            if (block.language == "console") {
                run_commands(path, block, checkout / "samples");
            }
        }
    }
}

TEST(Manual, RelativeLinksResolve) {
    for (const fs::path& path : pages()) {
        for (const std::string& link : Page(read_file(path)).links) {
            if (link.find(':') != std::string::npos) {
                continue;
            }
            const std::size_t hash = link.find('#');
            const fs::path target = hash == 0 ? path : path.parent_path() / link.substr(0, hash);
            EXPECT_TRUE(exists(target) && (hash == std::string::npos ||
                                           Page(read_file(target)).anchors.contains(link.substr(hash + 1))))
                << path.string() << ": " << link;
        }
    }
}

TEST(Markdown, StaleExamplesAreToldFromCurrentOnes) {
    EXPECT_TRUE(is_excerpt({"b", "  c"}, {"a", "    b", "c"}));
    EXPECT_FALSE(is_excerpt({"a", "c"}, {"a", "b", "c"}));
    EXPECT_TRUE(matches(Lines{"a", "  ...", "d", "..."}, Lines{"a", "b", "d", "d"}));
    EXPECT_FALSE(matches(Lines{"a"}, Lines{"a", "b"}));
    EXPECT_FALSE(matches(Lines{"...", "c"}, Lines{"c", "b"}));
}

TEST(Markdown, FindsBlocksLinksAndHeadings) {
    const Page page("## The `show` command\nSee [a](a.md#b), not `f[1](2)`.\n  ```c\n  #x[1](2)\n  ```\n");
    ASSERT_EQ(page.blocks.size(), 1);
    EXPECT_EQ(page.blocks[0].language, "c");
    EXPECT_EQ(page.blocks[0].lines, Lines{"#x[1](2)"});
    EXPECT_EQ(page.links, Lines{"a.md#b"});
    EXPECT_THAT(page.anchors, testing::ElementsAre("the-show-command"));
}

} // namespace
} // namespace larder::test
