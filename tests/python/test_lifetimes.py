import gc

import numpy as np
import pytest

import larder
from conftest import GAME, run_python


def test_a_view_is_no_copy_and_cannot_be_written(content):
    image = content.decode("sprites/hero", larder.Image)
    assert np.shares_memory(image.array, image.pixels)
    for view in (image.array, image.pixels, image.array[1:]):
        with pytest.raises(ValueError, match="read-only"):
            view[0] = 0
        with pytest.raises(ValueError, match="WRITEABLE"):
            view.flags.writeable = True


def test_an_asset_is_freed_with_its_last_view():
    def held():
        ffi, lib = larder._native.ffi, larder._native.lib
        out = ffi.new("larder_catalog**")
        lib.larder_host_catalog(content.host._pointer, out, ffi.NULL)
        with ffi.gc(out[0], lib.larder_catalog_free) as catalog:
            return sum(kind.held_assets for i in range(100) if (kind := lib.larder_catalog_kind(catalog, i)))

    content = larder.Content(GAME)
    store = larder.Store(content, threads=0)
    gc.disable()
    try:
        with store.scope() as scope:
            hero = scope.load("sprites/hero.png")
            row = hero.asset.array[0]
            assert scope.load("sprites/slime.png").asset.width > 0
            assert held() == 2
        assert held() == 1
        del row
        assert held() == 0
    finally:
        gc.enable()


def test_things_may_go_in_any_order():
    run_python("""
        import os, random, larder
        choose = random.Random(1)
        def make():
            host = larder.Host(os.environ["LARDER_SAMPLE_PLUGINS"] + "/dialogue.so")
            content = larder.Content(".", host=host)
            store = larder.Store(content)
            scope = store.scope()
            batch = scope.batch(larder.Image).add_folder()
            handle = scope.load("sprites/hero.png")
            line = scope.load("dialogue/mill.scene").asset.lines[0]
            things = [host, content, store, scope, batch, handle]
            return things, handle.asset.array[2:], line, content.decode_folder("ui", larder.Image)
        for _ in range(30):
            things, view, line, icons = make()
            expected = view.copy()
            choose.shuffle(things)
            while things:
                thing = things.pop()
                if hasattr(thing, "close") and choose.random() < 0.5:
                    thing.close()
                del thing
            assert (view == expected).all() and line.speaker == "wren" and len(list(icons)) == 2
    """)


def test_a_finaliser_in_a_cycle_may_use_what_it_holds():
    printed = run_python("""
        import gc, larder
        class Sprite:
            def __del__(self):
                print(self.image.format, self.content.read("dialogue/words.txt")[:4])
        content = larder.Content(".")
        image = content.decode("sprites/hero.png")
        sprite = Sprite()
        sprite.content, sprite.image, sprite.cycle = content, image, sprite
        del sprite, content, image
        gc.collect()
    """)
    assert printed == "rgba8 b'town'\n"
