// What a modder can do about each code. The message says what is wrong; this says what comes next.

const REMEDIES = new Map(
    [
        ["parse", "Correct the file, or export it again from the program that made it."],
        ["not-text", "Save the file as UTF-8."],
        ["unsupported", "Export the file again without that feature, or in another format."],
        ["missing-file", "Add the missing file, or correct its name. Letter case counts."],
        ["ambiguous-file", "Give the extension where the file is named, or keep only one of those files."],
        ["outside-root", "Move what it points to into the game or the mod, and name it by a relative path."],
        ["no-format", "Give the file the extension of its real format, or load the plugin that reads it."],
        ["too-big too-wide", "Make it smaller, or raise the limit in the command and in the game."],
        ["unknown-name", "Correct the spelling, or define that name."],
        ["duplicate duplicate-name", "Rename or remove one of the two."],
        ["bad-value", "Change the value to one that is allowed."],
        ["side-file dependency", "Repair the other file that is named; this one may then load as it is."],
        ["cycle", "Remove one of the references, or make it lazy."],
        ["unused-settings", "Name the settings file after the asset, extension included, or delete it."],
        ["needs-source", "Put the original file in the mod, or ask the game's author to keep its source."],
        ["invalid-asset", "Export the file again from the program that made it."],
        ["cut-short corrupt", "Copy or download the file again; part of it is damaged or missing."],
        ["bad-archive", "Download or pack the archive again, as an ordinary zip."],
        ["encrypted", "Pack the archive again without a password."],
        ["bad-path", "Rename the file, with a short name in UTF-8."],
        ["bad-link not-a-file", "Put an ordinary file in its place, or remove it."],
        ["wrapping-folder", "Pack what is inside that folder, rather than the folder itself."],
        ["case-clash", "Spell both names alike, so that the mod works on every system."],
        ["wrong-kind", "Rename the file, or make it the kind of asset that it replaces."],
        ["changed", "Make the report again once nothing is writing to the files."],
        ["io", "See that the file exists and may be read."],
        ["dropped ignored", "Remove that part or setting if it is not needed; otherwise use another format."],
        ["empty", "Export it again with its content, or delete it."],
        ["bad-loop", "Move the loop points to within the sound."],
        ["out-of-memory", "Make the file smaller, or use fewer threads (-j)."],
        ["bad-asset plugin internal", "This is a fault in the decoder: send the file to its author."],
        ["conflict replaced-twice", "Load only one of the two plugins."],
        ["missing-plugin", "Load the plugin that it needs, with --plugin."],
        ["abi-version not-a-plugin bad-plugin bad-layout", "Get a build of the plugin for this version of Larder."],
    ].flatMap(([codes, remedy]) => codes.split(" ").map((code) => [code, remedy])),
);

function remedyFor({ code }) {
    return REMEDIES.get(code) ?? "Change the file as the message says; the manual of its format may say more.";
}
