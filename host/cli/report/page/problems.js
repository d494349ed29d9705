// Problems, errors first.

function quoteView({ line, column, quote: [before, after] }) {
    const [at = " ", ...rest] = after;
    const text = column > 0 ? [before, el("mark", {}, at), rest.join("")] : after;
    return el("pre.quote", {}, el("span.quiet", {}, `${line}  `), text);
}

function problemView(problem) {
    const severity = problem.warning ? "warning" : "error";
    const place = [plain(problem.file), problem.line, problem.column].filter(Boolean).join(":");
    const label = el("bdi.path", {}, place);
    return el(
        `article.problem.${severity}`,
        {},
        el(
            "h3",
            {},
            el(`span.badge.${severity}`, {}, severity),
            problem.version ? linkTo(problem.version, label) : label,
            el("code.quiet", {}, problem.code),
        ),
        el("p.message", {}, problem.message),
        problem.quote?.length > 0 && quoteView(problem),
        el("p.remedy", {}, el("strong", {}, "What to do "), remedyFor(problem)),
    );
}

function problemsView() {
    if (problems.length === 0) {
        return emptyState("Nothing is broken", "Every file that a format reads has loaded, with all that it refers to.");
    }
    return searched("Search the problems", problems, (found) => paged("ul.rows", found, problemView));
}
