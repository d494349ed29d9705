#include "options.hpp"
#include "workspace.hpp"

#include <algorithm>

namespace larder::cli {
namespace {

constexpr std::uint64_t piece_size = 1 << 20;

void run_cat(Workspace& workspace) {
    Output& output = workspace.output;
    if (workspace.arguments.sources.empty()) {
        throw UsageError("name the folder or archive to look in, with -m SOURCE");
    }
    if (output.json()) {
        throw UsageError("cat writes a file's bytes, so it cannot be used with --json");
    }

    Stream file = output.need(workspace.mount_all().open(workspace.arguments.operands[0]));
    std::vector<std::uint8_t> piece;
    for (std::uint64_t offset = 0; offset < file.size(); offset += piece_size) {
        piece.resize(static_cast<std::size_t>(std::min(piece_size, file.size() - offset)));
        output.need(file.read(offset, piece));
        output.write(piece);
    }
}

} // namespace

Command cat_command() {
    return {.name = "cat",
            .operands = {"PATH"},
            .summary = "Write a file's bytes, from the topmost layer that has it",
            .examples = "  larder cat levels/1.json -m game.zip -m mods/winter\n"
                        "  larder cat sprites/hero.png -m game.zip > hero.png\n",
            .options = {options::mount, options::mods, options::ignore_case, options::follow_links},
            .run = run_cat};
}

} // namespace larder::cli
