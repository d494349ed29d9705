// Making elements. page.html joins the scripts into one module, so each sees what the others declare.
// Text reaches the page only through `el`, which never parses it.

// Controls, and the characters that reorder text or take no room, with which one name can pass for another.
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\u200b\u2028\u2029\u2060\ufeff]/gu;
const SVG_TAGS = new Set(["svg", "path"]);

function spelled(character) {
    return `⟨U+${character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}⟩`;
}

function visible(text) {
    return text.replace(UNSEEN, spelled);
}

/** The same for a name, in which a line break or a tab is no layout. */
function plain(name) {
    return name.replace(/[\n\t]/g, spelled);
}

/** `el("p.quiet", {title}, "text", child)`. Attributes and children that are false or absent are left out. */
function el(selector, attributes = {}, ...children) {
    const [tag, ...classes] = selector.split(".");
    const element = SVG_TAGS.has(tag)
        ? document.createElementNS("http://www.w3.org/2000/svg", tag)
        : document.createElement(tag);
    element.classList.add(...classes);
    for (const [name, value] of Object.entries(attributes)) {
        if (typeof value === "function") {
            element.addEventListener(name, value);
        } else if (name === "style") {
            Object.entries(value).forEach(([property, setting]) => element.style.setProperty(property, setting));
        } else if (value !== false && value !== undefined) {
            element.setAttribute(name, name === "src" ? value : visible(String(value)));
        }
    }
    return fill(element, ...children);
}

function fill(element, ...children) {
    element.replaceChildren();
    for (const child of children.flat(2).filter(Boolean)) {
        element.append(typeof child === "string" ? visible(child) : child);
    }
    return element;
}

const byId = (id) => document.getElementById(id);
const number = new Intl.NumberFormat("en-GB").format;
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const sum = (items, amount) => items.reduce((total, item) => total + amount(item), 0);
const dotted = (...parts) => parts.filter(Boolean).join(" · ");

function sizeText(bytes) {
    const unit = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), 4);
    return `${(bytes / 1024 ** unit).toFixed(unit > 0 ? 1 : 0)} ${["B", "KiB", "MiB", "GiB", "TiB"][unit]}`;
}

function timeText(microseconds) {
    if (microseconds < 1e3) return `${microseconds} µs`;
    return microseconds < 1e6 ? `${(microseconds / 1e3).toFixed(1)} ms` : `${(microseconds / 1e6).toFixed(2)} s`;
}

function grouped(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!groups.has(key)) groups.set(key, []);
        groups.get(key).push(item);
    }
    return groups;
}

function emptyState(heading, text) {
    return el("div.empty", {}, el("h2", {}, heading), el("p.quiet", {}, text));
}

/** A list that makes its rows `step` at a time, as they are asked for. */
function paged(selector, items, row, step = 48) {
    const list = el(selector);
    const more = el("button.more", { click: () => grow()[0].querySelector("button")?.focus() });
    function grow() {
        const start = list.childElementCount;
        const rows = items.slice(start, start + step).map((item) => el("li", {}, row(item)));
        list.append(...rows);
        more.hidden = list.childElementCount === items.length;
        fill(more, `Show more (${number(items.length - list.childElementCount)} left)`);
        return rows;
    }
    grow();
    return el("div", {}, list, more);
}

/** Calls `changed` with a test of whether a text in lower case holds every word that was typed. */
function searchBox(label, changed) {
    const box = el("input", { type: "search", placeholder: label, "aria-label": label, spellcheck: "false" });
    box.addEventListener("input", () => {
        const words = searchable(box.value.replaceAll("\\", "/")).split(/\s+/);
        changed((text) => words.every((word) => text.includes(word)));
    });
    return box;
}

function searchable(text) {
    return text.normalize().toLowerCase();
}

/** A search box over what `render` makes of the items that match it. */
function searched(label, items, render) {
    const results = el("div", {}, render(items));
    const box = searchBox(label, (matches) => {
        const found = items.filter((item) => matches(item.words));
        fill(results, found.length > 0 ? render(found) : emptyState("Nothing matches", "Try fewer words."));
    });
    return el("section", {}, el("div.toolbar", {}, box), results);
}
