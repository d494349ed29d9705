// The findings, with their indices turned into links. Names from files are only ever values or a Map's keys.

const data = JSON.parse(byId("data").textContent);
byId("data").remove();

const { versions, problems } = data;
const files = versions.slice(0, data.topmost);
const layers = data.layers.map((name, index) => ({ name: plain(name), index, files: 0, hidden: 0, overriding: 0 }));

for (const version of versions) {
    version.words = searchable(version.path);
    version.path = plain(version.path);
    version.name = version.path.slice(version.path.lastIndexOf("/") + 1);
    version.folder = version.path.slice(0, -version.name.length);
    version.sort = version.kind?.replace(/^larder\./, "") ?? (/\.meta$/i.test(version.name) ? "settings" : "other");
    version.layer = layers[version.layer];
    version.layer.files += 1;
    version.uses = (version.uses ?? []).map((index) => versions[index]);
    version.usedBy = [];
    version.problems = [];
}
for (const file of files) {
    file.uses.forEach((used) => used.usedBy.push(file));
}

problems.sort((one, other) => one.warning - other.warning);
for (const problem of problems) {
    problem.version = versions[problem.version];
    problem.version?.problems.push(problem);
    problem.words = searchable(`${problem.file} ${problem.message} ${problem.code}`);
}
const errorCount = problems.filter((problem) => !problem.warning).length;

const overrides = data.overrides.map((indices) => {
    const pile = indices.map((index) => versions[index]);
    const firstOther = pile[pile.findIndex((version) => !version.identical) + 1];
    const override = {
        pile,
        conflict: firstOther?.layer.index > 0,
        changes: firstOther !== undefined,
        identical: Boolean(pile[0].identical),
        words: searchable(pile.map((version) => `${version.layer.name}/${version.words}`).join(" ")),
    };
    pile.forEach((version) => (version.override = override));
    pile[0].layer.overriding += 1;
    pile.slice(1).forEach((version) => (version.layer.hidden += 1));
    return override;
});

/** "error", "warning" or nothing. */
function troubleOf(version) {
    if (version.failed || version.problems.some((problem) => !problem.warning)) return "error";
    return version.problems.length > 0 ? "warning" : undefined;
}

/** The game is grey. Each mod has a hue far from its neighbours', and from those of errors and warnings. */
function layerStyle({ index }) {
    return { "--hue": 145 + ((index * 111) % 190), "--chroma": index > 0 ? 0.15 : 0.01 };
}

function layerChip(layer) {
    return el("span.chip", { style: layerStyle(layer), title: layer.name }, el("bdi", {}, layer.name));
}

function pathLabel(version) {
    return el("span.path", {}, el("bdi.quiet", {}, version.folder), el("bdi", {}, version.name));
}

function linkTo(version, ...content) {
    return el("button.link", { click: () => showDetails(version) }, content.length ? content : pathLabel(version));
}
