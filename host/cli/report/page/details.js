// One file, close up.

const dialog = byId("details");
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

function factsView(version) {
    const facts = [
        ["Kind", version.kind],
        ["Format", version.format],
        ...(version.facts ?? []),
        ["File", sizeText(version.size)],
        ["In memory", version.memory && sizeText(version.memory)],
        ["Decoded in", version.memory && timeText(version.microseconds)],
    ];
    const pair = ([name, value]) => [el("dt", {}, name), el("dd", {}, value)];
    return el("dl", {}, facts.filter(([, value]) => value).map(pair));
}

function relatedView(heading, related, none) {
    const row = (other) =>
        linkTo(other, other.pictures?.length > 0 && previewOf(other, [32, 32]), pathLabel(other));
    return el(
        "section",
        {},
        el("h3", {}, heading),
        related.length > 0 ? paged("ul.related", related, row, 24) : el("p.quiet", {}, none),
    );
}

function showDetails(version) {
    const width = Math.min(window.innerWidth - 72, 480);
    const close = el("button.close", { click: () => dialog.close(), "aria-label": "Close" }, "×");
    const title = el("h2", { id: "details-title" }, pathLabel(version));
    fill(
        dialog,
        el(
            "div.sheet",
            {},
            el("div.headline", {}, title, layerChip(version.layer), close),
            version.problems.length > 0 && paged("ul.rows", version.problems, problemView, 5),
            el(
                "div.closeup",
                {},
                el(
                    "div",
                    {},
                    previewOf(version, [width, 300], { lines: Infinity, pages: Infinity }),
                    version.note && el("p.quiet", {}, version.note),
                ),
                factsView(version),
            ),
            el(
                "div.columns",
                {},
                relatedView("Uses", version.uses, "No other file."),
                relatedView("Used by", version.usedBy, "No asset; the game's code may still load it."),
            ),
            version.override && overrideView(version.override),
        ),
    );
    if (!dialog.open) dialog.showModal();
    dialog.scrollTop = 0;
    close.focus();
}
