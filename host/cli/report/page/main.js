// The heading, and which view is shown.

const VIEWS = [
    { id: "problems", label: "Problems", count: problems.length, make: problemsView },
    { id: "overrides", label: "Overrides", count: overrides.length, make: overridesView },
    { id: "assets", label: "Assets", count: files.length, make: galleryView },
    { id: "cost", label: "Cost", make: costView },
];

function showView() {
    const wanted =
        VIEWS.find((view) => `#${view.id}` === location.hash) ?? VIEWS.find((view) => view.count > 0) ?? VIEWS[0];
    dialog.close();
    wanted.element ??= wanted.make();
    fill(byId("view"), wanted.element);
    VIEWS.forEach((view) => view.tab.setAttribute("aria-current", view === wanted));
}

function showLayer(layer) {
    location.hash = "assets";
    showView();
    const menu = document.querySelector("select[name=Layer]");
    menu.selectedIndex = layer.index + 1;
    menu.dispatchEvent(new Event("change"));
}

function layerView(layer) {
    const role = layer.index === 0 ? "base" : layer.index === layers.length - 1 ? "top" : "";
    const summary = dotted(
        counted(layer.files, "file"),
        layer.overriding > 0 && `${number(layer.overriding)} overriding`,
        layer.hidden > 0 && `${number(layer.hidden)} hidden`,
    );
    return el(
        "li",
        { style: layerStyle(layer) },
        el(
            "button.layer",
            { click: () => showLayer(layer), title: `Show the files of ${layer.name}` },
            el("span.line", {}, el("bdi.name.clipped", {}, layer.name), el("span.outcome", {}, role)),
            el("span.quiet", {}, summary),
        ),
    );
}

function showHeading() {
    const mods = layers.length === 2 ? layers[1].name : counted(layers.length - 1, "mod");
    const title = [layers[0]?.name ?? "No layers", ...(layers.length > 1 ? [" + ", mods] : [])];
    fill(byId("title"), title.map((part, i) => el(i === 1 ? "span.quiet" : "bdi", {}, part)));
    document.title = visible(`${title.join("")} · Larder report`);

    const warningCount = problems.length - errorCount;
    const verdict = dotted(errorCount && counted(errorCount, "error"), warningCount && counted(warningCount, "warning"));
    fill(byId("verdict"), verdict || "No problems");
    byId("verdict").className = `badge ${errorCount > 0 ? "error" : warningCount > 0 ? "warning" : "fine"}`;

    const tally = (test, words) => {
        const count = files.filter(test).length;
        return count > 0 && `${number(count)} ${words}`;
    };
    const conflicts = overrides.filter((override) => override.conflict).length;
    fill(
        byId("counts"),
        dotted(
            `${counted(files.length, "file")}, ${sizeText(sum(files, (file) => file.size))}`,
            tally((file) => file.kind && !file.failed, "decoded"),
            tally((file) => file.failed, "failed"),
            tally((file) => file.sort === "other" && !file.failed, "skipped"),
            conflicts > 0 && `${counted(conflicts, "conflict")} between mods`,
        ),
    );
    fill(byId("layers"), layers.map(layerView));

    for (const view of VIEWS) {
        const count = view.count !== undefined && el("span.count", {}, number(view.count));
        view.tab = el("a", { href: `#${view.id}` }, view.label, count);
        byId("tabs").append(view.tab);
    }
}

window.addEventListener("hashchange", showView);
window.addEventListener("keydown", (event) => {
    const box = document.querySelector("input[type=search]");
    if (event.key === "/" && box && event.target !== box && !dialog.open) {
        event.preventDefault();
        box.focus();
    }
});
showHeading();
showView();
