import shutil
from pathlib import Path

import numpy as np
import pytest

import larder
from conftest import GAME, PLUGINS


@pytest.mark.parametrize(("option", "in_process"), [("isolated_plugins", False), ("plugins", True)])
def test_an_isolated_plugin_decodes_without_entering_the_process(tmp_path, option, in_process):
    plugin = shutil.copy(PLUGINS / "waves.so", tmp_path)
    waves = larder.Host(**{option: plugin}).decode(GAME / "levels/2.waves").waves
    assert (waves[0].enemy, np.asarray(waves)["count"].tolist()) == ("slime", [2, 3, 8])
    assert (plugin in Path("/proc/self/maps").read_text()) == in_process


def test_the_standard_plugins_can_be_isolated(host):
    isolated = larder.Host(isolate_standard_plugins=True)
    hero = GAME / "sprites/hero.png"
    assert np.array_equal(isolated.decode(hero).array, host.decode(hero).array)
    with pytest.raises(larder.LarderError, match="not-isolated"):  # a live object cannot leave its worker
        isolated.decode(GAME / "audio/meadow.ogg", "larder.music")
    assert list(host.decode(GAME / "audio/meadow.ogg", "larder.music")) == []
