import threading

import pytest

import larder
from conftest import MOD


def settle(store):
    events = store.update()
    while store.busy:
        events += store.update()
    return events


def test_scopes_share_an_asset_until_the_last_closes(content):
    store = larder.Store(content)
    with store.scope() as game:
        with game.scope() as level:
            hero = level.load("sprites/hero", larder.Image)
            assert game.load("sprites/hero", larder.Image) == hero
        assert hero.asset.width > 0
    with pytest.raises(larder.LarderError, match="stale-handle"):
        _ = hero.asset
    with pytest.raises(larder.LarderError, match="disposed-scope"):
        game.load("sprites/hero.png")


def test_a_scope_lasts_as_long_as_its_handles(content):
    store = larder.Store(content)
    hero = store.scope().scope().load("sprites/hero.png")
    with store.scope() as other:
        same = other.load("sprites/hero.png")
    assert same.asset is hero.asset
    del hero
    with pytest.raises(larder.LarderError, match="stale-handle"):
        _ = same.asset


def test_one_asset_can_be_released(content):
    scope = larder.Store(content).scope()
    hero = scope.load("sprites/hero.png")
    scope.release(hero)
    with pytest.raises(larder.LarderError, match="stale-handle"):
        _ = hero.asset


def test_a_reference_leads_to_its_asset(content):
    scene = larder.Store(content).scope().load("dialogue/mill.scene")
    portrait = scene.follow(scene.asset.lines[1].portrait)
    assert larder.describe(portrait.asset).path == "sprites/miller.png"
    assert scene.follow(None) is None


@pytest.mark.parametrize("threads", [0, 2])
def test_a_batch_gives_each_outcome_or_raises_them_all(content, threads):
    batch = larder.Store(content, threads=threads).scope().batch(larder.Image).add_folder("ui")
    assert list(batch.wait()) == ["ui/heart.png", "ui/panel.png"]
    batch.add("nobody", "nothing")
    assert [(each.path, each.ok) for each in batch][1:3] == [
        ("ui/panel.png", True),
        ("nobody", False),
    ]
    assert batch.progress == larder.Progress(4, 4, 2)
    with pytest.raises(larder.NotFoundError, match="nobody"):
        _ = list(batch)[2].handle
    with pytest.raises(larder.LarderError, match=r"nobody.*\n.*nothing"):
        batch.wait()


def test_a_load_passes_on_its_settings(content):
    scope, path = larder.Store(content).scope(), "dialogue/mill.scene"
    slowly = {"dialogue": {"letters_per_second": 1}}
    scene = scope.batch("acme.scene", settings=slowly).add_folder().wait()[path]
    assert scene.asset.lines[0].seconds == len(scene.asset.lines[0].text)
    assert scope.load(path, "acme.scene", settings=slowly) == scene != scope.load(path, "acme.scene")


def test_a_load_passes_on_its_warnings(game):
    (game / "ui/panel.png").unlink()
    content = larder.Content(game)
    with pytest.warns(larder.LarderWarning, match="panel") as warned:
        larder.Store(content).scope().load("materials/water.fmat")
        larder.Store(content).scope().batch().add("materials/water.fmat").wait()
    assert [each.filename for each in warned] == [__file__] * 2


def test_a_batch_can_be_cancelled(content):
    batch = larder.Store(content, threads=0).scope().batch().add("sprites/hero.png")
    assert not batch.progress.done
    batch.cancel()
    assert [each.problems[0].code for each in batch] == ["cancelled"]


def test_a_batch_reads_on_two_threads_while_python_waits():
    both = threading.Barrier(2, timeout=60)

    def read(_):
        both.wait()
        return b"1"

    content = larder.Content(larder.ListedSource({"a.json": 1, "b.json": 1}, read))
    handles = larder.Store(content, threads=1).scope().batch(larder.Json).add_folder().wait()
    assert [each.asset.value for each in handles.values()] == [1, 1]


def test_a_reload_changes_the_handle_but_not_the_old_view(content):
    store = larder.Store(content)
    tiles = store.scope().load("tiles/meadow.png")
    old = tiles.asset.array
    before = old.copy()
    content.mount(MOD)
    assert settle(store) == [larder.Event("reloaded", tiles, "tiles/meadow.png", ())]
    assert (old == before).all()
    assert tiles.asset.array.tobytes() == content.decode("tiles/meadow.png").array.tobytes() != before.tobytes()


def test_a_broken_save_keeps_the_old_version(game):
    content = larder.Content(game)
    store = larder.Store(content)
    level = store.scope().load("levels/1", larder.Json)
    (game / "levels/1.json").write_text("{")
    content.refresh()
    assert [(each.type, each.problems[0].code) for each in settle(store)] == [("reload_failed", "parse")]
    assert level.asset.value["name"] == "The mill road"


def test_what_is_closed_says_so(content):
    with content, larder.Store(content) as store:
        hero = store.scope().load("sprites/hero.png")
    with pytest.raises(ValueError, match="the store is closed"):
        _ = hero.asset
    with pytest.raises(ValueError, match="the content is closed"):
        content.read("credits.txt")
