"""--list and --part, as any scheduler would use them."""

import pytest

from conftest import BUILD, RULES, TOOL, picture
from servers import READ_TOKEN


def part(number, count):
    return ["--work", "work", "--part", f"{number}/{count}"]


@pytest.mark.parametrize("count", [1, 3, 7])
def test_the_parts_cook_everything_once_and_only_into_the_shared_cache(game, shared, count):
    for name in ("100% \t odd\n.tga", "café.tga", "end"):
        game.write(f"game/{name}", picture(name))
    listed = game.cook("--list", "work")["listed"]
    assert game.output() == {}

    worker = game.copy()
    before = sorted(worker.folder.rglob("*"))
    reports = [worker.cook(*shared, *part(number + 1, count)) for number in range(count)]
    assert sum(report.made() for report in reports) == sum(report["updated"] for report in reports) == listed
    assert sorted(worker.folder.rglob("*")) == before

    assert game.cook(*shared)["downloaded"] == listed
    assert game.is_as_cooked_alone()


def test_the_parts_are_of_about_one_size(game, shared):
    game.cook()
    for number, size in enumerate([900, 500, 400, *[100] * 9]):
        game.write(f"game/new/{number}.raw", bytes(size * 1000))
    assert game.cook("--list", "work")["listed"] == 12
    for number in (1, 2, 3):
        lines = game.run(*shared, *part(number, 3), "-v").stdout.splitlines()[:-1]
        names = [line.split()[1].rstrip(":") for line in lines]
        assert sum((game.folder / "game" / name).stat().st_size for name in names) == 900_000


def test_only_pending_work_that_can_travel_is_listed(ruled):
    ruled.write("rules.conf", RULES.replace("depends = tool.sh", ""))
    assert ruled.run("--list", "work").stdout == "40 files listed, 40 more to cook here\n"
    ruled.cook()
    ruled.write("game/10.tga", picture(0))
    assert ruled.run("--list", "work", "-v").stdout == "listed 10.png: game/10.tga changed\n1 file listed\n"


def test_listing_does_not_hide_that_a_plugin_was_forgotten(game):
    game.cook()
    game.options = game.options[:4]
    game.write("game/new.txt", "which the listing must read, and so note")
    game.cook("--list", "work")
    assert "acme.dialogue" in game.cook().only_problem("warning", "missing-plugin")


@pytest.mark.parametrize(
    ("path", "content", "complaint"),
    [
        ("game/pictures/7.tga", picture(0), "game/pictures/7.tga: this source differs"),
        ("game/pictures/7.tga", None, "game/pictures/7.tga: this source is missing"),
        ("game/ui/_folder.meta", "{}", "game/ui/_folder.meta: this source differs"),
        ("game/pictures/_folder.meta", "{}", "game/pictures/_folder.meta: this source is here, and was not"),
    ],
    ids=["changed", "missing", "changed settings", "added settings"],
)
def test_a_source_that_differs_is_named(game, shared, path, content, complaint):
    game.cook("--list", "work")
    worker = game.copy()
    worker.write(path, content) if content else (worker.folder / path).unlink()
    assert complaint in worker.cook(*shared, *part(1, 1), status=1).only_problem("error", "differs")


def test_a_file_that_no_task_needs_may_differ(game, shared):
    game.write("game/.git/HEAD", "one branch")
    game.cook("--list", "work")
    game.write("game/.git/HEAD", "another")
    game.write("game/notes.txt~", "left by an editor")
    assert game.cook(*shared, *part(1, 1))["problems"] == []


def test_a_plugin_an_option_or_a_tool_that_differs_is_refused_before_any_work(game, ruled, nginx, shared):
    def refusal(checkout, *options):
        return checkout.cook(*shared, *part(1, 1), *options, status=1).only_problem("error", "differs")

    game.cook("--list", "work")
    assert "an option" in refusal(game, "--codec", "zstd")
    assert "waves: this plugin is here" in refusal(game, "--plugin", BUILD / "samples/waves.so")
    game.write("dialogue.so", (game.folder / "dialogue.so").read_bytes() + b"rebuilt")
    assert "dialogue: this plugin differs" in refusal(game)

    ruled.cook("--list", "work")
    ruled.write("tool.sh", TOOL + "# edited")
    assert ".txt: its rule, a file that the rule depends on" in refusal(ruled)
    assert nginx.requests() == []


def test_a_part_whose_results_cannot_be_delivered_fails(game, shared):
    game.cook("--list", "work")
    assert "403" in game.cook(*shared, *part(1, 1), token=READ_TOKEN, status=1).only_problem(
        "error", "remote-cache"
    )


def test_a_list_may_be_saved_in_any_way_but_must_be_whole(game, shared):
    listed = game.cook("--list", "work")["listed"]
    text = (game.folder / "work").read_text()
    game.write("work", "\ufeff" + text.replace("\n", "\r\n\r\n"))
    assert game.cook(*shared, *part(1, 1))["updated"] == listed
    for wrong in ("", "[1]", text[: len(text) // 2], text[:-4], text + text, text.replace(".tga", "%")):
        game.write("work", wrong)
        assert "work: it is no work list" in game.cook(*shared, *part(1, 1), status=1).only_problem(
            "error", "parse"
        )


def test_wrong_usage_is_told(game, shared):
    for options in (
        part(1, 1),
        [*shared, *part(0, 2)],
        [*shared, *part(3, 2)],
        [*shared, "--part", "1/2"],
        [*shared, "--work", "work", "--part", "2"],
        [*shared, *part(1, 2), "--remote-read-only"],
        [*shared, *part(1, 2), "--list", "more"],
        ["--remote-read-only"],
    ):
        game.cook(*options, status=2).only_problem("error", "usage")
