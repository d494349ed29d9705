// What each kind looks like. `room` is the width and height to fit, and `lines` how much text is wanted.

function pictureView(picture, [width, height], selector = "span.picture") {
    const fit = Math.min(width / picture.width, height / picture.height);
    const whole = Math.max(picture.width, picture.height) <= picture.side;
    // Pixel art grows by whole steps; a thumbnail that was shrunk is not stretched far.
    const most = (2 * picture.side) / Math.max(picture.width, picture.height);
    const scale = whole ? (fit >= 1 ? Math.floor(fit) : fit) : Math.min(fit, most);
    const style = { width: `${picture.width * scale}px`, "aspect-ratio": `${picture.width} / ${picture.height}` };
    return el(
        selector,
        { style },
        el(whole && scale >= 1 ? "img.crisp" : "img", { alt: "", src: picture.url }),
        picture.frames && framesView(picture),
    );
}

function framesView({ page, frames }) {
    let outline = "";
    for (let i = 0; i < frames.length; i += 4) {
        outline += `M${frames[i]} ${frames[i + 1]}h${frames[i + 2]}v${frames[i + 3]}h${-frames[i + 2]}z`;
    }
    const box = { viewBox: `0 0 ${page[0]} ${page[1]}`, preserveAspectRatio: "none" };
    return el("svg.frames", box, el("path", { d: outline }));
}

function waveView({ peaks, means }) {
    const bars = (levels) => levels.map((level, x) => `M${x + 0.5} ${-level - 1}V${level + 1}`).join("");
    return el(
        "svg.wave",
        { viewBox: `0 -101 ${Math.max(peaks.length, 1)} 202`, preserveAspectRatio: "none" },
        el("path.peaks", { d: bars(peaks) }),
        el("path", { d: bars(means) }),
    );
}

function swatchesView(swatches, [width, height]) {
    const columns = Math.min(Math.ceil(Math.sqrt((swatches.length * width) / height)), swatches.length);
    return el(
        "span.swatches",
        { style: { "--columns": columns } },
        swatches.map(([colour, name]) =>
            el("span", { style: { background: colour }, title: dotted(name, colour.replace(/ff$/, "")) }),
        ),
    );
}

function materialView(version, [width, height]) {
    const textures = version.uses.filter((used) => used.pictures?.length > 0).slice(0, 3);
    const side = Math.min(height, width / (textures.length + 1) - 6);
    return [
        el("span.ball", { style: { "--colour": version.material, width: `${side}px` } }),
        textures.map((texture) => pictureView(texture.pictures[0], [side, side])),
    ];
}

/** An asset's fields, a line each, with those within others indented. */
function fieldLines(value, indent = "") {
    const isLeaf = (inner) => inner === null || typeof inner !== "object";
    const isShort = (inner) => isLeaf(inner) || (Array.isArray(inner) && inner.every(isLeaf));
    return Object.entries(value).flatMap(([key, inner]) =>
        isShort(inner)
            ? [`${indent}${key}: ${Array.isArray(inner) ? `[${inner.join(", ")}]` : inner}`]
            : [`${indent}${key}:`, ...fieldLines(inner, `${indent}  `)],
    );
}

function linesOf(version) {
    // Numbers keep their spelling, since 64 bits do not fit in one of JavaScript's.
    const exact = (key, value, context) => (typeof value === "number" && context ? context.source : value);
    if (version.fields) return fieldLines(JSON.parse(version.fields, exact));
    return version.text?.replace(/\n$/, "").split("\n");
}

/** Beside a rival, it starts near the first line that differs, and marks those that the rival lacks. */
function textView(version, count, rival) {
    const lines = linesOf(version);
    const theirs = rival && linesOf(rival);
    const difference = theirs ? [...lines, undefined].findIndex((line, i) => line !== theirs[i]) : 0;
    const start = Math.max(Math.min(difference - 2, lines.length - count), 0);
    const shared = new Set(theirs);
    // The shorter of two texts may have been cut before they part.
    const differs = (line, i) => theirs && !shared.has(line) && !(rival.cut && start + i >= theirs.length - 1);
    const row = (line, i) => el(differs(line, i) ? "mark" : "span", {}, line || " ");
    return el("span.text", {}, start > 0 && el("span.quiet", {}, "⋯"), lines.slice(start, start + count).map(row));
}

function placeholder(version) {
    const extension = version.name.match(/\.[^.]{1,8}$/)?.[0] ?? "file";
    const unread = version.usedBy.length > 0 ? `Read by ${version.usedBy[0].name}` : "No format reads it";
    const why = version.failed ? "Does not load" : version.kind ? "No preview" : unread;
    return [el("span.extension", {}, extension), el("bdi.quiet.clipped", {}, why)];
}

function previewOf(version, room, { lines = 8, pages = 1, rival } = {}) {
    const stage = (look, ...content) => el(`span.stage.${look}`, { title: version.note }, ...content);
    if (version.pictures?.length > 0) {
        return stage("chequered", version.pictures.slice(0, pages).map((picture) => pictureView(picture, room)));
    }
    if (version.specimen) return stage("slate", pictureView(version.specimen, room));
    if (version.clay) return stage("studio", pictureView(version.clay, room));
    if (version.material) return stage("studio", materialView(version, room));
    if (version.peaks) return stage("blank", waveView(version));
    if (version.swatches) return stage("chequered", swatchesView(version.swatches, room));
    if (version.fields || version.text !== undefined) return stage("paper", textView(version, lines, rival));
    return stage(version.failed ? "missing.broken" : "missing", placeholder(version));
}
