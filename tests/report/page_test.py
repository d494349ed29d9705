"""The page of `larder report`, in a browser. Usage: page_test.py BUILD_FOLDER"""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

from browser import Browser

SAMPLES = Path(__file__).resolve().parents[2] / "samples"
GAME, MOD = SAMPLES / "game", SAMPLES / "mod"
SCRIPT = "<script>alert(1)<img src=x onerror=alert(2)>.txt"
NAMES = ".card .name"


class Page(unittest.TestCase):
    build: Path

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.browser.events.clear()
        self.browser.emulate(height=1600)
        self.page = self.folder / "report.html"

    def tearDown(self):
        self.assertEqual(self.browser.complaints(), [])
        self.assertEqual(self.browser.requests(), {self.page.as_uri()})

    def zip(self, name, files):
        with zipfile.ZipFile(self.folder / name, "w") as archive:
            for path, content in files.items():
                archive.writestr(path, content)
        return self.folder / name

    def show(self, view, *sources, status=0):
        words = [self.build / "bin/larder", "report", *sources, "-o", self.page]
        for plugin in ("dialogue", "waves"):
            words += ["--plugin", self.build / f"samples/{plugin}.so"]
        run = subprocess.run(words, capture_output=True, check=False)
        self.assertEqual(run.returncode, status, run.stderr)
        self.browser.open(self.page, view)

    def inspect(self, name):
        self.browser.evaluate("document.querySelector('dialog').close()")
        self.browser.search(name)
        self.browser.click(".card")

    def assert_texts(self, selector, *expected):
        self.assertEqual(self.browser.texts(selector), list(expected))

    def test_the_top_has_the_layers_in_order_and_the_verdict(self):
        self.show("", GAME, MOD)
        self.assert_texts(".layer .name", "game", "mod")
        self.assert_texts("#verdict", "No problems")
        self.assert_texts("[aria-current=true]", "Overrides3")

    def test_search_takes_words_in_any_order_and_case(self):
        self.show("assets", GAME, MOD)
        self.browser.search("HERO sprites\\")
        self.assert_texts(NAMES, "hero.png", "hero.tga")
        self.browser.search("no such file")
        self.assert_texts(NAMES)
        self.assert_texts("[role=status]", "0 files")

    def test_filters_combine(self):
        broken = self.zip("broken.zip", {"bad.png": "no", "bad.json": "{"})
        self.show("assets", GAME, MOD, broken, status=1)
        self.browser.choose("Kind", "image")
        self.browser.choose("Layer", "mod")
        self.assert_texts(NAMES, "hero.tga", "meadow.png")
        self.browser.choose("Layer", "All layers")
        self.browser.choose("State", "Errors")
        self.assert_texts(NAMES, "bad.png")

    def test_a_layer_leads_to_its_files(self):
        self.show("cost", GAME, MOD)
        self.browser.click("#layers li:last-child button")
        self.assert_texts(NAMES, "words.txt", "3.json", "hero.tga", "meadow.png")

    def test_overrides_are_sorted_into_conflicts_plain_and_identical(self):
        credits = (GAME / "credits.txt").read_bytes()
        words = "town = Sandgate\nhazard = ice\n"
        late = self.zip("late.zip", {"dialogue/words.txt": words, "credits.txt": credits})
        self.show("overrides", GAME, MOD, late)
        conflicts, plain, same = (f".group:nth-child({n}) " for n in (1, 2, 3))
        self.assert_texts(conflicts + ".path", "dialogue/words.txt")
        self.assert_texts(conflicts + ".chip", "late.zip", "mod", "game")
        self.assert_texts(conflicts + ".outcome", "wins", "hidden", "hidden")
        self.assert_texts(conflicts + ".winner mark", "town = Sandgate")
        self.assert_texts(plain + ".path", "sprites/hero.tga", "tiles/meadow.png")
        self.assert_texts(same + "h3", "credits.txtidentical")
        pictures = self.browser.evaluate("[...document.images].filter((i) => i.naturalWidth).map((i) => i.src)")
        self.assertEqual(len(set(pictures)), 4)

    def test_a_conflict_is_seen_under_mods_that_agree_and_without_the_game(self):
        texts = {"one.zip": "one", "two.zip": "two", "same.zip": "two"}
        one, two, same = (self.zip(name, {"credits.txt": text}) for name, text in texts.items())
        for sources, status, heading in [
            ((GAME, one, two, same), 0, "Conflicts between mods1"),
            ((GAME, two, same), 0, "Overrides of the game1"),
            ((self.folder / "absent", one, two), 1, "Conflicts between mods1"),
        ]:
            self.show("overrides", *sources, status=status)
            self.assert_texts(".group h2", heading)

    def test_a_file_of_another_kind_can_override_by_id(self):
        self.show("overrides", GAME, self.zip("cast.zip", {"cast.JSON": "1"}))
        self.assert_texts(".override h3", "cast.JSONby idwarning")

    def test_long_texts_are_shown_where_they_differ(self):
        lines = "".join(f"line {number}\n" for number in range(20_000))
        files = {"edited.txt": lines.replace("line 15000", "changed"), "longer.txt": lines + "added"}
        self.show("overrides", self.zip("old.zip", dict.fromkeys(files, lines)), self.zip("new.zip", files))
        self.assert_texts(".rival mark", "changed", "line 15000", "added")

    def test_errors_come_first_each_with_its_line_and_a_remedy(self):
        files = {"a.json": '{"a": 1, "a": 2}', "b.json": "[\r\n  1 2\r\n]"}
        self.show("", GAME, self.zip("bad.zip", files), status=1)
        self.assert_texts(".problem .badge", "error", "warning")
        self.assert_texts(".problem.error .path", "bad.zip/b.json:2:5")
        self.assert_texts(".problem.error mark", "2")
        self.assertIn("Rename or remove", self.browser.texts(".remedy")[1])

    def test_each_kind_is_drawn(self):
        self.show("assets", GAME, MOD)
        for name, drawing in {
            "miller.png": ".chequered img.crisp",
            "cast.atlas": ".frames path",
            "coin.wav": ".wave",
            "meadow.gpl": ".swatches span",
            "blocks.ttf": ".slate img",
            "water.fmat": ".ball + .picture + .picture",
            "mill.gltf": ".studio img",
        }.items():
            self.inspect(name)
            self.assertTrue(self.browser.texts(".closeup " + drawing), name)
        self.inspect("2.waves")
        self.assertIn("enemy: slime", self.browser.texts(".closeup .text")[0])

    def test_an_asset_lists_what_it_uses_and_what_uses_it(self):
        self.show("assets", GAME, MOD)
        self.inspect("water.fmat")
        self.assert_texts(".related .path", "tiles/meadow.png", "ui/panel.png")
        self.browser.click(".related li:last-child button")
        self.assert_texts("#details-title", "ui/panel.png")
        self.assertIn("materials/water.fmat", self.browser.texts(".related .path"))

    def test_cost_has_every_kind_and_the_heaviest_assets(self):
        self.show("cost", self.zip("a.zip", {"big.txt": "x" * 2**20, "small.json": "1"}))
        self.assert_texts(".chart:nth-child(1) bdi", "text", "json")
        self.assert_texts(".chart:nth-child(3) bdi", "big.txt", "small.json")
        self.assertEqual(self.browser.texts(".amount")[0], "1.0 MiB")

    def test_a_strangers_text_stays_text(self):
        markup = "</script><!--<script>alert(3)</script>"
        names = [SCRIPT, "__proto__", "constructor.txt", "a\u202egnp.txt"]
        files = dict.fromkeys([*names, markup + ".json"], markup)
        sources = [self.zip(name, files) for name in ("__proto__", "<b>x.zip")]
        loose = self.folder / "loose"
        loose.mkdir()
        (loose / "b\x1b\n.txt").touch()
        (loose / os.fsdecode(b"c\xff.txt")).touch()
        self.show("assets", *sources, loose, status=1)
        self.assert_texts(".layer .name", "__proto__", "<b>x.zip", "loose")
        self.assertCountEqual(
            self.browser.texts(NAMES),
            [*names[:3], "a⟨U+202E⟩gnp.txt", "b⟨U+001B⟩⟨U+000A⟩.txt", "script>.json"],
        )
        self.inspect("onerror")
        self.assert_texts(".closeup .text", markup)
        for view in ("problems", "overrides", "cost"):
            self.browser.click(f"nav [href='#{view}']")
            self.assertIn("<script>", self.browser.texts("main")[0])
            self.assert_texts("main script, img, b")

    def test_the_policy_forbids_the_network(self):
        self.show("", GAME)
        violation = self.browser.evaluate("""new Promise((resolve) => {
            document.onsecuritypolicyviolation = (e) => resolve(e.effectiveDirective);
            fetch("data:,").then(() => resolve("allowed"), () => {});
        })""")
        self.assertEqual(violation, "connect-src")
        self.assertTrue(self.browser.complaints())
        self.browser.events[:] = [e for e in self.browser.events if "Log" not in e["method"]]

    def test_the_keyboard_reaches_every_card_of_a_huge_gallery(self):
        files = {f"{i:05}.txt": str(i) for i in range(40_000)}
        self.show("assets", self.zip("many.zip", files))
        for key in ("/", "Tab", "Tab", "Tab", "Tab", "ArrowRight"):
            self.browser.press(key)
        self.assert_texts(":focus .name", "00001.txt")
        self.browser.press("End")
        self.assertIn("39998.txt", self.browser.texts(NAMES))
        self.assertLess(len(self.browser.texts(NAMES)), 100)
        self.browser.press("Enter")
        self.assert_texts("dialog[open] h2", "39999.txt")
        self.browser.press("Escape")
        self.assert_texts(":focus .name", "39999.txt")
        self.browser.press("/")
        self.browser.search("2345")
        self.assert_texts("[role=status]", "14 files")

    def test_it_fits_a_phone_and_follows_the_colour_scheme(self):
        long = self.zip("m" * 99 + ".zip", {"n" * 200 + ".json": "[" + "1" * 300 + " 2]"})
        self.show("", GAME, MOD, long, status=1)
        background = "getComputedStyle(document.body).backgroundColor"
        light = self.browser.evaluate(background)
        self.browser.emulate(width=360, dark=True)
        self.assertNotEqual(self.browser.evaluate(background), light)
        for view in ("problems", "overrides", "assets", "cost"):
            self.browser.click(f"nav [href='#{view}']")
            width = self.browser.evaluate("document.documentElement.scrollWidth")
            self.assertLessEqual(width, 360, view)


if __name__ == "__main__":
    Page.build = Path(sys.argv.pop(1)).resolve()
    unittest.main()
