#include "options.hpp"
#include "workspace.hpp"

namespace larder::cli {
namespace {

void run_convert(Workspace& workspace) {
    Output& output = workspace.output;
    const Arguments& arguments = workspace.arguments;
    const std::string& target = arguments.operands[1];

    const Asset<> asset = workspace.decode(arguments.operands[0]);
    const Blob encoded = output.need(encode(workspace.host, asset, target, arguments.settings));
    output.save(target, encoded.bytes());

    output.set("kind", asset.info().layout->name);
    output.set("file", target);
    output.set("size", encoded.bytes().size());
}

} // namespace

Command convert_command() {
    return {.name = "convert",
            .operands = {"IN", "OUT"},
            .summary = "Decode a file, and encode it in the format that OUT's extension names",
            .examples = "  larder convert hero.tga hero.png\n"
                        "  larder convert sprites/hero.png hero.webp -m game.zip\n",
            .options = {options::mount, options::mods, options::kind, options::label, options::settings,
                        options::ignore_case, options::follow_links},
            .run = run_convert};
}

} // namespace larder::cli
