import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import larder

ROOT = Path(__file__).resolve().parents[2]
GAME = ROOT / "samples/game"
MOD = ROOT / "samples/mod"
PLUGINS = Path(os.environ["LARDER_SAMPLE_PLUGINS"])


@pytest.fixture(scope="session")
def host():
    return larder.Host([PLUGINS / "dialogue.so", PLUGINS / "waves.so"])


@pytest.fixture
def game(tmp_path):
    """A copy of the sample game, to change."""
    return shutil.copytree(GAME, tmp_path / "game")


@pytest.fixture
def content(host):
    with larder.Content(GAME, host=host) as made:
        yield made


def run_python(script):
    """Runs a script that must end well and in time. Freed memory is overwritten, so that using it shows."""
    done = subprocess.run(
        [sys.executable, "-X", "dev", "-c", textwrap.dedent(script)],
        cwd=GAME,
        env={**os.environ, "MALLOC_PERTURB_": "165", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"},
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout
