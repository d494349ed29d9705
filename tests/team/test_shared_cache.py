"""Against nginx, with the configuration that is shipped."""

import hashlib
import http.client
import random
import shutil

import pytest

from conftest import BUILD, RULES, TOOL, picture
from servers import READ_TOKEN, ROOT, WRITE_TOKEN, Nginx, wait_until

# It cooks with a warning.
BARE_MODEL = "mtllib missing.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"


def test_a_second_checkout_cooks_nothing_and_gets_the_same_bytes_and_warnings(game, nginx, shared):
    game.write("game/bare.obj", BARE_MODEL)
    first = game.cook(*shared)
    assert first.made() == len(nginx.entries()) == len(game.output())

    second = game.copy()
    second.write("game/.git/HEAD", "another branch")
    report = second.cook(*shared)
    assert report["downloaded"] == first["updated"]
    assert report["problems"] == first["problems"] != []
    assert second.output() == game.output()
    assert game.is_as_cooked_alone()


def test_the_server_is_asked_only_for_what_is_neither_up_to_date_nor_in_the_local_cache(game, nginx, shared):
    game.cook(*shared)
    second = game.copy()
    second.cook(*shared)
    wait_until(lambda: len(nginx.requests()) == 3 * len(nginx.entries()))
    assert second.cook(*shared)["updated"] == 0
    shutil.rmtree(second.folder / "out/pictures")
    assert second.cook(*shared)["cached"] == 40
    assert len(nginx.requests()) == 3 * len(nginx.entries())


def test_every_state_of_sources_and_side_files_gets_its_own_result_and_is_cooked_once(game, shared):
    choices = {
        "dialogue/words.txt": [
            (game.folder / "game/dialogue/words.txt").read_text() + end for end in ("", "\n")
        ],
        "pictures/1.tga": [picture(1), picture(100)],
        "pictures/1.tga.meta": [None, '{"image": {"max_size": 4}}', '{"image": {"max_size": 8}}'],
        "pictures/_folder.meta": [None, '{"image": {"flip": true}}'],
    }
    chance = random.Random(1)
    for _ in range(8):
        state = game.copy()
        for path, versions in choices.items():
            if (version := chance.choice(versions)) is not None:
                state.write(f"game/{path}", version)
        state.cook(*shared)
        assert state.is_as_cooked_alone()
        again = state.copy()
        assert again.cook(*shared).made() == 0
        assert again.output() == state.output()


@pytest.mark.parametrize(
    "option",
    [["--codec", "zstd"], ["--ignore-case"], ["--max-memory", "64M"], ["--plugin", BUILD / "samples/waves.so"]],
    ids=lambda option: option[0],
)
def test_other_options_share_nothing(game, shared, option):
    game.cook(*shared)
    assert game.copy().cook(*shared, *option)["downloaded"] == 0


def test_a_plugin_that_was_rebuilt_under_the_same_version_shares_nothing(game, shared):
    game.cook(*shared)
    second = game.copy()
    second.write("dialogue.so", (game.folder / "dialogue.so").read_bytes() + b"rebuilt")
    assert second.cook(*shared)["downloaded"] == 0


def test_a_watching_cook_stops_sharing_once_its_plugin_is_rebuilt(game, nginx, shared):
    with game.start(*shared, "--watch") as cook:
        cook.wait_until(lambda: "updated" in cook.log.read_text())
        before = nginx.entries()
        game.write("rebuilt.so", (game.folder / "dialogue.so").read_bytes() + b"rebuilt")
        (game.folder / "rebuilt.so").replace(game.folder / "dialogue.so")
        game.write("new.tga", picture(0))
        (game.folder / "new.tga").replace(game.folder / "game/new.tga")
        cook.wait_until(lambda: "1 file updated" in cook.log.read_text())
    assert "a plugin has changed" in cook.log.read_text()
    assert nginx.entries() == before


def test_a_command_is_shared_only_if_its_rule_names_what_it_depends_on(ruled, shared):
    ruled.cook(*shared)
    assert ruled.copy().cook(*shared).made() == 0

    ruled.write("tool.sh", TOOL.replace("A-Z", "b-za"))
    other_tool = ruled.copy()
    assert other_tool.cook(*shared).made() == 40
    assert other_tool.is_as_cooked_alone()

    ruled.write("rules.conf", RULES.replace("depends = tool.sh", ""))
    assert [ruled.copy().cook(*shared).made() for _ in range(2)] == [40, 40]


def test_a_desk_writes_nothing(game, nginx, shared):
    assert game.cook(*shared, "--remote-read-only", token=READ_TOKEN)["problems"] == []
    assert nginx.requests("GET") and not nginx.requests("PUT")
    game.copy().cook(*shared)
    assert game.copy().cook(*shared, "--remote-read-only", token=f"{READ_TOKEN}\r\n").made() == 0


def test_a_desk_that_may_not_write_is_told_once_and_goes_on_reading(game, nginx, shared):
    game.cook(*shared)
    before = nginx.entries()
    desk = game.copy()
    for number in range(40):
        desk.write(f"game/a/{number}.tga", picture(number))
    report = desk.cook(*shared, token=READ_TOKEN)
    assert "--remote-read-only" in report.only_problem("warning", "remote-cache")
    assert (report.made(), nginx.entries()) == (40, before)


@pytest.mark.parametrize("token", [None, "wrong", WRITE_TOKEN.upper()])
def test_without_the_token_nothing_is_read(game, shared, token):
    game.cook(*shared)
    report = game.copy().cook(*shared, token=token)
    assert "check LARDER_CACHE_TOKEN" in report.only_problem("warning", "remote-cache")
    assert report["downloaded"] == 0


