#include "pack.hpp"

#include "options.hpp"
#include "text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace larder::cli {
namespace {

// What games call their zips.
const std::vector<std::string_view> zip_extensions = {"zip", "pk3", "love", "jar"};

// The plugin's type that writes `target`, or none for a zip.
const larder_archive_type* type_for(std::string_view target, const Catalog& catalog) {
    const auto fits = [&](std::string_view extension) { return has_extension(target, extension); };
    std::vector<std::string_view> known = zip_extensions;
    const larder_archive_type* latest = nullptr;
    for (const larder_service_info& service : catalog.services()) {
        if (view(service.contract) == LARDER_CONTRACT_ARCHIVE_TYPE) {
            const auto* type = static_cast<const larder_archive_type*>(service.table);
            for (const larder_str extension : view(type->extensions)) {
                latest = fits(known.emplace_back(view(extension))) ? type : latest;
            }
        }
    }
    if (std::ranges::none_of(known, fits)) {
        throw UsageError(
            fmt::format("no archive type writes '{}'; end its name in one of .{}, or load the plugin "
                        "that writes it",
                        target, fmt::join(known, " .")));
    }
    return latest;
}

void run_pack(Workspace& workspace) {
    Output& output = workspace.output;
    const std::string& target = workspace.arguments.operands[1];
    const Catalog catalog = output.need(workspace.host.catalog());
    const larder_archive_type* type = type_for(target, catalog);

    const Selection selection =
        select_files(workspace, os_path(workspace.arguments.operands[0]), os_path(target));
    output.save(target, [&](const std::filesystem::path& file) {
        type != nullptr ? output.need(write_archive(*type, selection, file, target))
                        : write_zip(workspace, selection, file);
    });

    const std::uint64_t size = std::filesystem::file_size(os::reachable(os_path(target)));
    output.print(fmt::format("{}: {}, {}\n", printable(target), counted(selection.files.size(), "file"),
                             size_text(size)));
    output.set("file", target);
    output.set("files", selection.files.size());
    output.set("size", size);
}

} // namespace

Command pack_command() {
    const Option list{"--list", "FILE", "Pack only the paths in this file, in its order",
                      [](Arguments& arguments, const std::string& value) { arguments.list = value; }};
    return {.name = "pack",
            .operands = {"DIR", "OUT"},
            .summary = "Put a folder's files in a zip, or in the archive type that OUT's extension names",
            .examples = "  larder pack cooked game.zip\n"
                        "  larder pack assets game.rpack --list shipped.txt\n",
            .options = {list, options::follow_links},
            .run = run_pack};
}

} // namespace larder::cli
