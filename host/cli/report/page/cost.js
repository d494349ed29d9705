// Memory and decode time, as bars.

const MEASURES = [
    { name: "Memory", heaviest: "Largest in memory", of: (file) => file.memory, text: sizeText },
    { name: "Decode time", heaviest: "Slowest to decode", of: (file) => file.microseconds, text: timeText },
];

/** Of the first 12 of `rows`, which are `[subject, amount]`, from the greatest down. */
function chartView(heading, rows, label, text) {
    const shown = rows.sort((one, other) => other[1] - one[1]).slice(0, 12);
    const row = ([subject, amount]) =>
        el(
            "tr",
            {},
            el("th", { scope: "row" }, label(subject)),
            el("td.bar", {}, el("span", { style: { width: `${(100 * amount) / (shown[0][1] || 1)}%` } })),
            el("td.amount", {}, text(amount)),
        );
    return el("section.chart", {}, el("h2", {}, heading), el("table", {}, shown.map(row)));
}

function costView() {
    const decoded = files.filter((file) => file.memory);
    if (decoded.length === 0) return emptyState("Nothing was decoded", "No format reads any of these files.");

    const kinds = [...grouped(decoded, (file) => file.sort)];
    const kindLabel = ([sort, members]) => [el("bdi", {}, sort), el("span.count", {}, number(members.length))];
    const fileLabel = (file) => linkTo(file, el("bdi", { title: file.path }, file.name));
    const byKind = ({ name, of, text }) =>
        chartView(
            [`${name} by kind`, el("span.count", {}, text(sum(decoded, of)))],
            kinds.map((kind) => [kind, sum(kind[1], of)]),
            kindLabel,
            text,
        );
    const byFile = ({ heaviest, of, text }) =>
        chartView(heaviest, decoded.map((file) => [file, of(file)]), fileLabel, text);
    return el(
        "section",
        {},
        el("div.columns.charts", {}, MEASURES.map(byKind), MEASURES.map(byFile)),
        el(
            "p.quiet",
            {},
            "Memory is what each asset holds once loaded. Times are of one decode, on the machine that made this " +
                "page. A sound of 30 seconds or more counts as music: it is streamed, and timed from start to end.",
        ),
    );
}