def test_the_server_takes_nothing_but_entries_and_deletes_none(game, nginx, shared):
    game.cook(*shared)
    entry = nginx.entries()[0]
    for method, path in [("PUT", "/page.html"), ("GET", "/"), ("DELETE", f"/{entry.parent.name}/{entry.name}")]:
        connection = http.client.HTTPConnection(nginx.url.removeprefix("http://"))
        connection.request(method, path, headers={"Authorization": f"Bearer {WRITE_TOKEN}"})
        assert connection.getresponse().status in (400, 405)
        connection.close()


def test_an_entry_lies_between_its_address_and_its_sha256_and_names_no_checkout(game, nginx, shared):
    game.cook(*shared, "-i", game.folder / "game")
    for path in nginx.entries():
        entry = path.read_bytes()
        assert entry[:32].hex() == path.name
        assert entry[-32:] == hashlib.sha256(entry[:-32]).digest()
        assert bytes(game.folder) not in entry


def test_damaged_entries_cost_one_warning_and_are_mended(game, nginx, shared):
    game.cook(*shared)
    entries = nginx.entries()
    chance = random.Random(2)
    for number, path in enumerate(entries[1:]):
        entry = path.read_bytes()
        at = chance.randrange(len(entry))
        flipped = entry[:at] + bytes([entry[at] ^ 1]) + entry[at + 1 :]
        path.write_bytes([flipped, entry[:at], b"", entry + b"\0", entries[0].read_bytes()][number % 5])

    second = game.copy()
    report = second.cook(*shared)
    assert "damaged entry" in report.only_problem("warning", "remote-cache")
    assert report["downloaded"] == 1
    assert second.output() == game.output()
    mended = game.copy().cook(*shared)
    assert (mended.made(), mended["problems"]) == (0, [])


def test_a_forged_entry_can_neither_crash_the_cook_nor_drive_the_terminal(game, nginx, shared):
    game.write("game/bare.obj", BARE_MODEL)
    game.cook(*shared)
    originals = {path: path.read_bytes()[:-32] for path in nginx.entries()}
    chance = random.Random(3)
    for _ in range(5):
        for path, original in originals.items():
            entry = bytearray(original.replace(b"it needs", b"\x1b[2Jeeds"))
            if entry == original:
                entry[chance.randrange(32, min(len(entry), 160))] = chance.randrange(256)
            path.write_bytes(entry + hashlib.sha256(entry).digest())
        done = game.copy().run(*shared, "--remote-read-only")
        assert done.returncode == 0, done.stderr
        assert "[2Jeeds" in done.stderr and "\x1b" not in done.stderr


def test_a_server_that_stops_midway_costs_one_warning(ruled, nginx, shared, tmp_path):
    for name in ("19", "39", "49"):
        (ruled.folder / f"game/{name}hold.txt").unlink()
    hold = tmp_path / "held"
    with ruled.start(*shared, "-j1", HOLD=hold) as cook:
        cook.wait_until(lambda: hold.exists() and nginx.entries())
        nginx.kill()
        hold.unlink()
        printed = cook.finish()
    assert printed.count("warning") == 1 and "given up" in printed
    assert ruled.is_as_cooked_alone()


def test_tls_is_verified(game, tmp_path):
    with (
        Nginx(tmp_path / "good", tls=True) as good,
        Nginx(tmp_path / "other", tls=True, name="DNS:other") as other,
    ):
        trusting = ["--remote-cache", good.url, "--remote-ca", good.certificate]
        assert game.cook(*trusting)["problems"] == []
        assert game.copy().cook(*trusting).made() == 0

        for options in (
            ["--remote-cache", other.url],
            ["--remote-cache", other.url, "--remote-ca", good.certificate],
            ["--remote-cache", other.url, "--remote-ca", other.certificate],  # trusted, but for another name
        ):
            assert "certificate" in game.copy().cook(*options).only_problem("warning", "remote-cache")
        assert other.requests() == []


def test_a_command_cannot_see_the_token(ruled, shared):
    ruled.write(
        "tool.sh",
        'cook=$(cut -d" " -f4 /proc/$PPID/stat); { env; cat /proc/$PPID/environ /proc/$cook/environ; } >"$2"',
    )
    for checkout, options in [(ruled.copy(), shared), (ruled.copy(), [])]:
        checkout.cook(*options)
        seen = (checkout.folder / "out/10.upper").read_bytes()
        assert b"LARDER_CACHE_TOKEN=*" in seen
        assert WRITE_TOKEN.encode() not in seen


def test_without_the_module_only_sharing_is_off(game, nginx, shared, tmp_path):
    for folder in ("bin", "lib"):
        shutil.copytree(
            BUILD / folder, tmp_path / "bare" / folder, ignore=shutil.ignore_patterns("larder-http.*")
        )
    bare = {"command": tmp_path / "bare/bin/larder", "LD_LIBRARY_PATH": tmp_path / "bare/lib"}
    assert "without libcurl" in game.cook("--list", "work", status=1, **bare).only_problem(
        "error", "unsupported"
    )
    assert "without libcurl" in game.cook(*shared, **bare).only_problem("warning", "unsupported")
    assert game.is_as_cooked_alone()
    assert nginx.requests() == []


def test_libcurl_is_loaded_only_for_work_that_can_be_shared(game, shared):
    assert "libcurl.so" in game.run(*shared, LD_DEBUG="files").stderr
    assert "libcurl.so" not in game.run(*shared, LD_DEBUG="files").stderr
    assert "libcurl.so" not in game.copy().run(LD_DEBUG="files").stderr


def test_the_manual_shows_the_shipped_configuration():
    assert (ROOT / "samples/team/larder-cache.conf").read_text() in (ROOT / "docs/team-cook.md").read_text()
