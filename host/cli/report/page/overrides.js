// Who wins each file that several layers supply.

function rivalView(version, place, pile) {
    const winner = pile[0];
    const renamed = version.path !== winner.path;
    const rival = place === 0 ? pile[1] : winner;
    return el(
        place === 0 ? "button.rival.winner" : "button.rival",
        { click: () => showDetails(version), style: layerStyle(version.layer) },
        previewOf(version, [144, 136], { lines: 9, rival }),
        el("span.line", {}, layerChip(version.layer), el("span.outcome", {}, place === 0 ? "wins" : "hidden")),
        el("span.quiet.clipped", {}, dotted(renamed && version.name, version.caption, sizeText(version.size))),
    );
}

function overrideView({ pile, identical, conflict }) {
    const [winner] = pile;
    const renamed = pile.find((version) => version.words !== winner.words);
    const id = winner.path.replace(/\.[^.]*$/, "");
    const trouble = troubleOf(winner);
    return el(
        "article.override",
        {},
        el(
            "h3",
            {},
            pathLabel(winner),
            conflict && el("span.badge.conflict", {}, "conflict"),
            identical && el("span.badge", {}, "identical"),
            renamed && el("span.badge", {}, "by id"),
            trouble && el(`span.badge.${trouble}`, {}, trouble),
        ),
        el("div.rivals", {}, pile.map(rivalView)),
        renamed && el("p.quiet", {}, `Wins when asked for as “${id}”, with no extension.`),
    );
}

const OVERRIDE_GROUPS = [
    {
        heading: "Conflicts between mods",
        advice: "Mods supply different versions of these. The later one wins, so their order decides.",
        holds: (override) => override.conflict,
    },
    {
        heading: "Overrides of the game",
        advice: "Mods replace these, and none disagrees with another.",
        holds: (override) => !override.conflict && override.changes,
    },
    {
        heading: "Identical to what they hide",
        advice: "These change nothing, byte for byte.",
        holds: (override) => !override.changes,
    },
];

function overrideGroup({ heading, advice, holds }, found) {
    const members = found.filter(holds);
    if (members.length === 0) return undefined;
    return el(
        "section.group",
        {},
        el("h2", {}, heading, el("span.count", {}, number(members.length))),
        el("p.quiet", {}, advice),
        paged("ul.overrides", members, overrideView, 24),
    );
}

function overridesView() {
    if (overrides.length === 0) {
        return emptyState("Nothing is overridden", "No file is supplied by more than one layer.");
    }
    return searched("Search by file or mod", overrides, (found) =>
        OVERRIDE_GROUPS.map((group) => overrideGroup(group, found)),
    );
}
