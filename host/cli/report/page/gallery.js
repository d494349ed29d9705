// Every file, as a card. Only the cards near the screen exist, so their number does not matter.

const CARD = { least: 156, height: 196, gap: 12 };

function cardView(file, width) {
    const trouble = troubleOf(file);
    const wins = file.override?.pile[0] === file;
    return el(
        "button.card",
        { click: () => showDetails(file), title: file.path },
        previewOf(file, [width - 18, 112]),
        el("bdi.name.clipped", {}, file.name),
        el(
            "span.line",
            {},
            el("span.folder.quiet.clipped", {}, el("bdi", {}, file.folder || "/")),
            file.override && !wins && el("span.outcome", {}, "hidden"),
            file.layer.index > 0 && layerChip(file.layer),
        ),
        el("span.quiet.clipped", {}, dotted(file.sort, file.caption ?? sizeText(file.size))),
        trouble && el(`span.badge.${trouble}`, {}, trouble),
    );
}

class Grid {
    #items = [];
    #cards = new Map(); // by index
    #current = 0; // the one card that Tab stops at
    #columns = 1;
    #width = 0;
    #pitch = CARD.height + CARD.gap;

    element = el("div.grid", { role: "group", "aria-label": "Files", keydown: (event) => this.#press(event) });

    constructor() {
        new ResizeObserver(() => requestAnimationFrame(() => this.#resize())).observe(this.element);
        window.addEventListener("scroll", () => this.#draw(), { passive: true });
        window.addEventListener("resize", () => this.#draw());
    }

    show(items) {
        this.#items = items;
        this.#current = 0;
        this.#layOut();
    }

    #resize() {
        if (this.element.isConnected && this.element.clientWidth !== this.#width) this.#layOut();
        this.#draw();
    }

    #layOut() {
        this.#width = this.element.clientWidth;
        this.#columns = Math.max(Math.floor((this.#width + CARD.gap) / (CARD.least + CARD.gap)), 1);
        this.element.style.height = `${Math.ceil(this.#items.length / this.#columns) * this.#pitch}px`;
        this.#cards.clear();
        fill(this.element);
        this.#draw();
    }

    #draw() {
        if (!this.element.isConnected || this.#width === 0) return;
        const top = -this.element.getBoundingClientRect().top;
        const first = Math.max(Math.floor(top / this.#pitch) - 1, 0) * this.#columns;
        const end = (Math.ceil((top + window.innerHeight) / this.#pitch) + 1) * this.#columns;
        for (const [index, card] of this.#cards) {
            if ((index < first || index >= end) && index !== this.#current) {
                card.remove();
                this.#cards.delete(index);
            }
        }
        for (let index = first; index < Math.min(end, this.#items.length); ++index) this.#card(index);
    }

    #card(index) {
        if (!this.#cards.has(index)) {
            const width = (this.#width + CARD.gap) / this.#columns - CARD.gap;
            const card = cardView(this.#items[index], width);
            Object.assign(card.style, {
                left: `${(index % this.#columns) * (width + CARD.gap)}px`,
                top: `${Math.floor(index / this.#columns) * this.#pitch}px`,
                width: `${width}px`,
                height: `${CARD.height}px`,
            });
            card.tabIndex = index === this.#current ? 0 : -1;
            card.addEventListener("focus", () => {
                this.#cards.get(this.#current)?.setAttribute("tabindex", -1);
                this.#current = index;
                card.tabIndex = 0;
            });
            this.#cards.set(index, card);
            this.element.append(card);
        }
        return this.#cards.get(index);
    }

    #press(event) {
        const page = Math.max(Math.floor(window.innerHeight / this.#pitch), 1) * this.#columns;
        const step = {
            ArrowLeft: -1,
            ArrowRight: 1,
            ArrowUp: -this.#columns,
            ArrowDown: this.#columns,
            PageUp: -page,
            PageDown: page,
            Home: -Infinity,
            End: Infinity,
        }[event.key];
        if (step !== undefined && !event.altKey) {
            event.preventDefault();
            const card = this.#card(Math.min(Math.max(this.#current + step, 0), this.#items.length - 1));
            card.focus({ preventScroll: true });
            card.scrollIntoView({ block: "nearest" });
        }
    }
}

/** A menu of `[label, test]`, of which the first lets every file pass. */
function filterMenu(name, choices, changed) {
    const option = ([label, test], place) =>
        el("option", {}, label, place > 0 && ` (${number(files.filter(test).length)})`);
    const menu = el("select", { name, "aria-label": name, change: changed }, choices.map(option));
    return { menu, test: () => choices[menu.selectedIndex][1] };
}

function galleryView() {
    const any = () => true;
    const sorts = [...new Set(files.map((file) => file.sort))].sort();
    const filters = [
        ["Kind", [["All kinds", any], ...sorts.map((sort) => [sort, (file) => file.sort === sort])]],
        ["Layer", [["All layers", any], ...layers.map((layer) => [layer.name, (file) => file.layer === layer])]],
        [
            "State",
            [
                ["Any state", any],
                ["Errors", (file) => troubleOf(file) === "error"],
                ["Warnings", (file) => file.problems.some((problem) => problem.warning)],
                ["No problems", (file) => !troubleOf(file)],
                ["Overriding", (file) => file.override?.pile[0] === file],
            ],
        ],
    ].map(([name, choices]) => filterMenu(name, choices, update));

    // Files that no format reads have nothing to show, so they come last.
    const ordered = [...files.filter((file) => file.kind), ...files.filter((file) => !file.kind)];
    const grid = new Grid();
    const status = el("span.quiet", { role: "status" });
    const nothing = emptyState("Nothing matches", "Try fewer words, or another filter.");
    let matches = any;
    const box = searchBox("Search the files", (test) => {
        matches = test;
        update();
    });

    function update() {
        const tests = filters.map((filter) => filter.test());
        const found = ordered.filter((file) => matches(file.words) && tests.every((test) => test(file)));
        fill(status, counted(found.length, "file"));
        nothing.hidden = found.length > 0;
        window.scrollTo(0, Math.min(window.scrollY, byId("view").offsetTop - byId("tabs").offsetHeight));
        grid.show(found);
    }
    update();
    const toolbar = el("div.toolbar", {}, box, filters.map((filter) => filter.menu), status);
    return el("section", {}, toolbar, nothing, grid.element);
}
